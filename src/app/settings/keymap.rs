//! The one table of key bindings, behind dispatch, the help and the key bar.

use strum::IntoEnumIterator;

use super::action::Action;
use super::key::Key;
use super::keyboard_layouts::latin_twin;
use super::problem::ConfigFault;

#[derive(Clone, Debug, PartialEq)]
pub struct Keymap {
    bindings: Vec<Binding>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
struct Binding {
    key: Key,
    action: Action,
    /// The player's, and not a default.
    is_own: bool,
}

fn default_keys(action: Action) -> impl Iterator<Item = Key> {
    action.default_keys().iter().filter_map(|name| Key::parse(name).ok())
}

impl Default for Keymap {
    fn default() -> Self {
        let mut bindings = Vec::new();
        for action in Action::iter() {
            bindings.extend(default_keys(action).map(|key| Binding { key, action, is_own: false }));
        }
        Self { bindings }
    }
}

impl Keymap {
    /// The action that this very key is bound to.
    pub fn action(&self, key: Key) -> Option<Action> {
        if key == Key::INTERRUPT {
            return Some(Action::Quit);
        }
        self.bindings.iter().find(|binding| binding.key == key).map(|binding| binding.action)
    }

    /// The bound key that a player meant, who may have Caps Lock or another layout on.
    pub fn meant_key(&self, key: Key) -> Option<Key> {
        let mut candidates = vec![key];
        if let Some(typed) = key.code.as_char() {
            let twin = latin_twin(typed);
            let readings =
                [twin, typed.to_lowercase().next(), twin.map(|c| c.to_ascii_lowercase())];
            candidates.extend(readings.into_iter().flatten().map(|c| key.with_char(c)));
        }
        candidates.into_iter().find(|&candidate| self.action(candidate).is_some())
    }

    pub fn keys(&self, action: Action) -> impl Iterator<Item = Key> {
        let bound = self.bindings.iter().filter(move |binding| binding.action == action);
        bound.map(|binding| binding.key)
    }

    pub fn first_key(&self, action: Action) -> Option<String> {
        self.keys(action).next().map(|key| key.to_string())
    }

    /// What to call an action's key in a sentence.
    pub fn name(&self, action: Action) -> String {
        self.first_key(action).unwrap_or_else(|| format!("({})", action.name()))
    }

    /// Gives an action these keys and no others, displacing defaults. Fails, changing nothing,
    /// with a key that the player has already given to another action.
    pub(super) fn bind(&mut self, action: Action, keys: &[Key]) -> Result<(), ConfigFault> {
        // A config that repeats the defaults, as the printed one does, has not chosen them.
        if default_keys(action).eq(keys.iter().copied()) {
            return Ok(());
        }
        for other in &self.bindings {
            let is_fixed = other.is_own || other.key == Key::INTERRUPT;
            if is_fixed && other.action != action && keys.contains(&other.key) {
                let key = other.key.to_string();
                return Err(ConfigFault::KeyTaken { key, action: other.action.name() });
            }
        }
        self.bindings.retain(|binding| binding.action != action && !keys.contains(&binding.key));
        self.bindings.extend(keys.iter().map(|&key| Binding { key, action, is_own: true }));
        Ok(())
    }
}
