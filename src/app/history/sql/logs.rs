//! The mines, the moves and the pointer's path of a game.

use minesweeper::formats::PointerPath;
use minesweeper::{Cell, Click, Layout, Mark, Move};
use rusqlite::{OptionalExtension, named_params, params_from_iter};

use super::database::Database;
use super::rows::{Values, json};
use crate::coach::PastGame;
use crate::history::error::HistoryError;
use crate::session::{Bookmark, Entry, GameLog, LoggedMove, Marks, Mover};

const MOVES_AT_ONCE: usize = 16;
const MOVE_COLUMNS: &str = "time_ms, row, col, kind, continues_turn, mover";

/// A pointer's path as the file spells it. A game by keyboard has none.
pub struct StoredPath(Option<Vec<u8>>);

impl StoredPath {
    pub fn of(path: &PointerPath) -> Self {
        Self((!path.is_empty()).then(|| path.to_bytes()))
    }
}

/// The moves on a cell. The file calls each by its index in this list.
fn move_kinds(cell: Cell) -> [Move; 9] {
    [
        Move::Open(cell),
        Move::Chord(cell),
        Move::Mark(cell, Mark::None),
        Move::Mark(cell, Mark::Flag),
        Move::Mark(cell, Mark::Question),
        Move::Undo,
        Move::Miss(Click::Left),
        Move::Miss(Click::Right),
        Move::Miss(Click::Double),
    ]
}

fn read_move(values: &mut Values) -> Option<LoggedMove> {
    Some(LoggedMove {
        time_ms: values.millis()?,
        action: *move_kinds(values.cell()?).get(values.count()?)?,
        continues_turn: values.next()?,
        mover: match i32::from(values.next::<i16>()?) {
            0 => Mover::Own,
            number => u8::try_from(number - 1).map_or(Mover::Unknown, Mover::Rival),
        },
    })
}

/// A log without its moves.
fn read_board(entry: &Entry, values: &mut Values) -> Option<GameLog> {
    let size = entry.kind.rules.size();
    let bookmark = Bookmark {
        clock_ms: values.millis()?,
        cursor: values.cell().filter(|&cell| size.contains(cell))?,
        hints: values.next()?,
        saved_guesses: values.next()?,
    };
    let bitmap: Vec<u8> = values.next()?;
    let ranked_bitmap: Option<Vec<u8>> = values.next()?;
    let pencil = values.json().unwrap_or_default();
    let start = values.cell();
    let layout_of = |bitmap: Vec<u8>| {
        let layout = Layout::from_bitmap(size, &bitmap).ok()?;
        if let Some(start) = start { layout.with_start(start).ok() } else { Some(layout) }
    };
    Some(GameLog {
        entry: entry.clone(),
        bookmark,
        layout: layout_of(bitmap)?,
        ranked_layout: ranked_bitmap.and_then(layout_of),
        moves: Vec::new(),
        path: PointerPath::default(),
        pencil,
    })
}

impl Database {
    /// `None` if the rows of this game make no sense.
    pub fn log(&self, game: &PastGame) -> Result<Option<GameLog>, HistoryError> {
        let query = "
            SELECT clock_ms, cursor_row, cursor_col, hints, saved_guesses, bitmap, ranked_bitmap,
                marks, start_row, start_col
            FROM games JOIN layouts ON game = number LEFT JOIN pencil_marks USING (game) WHERE number = ?";
        let board = self
            .db
            .prepare_cached(query)?
            .query_row([game.number], |row| Ok(read_board(&game.entry, &mut Values::of(row))));
        let Some(mut log) = board.optional()?.flatten() else { return Ok(None) };

        let query = format!("SELECT {MOVE_COLUMNS}, step FROM moves WHERE game = ? ORDER BY step");
        let mut statement = self.db.prepare_cached(&query)?;
        let mut rows = statement.query([game.number])?;
        while let Some(row) = rows.next()? {
            let mut values = Values::of(row);
            let logged = read_move(&mut values).filter(|_| values.count() == Some(log.moves.len()));
            let Some(logged) = logged else { return Ok(None) };
            log.moves.push(logged);
        }
        log.path = self.path(game.number)?;
        Ok(Some(log))
    }

