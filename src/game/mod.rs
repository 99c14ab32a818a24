//! The rules: boards, dealing, moves and the figures that describe them.

mod error;
mod figures;
mod grid;
mod layout;
mod mouse;
mod moves;
mod play;
mod random;
mod reveal;
mod rules;
mod zini;

pub use error::Error;
pub use figures::Clicks;
pub use grid::{Cell, Size};
pub use layout::Layout;
pub use mouse::{Button, Mouse, MouseEvent, Pressed};
pub use moves::{Click, Mark, Move, Step};
pub use play::{Game, State, Tile};
pub(crate) use random::Random;
pub use rules::{FirstClick, Level, Rules};

#[cfg(test)]
pub(crate) mod tests;
