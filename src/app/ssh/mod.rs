//! Players whose terminals are reached over ssh. It is the only part of the game that is async.
//!
//! One thread runs every connection, and only moves bytes. Each visitor's screens run on a thread of
//! their own, so a huge window or a slow review holds up nobody else. The server knows nothing of
//! who may come in: a room and a club are each a [`venue::Venue`].

mod club;
mod connection;
mod host_key;
mod input;
mod line;
mod login;
mod room;
mod room_keeper;
mod server;
mod venue;

pub use club::{ClubRequest, ServingClub};
pub use room::Rooms;
