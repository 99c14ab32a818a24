//! Keeping two running copies off the same game.

use std::fs::{self, File, TryLockError};
use std::path::PathBuf;

/// The right to play a game, held as a lock on an empty file. The system drops the lock however
/// the process ends, so a killed copy's game can be resumed.
pub struct Claim {
    lock: Option<(File, PathBuf)>,
}

impl Claim {
    /// `None` if another copy is playing that game. Where no file can be made, no game can be
    /// saved either, and the claim is granted.
    pub fn take(key: i64) -> Option<Self> {
        let path = crate::settings::data_folder()
            .map(|folder| folder.join(format!("playing-{key:016x}.lock")));
        let lock = path.and_then(|path| Some((File::create(&path).ok()?, path)));
        let is_taken = lock
            .as_ref()
            .is_some_and(|(file, _)| matches!(file.try_lock(), Err(TryLockError::WouldBlock)));
        (!is_taken).then(|| Self { lock })
    }
}

impl Drop for Claim {
    fn drop(&mut self) {
        if let Some((_, path)) = &self.lock {
            fs::remove_file(path).ok();
        }
    }
}
