//! Boards dealt with the solver's help: those that need no guess, and the daily board.

mod daily;
mod no_guess;
mod repair;
#[cfg(test)]
mod tests;

pub use daily::daily;
pub use no_guess::deal_no_guess;
