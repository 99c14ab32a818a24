//! Keeping two running copies off the same game, and noting what the history does not yet have of it.

use std::collections::HashMap;
use std::fs::{self, File, TryLockError};
use std::io::{self, Read, Seek, Write};
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use crate::files::create_private_folder;
use crate::session::{Entry, GameKey, GameLog, Standing};

/// Every note is padded to this, so that it takes the place of the last even on a full disk.
const NOTE_BYTES: usize = 512;

/// What must outlive the process, though the history has not been told or cannot be written.
#[derive(Clone, Default, Serialize, Deserialize)]
pub(super) struct Note {
    /// A clock that only runs is noted here, since the least write to the history takes 30 KiB.
    pub clock_ms: u64,
    /// Whether the game has ended, had help or been given up.
    is_settled: bool,
    /// The mines of a daily whose one try that counts this is.
    daily_mines: Option<Vec<u8>>,
}

impl Note {
    pub fn of(log: &GameLog) -> Self {
        let entry = &log.entry;
        let is_first_try =
            entry.origin.daily_date().is_some() && entry.standing != Standing::Practice;
        Self {
            clock_ms: log.bookmark.clock_ms,
            is_settled: !(entry.verdict().is_at_stake() && entry.is_resumable),
            daily_mines: is_first_try.then(|| log.layout.bitmap()),
        }
    }

    /// Brings the row of a waiting game up to date. One whose end is missing counts as aided.
    pub fn amend(&self, entry: &mut Entry) {
        if !entry.verdict().is_decided() {
            entry.time_ms = entry.time_ms.max(self.clock_ms);
        }
        if self.is_settled && entry.verdict().is_at_stake() {
            entry.standing = Standing::Aided;
        }
    }

    fn read(file: impl Read) -> Option<Self> {
        serde_json::from_reader(io::BufReader::new(file.take(NOTE_BYTES as u64))).ok()
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Hold {
    /// The history has not yet said that this copy may add to the game.
    Noting,
    Playing,
    /// The game is let go of as soon as the write under way has worked.
    Leaving,
}

/// The right to play a game, held as a lock on a small file. The system drops the lock however
/// the process ends, so a killed copy's game can be resumed.
struct GameLock {
    path: PathBuf,
    file: Option<File>,
    hold: Hold,
    note: Option<Note>,
    /// Whether the history has all that the note says, so that the file can go with the lock.
    is_stored: bool,
}

impl Drop for GameLock {
    fn drop(&mut self) {
        if self.file.is_some() && self.is_stored {
            fs::remove_file(&self.path).ok();
        }
    }
}

/// The games that this copy may play on in.
pub(super) struct GameLocks {
    folder: Option<PathBuf>,
    held: HashMap<GameKey, GameLock>,
}

fn key_named_by(path: &Path) -> Option<GameKey> {
    let digits = path.file_name()?.to_str()?.strip_prefix("playing-")?.strip_suffix(".lock")?;
    u64::from_str_radix(digits, 16).ok().map(GameKey)
}

impl GameLocks {
    pub fn new(folder: Option<PathBuf>) -> Self {
        Self { folder, held: HashMap::new() }
    }

    fn path(&self, key: GameKey) -> Option<PathBuf> {
        Some(self.folder.as_ref()?.join(format!("playing-{:016x}.lock", key.0)))
    }

    pub fn holds(&self, key: GameKey) -> bool {
        self.held.get(&key).is_some_and(|lock| lock.hold != Hold::Noting)
    }

    /// Tells whether this copy now holds the game. Where no file can be made, no game can be saved
    /// either, and the lock is granted.
    pub fn take(&mut self, key: GameKey) -> bool {
        self.set_hold(key, Hold::Playing);
        let Some(path) = self.path(key).filter(|_| !self.held.contains_key(&key)) else {
            return true;
        };
        let file =
            File::options().read(true).write(true).create(true).truncate(false).open(&path).ok();
        if let Some(Err(TryLockError::WouldBlock)) = file.as_ref().map(File::try_lock) {
            return false;
        }
        let note = file.as_ref().and_then(Note::read);
        self.held.insert(
            key,
            GameLock { path, file, hold: Hold::Playing, is_stored: note.is_none(), note },
        );
        true
    }

    /// Takes a game only to note it, unless another copy has it or has left a note of its own.
    pub fn take_to_note(&mut self, key: GameKey) {
        if !self.held.contains_key(&key) && !self.is_noted_elsewhere(key) {
            self.folder.as_deref().map(create_private_folder);
            self.take(key);
            self.set_hold(key, Hold::Noting);
        }
    }

    pub fn is_noted_elsewhere(&self, key: GameKey) -> bool {
        !self.held.contains_key(&key) && self.note(key).is_some()
    }

    fn set_hold(&mut self, key: GameKey, hold: Hold) {
        if let Some(lock) = self.held.get_mut(&key) {
            lock.hold = hold;
        }
    }

    pub fn begin_to_release(&mut self, key: GameKey) {
        self.set_hold(key, Hold::Leaving);
    }

    pub fn release(&mut self, key: GameKey) {
        self.held.remove(&key);
    }

    /// Whether any copy holds the game, this one included.
    pub fn is_in_play(&mut self, key: GameKey) -> bool {
        if let Some(lock) = self.held.get(&key) {
            return lock.hold != Hold::Leaving;
        }
        if !self.take(key) {
            return true;
        }
        self.release(key);
        false
    }

    pub fn note(&self, key: GameKey) -> Option<Note> {
        match self.held.get(&key) {
            Some(lock) => lock.note.clone(),
            None => Note::read(File::open(self.path(key)?).ok()?),
        }
    }

    /// Writes the note of a game that this copy holds, and tells whether it could.
    pub fn write_note(&mut self, key: GameKey, note: Note) -> bool {
        let Some(lock) = self.held.get_mut(&key) else { return false };
        let text = format!("{:NOTE_BYTES$}", serde_json::json!(note).to_string());
        lock.note = Some(note);
        lock.is_stored = false;
        let write = |mut file: &File| file.rewind().and_then(|()| file.write_all(text.as_bytes()));
        lock.file.as_ref().is_some_and(|file| write(file).is_ok())
    }

    pub fn set_stored(&mut self, key: GameKey) {
        if let Some(lock) = self.held.get_mut(&key) {
            lock.is_stored = true;
        }
    }

    fn keys_with_files(&self) -> Vec<GameKey> {
        let files = self.folder.iter().flat_map(fs::read_dir).flatten().flatten();
        files.filter_map(|file| key_named_by(&file.path())).collect()
    }

    /// Whether a daily with these mines has had its try that counts, stored or not.
    pub fn has_tried(&self, mines: &[u8]) -> bool {
        let mut notes = self.keys_with_files().into_iter().filter_map(|key| self.note(key));
        notes.any(|note| note.daily_mines.as_deref() == Some(mines))
    }

    /// Removes the files that killed copies have left, but for those of games that wait and of dailies.
    pub fn sweep(&mut self, waiting: &[GameKey]) {
        for key in self.keys_with_files() {
            let is_daily = self.note(key).is_some_and(|note| note.daily_mines.is_some());
            if !waiting.contains(&key)
                && !is_daily
                && !self.held.contains_key(&key)
                && self.take(key)
            {
                self.set_stored(key);
                self.release(key);
            }
        }
    }
}
