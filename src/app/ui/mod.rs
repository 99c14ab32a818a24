//! The full screen without a terminal: input goes in, and a buffer of characters comes out.

mod app;
mod board;
mod framework;
mod screens;
mod widgets;

pub use app::{App, Launch, OwnGame, Request, Start, Unread};
#[cfg(feature = "host")]
pub use framework::{ClubDesk, Hosting, Membership, RoomRequest};
pub use framework::{Event, Grants, Mistakes, ReplayNews, ReviewStart, Route};

#[cfg(test)]
mod tests;
