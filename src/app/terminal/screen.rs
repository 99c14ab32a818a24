//! Taking over this terminal, and giving it back whatever happens.

use std::io::{self, Write};
use std::sync::{Mutex, MutexGuard};
use std::thread;

use crossterm::clipboard::CopyToClipboard;
use crossterm::{Command, event, execute, terminal};
use ratatui::layout::Rect;

use super::frames;
use super::modes::{BRACKETED_PASTE, Modes};
use crate::failures;
use crate::locking::lock;

const VITAL_THREAD: &str = "terminal";

/// Whether the screen is ours. Writes hold the lock, so none can follow the teardown.
static TAKEN: Mutex<bool> = Mutex::new(false);

fn taken() -> MutexGuard<'static, bool> {
    lock(&TAKEN)
}

/// Dropping it gives the terminal back.
pub struct TakenScreen;

impl Drop for TakenScreen {
    fn drop(&mut self) {
        leave();
    }
}

pub fn take() -> io::Result<TakenScreen> {
    let log_and_print = std::panic::take_hook();
    std::panic::set_hook(Box::new(move |panic| {
        if !matches!(thread::current().name(), Some("main" | VITAL_THREAD)) {
            // Whoever runs such a thread tells the player, and the game goes on.
            return failures::log_panic(panic);
        }
        leave();
        log_and_print(panic);
        std::process::exit(101);
    }));
    let screen = TakenScreen;
    enter()?;
    Ok(screen)
}

/// Starts a thread without which the player could not go on, so that its panic ends the program.
pub fn spawn_vital<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) {
    thread::Builder::new().name(VITAL_THREAD.into()).spawn(work).expect("a thread can be started");
}

fn enter() -> io::Result<()> {
    terminal::enable_raw_mode()?;
    *taken() = true;
    let mut modes = Modes::All.enter();
    if cfg!(windows) {
        // There crossterm reads the console's own records, which have no brackets for a paste. It
        // also has the console take escape sequences when it is first given a command.
        execute!(io::stdout(), terminal::EnterAlternateScreen, event::EnableMouseCapture)?;
        modes = modes.replace(BRACKETED_PASTE, "");
    }
    write(modes.as_bytes())
}

/// The one teardown. It ignores errors, since the terminal may be gone, and turns the mouse off
/// before leaving raw mode, as Windows needs.
pub fn leave() {
    if !std::mem::take(&mut *taken()) {
        return;
    }
    io::stdout().write_all(Modes::All.leave().as_bytes()).and_then(|()| io::stdout().flush()).ok();
    if cfg!(windows) {
        execute!(io::stdout(), event::DisableMouseCapture).ok();
    }
    terminal::disable_raw_mode().ok();
}

/// Sets every mode again, after another program may have changed them.
pub fn reclaim() -> io::Result<()> {
    // crossterm skips the change if it believes that raw mode is still on.
    terminal::disable_raw_mode()?;
    enter()
}

pub fn measure() -> Rect {
    let (columns, rows) = terminal::size().unwrap_or_default();
    frames::area(columns, rows)
}

pub fn write(bytes: &[u8]) -> io::Result<()> {
    let is_taken = taken();
    if *is_taken {
        io::stdout().write_all(bytes)?;
        io::stdout().flush()?;
    }
    Ok(())
}

/// What asks a terminal to copy, by OSC 52. Some ignore it.
pub fn copy_sequence(text: &str) -> String {
    let mut sequence = String::new();
    CopyToClipboard::to_clipboard_from(text).write_ansi(&mut sequence).ok();
    sequence
}

pub fn copy(text: &str) {
    write(copy_sequence(text).as_bytes()).ok();
}
