//! Boards dealt with the solver's help: those that need no guess, the daily board, and puzzles.

mod daily;
mod no_guess;
mod puzzle;
mod repair;
#[cfg(test)]
mod tests;

pub use daily::daily;
pub use no_guess::deal_no_guess;
pub use puzzle::{Puzzle, PuzzleError, PuzzleTile};
