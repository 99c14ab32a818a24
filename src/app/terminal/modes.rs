//! The modes that the game sets in this terminal.

use std::io::{self, Write};

use crossterm::event::{
    DisableBracketedPaste, DisableFocusChange, DisableMouseCapture, EnableBracketedPaste,
    EnableFocusChange, EnableMouseCapture,
};
use crossterm::terminal::{Clear, ClearType, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{cursor, execute, queue, style};

/// Left in its application mode, the keypad sends a sequence for Enter that crossterm drops.
const NUMERIC_KEYPAD: &str = "\x1b>";

pub fn enter(out: &mut impl Write) -> io::Result<()> {
    // Some terminals have no second screen, so this one is cleared on the way in and out.
    queue!(out, EnterAlternateScreen, Clear(ClearType::All), cursor::Hide)?;
    queue!(out, EnableMouseCapture, EnableFocusChange)?;
    // Bracketed paste keeps pasted text from being played as keys. On Windows crossterm does not
    // read the brackets, and would pass them on as keys too.
    if cfg!(unix) {
        queue!(out, EnableBracketedPaste, style::Print(NUMERIC_KEYPAD))?;
    }
    Ok(())
}

/// It ignores errors, since the terminal may be gone.
pub fn leave(out: &mut impl Write) {
    queue!(out, DisableBracketedPaste).ok();
    queue!(out, DisableFocusChange, DisableMouseCapture, style::ResetColor).ok();
    execute!(out, Clear(ClearType::All), cursor::MoveTo(0, 0), LeaveAlternateScreen, cursor::Show)
        .ok();
}
