//! What went wrong, and what to do about it.

use minesweeper::Error;

use super::translate::{printable, t};
use crate::session::TooLargeFor;
use crate::settings::{ConfigFault, Problem, data_folder};
use crate::store::{APPLICATION_ID, FILE_NAME, StoreError};

/// The errors that a player can meet in the middle of a game.
pub fn engine(error: &Error) -> String {
    match error {
        Error::Size => t!("error-size"),
        Error::TooManyMines(size) => {
            t!("error-mines", size = size.to_string(), most = size.area() - 1)
        }
        Error::TooLargeForNoGuess => t!("error-no-guess-size"),
        _ if error.is_odd_count_on_two_rows() => t!("error-odd-count"),
        Error::TooDenseForNoGuess(..) => t!("error-no-guess-density"),
        Error::NoBoardOfLogic(..) => t!("error-no-logic"),
        other => other.to_string(),
    }
}

pub fn too_large(choice: TooLargeFor) -> String {
    match choice {
        TooLargeFor::NoGuess => t!("error-no-guess-size"),
        TooLargeFor::Guesses => t!("error-guesses-size"),
    }
}

pub fn problem(problem: &Problem) -> String {
    let file = &problem.file;
    let what = match &problem.fault {
        ConfigFault::Unreadable { cause } => {
            return printable(&t!("config-unreadable", file = file, cause = cause));
        }
        ConfigFault::Syntax => t!("config-syntax"),
        ConfigFault::Repeated => t!("config-repeated"),
        ConfigFault::UnknownName { found, nearest } => {
            t!("config-unknown", found = found, nearest = nearest)
        }
        ConfigFault::BadValue { found, nearest } => {
            t!("config-bad-value", found = found, nearest = nearest)
        }
        ConfigFault::KeyTaken { key, action } => {
            t!("config-key-taken", key = key, action = *action)
        }
        ConfigFault::UnsendableKey { key } => t!("config-key-unsendable", key = key),
    };
    printable(&t!("config-problem", file = file, line = problem.line, what = what))
}

/// Why the history cannot be used, as the end of a sentence.
pub fn store(error: &StoreError) -> String {
    let path = data_folder().unwrap_or_default().join(FILE_NAME);
    let file = path.to_string_lossy().into_owned();
    printable(&match error {
        StoreError::Damaged => t!("store-damaged", file = file),
        StoreError::Unversioned(version) => {
            let sql =
                format!("PRAGMA application_id={APPLICATION_ID}; PRAGMA user_version={version}");
            t!("store-unversioned", command = format!("sqlite3 \"{file}\" \"{sql}\""))
        }
        StoreError::Newer => t!("store-newer", file = file),
        StoreError::Full => t!("store-full", file = file),
        StoreError::ReadOnly => t!("store-read-only", file = file),
        StoreError::Busy => t!("store-busy", file = file),
        StoreError::NoFolder => t!("store-no-folder"),
        StoreError::Other(cause) => t!("store-other", cause = cause, file = file),
    })
}

pub fn not_saving(error: &StoreError) -> String {
    t!("not-saving", why = store(error))
}

pub fn not_read(error: &StoreError) -> String {
    t!("not-read", why = store(error))
}