    /// A path that is damaged counts as none, since the game is whole without it.
    pub fn path(&self, number: i64) -> Result<PointerPath, HistoryError> {
        let mut statement = self.db.prepare_cached("SELECT points FROM paths WHERE game = ?")?;
        let bytes = statement.query_row([number], |row| Ok(Values::of(row).next::<Vec<u8>>()));
        let bytes = bytes.optional()?.flatten().unwrap_or_default();
        Ok(PointerPath::from_bytes(&bytes).unwrap_or_default())
    }

    pub fn put_path(&self, number: i64, path: &StoredPath) -> Result<(), HistoryError> {
        if let Some(bytes) = &path.0 {
            let query = "REPLACE INTO paths (game, points) VALUES (?, ?)";
            self.execute(query, (number, bytes))?;
        }
        Ok(())
    }

    pub fn put_pencil(&self, number: i64, marks: &Marks) -> Result<(), HistoryError> {
        if marks.0.is_empty() {
            return self.execute("DELETE FROM pencil_marks WHERE game = ?", [number]);
        }
        let query = "REPLACE INTO pencil_marks (game, marks) VALUES (?, ?)";
        self.execute(query, (number, json(marks)))
    }

    /// The last move that is stored of a game, after its index.
    pub fn last_move(&self, number: i64) -> Result<Option<(usize, LoggedMove)>, HistoryError> {
        let query =
            format!("SELECT step, {MOVE_COLUMNS} FROM moves WHERE game = ? ORDER BY step DESC");
        let last = self.db.prepare_cached(&query)?.query_row([number], |row| {
            let mut values = Values::of(row);
            Ok(values.count().zip(read_move(&mut values)))
        });
        Ok(last.optional()?.flatten())
    }

    pub fn put_layouts(&self, number: i64, log: &GameLog) -> Result<(), HistoryError> {
        let query = "REPLACE INTO layouts (game, start_row, start_col, bitmap, ranked_bitmap)
                     VALUES (:game, :start_row, :start_col, :bitmap, :ranked_bitmap)";
        let params = named_params! {
            ":game": number,
            ":start_row": log.layout.start().map(|cell| cell.row() as u32),
            ":start_col": log.layout.start().map(|cell| cell.col() as u32),
            ":bitmap": log.layout.bitmap(),
            ":ranked_bitmap": log.ranked_layout.as_ref().map(Layout::bitmap),
        };
        self.execute(query, params)
    }

    /// Writes the moves of a game from the one at the index `first` on.
    pub fn put_moves(
        &self,
        number: i64,
        moves: &[LoggedMove],
        first: usize,
    ) -> Result<(), HistoryError> {
        // A statement costs more than a row does, so most rows go in by whole runs.
        let (runs, rest) = moves[first..].as_chunks::<MOVES_AT_ONCE>();
        self.put_runs_of_moves(number, first, runs)?;
        self.put_runs_of_moves(number, moves.len() - rest.len(), rest.as_chunks::<1>().0)
    }

    fn put_runs_of_moves<const RUN: usize>(
        &self,
        number: i64,
        first: usize,
        runs: &[[LoggedMove; RUN]],
    ) -> Result<(), HistoryError> {
        let rows = ["(?, ?, ?, ?, ?, ?, ?, ?)"; RUN].join(", ");
        let query = format!("REPLACE INTO moves (game, step, {MOVE_COLUMNS}) VALUES {rows}");
        let mut statement = self.db.prepare_cached(&query)?;
        for (first, run) in (first..).step_by(RUN).zip(runs) {
            let values =
                (first..).zip(run).flat_map(|(step, logged)| move_values(number, step, logged));
            statement.execute(params_from_iter(values))?;
        }
        Ok(())
    }
}

/// The game, the step, and then [`MOVE_COLUMNS`].
fn move_values(number: i64, step: usize, logged: &LoggedMove) -> [i64; 8] {
    let cell = logged.action.cell().unwrap_or(Cell::new(0, 0));
    let kind = move_kinds(cell).iter().position(|&kind| kind == logged.action);
    let mover = match logged.mover {
        Mover::Own => 0,
        Mover::Rival(index) => i64::from(index) + 1,
        Mover::Unknown => -1,
    };
    [
        number,
        step as i64,
        logged.time_ms.cast_signed(),
        cell.row() as i64,
        cell.col() as i64,
        kind.expect("every move has a kind") as i64,
        logged.continues_turn.into(),
        mover,
    ]
}
