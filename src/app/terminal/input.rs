//! Reading keys and the mouse.

use std::sync::mpsc::Sender;

use crate::system;
use crate::ui::Event;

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
            input => Event::Input(input, system::now()),
        };
        events.send(event).ok();
    }
    events.send(Event::Quit).ok();
}
