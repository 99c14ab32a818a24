//! The table of games. A row that makes no sense is passed over, so that it costs only itself.

use jiff::Timestamp;
use minesweeper::Layout;
use rusqlite::{OptionalExtension, Params, named_params};

use super::database::Database;
use super::rows::{
    GAME_COLUMNS, KIND_COLUMNS, KindParams, Values, json, origin_name, read_game, read_kind,
};
use crate::coach::PastGame;
use crate::history::error::HistoryError;
use crate::session::{BoardKind, Bookmark, Entry, GameKey, Origin, Standing};

/// The 75 bytes of a bitmap that the index `layouts_by_bitmap` holds.
const MOST_CELLS_INDEXED: usize = 75 * 8;

impl Database {
    fn games_where(
        &self,
        filter: &str,
        params: impl Params,
    ) -> Result<Vec<PastGame>, HistoryError> {
        let query = format!("SELECT {KIND_COLUMNS}, {GAME_COLUMNS} FROM games {filter}");
        let mut statement = self.db.prepare_cached(&query)?;
        let mut rows = statement.query(params)?;
        let mut games = Vec::new();
        while let Some(row) = rows.next()? {
            games.extend(read_game(&mut Values::of(row)));
        }
        Ok(games)
    }

    pub fn all_games(&self) -> Result<Vec<PastGame>, HistoryError> {
        self.games_where("ORDER BY number", [])
    }

    pub fn game(&self, key: GameKey) -> Result<Option<PastGame>, HistoryError> {
        Ok(self.games_where("WHERE key = ?", [key])?.pop())
    }

    pub fn game_numbered(&self, number: i64) -> Result<Option<PastGame>, HistoryError> {
        Ok(self.games_where("WHERE number = ?", [number])?.pop())
    }

    /// The last so many games that were played here, newest first.
    pub fn latest_played_here(&self, count: u32) -> Result<Vec<PastGame>, HistoryError> {
        self.games_where("WHERE origin != 'imported' ORDER BY number DESC LIMIT ?", [count])
    }

    pub fn latest_added(&self, count: u32) -> Result<Vec<PastGame>, HistoryError> {
        self.games_where("ORDER BY number DESC LIMIT ?", [count])
    }

    pub fn latest_ranked_wins(&self, count: u32) -> Result<Vec<PastGame>, HistoryError> {
        let filter = "WHERE ranked AND NOT aided AND outcome = 'won' ORDER BY number DESC LIMIT ?";
        self.games_where(filter, [count])
    }

    pub fn count_games_up_to(&self, most: u32) -> Result<u32, HistoryError> {
        let query = "SELECT count(*) FROM (SELECT 1 FROM games LIMIT ?)";
        Ok(self.db.prepare_cached(query)?.query_row([most], |row| row.get(0))?)
    }

    /// The games that were left to be resumed, the last left first.
    pub fn resumable_games(&self) -> Result<Vec<PastGame>, HistoryError> {
        self.games_where("WHERE resumable ORDER BY touched DESC", [])
    }

    pub fn dailies(&self) -> Result<Vec<PastGame>, HistoryError> {
        self.games_where("WHERE daily IS NOT NULL AND origin != 'club'", [])
    }

    /// The games that have these very mines. Only a board as small as a daily's is found.
    pub fn games_on(&self, layout: &Layout) -> Result<Vec<PastGame>, HistoryError> {
        // Each save of a practice game asks, and packing a huge board takes a pass over every cell.
        if layout.size().area() > MOST_CELLS_INDEXED {
            return Ok(Vec::new());
        }
        let filter =
            "WHERE number IN (SELECT game FROM layouts WHERE length(bitmap) <= 75 AND bitmap = ?)";
        let mut games = self.games_where(filter, [layout.bitmap()])?;
        games.retain(|game| game.entry.kind.rules.size() == layout.size());
        Ok(games)
    }

    /// The games played here that began within a second of a moment.
    pub fn played_here_at(&self, moment: Timestamp) -> Result<Vec<PastGame>, HistoryError> {
        let filter = "INDEXED BY games_played_here_by_date
            WHERE started BETWEEN ?1 - 1000 AND ?1 + 1000 AND origin != 'imported'";
        self.games_where(filter, [moment.as_millisecond()])
    }

    /// When a game was last written. A later write has a greater value, whatever the clock says.
    pub fn touched(&self, key: GameKey) -> Result<Option<i64>, HistoryError> {
        let query = "SELECT touched FROM games WHERE key = ?";
        Ok(self.db.prepare_cached(query)?.query_row([key], |row| row.get(0)).optional()?)
    }

    /// The greatest [`Self::touched`] among the games that can be resumed and the last played here.
    pub fn last_touched(&self) -> Result<i64, HistoryError> {
        let query = "
            SELECT max(touched) FROM (
                SELECT touched FROM games WHERE resumable
                UNION ALL SELECT * FROM (
                    SELECT touched FROM games WHERE origin != 'imported' ORDER BY number DESC LIMIT 1
                )
            )";
        Ok(self.db.query_row(query, [], |row| row.get::<_, Option<i64>>(0))?.unwrap_or(0))
    }

