//! Puzzles: small positions that stand alone, cut from boards that were really played.

mod bare;
mod cut;
mod diagram;
mod framing;
mod mistakes;
mod rating;
mod request;
mod search;
mod solved;
#[cfg(test)]
mod tests;

pub use diagram::{PuzzleError, PuzzleTile};
pub use mistakes::Mistake;
pub use request::PuzzleRequest;
pub use solved::Puzzle;
