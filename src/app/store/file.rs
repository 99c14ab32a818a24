//! Opening the file, and knowing when to leave it alone.

use std::cell::Cell;
use std::fs::{self, DirBuilder};
use std::path::{Path, PathBuf};
use std::time::Duration;

use rusqlite::backup::{Backup, StepResult};
use rusqlite::{Connection, OpenFlags, TransactionBehavior};

use super::error::StoreError;
use super::schema::{self, CURRENT_VERSION};
use crate::cancel::Cancel;

pub const FILE_NAME: &str = "history.sqlite";

/// Up to this size the whole file is checked before the first write. Past it that would take
/// seconds, and damage is noticed where it is met.
const CHECKED_BYTES: u64 = 16 << 20;

/// How many of SQLite's instructions run between two looks at a [`Cancel`].
const CANCEL_INTERVAL: i32 = 10_000;

/// How long to wait for another program's lock.
#[derive(Clone, Copy)]
pub enum Patience {
    /// A player is looking at an empty screen. It outlasts another copy's write.
    Launch,
    /// The work will be tried again.
    Background,
    /// There is no later chance.
    LastTry,
}

impl Patience {
    fn duration(self) -> Duration {
        Duration::from_millis(match self {
            Self::Launch => 100,
            Self::Background => 1000,
            Self::LastTry => 3000,
        })
    }
}

/// The history file. It keeps SQLite's rollback journal: unlike a write-ahead log, that leaves one
/// file, can be read on a read-only disk, and costs less to open.
pub struct Store {
    pub(super) db: Connection,
    pub(super) folder: PathBuf,
    is_checked: Cell<bool>,
    /// That of the queries that are running.
    pub(super) cancel: Cancel,
}

impl Store {
    /// The history to read, or `None` if nothing was ever stored.
    pub fn existing(folder: Option<&Path>, patience: Patience) -> Result<Option<Self>, StoreError> {
        let Some(folder) = folder.filter(|folder| folder.join(FILE_NAME).exists()) else {
            return Ok(None);
        };
        let flags = OpenFlags::default() - OpenFlags::SQLITE_OPEN_CREATE;
        Self::connect(folder, flags, patience)?.at_current_version()
    }

    pub(super) fn at_current_version(mut self) -> Result<Option<Self>, StoreError> {
        match schema::version(&self.db)? {
            0 => return Ok(None),
            CURRENT_VERSION => {}
            _ => match self.check_before_writing().and_then(|()| schema::migrate(&mut self.db)) {
                Err(StoreError::ReadOnly | StoreError::Full) => self.read_from_a_copy()?,
                other => other?,
            },
        }
        Ok(Some(self))
    }

    /// The history to write, made if need be.
    pub fn writable(folder: Option<&Path>, patience: Patience) -> Result<Self, StoreError> {
        let folder = folder.ok_or(StoreError::NoFolder)?;
        // If the folder cannot be made, opening the file says so.
        create_private_folder(folder).ok();
        let mut store = Self::connect(folder, OpenFlags::default(), patience)?;
        let version = schema::version(&store.db)?;
        store.check_before_writing()?;
        if version != CURRENT_VERSION {
            schema::migrate(&mut store.db)?;
        }
        Ok(store)
    }

    pub(super) fn connect(
        folder: &Path,
        flags: OpenFlags,
        patience: Patience,
    ) -> Result<Self, StoreError> {
        let flags = flags - OpenFlags::SQLITE_OPEN_URI;
        let mut db = Connection::open_with_flags(folder.join(FILE_NAME), flags)?;
        db.set_transaction_behavior(TransactionBehavior::Immediate);
        let store = Self {
            db,
            folder: folder.to_owned(),
            is_checked: Cell::new(false),
            cancel: Cancel::default(),
        };
        store.set_patience(patience)?;
        Ok(store)
    }

    /// A file that cannot be written is read through a temporary copy that can.
    pub(super) fn read_from_a_copy(&mut self) -> Result<(), StoreError> {
        let mut copy = Connection::open("")?;
        if Backup::new(&self.db, &mut copy)?.step(-1)? != StepResult::Done {
            return Err(StoreError::Busy);
        }
        schema::migrate(&mut copy)?;
        self.db = copy;
        Ok(())
    }

    pub(super) fn set_patience(&self, patience: Patience) -> Result<(), StoreError> {
        Ok(self.db.busy_timeout(patience.duration())?)
    }

    /// Writing to a damaged file could make it worse.
    pub(super) fn check_before_writing(&self) -> Result<(), StoreError> {
        let is_small =
            fs::metadata(self.folder.join(FILE_NAME)).is_ok_and(|file| file.len() <= CHECKED_BYTES);
        if is_small && !self.is_checked.get() {
            let verdict: String =
                self.db.query_row("PRAGMA quick_check(1)", [], |row| row.get(0))?;
            if verdict != "ok" {
                return Err(StoreError::Damaged);
            }
        }
        self.is_checked.set(true);
        Ok(())
    }

    /// Runs queries that fail as soon as they are cancelled.
    pub fn unless_cancelled<T>(
        &mut self,
        cancel: &Cancel,
        queries: impl FnOnce(&Self) -> Result<T, StoreError>,
    ) -> Result<T, StoreError> {
        self.cancel = cancel.clone();
        let cancel = cancel.clone();
        self.db.progress_handler(CANCEL_INTERVAL, Some(move || cancel.is_cancelled()))?;
        let result = queries(self);
        self.cancel = Cancel::default();
        self.db.progress_handler(0, None::<fn() -> bool>)?;
        result
    }
}

/// When and how somebody plays is nobody else's business.
fn create_private_folder(folder: &Path) -> std::io::Result<()> {
    let mut builder = DirBuilder::new();
    #[cfg(unix)]
    std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
    builder.recursive(true).create(folder)
}
