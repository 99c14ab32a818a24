//! What runs the screens: it turns input into actions, keeps the stack of open screens, and carries
//! out their effects.

mod charset;
mod dispatch;
mod events;
#[cfg(feature = "host")]
mod guest;
mod hosting;
mod input;
mod keyboard;
mod late_history;
mod launch;
mod live_settings;
mod repeats;
mod stack;
mod workers;

pub use dispatch::{App, Request};
pub use events::Event;
pub use launch::{Launch, Unread};
pub use live_settings::LiveSettings;
