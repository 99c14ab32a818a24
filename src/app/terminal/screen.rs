//! Taking over the terminal, and giving it back whatever happens.

use std::io::{self, Write};
use std::sync::{Mutex, MutexGuard, PoisonError};

use crossterm::clipboard::CopyToClipboard;
use crossterm::{execute, style, terminal};
use ratatui::backend::CrosstermBackend;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::{TerminalOptions, Viewport};
use termprofile::TermProfile;

use super::{frames, modes};

/// The name of the threads that serve guests. A panic on one ends only that guest's visit.
pub const GUEST_THREAD: &str = "guest";

/// Whether the screen is ours. Writes hold the lock, so none can follow the teardown.
static TAKEN: Mutex<bool> = Mutex::new(false);

fn taken() -> MutexGuard<'static, bool> {
    TAKEN.lock().unwrap_or_else(PoisonError::into_inner)
}

fn enter() -> io::Result<()> {
    terminal::enable_raw_mode()?;
    *taken() = true;
    modes::enter(&mut io::stdout())
}

/// The one teardown. It ignores errors, since the terminal may be gone, and turns the mouse off
/// before leaving raw mode, as Windows needs.
fn leave() {
    if !std::mem::take(&mut *taken()) {
        return;
    }
    modes::leave(&mut io::stdout());
    terminal::disable_raw_mode().ok();
}

/// Gathers a frame into one write.
struct FrameWriter {
    bytes: Vec<u8>,
    colours: TermProfile,
}

impl Write for FrameWriter {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.bytes.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        let frame = frames::finished(std::mem::take(&mut self.bytes), self.colours)?;
        let is_taken = taken();
        if *is_taken {
            io::stdout().write_all(&frame)?;
            io::stdout().flush()?;
        }
        Ok(())
    }
}

pub struct Terminal {
    screen: ratatui::Terminal<CrosstermBackend<FrameWriter>>,
    area: Rect,
}

fn measure() -> Rect {
    match terminal::size() {
        Ok((width @ 1.., height @ 1..)) => Rect::new(0, 0, width, height),
        // A serial line has no size.
        _ => Rect::new(0, 0, 80, 24),
    }
}

impl Terminal {
    pub fn take(colours: TermProfile) -> io::Result<Self> {
        let report = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            if std::thread::current().name() == Some(GUEST_THREAD) {
                return;
            }
            leave();
            report(panic);
            // A panic on a worker would otherwise leave the loop drawing on a restored screen.
            std::process::exit(101);
        }));
        // The theme decides about colour, NO_COLOR included.
        style::force_color_output(true);
        let area = measure();
        let backend = CrosstermBackend::new(FrameWriter { bytes: Vec::new(), colours });
        // The size is ours to tell, since a serial line has none that ratatui could ask for.
        let options = TerminalOptions { viewport: Viewport::Fixed(area) };
        let terminal = Self { screen: ratatui::Terminal::with_options(backend, options)?, area };
        enter()?;
        Ok(terminal)
    }

    pub fn area(&self) -> Rect {
        self.area
    }

    /// Measures the terminal again, and makes the next frame a whole one.
    pub fn repaint(&mut self) -> io::Result<()> {
        self.area = measure();
        self.screen.resize(self.area)
    }

    /// Sets every mode again, after another program may have changed them.
    pub fn reclaim(&mut self) -> io::Result<()> {
        // crossterm skips the change if it believes that raw mode is still on.
        terminal::disable_raw_mode()?;
        enter()?;
        self.repaint()
    }

    /// Gives the terminal back, until [`Self::reclaim`].
    pub fn lend(&mut self) {
        leave();
    }

    pub fn draw(&mut self, paint: impl FnOnce(&mut Buffer)) -> io::Result<()> {
        self.screen.draw(|frame| paint(frame.buffer_mut()))?;
        Ok(())
    }

    /// Asks the terminal to copy, by OSC 52. Some ignore it.
    pub fn copy(&mut self, text: &str) {
        execute!(self.screen.backend_mut(), CopyToClipboard::to_clipboard_from(text)).ok();
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        leave();
    }
}
