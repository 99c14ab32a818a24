//! Line mode: a command a line, answered with a grid, with JSON, or in sentences.

mod answer;
mod command;
mod conversation;
mod game;
mod hint;
mod launch;
mod reasons;
mod riddle;
mod tutor;

pub use answer::Voice;
pub use conversation::{FirstRiddle, run};
pub use launch::launch;
