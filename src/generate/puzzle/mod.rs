//! Puzzles: small positions that stand alone, cut from boards that were really played.

mod cut;
mod diagram;
mod framing;
mod mistakes;
mod rating;
mod search;
mod solved;
#[cfg(test)]
mod tests;

pub use diagram::{PuzzleError, PuzzleTile};
pub use solved::Puzzle;
