//! Taking over the terminal, and giving it back whatever happens.

use std::io::{self, Write};
use std::sync::{Mutex, MutexGuard, PoisonError};

use crossterm::clipboard::CopyToClipboard;
use crossterm::event::{
    DisableBracketedPaste, DisableFocusChange, DisableMouseCapture, EnableBracketedPaste,
    EnableFocusChange, EnableMouseCapture,
};
use crossterm::terminal::{
    self, BeginSynchronizedUpdate, EndSynchronizedUpdate, EnterAlternateScreen,
    LeaveAlternateScreen,
};
use crossterm::{cursor, execute, queue, style};
use ratatui::backend::CrosstermBackend;
use ratatui::layout::Rect;
use ratatui::{TerminalOptions, Viewport};

use super::app::App;
use super::screens;

/// Whether the screen is ours. Writes hold the lock, so none can follow the teardown.
static TAKEN: Mutex<bool> = Mutex::new(false);

/// A frame longer than this could be shown half drawn, so the terminal is told where it ends.
const SYNCHRONIZED_BYTES: usize = 1024;

fn taken() -> MutexGuard<'static, bool> {
    TAKEN.lock().unwrap_or_else(PoisonError::into_inner)
}

fn enter() -> io::Result<()> {
    terminal::enable_raw_mode()?;
    *taken() = true;
    // Bracketed paste keeps pasted text from being played as keys. Old Windows consoles lack it.
    queue!(
        io::stdout(),
        EnterAlternateScreen,
        cursor::Hide,
        EnableMouseCapture,
        EnableFocusChange
    )?;
    queue!(io::stdout(), EnableBracketedPaste).ok();
    Ok(())
}

/// The one teardown. It ignores errors, since the terminal may be gone, and turns the mouse off
/// before leaving raw mode, as Windows needs.
fn leave() {
    if std::mem::take(&mut *taken()) {
        queue!(io::stdout(), DisableBracketedPaste).ok();
        execute!(
            io::stdout(),
            DisableFocusChange,
            DisableMouseCapture,
            style::ResetColor,
            LeaveAlternateScreen,
            cursor::Show
        )
        .ok();
        terminal::disable_raw_mode().ok();
    }
}

/// Gathers a frame into one write.
#[derive(Default)]
struct Frames(Vec<u8>);

impl Write for Frames {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.write(bytes)
    }

    fn flush(&mut self) -> io::Result<()> {
        let (taken, mut frame) = (taken(), std::mem::take(&mut self.0));
        if !*taken {
            return Ok(());
        }
        if frame.len() > SYNCHRONIZED_BYTES {
            let mut begin = Vec::new();
            queue!(begin, BeginSynchronizedUpdate)?;
            frame.splice(..0, begin);
            queue!(frame, EndSynchronizedUpdate)?;
        }
        io::stdout().write_all(&frame).and_then(|()| io::stdout().flush())
    }
}

pub struct Terminal {
    screen: ratatui::Terminal<CrosstermBackend<Frames>>,
    needs_repaint: bool,
}

pub fn measure() -> Rect {
    // A serial line has no size.
    let (width, height) = terminal::size()
        .ok()
        .filter(|&(width, height)| width > 0 && height > 0)
        .unwrap_or((80, 24));
    Rect::new(0, 0, width, height)
}

impl Terminal {
    pub fn take() -> io::Result<Self> {
        let report = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            leave();
            report(panic);
            // A panic on a worker would otherwise leave the loop drawing on a restored screen.
            std::process::exit(101);
        }));
        // The theme decides about colour, NO_COLOR included.
        style::force_color_output(true);
        // A fixed viewport spares each frame a question to the system about the size.
        let options = TerminalOptions { viewport: Viewport::Fixed(measure()) };
        let screen =
            ratatui::Terminal::with_options(CrosstermBackend::new(Frames::default()), options)?;
        let terminal = Self { screen, needs_repaint: false };
        enter().map(|()| terminal)
    }

    pub fn area(&mut self) -> Rect {
        self.screen.get_frame().area()
    }

    /// Makes the next frame a whole one, since a terminal may scramble its text when resized.
    pub fn repaint(&mut self) {
        self.needs_repaint = true;
    }

    /// ratatui's own steps, reordered so that clearing for the next frame follows the write.
    pub fn draw(&mut self, app: &App) -> io::Result<()> {
        if std::mem::take(&mut self.needs_repaint) {
            self.screen.resize(app.area)?;
            self.screen.current_buffer_mut().reset();
        }
        screens::draw(app, self.screen.current_buffer_mut());
        self.screen.flush()?;
        self.screen.backend_mut().flush()?;
        self.screen.swap_buffers();
        screens::paint_background(app, self.screen.current_buffer_mut());
        Ok(())
    }

    /// Asks the terminal to copy, by OSC 52. Some ignore it.
    pub fn copy(&mut self, text: &str) {
        execute!(self.screen.backend_mut(), CopyToClipboard::to_clipboard_from(text)).ok();
    }

    /// Stops the process until the shell continues it.
    pub fn suspend(&mut self) -> io::Result<()> {
        leave();
        #[cfg(unix)]
        signal_hook::low_level::emulate_default_handler(signal_hook::consts::SIGTSTP)?;
        self.repaint();
        enter()
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        leave();
    }
}
