//! The names that the player has claimed.

use std::collections::BTreeSet;

use super::database::Database;
use crate::history::error::HistoryError;

impl Database {
    pub fn claims(&self) -> Result<BTreeSet<String>, HistoryError> {
        let mut statement = self.db.prepare("SELECT player FROM claims")?;
        Ok(statement.query_map([], |row| row.get(0))?.collect::<Result<_, _>>()?)
    }

    pub fn put_claim(&self, player_key: &str, is_claimed: bool) -> Result<(), HistoryError> {
        let query = match is_claimed {
            true => "REPLACE INTO claims (player) VALUES (?)",
            false => "DELETE FROM claims WHERE player = ?",
        };
        self.db.execute(query, [player_key])?;
        Ok(())
    }
}
