//! This computer's terminal as a front for `ui`: its modes, its input, signals, and the loop.

mod event_loop;
mod frames;
mod input;
mod screen;
mod signals;

pub use event_loop::run;
