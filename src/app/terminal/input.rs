//! Reading keys and the mouse.

use std::sync::mpsc::Sender;

use super::screen;
use crate::ui::Event;
use crate::{failures, system};

/// Sends on the terminal's input until there is no more.
pub fn read_input(events: &Sender<Event>) {
    while let Ok(input) = crossterm::event::read() {
        if input.is_paste() {
            failures::panic_if_asked("input");
        }
        let event = match input {
            // crossterm holds a resize back behind an unknown sequence, so we hear the signal.
            crossterm::event::Event::Resize(..) if cfg!(unix) => continue,
            crossterm::event::Event::Resize(..) => Event::Resized(screen::measure()),
            input => Event::Input(input, system::now()),
        };
        events.send(event).ok();
    }
    events.send(Event::Quit).ok();
}
