//! The full screen: one channel of events, a stack of screens, one draw.

mod analyser;
mod app;
mod board;
mod canvas;
mod charset;
mod context;
mod effect;
mod event_loop;
mod events;
mod frames;
mod keyboard;
mod late_history;
mod launch;
mod notice;
mod preferences;
mod refreshed;
mod screen;
mod screens;
mod signals;
mod stack;
mod stored_game;
mod task;
mod terminal;
mod widgets;
mod workers;

pub use effect::{Mistakes, Route};
pub use event_loop::run;
pub use launch::{Launch, Unread};
pub use preferences::Preferences;

#[cfg(test)]
mod tests;
