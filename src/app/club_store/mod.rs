//! A club on the disk: its folder, and the SQLite file that has its members and its results.

mod folder;
mod reading;
mod store;
mod writing;

pub use folder::{ClubFolder, ServingLock};
pub use store::{ClubStore, FrontDoor};

#[cfg(test)]
mod tests;
