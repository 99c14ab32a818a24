//! A guest's terminal, reached over ssh. It is the only part of the game that is async.
//!
//! One thread runs every connection, and only moves bytes. Each guest's screens run on a thread of
//! their own, so a huge window or a slow review holds up nobody else.

mod connection;
mod guest;
mod host_key;
mod input;
mod keeper;
mod login;
mod server;

pub use server::Rooms;
