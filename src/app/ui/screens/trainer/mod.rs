//! The trainer's screens, and the two boards that they are built from.

mod course;
mod frame;
mod hub;
mod move_pane;
mod puzzle_pane;
mod rush;
mod training;
mod words;

pub use course::CourseScreen;
pub use hub::HubScreen;
pub use rush::RushScreen;
pub use training::TrainingScreen;
