//! Sentences in the player's language, made from what the other modules hold as data.

#[cfg_attr(not(feature = "host"), allow(dead_code))]
pub mod club;
pub mod coaching;
mod comparisons;
pub mod config;
pub mod describe;
pub mod errors;
pub mod explain;
pub mod focus;
pub mod glossary;
pub mod names;
pub mod numbers;
pub mod riddles;
pub mod sitting;
pub mod speech;
pub mod steps;
pub mod tint;
#[cfg_attr(not(feature = "host"), allow(dead_code))]
pub mod together;
pub mod training;
mod translate;

pub(crate) use translate::t;
pub use translate::{activate, active_language, lookup, printable};

#[cfg(test)]
mod tests;

/// The widest that a printed sentence is. A terminal would break a longer line in the middle of a word.
pub const LINE_WIDTH: usize = 79;
