//! The full screen without a terminal: input goes in, and a buffer of characters comes out.

mod app;
mod board;
mod framework;
mod screens;
mod widgets;

pub use app::{App, Event, Launch, LiveSettings, Request, Unread};
#[cfg(feature = "host")]
pub use framework::{Hosting, RoomRequest};
pub use framework::{Mistakes, ReviewStart, Route};

#[cfg(test)]
mod tests;
