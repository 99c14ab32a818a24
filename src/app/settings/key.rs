//! A key with its modifiers, and its name in the config.

use std::fmt;

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};

use super::problem::ConfigFault;
use super::typing::narrow;

/// The names offered when one is mistyped.
const NAMES: &str =
    "space enter esc tab shift-tab backspace delete left right up down home end pageup pagedown";

/// What these keys type with Shift is another character, which is all that a terminal sends.
const UNSHIFTED: &str = " 0123456789`-=[]\\;',./";

/// Shift is part of a character, since terminals disagree on sending it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Key {
    pub code: KeyCode,
    pub modifiers: KeyModifiers,
}

impl Key {
    /// Quits whatever the bindings say, so that there is always a way out.
    pub const INTERRUPT: Self = Self { code: KeyCode::Char('c'), modifiers: KeyModifiers::CONTROL };
    pub const ESCAPE: Self = Self { code: KeyCode::Esc, modifiers: KeyModifiers::NONE };

    fn new(code: KeyCode, modifiers: KeyModifiers) -> Self {
        let unshifted = modifiers - KeyModifiers::SHIFT;
        match code {
            KeyCode::Char(c) => Self { code: KeyCode::Char(narrow(c)), modifiers: unshifted },
            KeyCode::Tab if unshifted != modifiers => Self::new(KeyCode::BackTab, modifiers),
            KeyCode::BackTab => Self { code, modifiers: unshifted },
            _ => Self { code, modifiers },
        }
    }

    pub fn parse(name: &str) -> Result<Self, ConfigFault> {
        let unknown = || ConfigFault::bad_value(name, NAMES.split(' '));
        if let Ok(c) = name.parse::<char>() {
            let key = Self::new(KeyCode::Char(c), KeyModifiers::NONE);
            return if c.is_control() { Err(unknown()) } else { Ok(key) };
        }
        let parsed = crokey::parse(&name.replace('+', "-")).map_err(|_| unknown())?;
        let code = as_reported(*parsed.codes.first(), parsed.modifiers);
        if parsed.is_ansi_compatible() && can_be_sent(code, parsed.modifiers) {
            Ok(Self::new(code, parsed.modifiers))
        } else {
            Err(ConfigFault::UnsendableKey { key: name.to_owned() })
        }
    }

    pub(super) fn with_char(self, c: char) -> Self {
        Self { code: KeyCode::Char(c), ..self }
    }
}

/// Ctrl with `\ ] ^ _` sends the same bytes as Ctrl with 4 to 7, and is reported as that.
fn as_reported(code: KeyCode, modifiers: KeyModifiers) -> KeyCode {
    match code.as_char().and_then(|c| "\\]^_".find(c)) {
        Some(index) if modifiers.contains(KeyModifiers::CONTROL) => {
            KeyCode::Char(char::from(b'4' + index as u8))
        }
        _ => code,
    }
}

/// Whether terminals have bytes for a combination that they do not also send for another.
fn can_be_sent(code: KeyCode, modifiers: KeyModifiers) -> bool {
    let has_shift = modifiers.contains(KeyModifiers::SHIFT);
    let has_ctrl = modifiers.contains(KeyModifiers::CONTROL);
    let has_alt = modifiers.contains(KeyModifiers::ALT);
    let is_ordinary =
        (KeyModifiers::SHIFT | KeyModifiers::CONTROL | KeyModifiers::ALT).contains(modifiers);
    is_ordinary
        && match code {
            // Ctrl-I is Tab, and Ctrl-M is Enter.
            KeyCode::Char('i' | 'm') if has_ctrl => false,
            KeyCode::Char(c) if has_ctrl => !has_shift && matches!(c, 'a'..='z' | '4'..='7' | ' '),
            // These two begin escape sequences.
            KeyCode::Char('[' | 'O') if has_alt => false,
            KeyCode::Char(c) => !(has_shift && UNSHIFTED.contains(c)),
            KeyCode::Enter | KeyCode::Backspace => !has_shift && !has_ctrl,
            KeyCode::Tab | KeyCode::BackTab => !has_ctrl,
            KeyCode::Esc => modifiers.is_empty(),
            _ => true,
        }
}

impl From<KeyEvent> for Key {
    fn from(event: KeyEvent) -> Self {
        Self::new(event.code, event.modifiers)
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for (modifier, name) in [
            (KeyModifiers::CONTROL, "ctrl"),
            (KeyModifiers::ALT, "alt"),
            (KeyModifiers::SHIFT, "shift"),
        ] {
            if self.modifiers.contains(modifier) {
                write!(f, "{name}-")?;
            }
        }
        match self.code {
            KeyCode::Char(' ') => f.write_str("space"),
            KeyCode::Char(c) => write!(f, "{c}"),
            KeyCode::BackTab => f.write_str("shift-tab"),
            KeyCode::F(number) => write!(f, "f{number}"),
            code => f.write_str(&format!("{code:?}").to_lowercase()),
        }
    }
}
