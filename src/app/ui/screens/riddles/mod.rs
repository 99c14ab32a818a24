//! The campaign's map, and a riddle in play.

mod map;
mod pane;
mod playing;
mod screen;
mod totals;

pub use map::MapScreen;
pub use screen::RiddleScreen;
