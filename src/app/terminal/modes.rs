//! The modes that the game sets in a terminal, here or at the other end of a line.

use std::io::{self, Write};

use crossterm::event::{
    DisableBracketedPaste, DisableFocusChange, DisableMouseCapture, EnableBracketedPaste,
    EnableFocusChange, EnableMouseCapture,
};
use crossterm::terminal::{Clear, ClearType, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{cursor, execute, queue, style};

/// Left in its application mode, the keypad sends a sequence for Enter that crossterm drops.
const NUMERIC_KEYPAD: &str = "\x1b>";

/// Bracketed paste keeps pasted text from being played as keys. On Windows crossterm does not read
/// the brackets, and would pass them on as keys too, so there `reads_brackets` is false.
pub fn enter(out: &mut impl Write, reads_brackets: bool) -> io::Result<()> {
    // Some terminals have no second screen, so this one is cleared on the way in and out.
    queue!(out, EnterAlternateScreen, Clear(ClearType::All), cursor::Hide)?;
    queue!(out, EnableMouseCapture, EnableFocusChange)?;
    if reads_brackets {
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
