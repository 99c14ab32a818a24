//! Terminals as fronts for `ui`: the loop, the frames and the modes that all share, and this
//! computer's own input and signals.

pub mod event_loop;
pub mod frames;
mod input;
mod local;
pub mod modes;
mod own_game;
mod screen;
mod signals;

pub use local::run;
pub use own_game::recall_own_game;
pub use screen::copy;
#[cfg(feature = "host")]
pub use screen::copy_sequence;
pub use signals::Signals;
