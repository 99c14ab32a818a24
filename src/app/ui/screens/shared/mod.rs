//! What several screens do in the same way.

mod analyser;
pub mod banner;
mod daily;
mod frame;
pub mod preview;
mod stored_game;
mod stored_preview;

pub use analyser::Analyser;
pub use daily::DailyOpener;
pub use frame::Frame;
pub use stored_game::{GameOpener, OpenFor};
pub use stored_preview::{Moment, StoredPreview};

use crate::history::History;
use crate::trainer::Drill;
use crate::ui::framework::{Context, Task};

/// Finds the drills that are due, and those of the latest games.
pub fn waiting_drills(cx: &mut Context) -> Task<Vec<Drill>> {
    let now = cx.now.timestamp;
    cx.ask_history_then(History::drill_sources, move |sources, cancel| sources.waiting(now, cancel))
}
