//! Opening the file, and knowing when to leave it alone. It is opened anew for each use, or each
//! burst of reads, so it can be moved or restored at any time.

use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};
use std::time::Duration;

use tempfile::TempDir;

use super::error::HistoryError;
use super::sql::{APPLICATION_ID, CURRENT_VERSION, Database};
use crate::files::create_private_folder;

pub const FILE_NAME: &str = "history.sqlite";

/// Up to this size the whole file is checked before the first write. Past it that would take
/// seconds, and damage is noticed where it is met.
const CHECKED_BYTES: u64 = 16 << 20;

/// Whether a path leads to any history, or to where the one in `own_folder` and its journal belong.
pub fn is_history(path: &Path, own_folder: Option<&Path>) -> bool {
    let real = |path: &Path| path.canonicalize().or_else(|_| std::path::absolute(path)).ok();
    let Some(path) = real(path) else { return false };
    let has_the_name =
        path.file_name().is_some_and(|name| name.to_string_lossy().starts_with(FILE_NAME));
    if has_the_name && path.parent().and_then(real) == own_folder.and_then(real) {
        return true;
    }
    // SQLite's header has the application's ID at this place.
    let mut header = [0; 72];
    path.is_file()
        && File::open(path).and_then(|mut file| file.read_exact(&mut header)).is_ok()
        && header[68..] == APPLICATION_ID.to_be_bytes()
}

/// How long to wait for another program's lock.
#[derive(Clone, Copy)]
pub struct LockWait(pub(super) Duration);

impl LockWait {
    /// A player is looking at an empty screen. It outlasts another copy's write.
    pub const LAUNCH: Self = Self(Duration::from_millis(100));
    /// The work will be tried again.
    pub const BACKGROUND: Self = Self(Duration::from_secs(1));
    /// There is no later chance.
    pub const LAST_TRY: Self = Self(Duration::from_secs(3));
}

pub(super) struct HistoryFile {
    pub folder: Option<PathBuf>,
    pub lock_wait: LockWait,
    is_checked: bool,
    /// Where the file cannot be written, a copy that can be migrated and analysed in its place.
    copy: Option<TempDir>,
    is_in_a_burst: bool,
    /// In a burst of reads, the connection that the last of them used.
    spare: Option<Database>,
}

impl HistoryFile {
    pub fn new(folder: Option<PathBuf>, lock_wait: LockWait) -> Self {
        Self { folder, lock_wait, is_checked: false, copy: None, is_in_a_burst: false, spare: None }
    }

    pub fn path(&self) -> Result<PathBuf, HistoryError> {
        Ok(self.folder.as_ref().ok_or(HistoryError::NoFolder)?.join(FILE_NAME))
    }

    pub fn is_read_from_a_copy(&self) -> bool {
        self.copy.is_some()
    }

    /// The history to read, or `None` if nothing was ever stored.
    pub fn for_reading(&mut self) -> Result<Option<Database>, HistoryError> {
        if let Some(db) = self.spare.take() {
            return Ok(Some(db));
        }
        if let Some(copy) = &self.copy {
            return Database::open(&copy.path().join(FILE_NAME), false, self.lock_wait.0).map(Some);
        }
        let Some(path) = self.path().ok().filter(|path| path.exists()) else { return Ok(None) };
        let db = Database::open(&path, false, self.lock_wait.0)?;
        match db.version()? {
            0 => Ok(None),
            CURRENT_VERSION => Ok(Some(db)),
            _ => match self.for_writing() {
                Err(HistoryError::ReadOnly | HistoryError::Full) => self.make_a_copy().map(Some),
                migrated => migrated.map(Some),
            },
        }
    }

    /// Takes back a connection from [`Self::for_reading`], which in a burst serves the next read too.
    pub fn done_reading(&mut self, db: Database) {
        self.spare = Some(db).filter(|_| self.is_in_a_burst);
    }

    pub fn set_in_a_burst(&mut self, is_in_a_burst: bool) {
        self.is_in_a_burst = is_in_a_burst;
        self.spare = None;
    }

    /// The history to write, made or migrated if need be.
    pub fn for_writing(&mut self) -> Result<Database, HistoryError> {
        let path = self.path()?;
        // If the folder cannot be made, opening the file says so.
        path.parent().map(create_private_folder);
        let db = Database::open(&path, true, self.lock_wait.0)?;
        let version = db.version()?;
        // Writing to a damaged file could make it worse.
        if !self.is_checked && fs::metadata(&path).is_ok_and(|file| file.len() <= CHECKED_BYTES) {
            db.check()?;
        }
        self.is_checked = true;
        if version != CURRENT_VERSION {
            db.migrate()?;
        }
        Ok(db)
    }

    /// From now on reads go to a temporary copy.
    pub fn make_a_copy(&mut self) -> Result<Database, HistoryError> {
        let folder = TempDir::new().or(Err(HistoryError::ReadOnly))?;
        let path = folder.path().join(FILE_NAME);
        Database::open(&self.path()?, false, self.lock_wait.0)?.copy_to(&path)?;
        let copy = Database::open(&path, false, self.lock_wait.0)?;
        copy.migrate()?;
        self.copy = Some(folder);
        Ok(copy)
    }

    /// After a write that worked the copy is out of date. After one that failed, the file may be
    /// mended or replaced, and so is checked again.
    pub fn note_write(&mut self, has_worked: bool) {
        self.copy.take_if(|_| has_worked);
        self.is_checked &= has_worked;
    }
}
