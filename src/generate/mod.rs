//! Boards dealt with the solver's help: those that need no guess, those of a chosen logic, the
//! daily boards, new layouts that make a guess fair, and puzzles.

mod beginning;
mod budget;
mod daily;
mod easy;
mod guesses;
mod logic;
mod no_guess;
mod puzzle;
mod redeal;
mod repair;
mod stalls;
#[cfg(test)]
mod tests;
mod with_logic;

pub use daily::{daily, daily_on, evil_daily, evil_daily_on};
pub use guesses::{Guesses, Ruling, avoid_shown_mine};
pub use logic::{Difficulty, Logic};
pub use no_guess::{deal_no_guess, deal_no_guess_or_stop};
pub use puzzle::{Mistake, Puzzle, PuzzleError, PuzzleRequest, PuzzleTile};
pub use with_logic::{deal_with_logic, deal_with_logic_or_stop, evil_level, evil_level_on};
