//! What wakes the loop.

use std::io;

use crate::history::SaveReport;
use crate::session::Now;

#[cfg_attr(not(unix), expect(dead_code))]
pub enum Event {
    /// Stamped as it is read, so that a slow frame costs the player no time.
    Input(crossterm::event::Event, Now),
    /// Some task has its answer.
    Answered,
    RoomChanged,
    Saving(SaveReport),
    ConfigUnsaved(io::Error),
    Resized,
    /// A signal asks the process to stop.
    Suspend,
    /// The process goes on after a stop, and another program may have used the terminal.
    Continued,
    Quit,
}
