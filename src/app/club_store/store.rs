//! Opening the club's file, and its versions.

use std::path::Path;
use std::time::Duration;

use anyhow::{Result, bail};
use minesweeper::{Cell, Mark, Move};
use rusqlite::{Connection, OpenFlags, TransactionBehavior};

/// "Club" in ASCII, which tells this file from other databases.
const APPLICATION_ID: i32 = 0x436c_7562;
/// Each takes the schema from the version before it. A released one is never edited.
const MIGRATIONS: [&str; 1] = [include_str!("schema-1.sql")];
/// A command and the server each hold the lock for one small write.
const LOCK_WAIT: Duration = Duration::from_secs(5);

/// Where members reach the club.
#[derive(Clone, Debug, PartialEq)]
pub struct FrontDoor {
    pub address: String,
    pub port: u16,
}

impl FrontDoor {
    /// The command that logs in under a user name.
    pub fn line(&self, user: &str) -> String {
        format!("ssh -p {} {user}@{}", self.port, self.address)
    }
}

/// The file has a write-ahead log, so that a command can read it while the server writes.
pub struct ClubStore {
    pub(super) db: Connection,
}

impl ClubStore {
    /// The file must exist. An empty one becomes a store with no club in it yet.
    pub(super) fn open(path: &Path) -> Result<Self> {
        let flags =
            OpenFlags::default() - OpenFlags::SQLITE_OPEN_URI - OpenFlags::SQLITE_OPEN_CREATE;
        let mut db = Connection::open_with_flags(path, flags)?;
        db.set_transaction_behavior(TransactionBehavior::Immediate);
        db.busy_timeout(LOCK_WAIT)?;
        let store = Self { db };
        // Nothing is written to a file before it is known to be ours.
        let version = store.version()?;
        store.db.execute_batch("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL")?;
        if version < MIGRATIONS.len() {
            store.migrate()?;
        }
        Ok(store)
    }

    fn version(&self) -> Result<usize> {
        let query = "SELECT application_id, user_version, (SELECT count(*) FROM sqlite_schema)
                     FROM pragma_application_id, pragma_user_version";
        match self.db.query_row(query, [], |row| <(i32, u32, u32)>::try_from(row))? {
            (0, 0, 0) => Ok(0),
            (APPLICATION_ID, version, _) if version as usize > MIGRATIONS.len() => {
                bail!("it is from a newer release; upgrade to use it")
            }
            (APPLICATION_ID, version @ 1.., _) => Ok(version as usize),
            _ => bail!("it is not a club's store"),
        }
    }

    /// The version is read again under the lock, so that two programs cannot both migrate.
    fn migrate(&self) -> Result<()> {
        let transaction = self.db.unchecked_transaction()?;
        for migration in &MIGRATIONS[self.version()?..] {
            transaction.execute_batch(migration)?;
        }
        transaction.pragma_update(None, "application_id", APPLICATION_ID)?;
        transaction.pragma_update(None, "user_version", MIGRATIONS.len() as i32)?;
        Ok(transaction.commit()?)
    }

    /// Reads the whole file, and fails if it is damaged.
    pub(super) fn check(&self) -> Result<()> {
        let verdict: String = self.db.query_row("PRAGMA quick_check(1)", [], |row| row.get(0))?;
        if verdict != "ok" {
            bail!("it is damaged; restore a backup");
        }
        Ok(())
    }

    /// Writes the store as it stands at one moment, into a file that is empty.
    pub(super) fn copy_to(&self, path: &Path) -> Result<()> {
        self.db.execute("VACUUM INTO ?", [path.to_string_lossy()])?;
        Ok(())
    }
}

/// The moves of a try. The file calls each by its index in this list.
pub(super) fn move_kinds(cell: Cell) -> [Move; 5] {
    [
        Move::Open(cell),
        Move::Chord(cell),
        Move::Mark(cell, Mark::None),
        Move::Mark(cell, Mark::Flag),
        Move::Mark(cell, Mark::Question),
    ]
}
