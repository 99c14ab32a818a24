//! Keeping two running copies off the same game.

use std::collections::HashMap;
use std::fs::{self, File, TryLockError};
use std::path::PathBuf;

use crate::session::GameKey;

/// The right to play a game, held as a lock on an empty file. The system drops the lock however
/// the process ends, so a killed copy's game can be resumed.
struct GameLock {
    path: PathBuf,
    lock: Option<File>,
}

impl Drop for GameLock {
    fn drop(&mut self) {
        if self.lock.is_some() {
            fs::remove_file(&self.path).ok();
        }
    }
}

/// The games that this copy may play on in.
pub(super) struct GameLocks {
    folder: Option<PathBuf>,
    held: HashMap<GameKey, GameLock>,
}

impl GameLocks {
    pub fn new(folder: Option<PathBuf>) -> Self {
        Self { folder, held: HashMap::new() }
    }

    pub fn holds(&self, key: GameKey) -> bool {
        self.held.contains_key(&key)
    }

    /// Tells whether this copy now holds the game. Where no file can be made, no game can be saved
    /// either, and the lock is granted.
    pub fn take(&mut self, key: GameKey) -> bool {
        let Some(folder) = self.folder.as_ref().filter(|_| !self.holds(key)) else { return true };
        let path = folder.join(format!("playing-{:016x}.lock", key.0));
        let lock = File::create(&path).ok();
        if let Some(Err(TryLockError::WouldBlock)) = lock.as_ref().map(File::try_lock) {
            return false;
        }
        self.held.insert(key, GameLock { path, lock });
        true
    }

    pub fn release(&mut self, key: GameKey) {
        self.held.remove(&key);
    }

    /// Whether any copy holds the game, this one included.
    pub fn is_in_play(&mut self, key: GameKey) -> bool {
        if self.holds(key) || !self.take(key) {
            return true;
        }
        self.release(key);
        false
    }
}
