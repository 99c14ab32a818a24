//! Finding the game that a player wishes for.

use super::error::StoreError;
use super::file::Store;
use super::game_lock::GameLock;
use super::games;
use crate::session::{Entry, Round, Wish};

pub struct Recalled {
    pub round: Round,
    /// Held if the round is resumed.
    pub lock: Option<GameLock>,
}

impl Recalled {
    /// What a wish gives where there is no history to look in.
    pub fn without_history(wish: &Wish) -> Self {
        Self { round: wish.begin(&[]), lock: None }
    }
}

impl Store {
    /// The game last left that the wish accepts and no other copy is playing, or else a new one.
    pub fn recall(&self, wish: &Wish) -> Result<Recalled, StoreError> {
        for left in games::resumable(&self.db)? {
            if !wish.may_resume(&left, self.is_overtaken(&left)?) {
                continue;
            }
            let Some(lock) = GameLock::take(&self.folder, left.key) else { continue };
            // The copy that had the game may have moved on just before letting go of it.
            let Some(entry) = self.entry(left.number)?.filter(|entry| entry.is_resumable) else {
                continue;
            };
            let game = self.game(&entry)?;
            if let Some(round) = wish.resume(entry, game) {
                return Ok(Recalled { round, lock: Some(lock) });
            }
        }
        Ok(Recalled { round: wish.begin(&self.same_day(wish.setup().origin())?), lock: None })
    }

    /// Whether another game was begun after this one was last played.
    fn is_overtaken(&self, entry: &Entry) -> Result<bool, StoreError> {
        let query = "SELECT touched < (
                         SELECT started FROM games WHERE origin != 'imported'
                         ORDER BY number DESC LIMIT 1
                     ) FROM games WHERE number = ?";
        Ok(self.db.query_row(query, [entry.number], |row| row.get(0))?)
    }
}
