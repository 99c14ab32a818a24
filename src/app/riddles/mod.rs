//! Playing riddles: the campaign, the daily and endless ones, and one try at any of them.

mod campaign;
mod choice;
mod record;
mod run;
mod solving;
#[cfg(test)]
pub mod tests;

pub use campaign::campaign;
pub use choice::RiddleChoice;
pub use record::{RiddleEntry, RiddleOutcome, RiddleRecord, RiddleResult, Series};
pub use run::{Milestone, RiddleRun};
pub use solving::{Hint, Ruling, Slip, Solving};
