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
mod live_settings;
mod notice;
mod refreshed;
mod screen;
mod screens;
mod signals;
mod stack;
mod stored_game;
mod task;
mod terminal;
mod waiting_drills;
mod widgets;
mod workers;

pub use effect::{Mistakes, Route};
pub use event_loop::run;
pub use launch::{Launch, Unread};
pub use live_settings::LiveSettings;

#[cfg(test)]
mod tests;
