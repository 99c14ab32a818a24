//! The rules: boards, dealing, moves and the figures that describe them.

mod bits;
mod block_sums;
mod covers;
mod deal;
mod error;
mod figures;
#[expect(clippy::module_inception, reason = "a reader looks for `Game` in game.rs")]
mod game;
mod grid;
mod groups;
mod layout;
mod least_clicks;
mod limits;
mod mouse;
mod move_mines;
mod moves;
mod plural;
mod random;
mod rates;
mod reveal;
mod rules;
pub(crate) mod shape;
mod square;
mod zini;

pub(crate) use bits::positions;
pub use error::Error;
pub use figures::Clicks;
pub use game::{Game, State, Tile};
pub use grid::{Cell, Size};
pub use layout::Layout;
pub use least_clicks::LeastClicks;
pub use mouse::{Button, Mouse, MouseEvent, Pressed};
pub use moves::{Click, Mark, Move, Step};
pub(crate) use plural::counted;
pub(crate) use random::Random;
pub use rates::{bbbv_per_second, efficiency, median};
pub use rules::{FirstClick, Level, Rules};
pub use shape::Shape;

#[cfg(test)]
pub(crate) mod tests;
