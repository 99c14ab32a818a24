//! From what a terminal reports to the keys that the player meant.

use crossterm::event::{KeyCode, KeyModifiers};

use crate::settings::{Key, Keymap};

#[derive(Default)]
pub struct Keyboard {
    /// What the keys before may have been the start of.
    sequence: Sequence,
}

/// An escape sequence that arrives in pieces is read as keys. Its capitals must not be taken for
/// small letters under Caps Lock, or the tail of an arrow would chord.
#[derive(Clone, Copy, Default, PartialEq)]
enum Sequence {
    #[default]
    None,
    AfterEscape,
    Inside,
}

impl Keyboard {
    /// The keys that a report stands for. An unbound key stands for itself.
    pub fn interpret(&mut self, key: Key, keymap: &Keymap) -> Vec<Key> {
        let is_leaked = self.follow_sequence(key);
        if let Some(meant) = keymap.meant_key(key).filter(|_| !is_leaked) {
            return vec![meant];
        }
        let alt_gr = KeyModifiers::CONTROL | KeyModifiers::ALT;
        if cfg!(windows) && key.modifiers.contains(alt_gr) && key.code.as_char().is_some() {
            // Windows reports a character typed with AltGr as held with both.
            return self.interpret(Key { modifiers: key.modifiers - alt_gr, ..key }, keymap);
        }
        if cfg!(unix) && key.modifiers.contains(KeyModifiers::ALT) && key.code != KeyCode::Esc {
            // Esc and a quick next key are the same bytes as Alt with that key.
            self.sequence = Sequence::AfterEscape;
            let second = Key { modifiers: key.modifiers - KeyModifiers::ALT, ..key };
            return [vec![Key::ESCAPE], self.interpret(second, keymap)].concat();
        }
        vec![key]
    }

    /// Tells whether the key may be the tail of a sequence.
    fn follow_sequence(&mut self, key: Key) -> bool {
        let is_tail = self.sequence == Sequence::Inside
            && matches!(key.code, KeyCode::Char('0'..='9' | '<' | ';' | 'M' | 'm' | 'A'..='D'));
        self.sequence = match key.code {
            KeyCode::Esc => Sequence::AfterEscape,
            KeyCode::Char('[') => Sequence::Inside,
            KeyCode::Char('O') if self.sequence == Sequence::AfterEscape => Sequence::Inside,
            _ if is_tail => Sequence::Inside,
            _ => Sequence::None,
        };
        is_tail
    }
}
