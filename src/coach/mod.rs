//! The figures of a game, and what they say of its player.

mod figures;
mod summary;

pub use figures::Figures;
pub use summary::Summary;
