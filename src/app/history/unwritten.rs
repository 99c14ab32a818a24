//! What has been handed to the history and is not on disk yet.

use crate::session::{BoardKind, GameKey, Snapshot};
use crate::trainer::TrainingResult;

/// A game that a session holds. All its moves are kept, so that it can be written whole into a file
/// that has been moved or restored meanwhile.
pub(super) struct HeldGame {
    /// The latest snapshot, with the moves of all the earlier ones.
    pub snapshot: Snapshot,
    pub is_written: bool,
    pub is_released: bool,
}

#[derive(Default)]
pub(super) struct Unwritten {
    /// In the order of their last change.
    pub games: Vec<HeldGame>,
    pub last_kind: Option<BoardKind>,
    pub training: Vec<TrainingResult>,
}

impl Unwritten {
    pub fn is_empty(&self) -> bool {
        self.games.iter().all(|game| game.is_written)
            && self.last_kind.is_none()
            && self.training.is_empty()
    }

    pub fn game(&mut self, key: GameKey) -> Option<&mut HeldGame> {
        self.games.iter_mut().find(|game| game.snapshot.log.entry.key == key)
    }

    pub fn add_snapshot(&mut self, mut snapshot: Snapshot) {
        let key = snapshot.log.entry.key;
        let earlier = self.games.extract_if(.., |game| game.snapshot.log.entry.key == key).last();
        let mut moves = earlier.map_or_else(Vec::new, |game| game.snapshot.log.moves);
        moves.truncate(snapshot.first_move);
        moves.append(&mut snapshot.log.moves);
        snapshot.log.moves = moves;
        snapshot.first_move = 0;
        self.games.push(HeldGame { snapshot, is_written: false, is_released: false });
    }

    /// Notes that everything is on disk.
    pub fn clear(&mut self) {
        for game in &mut self.games {
            game.is_written = true;
        }
        self.last_kind = None;
        self.training.clear();
    }

    /// Forgets the games that are written and released, and returns their keys.
    pub fn take_released(&mut self) -> Vec<GameKey> {
        let done = self.games.extract_if(.., |game| game.is_written && game.is_released);
        done.map(|game| game.snapshot.log.entry.key).collect()
    }
}
