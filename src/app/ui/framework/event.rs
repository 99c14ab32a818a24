//! What wakes the loop.

use ratatui::layout::Rect;

use crate::coach::{Arrival, PastGame};
use crate::history::{HistoryError, SaveReport};
use crate::session::Now;

#[cfg_attr(not(unix), expect(dead_code))]
pub enum Event {
    /// Stamped as it is read, so that a slow frame costs the player no time.
    Input(crossterm::event::Event, Now),
    /// Some task has its answer.
    Answered,
    /// Some task was dropped without an answer, as when its worker panics.
    Crashed,
    /// Some task could not read the history.
    HistoryUnread(HistoryError),
    /// Something has changed in the player's room or club.
    #[cfg_attr(not(feature = "host"), expect(dead_code))]
    OthersActed,
    Saving(SaveReport),
    Replays(ReplayNews),
    Resized(Rect),
    /// A signal asks the process to stop.
    Suspend,
    /// The process goes on after a stop, and another program may have used the terminal.
    Continued,
    Quit,
}

/// What has happened in the folders where another program saves its replays.
pub enum ReplayNews {
    /// These games were new when the following began. It is told once.
    CaughtUp(Vec<PastGame>),
    Arrived(Box<Arrival>),
    /// These two have a sentence for the player. After the second, nothing is followed.
    Trouble(String),
    Stopped(String),
}
