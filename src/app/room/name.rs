//! What a player is called.

use std::sync::Arc;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

/// Text that is safe on any screen and in the log, and never empty.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Name(Arc<str>);

/// The characters of a text that show, each in one spelling.
fn letters(text: &str) -> impl Iterator<Item = char> {
    let is_blank = |c: char| {
        let is_filler = matches!(c, '\u{ad}' | '\u{34f}' | '\u{115f}' | '\u{1160}' | '\u{2800}');
        let is_selector = matches!(c, '\u{180b}'..='\u{180f}' | '\u{fe00}'..='\u{fe0f}');
        let is_unseen = c.width() == Some(0) && !is_combining_mark(c);
        c.is_whitespace() || is_filler || is_selector || is_unseen
    };
    // Going by way of capitals also joins the two forms of sigma, and sharp s with ss.
    let folded = text.nfkd().flat_map(char::to_uppercase).flat_map(char::to_lowercase);
    folded.filter(move |&c| !is_blank(c))
}

impl Name {
    pub const MOST_CHARACTERS: usize = 20;

    /// `None` if nothing that shows is left of what was typed.
    pub fn new(typed: &str) -> Option<Self> {
        let text: String = typed.chars().filter(|&c| Self::allows(c)).collect();
        let cut: String = text.trim().chars().take(Self::MOST_CHARACTERS).collect();
        (cut.width() > 0 && letters(&cut).next().is_some()).then(|| Self(cut.trim_end().into()))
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

    /// Letter case, spacing and other ways to write the same letters do not make another player.
    pub fn is_same_as(&self, other: &Self) -> bool {
        letters(&self.0).eq(letters(&other.0))
    }

    /// The name as a user name for ssh, which refuses most punctuation.
    pub fn login(&self) -> String {
        let login = String::from_iter(letters(&self.0).nfc().filter(|c| c.is_alphanumeric()));
        if login.is_empty() { "member".to_owned() } else { login }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_is_text_of_at_most_twenty_characters() {
        let name = |typed: &str| Name::new(typed).map(|name| name.as_str().to_owned());
        assert_eq!(name(" \x1b[31mA\u{202e}nn\n").as_deref(), Some("[31mAnn"));
        assert_eq!(name(&"雷".repeat(30)), Some("雷".repeat(20)));
        assert_eq!(name(" \u{200b}\u{301}"), None);
    }

    #[test]
    fn letter_case_and_look_alike_spacing_make_no_other_name() {
        let name = |typed| Name::new(typed).unwrap();
        let alike = [
            "ZOË LEE",
            "zoe\u{308} lee",
            "Zoë  Lee",
            "ZoëLee",
            "Zoë\u{a0}Lee",
            "Zoë\u{3000}Lee",
            "Zoë\u{2800}Lee",
            "Zoë\u{3164}Lee",
            "Zoë\u{ad} Lee\u{fe0f}",
            "Ｚoë Lee",
        ];
        for typed in alike {
            assert!(name(typed).is_same_as(&name("Zoë Lee")), "{typed:?}");
        }
        assert!(!name("Zoe Lee").is_same_as(&name("Zoë Lee")));
        assert_eq!(Name::new("\u{2800}\u{3164}"), None);
        assert_eq!(
            ["Zoë O'Lee", "小明", "$$"].map(|typed| name(typed).login()),
            ["zoëolee", "小明", "member"]
        );
    }
}
