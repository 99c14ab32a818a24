//! Where the pointer went during a game.

mod encoding;
mod path;

pub use encoding::DamagedPath;
pub use path::{PathPoint, PointerPath};

#[cfg(test)]
pub(super) mod tests;
