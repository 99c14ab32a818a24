//! Why the history cannot be used. `text` has the sentences that a player reads.

use rusqlite::ErrorCode;

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[error("{self:?}")]
pub enum StoreError {
    Damaged,
    /// It has the tables of this version, but not the marks that say so, as after `.dump`.
    Unversioned(usize),
    Newer,
    Full,
    ReadOnly,
    Busy,
    NoFolder,
    Other(String),
}

impl StoreError {
    /// Whether trying again could do harm, or could never work.
    pub fn is_final(&self) -> bool {
        matches!(self, Self::Damaged | Self::Newer | Self::NoFolder)
    }
}

impl From<rusqlite::Error> for StoreError {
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

/// The engine refuses only what no release would have stored.
impl From<minesweeper::Error> for StoreError {
    fn from(_: minesweeper::Error) -> Self {
        Self::Damaged
    }
}
