//! This computer's terminal as a front for `ui`: its modes, its input, signals, and the loop.

pub mod background;
mod event_loop;
pub mod frames;
mod input;
mod modes;
mod screen;
mod signals;

pub use event_loop::run;
#[cfg(feature = "host")]
pub use {event_loop::run_prepared_by, screen::GUEST_THREAD, signals::Signals};
