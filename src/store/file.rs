//! Opening the file, and knowing when to leave it alone.

use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{fmt, fs};

use rusqlite::{Connection, ErrorCode, OpenFlags, TransactionBehavior};

use crate::settings::words::{printable, t};

/// Each takes the schema from the version before it. A released one is never edited.
const MIGRATIONS: [&str; 1] = [include_str!("schema-1.sql")];

/// "Mine" in ASCII, which tells this file from other programs' databases.
const APPLICATION_ID: i32 = 0x4d69_6e65;

/// Up to this size the whole file is checked before the first write. Past it that would take
/// seconds, and damage is noticed where it is met.
const CHECKED_BYTES: u64 = 16 << 20;

/// Why the history cannot be used.
#[derive(Clone, Debug, PartialEq)]
pub enum Trouble {
    Damaged,
    Newer,
    Full,
    ReadOnly,
    Busy,
    NoFolder,
    Other(String),
}

impl Trouble {
    /// Whether trying again could do harm, or could never work.
    pub(super) fn is_final(&self) -> bool {
        matches!(self, Self::Damaged | Self::Newer | Self::NoFolder)
    }
}

impl From<rusqlite::Error> for Trouble {
    fn from(error: rusqlite::Error) -> Self {
        match error.sqlite_error_code() {
            // Without a code, a value was not what the schema promises.
            None | Some(ErrorCode::NotADatabase | ErrorCode::DatabaseCorrupt) => Self::Damaged,
            Some(ErrorCode::DiskFull) => Self::Full,
            Some(ErrorCode::ReadOnly | ErrorCode::CannotOpen | ErrorCode::PermissionDenied) => {
                Self::ReadOnly
            }
            Some(ErrorCode::DatabaseBusy) => Self::Busy,
            Some(_) => Self::Other(error.to_string()),
        }
    }
}

impl From<minesweeper::Error> for Trouble {
    fn from(_: minesweeper::Error) -> Self {
        Self::Damaged
    }
}

impl fmt::Display for Trouble {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let file = path().map_or_else(String::new, |path| printable(&path.to_string_lossy()));
        let (key, cause) = match self {
            Self::Damaged => ("store-damaged", ""),
            Self::Newer => ("store-newer", ""),
            Self::Full => ("store-full", ""),
            Self::ReadOnly => ("store-read-only", ""),
            Self::Busy => ("store-busy", ""),
            Self::NoFolder => ("store-no-folder", ""),
            Self::Other(cause) => ("store-other", cause.as_str()),
        };
        f.write_str(&t!(key, file = file, cause = printable(cause)))
    }
}

impl std::error::Error for Trouble {}

fn path() -> Option<PathBuf> {
    Some(crate::settings::data_folder()?.join("history.sqlite"))
}

/// The history file. It keeps SQLite's rollback journal: unlike a write-ahead log, that leaves one
/// file to copy, can be read on a read-only disk, and costs less to open.
pub struct Store {
    pub(super) db: Connection,
}

impl Store {
    /// The history to read, or `None` if nothing was ever stored.
    pub fn existing() -> Result<Option<Self>, Trouble> {
        let Some(path) = path().filter(|path| path.exists()) else { return Ok(None) };
        let mut store = Self::connect(&path, OpenFlags::default() - OpenFlags::SQLITE_OPEN_CREATE)?;
        match version(&store.db)? {
            0 => Ok(None),
            version if version < MIGRATIONS.len() => store.migrate().map(|()| Some(store)),
            _ => Ok(Some(store)),
        }
    }

    /// The history to write, made if need be.
    pub(super) fn writable() -> Result<Self, Trouble> {
        let path = path().ok_or(Trouble::NoFolder)?;
        // If the folder cannot be made, opening the file says so.
        path.parent().map(fs::create_dir_all);
        let mut store = Self::connect(&path, OpenFlags::default())?;
        let is_current = version(&store.db)? == MIGRATIONS.len();
        if fs::metadata(&path).is_ok_and(|file| file.len() <= CHECKED_BYTES) {
            let verdict: String =
                store.db.query_row("PRAGMA quick_check(1)", [], |row| row.get(0))?;
            if verdict != "ok" {
                return Err(Trouble::Damaged);
            }
        }
        if !is_current {
            store.migrate()?;
        }
        Ok(store)
    }

    fn connect(path: &Path, flags: OpenFlags) -> Result<Self, Trouble> {
        let mut db = Connection::open_with_flags(path, flags - OpenFlags::SQLITE_OPEN_URI)?;
        db.busy_timeout(Duration::from_secs(3))?;
        db.set_transaction_behavior(TransactionBehavior::Immediate);
        Ok(Self { db })
    }

    /// The version is read again under the write lock, so two first launches cannot both migrate.
    fn migrate(&mut self) -> Result<(), Trouble> {
        let transaction = self.db.transaction()?;
        for migration in &MIGRATIONS[version(&transaction)?..] {
            transaction.execute_batch(migration)?;
        }
        transaction.pragma_update(None, "application_id", APPLICATION_ID)?;
        transaction.pragma_update(None, "user_version", MIGRATIONS.len() as i32)?;
        Ok(transaction.commit()?)
    }
}

/// The schema version, if it is one that this release may touch.
pub(super) fn version(db: &Connection) -> Result<usize, Trouble> {
    let query = "SELECT application_id, user_version, schema_version
                 FROM pragma_application_id, pragma_user_version, pragma_schema_version";
    match db.prepare_cached(query)?.query_row([], |row| <(i32, u32, u32)>::try_from(row))? {
        (0, 0, 0) => Ok(0),
        (APPLICATION_ID, version, _) if version as usize > MIGRATIONS.len() => Err(Trouble::Newer),
        (APPLICATION_ID, version @ 1.., _) => Ok(version as usize),
        _ => Err(Trouble::Damaged),
    }
}
