//! The trainer's screens, and the two boards that they are built from.

mod card;
mod course;
mod daily_puzzle;
mod drills;
mod frame;
mod hub;
mod lesson;
mod move_pane;
mod puzzle_pane;
mod puzzles;
mod rush;

pub use course::CourseScreen;
pub use daily_puzzle::DailyPuzzleScreen;
pub use drills::DrillsScreen;
pub use hub::HubScreen;
pub use lesson::LessonScreen;
pub use puzzles::PuzzlesScreen;
pub use rush::RushScreen;
