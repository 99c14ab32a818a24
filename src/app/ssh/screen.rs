//! A guest's screen: ratatui's terminal, writing to memory.

use std::cell::RefCell;
use std::io::{self, Write};
use std::rc::Rc;

use ratatui::backend::CrosstermBackend;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::{Terminal, TerminalOptions, Viewport};
use termprofile::TermProfile;

use crate::terminal::frames;

/// A larger window is drawn at this size.
const LARGEST: (u32, u32) = (500, 200);

/// The modes of `terminal::modes`, spelt out: on Windows crossterm would set them in the host's own
/// console. They are the second screen, no cursor, the mouse, focus, and bracketed paste.
pub const ENTER: &str =
    "\x1b[?1049h\x1b[?25l\x1b[?1000h\x1b[?1002h\x1b[?1003h\x1b[?1006h\x1b[?1004h\x1b[?2004h\x1b>";
pub const LEAVE: &str = "\x1b[?2004l\x1b[?1004l\x1b[?1006l\x1b[?1003l\x1b[?1002l\x1b[?1000l\x1b[0m\x1b[2J\x1b[H\x1b[?1049l\x1b[?25h";
const CLEAR: &[u8] = b"\x1b[0m\x1b[H\x1b[J";

/// The area for a window of so many columns and rows. One that has no size gets the usual one.
pub fn area((columns, rows): (u32, u32)) -> Rect {
    if columns == 0 || rows == 0 {
        return Rect::new(0, 0, 80, 24);
    }
    Rect::new(0, 0, columns.min(LARGEST.0) as u16, rows.min(LARGEST.1) as u16)
}

#[derive(Clone, Default)]
struct Bytes(Rc<RefCell<Vec<u8>>>);

impl Write for Bytes {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.borrow_mut().write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

pub struct GuestScreen {
    terminal: Terminal<CrosstermBackend<Bytes>>,
    unsent: Bytes,
    colours: TermProfile,
}

impl GuestScreen {
    /// Its first frame clears the window.
    pub fn new(area: Rect, colours: TermProfile) -> io::Result<Self> {
        let mut unsent = Bytes::default();
        unsent.write_all(CLEAR)?;
        let options = TerminalOptions { viewport: Viewport::Fixed(area) };
        let terminal = Terminal::with_options(CrosstermBackend::new(unsent.clone()), options)?;
        Ok(Self { terminal, unsent, colours })
    }

    /// The bytes that bring the guest's window from the last frame to this one.
    pub fn frame(&mut self, paint: impl FnOnce(&mut Buffer)) -> io::Result<Vec<u8>> {
        self.terminal.draw(|frame| paint(frame.buffer_mut()))?;
        frames::finished(self.unsent.0.take(), self.colours)
    }
}

#[cfg(test)]
#[test]
fn a_window_of_no_size_or_of_any_size_gets_an_area_that_can_be_drawn() {
    assert_eq!(area((0, 0)), Rect::new(0, 0, 80, 24));
    assert_eq!(area((65535, u32::MAX)), Rect::new(0, 0, 500, 200));
}
