//! Terminals as fronts for `ui`: the loop, the frames and the modes that all share, and this
//! computer's own input and signals.

pub mod event_loop;
pub mod frames;
mod input;
mod local;
pub mod modes;
mod screen;
mod signals;

pub use local::run;
pub use screen::copy;
pub use signals::Signals;
