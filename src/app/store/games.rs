//! Reading games.

use minesweeper::{Game, Layout};
use rusqlite::{Connection, Params};

use super::columns::{all_rows, for_each_row};
use super::error::StoreError;
use super::file::Store;
use super::rows::{move_kinds, read_entry, read_kind};
use crate::session::{BoardKind, DailyRecord, Entry, Origin};

pub(super) fn entries(
    db: &Connection,
    filter: &str,
    params: impl Params,
) -> Result<Vec<Entry>, StoreError> {
    all_rows(db, &format!("SELECT * FROM games {filter}"), params, read_entry)
}

/// The games that were left to be resumed, the last left first.
pub(super) fn resumable(db: &Connection) -> Result<Vec<Entry>, StoreError> {
    entries(db, "WHERE resumable ORDER BY touched DESC", [])
}

/// If the origin is a daily, the tries at that day's boards.
pub(super) fn same_day(db: &Connection, origin: Origin) -> Result<Vec<Entry>, StoreError> {
    match origin.daily_date() {
        Some(date) => entries(db, "WHERE daily = ?", [date.to_string()]),
        None => Ok(Vec::new()),
    }
}

impl Store {
    /// Every game, oldest first.
    pub fn history(&self) -> Result<Vec<Entry>, StoreError> {
        entries(&self.db, "ORDER BY number", [])
    }

    pub fn entry(&self, number: i64) -> Result<Option<Entry>, StoreError> {
        Ok(entries(&self.db, "WHERE number = ?", [number])?.pop())
    }

    /// The last game played here, or if there is none, the last imported.
    pub fn newest(&self) -> Result<Option<Entry>, StoreError> {
        Ok(entries(&self.db, "ORDER BY origin = 'imported', number DESC LIMIT 1", [])?.pop())
    }

    pub fn same_day(&self, origin: Origin) -> Result<Vec<Entry>, StoreError> {
        same_day(&self.db, origin)
    }

    pub fn daily_record(&self) -> Result<DailyRecord, StoreError> {
        Ok(DailyRecord::of(entries(&self.db, "WHERE daily IS NOT NULL", [])?))
    }

    pub fn last_kind(&self) -> Result<Option<BoardKind>, StoreError> {
        Ok(all_rows(&self.db, "SELECT * FROM last_board", [], read_kind)?.pop())
    }

    fn layout(&self, entry: &Entry) -> Result<Layout, StoreError> {
        let query = "SELECT * FROM layouts WHERE game = ?";
        let mut layouts = all_rows(&self.db, query, [entry.number], |row| {
            let layout = Layout::from_bitmap(entry.kind.rules.size(), row.blob("bitmap")?)?;
            if row.get::<Option<u32>>("start_row")?.is_none() {
                return Ok(layout);
            }
            Ok(layout.with_start(row.cell("start_row", "start_col")?)?)
        })?;
        layouts.pop().ok_or(StoreError::Damaged)
    }

    /// For work on many games, which one that is damaged must not hold up.
    pub(super) fn game_unless_damaged(&self, entry: &Entry) -> Result<Option<Game>, StoreError> {
        match self.game(entry) {
            Err(StoreError::Damaged) => Ok(None),
            other => other.map(Some),
        }
    }

    /// Plays an entry's moves again.
    pub fn game(&self, entry: &Entry) -> Result<Game, StoreError> {
        let mut game = Game::new(entry.kind.rules);
        game.deal(self.layout(entry)?)?;
        let query = "SELECT time_ms, kind, row, col FROM moves WHERE game = ? ORDER BY step";
        for_each_row(&self.db, query, [entry.number], |row| {
            let kinds = move_kinds(row.cell("row", "col")?);
            let action = *kinds.get(row.count("kind")?).ok_or(StoreError::Damaged)?;
            game.apply(action, row.millis("time_ms")?)?;
            Ok(())
        })?;
        game.wait_until(entry.clock_ms);
        Ok(game)
    }
}
