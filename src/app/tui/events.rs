//! What wakes the loop.

use std::io;
use std::sync::mpsc::Sender;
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

/// Sends on the terminal's input until there is no more.
pub fn read_input(events: &Sender<Event>) {
    while let Ok(input) = crossterm::event::read() {
        // The tests of the teardown need a way to make a thread panic.
        #[cfg(debug_assertions)]
        assert!(
            !input.is_paste() || std::env::var_os("MINESWEEPER_PANIC_ON_PASTE").is_none(),
            "asked to panic"
        );
        let event = match input {
            // crossterm holds a resize back behind an unknown sequence, so we hear the signal.
            crossterm::event::Event::Resize(..) if cfg!(unix) => continue,
            crossterm::event::Event::Resize(..) => Event::Resized,
            input => Event::Input(input, Instant::now()),
        };
        events.send(event).ok();
    }
    events.send(Event::Quit).ok();
}
