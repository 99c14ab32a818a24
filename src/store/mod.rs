//! The history: every game with its timed moves, in one SQLite file.

mod claim;
mod entry;
mod file;
mod read;
mod records;
mod saver;
mod write;

pub use claim::Claim;
pub use entry::{Board, Entry, Origin, Outcome, today};
pub use file::{Store, Trouble};
pub use records::{Group, Records};
pub use saver::Saver;
pub use write::{Fatal, Snapshot};
