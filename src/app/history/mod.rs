//! What is remembered, and who may see it: every game with its timed moves, and the trainer's
//! progress. Screens and commands ask a [`History`], and only `sql` knows how the file is laid out.

mod analysing;
mod coaching;
mod error;
mod file;
mod focusing;
mod game_lock;
mod importing;
mod opening;
mod queries;
mod resuming;
mod saving;
mod service;
mod sql;
mod thread;
mod unwritten;

pub use error::HistoryError;
pub use file::{FILE_NAME, LockWait, is_history};
pub use importing::{AnalysedBatch, ImportedGame, PackedReplay};
pub use opening::{IfLive, OpenedGame};
pub use resuming::Recalled;
#[cfg(any(feature = "host", test))]
pub use service::Allowance;
pub use service::History;
pub use sql::{APPLICATION_ID, FileStamp};
pub use thread::{HistoryThread, SaveReport};

#[cfg(test)]
mod export_tests;
#[cfg(test)]
mod model_tests;
#[cfg(test)]
mod note_tests;
#[cfg(test)]
pub mod tests;
#[cfg(test)]
mod training_tests;
