//! The versions of the file, and getting from one to the next.

use super::database::Database;
use crate::history::error::HistoryError;

/// Each takes the schema from the version before it. A released one is never edited.
const MIGRATIONS: [Migration; 4] = [
    Migration { sql: include_str!("schema-1.sql"), table: "moves" },
    Migration { sql: include_str!("schema-2.sql"), table: "lessons" },
    Migration { sql: include_str!("schema-3.sql"), table: "revision" },
    Migration { sql: include_str!("schema-4.sql"), table: "pencil_marks" },
];

pub const CURRENT_VERSION: usize = MIGRATIONS.len();

/// "Mine" in ASCII, which tells this file from other programs' databases.
pub const APPLICATION_ID: i32 = 0x4d69_6e65;

struct Migration {
    sql: &'static str,
    /// A table that it adds, by which its version is known where the marks are lost.
    table: &'static str,
}

impl Database {
    /// The schema version, if it is one that this release may touch. An empty file has version 0.
    pub fn version(&self) -> Result<usize, HistoryError> {
        let query = "SELECT application_id, user_version, schema_version
                     FROM pragma_application_id, pragma_user_version, pragma_schema_version";
        let marks =
            self.db.prepare_cached(query)?.query_row([], |row| <(i32, u32, u32)>::try_from(row))?;
        match marks {
            (0, 0, 0) => Ok(0),
            (APPLICATION_ID, version, _) if version as usize > CURRENT_VERSION => {
                Err(HistoryError::Newer)
            }
            (APPLICATION_ID, version @ 1.., _) => Ok(version as usize),
            (0 | APPLICATION_ID, ..) => match self.version_by_tables()? {
                0 => Err(HistoryError::Damaged),
                version => Err(HistoryError::Unversioned(version)),
            },
            _ => Err(HistoryError::Damaged),
        }
    }

    fn version_by_tables(&self) -> rusqlite::Result<usize> {
        let mut version = 0;
        for migration in &MIGRATIONS {
            if !self.db.table_exists(None, migration.table)? {
                break;
            }
            version += 1;
        }
        Ok(version)
    }

    /// Brings the file to the current version, or leaves it untouched. The version is read again
    /// under the write lock, so two first launches cannot both migrate.
    pub fn migrate(&self) -> Result<(), HistoryError> {
        let transaction = self.db.unchecked_transaction()?;
        let version = self.version()?;
        for migration in &MIGRATIONS[version..] {
            transaction.execute_batch(migration.sql)?;
        }
        if version == 3 {
            self.split_claims()?;
        }
        transaction.pragma_update(None, "application_id", APPLICATION_ID)?;
        transaction.pragma_update(None, "user_version", CURRENT_VERSION as i32)?;
        Ok(transaction.commit()?)
    }
}
