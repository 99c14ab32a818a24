//! What several screens do in the same way.

mod analyser;
pub mod banner;
mod card;
pub mod focusing;
mod frame;
pub mod match_board;
pub mod preview;
mod prompt;
mod stored_preview;

pub use analyser::Analyser;
pub use card::Card;
pub use frame::Frame;
pub use prompt::Prompt;
pub use stored_preview::{Moment, StoredPreview};

use minesweeper::generate::Puzzle;

use crate::history::History;
use crate::riddles::{RiddleRecord, campaign};
use crate::text::t;
use crate::trainer::Drill;
use crate::ui::framework::{Context, Task};

/// How many drills wait, and the puzzle of the first.
pub fn waiting_drills(cx: &mut Context) -> Task<(usize, Option<Puzzle>)> {
    let now = cx.now.timestamp;
    cx.ask_history_then(History::drill_sources, move |sources, cancel| {
        let drills = sources.waiting(now, cancel);
        (drills.len(), drills.first().map(Drill::as_shown))
    })
}

/// The record of riddles. The campaign that it speaks of is read by the worker, and not in a frame.
pub fn riddle_record(cx: &mut Context) -> Task<RiddleRecord> {
    cx.ask_history_then(History::riddle_record, |record, _| {
        campaign();
        record
    })
}

/// What an aid would cost. A player who has never won is warned only on a daily board.
pub fn aid_warning(cx: &Context) -> String {
    if cx.player.experience.has_won { t!("confirm-aid") } else { t!("confirm-aid-on-daily") }
}
