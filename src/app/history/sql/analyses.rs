//! What analysis found in a game, kept so that it is analysed only once.

use rusqlite::{OptionalExtension, named_params};

use super::database::Database;
use super::rows::ANALYSIS_VERSION;
use super::thoughts;
use crate::coach::{Analysed, PastGame, Thought, grade_name};
use crate::history::error::HistoryError;
use crate::session::GameKey;

impl Database {
    pub fn put_analysis(&self, key: GameKey, analysed: &Analysed) -> Result<(), HistoryError> {
        let assignments = "
            solved_bbbv = :solved_bbbv, clicks = :clicks, wasted_clicks = :wasted_clicks,
            wasted_ms = :wasted_ms, flags_placed = :flags_placed, loss = :loss";
        let tally = analysed.tally;
        let values = named_params! {
            ":solved_bbbv": tally.solved_bbbv,
            ":clicks": tally.clicks,
            ":wasted_clicks": tally.wasted_clicks,
            ":wasted_ms": tally.wasted_ms,
            ":flags_placed": tally.flags_placed,
            ":loss": tally.loss.map(grade_name),
        };
        self.update_game(key, assignments, values)?;
        self.set_analysed(key)?;
        let query = "REPLACE INTO thoughts (game, moves) SELECT number, ? FROM games WHERE key = ?";
        self.db.prepare_cached(query)?.execute((thoughts::encode(&analysed.thoughts), key))?;
        Ok(())
    }

    pub fn set_analysed(&self, key: GameKey) -> Result<(), HistoryError> {
        self.update_game(key, "analysed = :version", named_params! { ":version": ANALYSIS_VERSION })
    }

    pub fn forget_analysis(&self, key: GameKey) -> Result<(), HistoryError> {
        self.update_game(key, "analysed = 0, solved_bbbv = NULL", &[])
    }

    pub fn thoughts(&self, game: &PastGame) -> Result<Vec<Thought>, HistoryError> {
        let mut statement = self.db.prepare_cached("SELECT moves FROM thoughts WHERE game = ?")?;
        let bytes: Option<Vec<u8>> =
            statement.query_row([game.number], |row| row.get(0)).optional()?;
        Ok(thoughts::decode(&bytes.unwrap_or_default()).collect())
    }
}
