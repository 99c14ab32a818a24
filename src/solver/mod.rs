//! A solver that sees only what a player sees: deductions with their reasons, exact odds, the
//! best guess, grades, and boards that need no guess.

mod analysis;
mod board;
mod count;
mod frontier;
mod grade;
mod guess;
mod hint;
mod knowledge;
mod no_guess;
mod player;
mod position;
mod repair;
mod weight;

pub use analysis::{Analysis, Guess};
pub use grade::{Grade, Verdict, grade};
pub use guess::Why;
pub use hint::{Hint, Pattern, Reason};
pub use no_guess::{daily, deal_no_guess};
pub use player::{best_start, play};
pub use position::Position;

#[cfg(test)]
mod tests;
