//! What wakes the loop.

use std::io;
use std::time::Instant;

use crate::store::SaveReport;

#[cfg_attr(not(unix), expect(dead_code))]
pub enum Event {
    /// Stamped as it is read, so that a slow frame costs the player no time.
    Input(crossterm::event::Event, Instant),
    /// Some task has its answer.
    Answered,
    Saving(SaveReport),
    ConfigUnsaved(io::Error),
    Resized,
    /// A signal asks the process to stop.
    Suspend,
    /// The process goes on after a stop, and another program may have used the terminal.
    Continued,
    Quit,
}
