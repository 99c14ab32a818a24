//! What runs the screens: it turns input into actions, keeps the stack of open screens, and carries
//! out their effects.

mod charset;
mod daily;
mod dispatch;
mod effects;
mod errands;
mod input;
mod keyboard;
mod late_history;
mod launch;
mod live_settings;
mod repeats;
mod stack;
mod stopping;
mod stored_game;

pub use dispatch::{App, Request};
pub use launch::{Launch, OwnGame, Start, Unread};