    /// Adds a game's row, or updates what can change in it, and returns its number.
    pub fn put_entry(
        &self,
        entry: &Entry,
        bookmark: Bookmark,
        touched: i64,
    ) -> Result<i64, HistoryError> {
        let query = "
            INSERT INTO games (
                key, started, touched, width, height, shape, mines, first_click, no_guess, logic, guesses,
                origin, seed, daily, dealt_on, bundled, player, ranked, aided, outcome, time_ms,
                paused, quick_flags, seen_early, resumable, clock_ms, cursor_row, cursor_col, hints,
                saved_guesses, company
            ) VALUES (
                :key, :started, :touched, :width, :height, :shape, :mines, :first_click, :no_guess, :logic,
                :guesses, :origin, :seed, :daily, :dealt_on, :bundled, :player, :ranked, :aided,
                :outcome, :time_ms, :paused, :quick_flags, :seen_early, :resumable, :clock_ms,
                :cursor_row, :cursor_col, :hints, :saved_guesses, :company
            ) ON CONFLICT (key) DO UPDATE SET
                touched = :touched, ranked = :ranked, aided = :aided, outcome = :outcome,
                time_ms = :time_ms, paused = :paused, quick_flags = :quick_flags,
                resumable = :resumable, clock_ms = :clock_ms, cursor_row = :cursor_row,
                cursor_col = :cursor_col, hints = :hints, saved_guesses = :saved_guesses
            RETURNING number";
        let dealt_on = match entry.origin {
            Origin::Daily { dealt_on, .. } => Some(dealt_on.to_string()),
            _ => None,
        };
        let date = match entry.origin {
            Origin::Club(date) => Some(date),
            origin => origin.daily_anywhere(),
        };
        let kind = KindParams::of(entry.kind);
        let params = named_params! {
            ":key": entry.key,
            ":started": entry.started.as_millisecond(),
            ":touched": touched,
            ":origin": origin_name(entry.origin),
            ":seed": entry.origin.seed().map(u64::cast_signed),
            ":daily": date.map(|date| date.to_string()),
            ":dealt_on": dealt_on,
            ":bundled": entry.origin.is_from_bundle(),
            ":player": entry.player,
            ":company": entry.company.as_deref().map(json),
            ":ranked": entry.standing != Standing::Practice,
            ":aided": entry.standing == Standing::Aided,
            ":outcome": <&str>::from(entry.outcome),
            ":time_ms": entry.time_ms.cast_signed(),
            ":paused": entry.circumstances.was_paused,
            ":quick_flags": entry.circumstances.used_quick_flags,
            ":seen_early": entry.circumstances.was_seen_early,
            ":resumable": entry.is_resumable,
            ":clock_ms": bookmark.clock_ms.cast_signed(),
            ":cursor_row": bookmark.cursor.row() as u32,
            ":cursor_col": bookmark.cursor.col() as u32,
            ":hints": bookmark.hints,
            ":saved_guesses": bookmark.saved_guesses,
        };
        self.changed_games.borrow_mut().push(entry.key);
        let mut statement = self.db.prepare_cached(query)?;
        Ok(statement.query_row(kind.and(params).as_slice(), |row| row.get(0))?)
    }

    pub(super) fn update_game(
        &self,
        key: GameKey,
        assignments: &str,
        values: &[(&str, &dyn rusqlite::ToSql)],
    ) -> Result<(), HistoryError> {
        let query = format!("UPDATE games SET {assignments} WHERE key = :key");
        let params = [values, named_params! { ":key": key }].concat();
        self.execute(&query, params.as_slice())?;
        self.changed_games.borrow_mut().push(key);
        Ok(())
    }

    pub fn set_bbbv(&self, key: GameKey, bbbv: u32) -> Result<(), HistoryError> {
        self.update_game(key, "bbbv = :bbbv", named_params! { ":bbbv": bbbv })
    }

    pub fn set_aided(&self, key: GameKey) -> Result<(), HistoryError> {
        self.update_game(key, "aided = 1", &[])
    }

    pub fn set_seen_early(&self, key: GameKey) -> Result<(), HistoryError> {
        self.update_game(key, "seen_early = 1", &[])
    }

    pub fn set_abandoned(&self, key: GameKey) -> Result<(), HistoryError> {
        self.update_game(key, "resumable = 0", &[])
    }

    pub fn set_bundled(&self, key: GameKey) -> Result<(), HistoryError> {
        self.update_game(key, "bundled = 1", &[])
    }

    pub fn remove_game(&self, game: &PastGame) -> Result<(), HistoryError> {
        for table in ["moves", "layouts", "paths", "clicks", "pencil_marks"] {
            let query = format!("DELETE FROM {table} WHERE game = ?");
            self.execute(&query, [game.number])?;
        }
        self.execute("DELETE FROM games WHERE number = ?", [game.number])?;
        self.changed_games.borrow_mut().push(game.entry.key);
        Ok(())
    }

    pub fn last_kind(&self) -> Result<Option<BoardKind>, HistoryError> {
        let query = format!("SELECT {KIND_COLUMNS} FROM last_board");
        let kind = self.db.query_row(&query, [], |row| Ok(read_kind(&mut Values::of(row))));
        Ok(kind.optional()?.flatten())
    }

    pub fn put_last_kind(&self, kind: BoardKind) -> Result<(), HistoryError> {
        let query = format!(
            "REPLACE INTO last_board (id, {KIND_COLUMNS})
             VALUES (1, :width, :height, :shape, :mines, :first_click, :no_guess, :logic, :guesses)"
        );
        self.execute(&query, KindParams::of(kind).and(&[]).as_slice())
    }
}
