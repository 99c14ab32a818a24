//! What a player is called.

use std::sync::Arc;

use unicode_width::UnicodeWidthStr;

/// Text that is safe on any screen and in the log, and never empty.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Name(Arc<str>);

impl Name {
    pub const MOST_CHARACTERS: usize = 20;

    /// `None` if nothing that shows is left of what was typed.
    pub fn new(typed: &str) -> Option<Self> {
        let text: String = typed.chars().filter(|&c| Self::allows(c)).collect();
        let cut: String = text.trim().chars().take(Self::MOST_CHARACTERS).collect();
        (cut.width() > 0).then(|| Self(cut.trim_end().into()))
    }

    /// A name has no character that a terminal acts on, that hides or turns text, or that is for
    /// private use.
    pub fn allows(c: char) -> bool {
        let is_format = matches!(c, '\u{200b}'..='\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2060}'..='\u{206f}' | '\u{feff}');
        let is_private = matches!(c, '\u{e000}'..='\u{f8ff}' | '\u{e0000}'..);
        !(c.is_control() || is_format || is_private)
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// Letter case does not make another player.
    pub fn is_same_as(&self, other: &Self) -> bool {
        self.0.to_lowercase() == other.0.to_lowercase()
    }
}
