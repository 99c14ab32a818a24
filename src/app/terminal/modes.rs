//! The modes that the game sets in a terminal, here or far away. They are bytes, since on Windows
//! crossterm would set a guest's modes in the host's own console.

/// What switches each mode on, and off again.
const MODES: [(&str, &str); 6] = [
    // The second screen. Some terminals have none, so it is cleared on the way out too.
    ("\x1b[?1049h", "\x1b[0m\x1b[2J\x1b[H\x1b[?1049l"),
    ("\x1b[?25l", "\x1b[?25h"),
    // The mouse's buttons, drags and motion, in the two encodings that reach past column 223.
    (
        "\x1b[?1000h\x1b[?1002h\x1b[?1003h\x1b[?1015h\x1b[?1006h",
        "\x1b[?1006l\x1b[?1015l\x1b[?1003l\x1b[?1002l\x1b[?1000l",
    ),
    // Reports of the focus.
    ("\x1b[?1004h", "\x1b[?1004l"),
    // Left in its application mode, the keypad sends a sequence for Enter that crossterm drops.
    ("\x1b>", ""),
    BRACKETED_PASTE,
];

/// Keeps pasted text from being played as keys.
pub(super) const BRACKETED_PASTE: (&str, &str) = ("\x1b[?2004h", "\x1b[?2004l");

pub fn enter() -> String {
    MODES.iter().map(|&(on, _)| on).collect()
}

pub fn leave() -> String {
    MODES.iter().rev().map(|&(_, off)| off).collect()
}
