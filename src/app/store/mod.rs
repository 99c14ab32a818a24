//! The history: every game with its timed moves, in one SQLite file. The store turns the session's
//! types into rows and back, and decides nothing.

mod analysis;
mod columns;
mod error;
mod file;
mod game_lock;
mod games;
mod groups;
mod imports;
mod recall;
mod rows;
mod saver;
mod schema;
mod thoughts;
mod training;
mod write;

pub use error::StoreError;
pub use file::{FILE_NAME, Patience, Store};
pub use game_lock::GameLock;
pub use imports::ImportedGame;
pub use recall::Recalled;
pub use saver::{SaveReport, Saver, StoreJob};
pub use schema::APPLICATION_ID;

#[cfg(test)]
mod tests;
