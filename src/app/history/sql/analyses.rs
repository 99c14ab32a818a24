//! What analysis found in a game, kept so that it is analysed only once.

use rusqlite::{OptionalExtension, named_params};

use super::clicks;
use super::database::Database;
use super::rows::{ANALYSIS_VERSION, Values};
use crate::coach::{Analysed, PastGame, TimedClick, grade_name};
use crate::history::error::HistoryError;
use crate::session::GameKey;

impl Database {
    pub fn put_analysis(&self, key: GameKey, analysed: &Analysed) -> Result<(), HistoryError> {
        let assignments = "
            solved_bbbv = :solved_bbbv, clicks = :clicks, wasted_clicks = :wasted_clicks,
            flags_placed = :flags_placed, loss = :loss";
        let tally = analysed.tally;
        let values = named_params! {
            ":solved_bbbv": tally.solved_bbbv,
            ":clicks": tally.clicks,
            ":wasted_clicks": tally.wasted_clicks,
            ":flags_placed": tally.flags_placed,
            ":loss": tally.loss.map(grade_name),
        };
        self.update_game(key, assignments, values)?;
        self.set_analysed(key)?;
        let query = "REPLACE INTO clicks (game, clicks) SELECT number, ? FROM games WHERE key = ?";
        self.execute(query, (clicks::encode(&analysed.clicks), key))
    }

    pub fn set_analysed(&self, key: GameKey) -> Result<(), HistoryError> {
        self.update_game(key, "analysed = :version", named_params! { ":version": ANALYSIS_VERSION })
    }

    pub fn forget_analysis(&self, key: GameKey) -> Result<(), HistoryError> {
        self.update_game(key, "analysed = 0, solved_bbbv = NULL", &[])
    }

    pub fn clicks(&self, game: &PastGame) -> Result<Vec<TimedClick>, HistoryError> {
        let mut statement = self.db.prepare_cached("SELECT clicks FROM clicks WHERE game = ?")?;
        let bytes = statement.query_row([game.number], |row| Ok(Values::of(row).next::<Vec<u8>>()));
        Ok(clicks::decode(&bytes.optional()?.flatten().unwrap_or_default()))
    }
}
