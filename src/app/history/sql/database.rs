//! A connection to the file, and its transactions.

use std::cell::RefCell;
use std::path::Path;
use std::time::Duration;

use rusqlite::{Connection, ErrorCode, OpenFlags, Params, Row, TransactionBehavior};

use crate::history::error::HistoryError;
use crate::session::GameKey;

/// A token that changes with every write, by any program.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Revision(i64);

/// What a transaction did.
pub struct Written {
    pub before: Revision,
    pub after: Revision,
    /// The games that the transaction added, changed or removed.
    pub games: Vec<GameKey>,
}

/// The file keeps SQLite's rollback journal: unlike a write-ahead log, that leaves one file, can be
/// read on a read-only disk, and costs less to open.
pub struct Database {
    pub(super) db: Connection,
    pub(super) changed_games: RefCell<Vec<GameKey>>,
}

impl Database {
    /// The connection waits up to `lock_wait` wherever another program has the file locked.
    pub fn open(path: &Path, may_create: bool, lock_wait: Duration) -> Result<Self, HistoryError> {
        let mut flags = OpenFlags::default() - OpenFlags::SQLITE_OPEN_URI;
        flags.set(OpenFlags::SQLITE_OPEN_CREATE, may_create);
        let mut db = Connection::open_with_flags(path, flags)?;
        db.set_transaction_behavior(TransactionBehavior::Immediate);
        db.busy_timeout(lock_wait)?;
        Ok(Self { db, changed_games: RefCell::default() })
    }

    pub(super) fn execute(&self, query: &str, params: impl Params) -> Result<(), HistoryError> {
        self.db.prepare_cached(query)?.execute(params)?;
        Ok(())
    }

    pub(super) fn all_rows<T, Rows: FromIterator<T>>(
        &self,
        query: &str,
        read_row: impl Fn(&Row) -> rusqlite::Result<T>,
    ) -> Result<Rows, HistoryError> {
        Ok(self.db.prepare(query)?.query_map([], read_row)?.collect::<Result<_, _>>()?)
    }

    /// Reads the whole file, and fails if it is damaged.
    pub fn check(&self) -> Result<(), HistoryError> {
        let verdict: String = self.db.query_row("PRAGMA quick_check(1)", [], |row| row.get(0))?;
        if verdict == "ok" { Ok(()) } else { Err(HistoryError::Damaged) }
    }

    /// Writes a copy as a new file.
    pub fn copy_to(&self, path: &Path) -> Result<(), HistoryError> {
        self.execute("VACUUM INTO ?", [path.to_string_lossy()])
    }

    pub fn revision(&self) -> Result<Revision, HistoryError> {
        Ok(Revision(self.db.query_row("SELECT token FROM revision", [], |row| row.get(0))?))
    }

    /// Makes all of some changes or none. No other program writes meanwhile.
    pub fn transaction<T>(
        &self,
        change: impl FnOnce(&Self) -> Result<T, HistoryError>,
    ) -> Result<(T, Written), HistoryError> {
        let transaction = self.db.unchecked_transaction()?;
        // A newer release may have migrated the file since it was opened.
        self.version()?;
        let before = self.revision()?;
        let value = change(self)?;
        self.execute("UPDATE revision SET token = random()", [])?;
        let after = self.revision()?;
        transaction.commit()?;
        Ok((value, Written { before, after, games: self.changed_games.take() }))
    }
}

impl From<rusqlite::Error> for HistoryError {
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
