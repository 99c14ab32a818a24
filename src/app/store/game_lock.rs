//! Keeping two running copies off the same game.

use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};

/// The right to play a game, held as a lock on an empty file. The system drops the lock however
/// the process ends, so a killed copy's game can be resumed.
pub struct GameLock {
    pub(super) key: i64,
    path: PathBuf,
    lock: Option<File>,
}

impl GameLock {
    /// `None` if another copy is playing that game. Where no file can be made, no game can be
    /// saved either, and the lock is granted.
    pub(super) fn take(folder: &Path, key: i64) -> Option<Self> {
        let path = folder.join(format!("playing-{key:016x}.lock"));
        let lock = File::create(&path).ok();
        if let Some(file) = &lock
            && let Err(TryLockError::WouldBlock) = file.try_lock()
        {
            return None;
        }
        Some(Self { key, path, lock })
    }
}

impl Drop for GameLock {
    fn drop(&mut self) {
        if self.lock.is_some() {
            fs::remove_file(&self.path).ok();
        }
    }
}
