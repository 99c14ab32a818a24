//! A club behind a port: starting and stopping it, its store's thread, and each member's visit.

mod desk;
mod door;
mod download;
mod house;
mod scribe;
mod serving;
mod visit;

pub use serving::{ClubRequest, ServingClub};
