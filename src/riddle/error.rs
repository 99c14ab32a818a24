//! Why there is no riddle.

use crate::Size;

/// Why a riddle cannot be read or made. It quotes nothing from a file unescaped.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RiddleError {
    /// A line of the file, counted from 1, is wrong.
    #[error("line {line}: {cause}")]
    Line {
        /// The line's number.
        line: usize,
        /// What is wrong with it.
        cause: String,
    },
    /// The file is far longer than any riddle's.
    #[error("a riddle's file has at most 64 KiB")]
    TooLong,
    /// The board is wider or higher than 16.
    #[error("a riddle is at most 16x16")]
    TooLarge,
    /// Only the square takes a cross, a wide clue or a column.
    #[error("only the square takes crosses, wide clues and columns")]
    NeedsSquare,
    /// Rounds do not clear the riddle.
    #[error("the riddle is not fair: it sticks with {left} of its safe cells unproved")]
    Unfair {
        /// The board's size.
        size: Size,
        /// What each cell shows when it sticks, in reading order: `#` is covered, `F` a proved mine,
        /// `-` hidden and `_` a gap. A cross is its number with `+`, and a wide clue with `o`.
        position: Vec<String>,
        /// The safe cells that are still covered.
        left: usize,
    },
    /// Deciding whether the riddle is fair would take too long.
    #[error(
        "the riddle takes too much work to check; give it fewer wide clues, or more open cells"
    )]
    TooMuchWork,
    /// A bounded search found no riddle, or was stopped.
    #[error("no riddle of that size has that logic and needs all those clues; try a larger one")]
    NoneFound,
}

impl RiddleError {
    pub(super) fn on_line(line: usize, cause: impl ToString) -> Self {
        Self::Line { line, cause: cause.to_string() }
    }
}
