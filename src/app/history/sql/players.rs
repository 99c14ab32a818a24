//! The names that the player has claimed.

use std::collections::BTreeSet;

use super::database::Database;
use crate::history::error::HistoryError;

impl Database {
    pub fn claims(&self) -> Result<BTreeSet<String>, HistoryError> {
        self.all_rows("SELECT player FROM claims", |row| row.get(0))
    }

    pub fn put_claim(&self, player_key: &str, is_claimed: bool) -> Result<(), HistoryError> {
        let query = match is_claimed {
            true => "REPLACE INTO claims (player) VALUES (?)",
            false => "DELETE FROM claims WHERE player = ?",
        };
        self.execute(query, [player_key])
    }
}
