//! Adding other programs' games, and taking them out again.

use minesweeper::Game;

use super::analysis::write_analysis;
use super::error::StoreError;
use super::file::Store;
use super::schema;
use super::write::{write_entry, write_layout, write_steps};
use crate::coach::Analysed;
use crate::session::Entry;

pub struct ImportedGame {
    pub entry: Entry,
    pub game: Game,
    pub analysed: Analysed,
}

impl Store {
    pub fn has_game(&self, key: i64) -> Result<bool, StoreError> {
        Ok(self.db.prepare_cached("SELECT 1 FROM games WHERE key = ?")?.exists([key])?)
    }

    /// Adds all of the games that are not there yet, or none. It tells how many that was.
    pub fn import(&self, games: &[ImportedGame]) -> Result<usize, StoreError> {
        let transaction = self.db.unchecked_transaction()?;
        schema::version(&transaction)?;
        let mut added = 0;
        for ImportedGame { entry, game, analysed } in games {
            let Some(layout) = game.layout() else { continue };
            if !self.has_game(entry.key)? {
                let number = write_entry(&transaction, entry, entry.started)?;
                write_layout(&transaction, number, layout)?;
                write_steps(&transaction, number, 0, game.steps())?;
                write_analysis(&transaction, number, analysed)?;
                added += 1;
            }
        }
        transaction.commit()?;
        Ok(added)
    }

    /// Takes out the imported games with these keys, and tells how many there were.
    pub fn remove_imported(&self, keys: &[i64]) -> Result<usize, StoreError> {
        let transaction = self.db.unchecked_transaction()?;
        schema::version(&transaction)?;
        let wanted = "SELECT number FROM games WHERE key = ? AND origin = 'imported'";
        let mut removed = 0;
        for &key in keys {
            for table in ["moves", "layouts", "thoughts"] {
                let query = format!("DELETE FROM {table} WHERE game = ({wanted})");
                transaction.prepare_cached(&query)?.execute([key])?;
            }
            let query = format!("DELETE FROM games WHERE number = ({wanted})");
            removed += transaction.prepare_cached(&query)?.execute([key])?;
        }
        transaction.commit()?;
        Ok(removed)
    }
}
