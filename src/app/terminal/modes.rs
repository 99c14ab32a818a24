//! The modes that the game sets in a terminal, here or far away. They are bytes, since on Windows
//! crossterm would set a guest's modes in the host's own console.

/// Which of the modes to set.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Modes {
    /// Only what play needs, for a terminal whose line may break before they can be switched off.
    Needed,
    All,
}

/// What switches each mode on, and off again.
const MODES: [(Modes, &str, &str); 7] = [
    // The second screen. Some terminals have none, so it is cleared on the way out too.
    (Modes::Needed, "\x1b[?1049h", "\x1b[0m\x1b[2J\x1b[H\x1b[?1049l"),
    (Modes::Needed, "\x1b[?25l", "\x1b[?25h"),
    // The mouse's buttons and drags.
    (Modes::Needed, "\x1b[?1000h\x1b[?1002h", "\x1b[?1002l\x1b[?1000l"),
    // All its motion, the focus, and an older encoding of places past column 223.
    (Modes::All, "\x1b[?1003h\x1b[?1004h\x1b[?1015h", "\x1b[?1015l\x1b[?1004l\x1b[?1003l"),
    // The newer encoding comes after that, so that it wins.
    (Modes::Needed, "\x1b[?1006h", "\x1b[?1006l"),
    // Left in its application mode, the keypad sends a sequence for Enter that crossterm drops.
    (Modes::Needed, "\x1b>", ""),
    (Modes::Needed, BRACKETED_PASTE, "\x1b[?2004l"),
];

/// Keeps pasted text from being played as keys.
pub(super) const BRACKETED_PASTE: &str = "\x1b[?2004h";

impl Modes {
    pub fn enter(self) -> String {
        MODES.iter().filter(|mode| mode.0 <= self).map(|&(_, on, _)| on).collect()
    }

    pub fn leave(self) -> String {
        MODES.iter().rev().filter(|mode| mode.0 <= self).map(|&(.., off)| off).collect()
    }
}
