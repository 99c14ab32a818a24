//! The figures of a game, and what they say of its player.

mod figures;
mod graded;
mod pages;
mod summary;

pub use figures::Figures;
pub use graded::{GradedMove, think_ms};
pub use pages::{Hub, Page, pages};
pub use summary::{Pause, Summary};
