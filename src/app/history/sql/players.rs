//! The names that the player has claimed.

use std::collections::{BTreeMap, BTreeSet};

use super::database::Database;
use crate::coach::{player_key, spelling};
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

    /// The claims that were one before version 4, if the player has not been told of them.
    pub fn untold_claims(&self) -> Result<BTreeSet<String>, HistoryError> {
        self.all_rows("SELECT player FROM claims WHERE untold", |row| row.get(0))
    }

    pub fn set_claims_told(&self) -> Result<(), HistoryError> {
        self.execute("UPDATE claims SET untold = 0", [])
    }

    /// Turns each claim of version 3 into one for every name that it covered.
    pub(super) fn split_claims(&self) -> Result<(), HistoryError> {
        let old_claims = self.claims()?;
        let query = "SELECT DISTINCT player FROM games WHERE origin = 'imported'";
        let names: Vec<Option<String>> = self.all_rows(query, |row| Ok(row.get(0).ok()))?;
        let mut covered: BTreeMap<String, BTreeSet<String>> = BTreeMap::new();
        for name in names.iter().map(|name| spelling(name.as_deref())) {
            covered.entry(key_in_version_3(name)).or_default().insert(player_key(name));
        }
        covered.retain(|old_key, _| old_claims.contains(old_key));
        for old_key in covered.keys() {
            self.put_claim(old_key, false)?;
        }
        for keys in covered.values() {
            for key in keys {
                let query = "REPLACE INTO claims (player, untold) VALUES (?, ?)";
                self.execute(query, (key, keys.len() > 1))?;
            }
        }
        Ok(())
    }
}

/// Version 3 left out a number at the end of a name, as in `Ann Lee889` or `Ann Lee G01825`.
fn key_in_version_3(name: &str) -> String {
    let name = name.trim();
    let mut stem = name.trim_end_matches(|c: char| c.is_ascii_digit());
    if stem.len() < name.len() {
        stem = stem.strip_suffix('G').or(stem.strip_suffix(" g")).unwrap_or(stem);
    }
    let stem = if stem.trim().is_empty() { name } else { stem };
    stem.split_whitespace().collect::<String>().to_lowercase()
}
