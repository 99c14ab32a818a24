//! The one table of key bindings, behind dispatch, the help and the key bar.

use std::fmt;

use crossterm::event::{KeyCode, KeyEvent, KeyModifiers};
use strum::IntoEnumIterator;

use super::Action;
use super::words::narrow;

/// The names offered when one is mistyped.
pub(super) const KEY_NAMES: [&str; 15] = [
    "space",
    "enter",
    "esc",
    "tab",
    "shift-tab",
    "backspace",
    "delete",
    "left",
    "right",
    "up",
    "down",
    "home",
    "end",
    "pageup",
    "pagedown",
];

/// A key with its modifiers. Shift is part of a character, since terminals disagree on sending it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Key {
    pub code: KeyCode,
    modifiers: KeyModifiers,
}

impl Key {
    /// Quits whatever the bindings say, so that there is always a way out.
    pub const INTERRUPT: Self = Self { code: KeyCode::Char('c'), modifiers: KeyModifiers::CONTROL };

    fn new(code: KeyCode, modifiers: KeyModifiers) -> Self {
        let unshifted = modifiers - KeyModifiers::SHIFT;
        match code {
            KeyCode::Char(c) => Self { code: KeyCode::Char(narrow(c)), modifiers: unshifted },
            KeyCode::Tab if unshifted != modifiers => Self::new(KeyCode::BackTab, modifiers),
            KeyCode::BackTab => Self { code, modifiers: unshifted },
            _ => Self { code, modifiers },
        }
    }

    pub fn parse(name: &str) -> Option<Self> {
        if let Ok(c) = name.parse::<char>() {
            return (!c.is_control()).then(|| Self::new(KeyCode::Char(c), KeyModifiers::NONE));
        }
        let key =
            crokey::parse(&name.replace('+', "-")).ok().filter(|key| key.is_ansi_compatible())?;
        Some(Self::new(*key.codes.first(), key.modifiers))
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

#[derive(Clone, Debug, PartialEq)]
pub struct Keys(Vec<Binding>);

#[derive(Clone, Copy, Debug, PartialEq)]
struct Binding {
    key: Key,
    action: Action,
    /// The player's, and not a default.
    is_own: bool,
}

fn defaults(action: Action) -> impl Iterator<Item = Key> {
    action.default_keys().iter().filter_map(|name| Key::parse(name))
}

impl Default for Keys {
    fn default() -> Self {
        Self(
            Action::iter()
                .flat_map(|action| {
                    defaults(action).map(move |key| Binding { key, action, is_own: false })
                })
                .collect(),
        )
    }
}

impl Keys {
    pub fn action(&self, key: Key) -> Option<Action> {
        let bound =
            || self.0.iter().find(|binding| binding.key == key).map(|binding| binding.action);
        if key == Key::INTERRUPT { Some(Action::Quit) } else { bound() }
    }

    pub fn of(&self, action: Action) -> impl Iterator<Item = Key> {
        self.0.iter().filter(move |binding| binding.action == action).map(|binding| binding.key)
    }

    /// What to call an action's key in a sentence.
    pub fn name(&self, action: Action) -> String {
        self.of(action).next().map_or_else(|| format!("({})", action.name()), |key| key.to_string())
    }

    /// Gives an action these keys and no others, displacing defaults. Fails, changing nothing,
    /// with a key that the player has already given to another action.
    pub(super) fn bind(&mut self, action: Action, keys: &[Key]) -> Result<(), (Key, Action)> {
        // A config that repeats the defaults, as the printed one does, has not chosen them.
        if defaults(action).eq(keys.iter().copied()) {
            return Ok(());
        }
        let clashes = |binding: &&Binding| binding.action != action && keys.contains(&binding.key);
        if let Some(taken) = self
            .0
            .iter()
            .filter(clashes)
            .find(|binding| binding.is_own || binding.key == Key::INTERRUPT)
        {
            return Err((taken.key, taken.action));
        }
        self.0.retain(|binding| binding.action != action && !keys.contains(&binding.key));
        self.0.extend(keys.iter().map(|&key| Binding { key, action, is_own: true }));
        Ok(())
    }
}
