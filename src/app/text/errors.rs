//! What went wrong, and what to do about it.

use std::path::Path;

use minesweeper::Error;

use super::names;
use super::translate::{printable, t};
use crate::history::{APPLICATION_ID, HistoryError};
use crate::session::{Correction, TooLargeFor};
use crate::settings::{ConfigFault, Problem};

/// The errors that a player can meet in the middle of a game.
pub fn engine(error: &Error) -> String {
    match error {
        Error::Size => t!("error-size"),
        Error::SizeForShape(shape) => {
            let least = if shape.joins_edges() { 3 } else { 1 };
            t!("error-shape-size", shape = names::choice(shape.name()), least)
        }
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
            return printable(t!("config-unreadable", file, cause));
        }
        ConfigFault::Syntax => t!("config-syntax"),
        ConfigFault::Repeated => t!("config-repeated"),
        ConfigFault::UnknownName { found, nearest } => {
            t!("config-unknown", found, nearest)
        }
        ConfigFault::BadValue { found, nearest } => {
            t!("config-bad-value", found, nearest)
        }
        ConfigFault::KeyTaken { key, action } => {
            t!("config-key-taken", key, action = *action)
        }
        ConfigFault::UnsendableKey { key } => t!("config-key-unsendable", key),
    };
    printable(t!("config-problem", file, line = problem.line, what))
}

/// Why the history cannot be used, as the end of a sentence.
pub fn history(error: &HistoryError, path: &Path) -> String {
    let file = path.to_string_lossy().into_owned();
    printable(&match error {
        HistoryError::Damaged => t!("history-damaged", file),
        HistoryError::Unversioned(version) => {
            let sql =
                format!("PRAGMA application_id={APPLICATION_ID}; PRAGMA user_version={version}");
            t!("history-unversioned", command = format!("sqlite3 \"{file}\" \"{sql}\""))
        }
        HistoryError::Newer => t!("history-newer", file),
        HistoryError::Full => t!("history-full", file),
        HistoryError::AtLimit(bytes) => t!("history-at-limit", mib = bytes >> 20),
        HistoryError::ReadOnly => t!("history-read-only", file),
        HistoryError::Busy => t!("history-busy", file),
        HistoryError::NoFolder => t!("history-no-folder"),
        HistoryError::NoSuchGame => t!("history-no-such-game"),
        HistoryError::UnreadableGame => t!("history-unreadable-game"),
        HistoryError::GameIsLive => t!("history-game-is-live"),
        HistoryError::Crashed => t!("history-crashed"),
        HistoryError::Other(cause) => t!("history-other", cause, file),
    })
}

pub fn not_saving(error: &HistoryError, path: &Path) -> String {
    t!("not-saving", why = history(error, path))
}

pub fn not_read(error: &HistoryError, path: &Path) -> String {
    t!("not-read", why = history(error, path))
}

/// Why the game in play no longer counts as it did.
pub fn correction(correction: Correction) -> String {
    match correction {
        Correction::Aided(_) => t!("corrected-aided"),
        Correction::Practice(_) => t!("corrected-practice"),
        Correction::Overtaken(_) => t!("corrected-overtaken"),
    }
}
