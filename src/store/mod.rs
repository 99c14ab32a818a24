//! The history: every game with its timed moves, in one SQLite file. The store turns the session's
//! types into rows and back, and decides nothing.

mod analysis;
mod claim;
mod columns;
mod error;
mod file;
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

pub use claim::Claim;
pub use error::StoreError;
pub use file::{FILE_NAME, Patience, Store};
pub use imports::ImportedGame;
pub use recall::Recalled;
pub use saver::{SaveReport, Saver, StoreJob};
pub use schema::APPLICATION_ID;

#[cfg(test)]
mod tests;
