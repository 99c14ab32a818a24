//! Names from files, made safe to print.

use super::name_encoding::NameEncoding;

/// A name is cut to this many characters.
const MAX_CHARS: usize = 255;

/// A name that is safe to print, unless nothing is left of it.
pub(super) fn from_text(text: &str) -> Option<String> {
    let changes_direction = |c| matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let printable = text.trim().chars().filter(|&c| !c.is_control() && !changes_direction(c));
    let name: String = printable.take(MAX_CHARS).collect();
    Some(name.trim().to_owned()).filter(|name| !name.is_empty())
}

/// A name that its file declares to be UTF-8.
pub(super) fn from_utf8(bytes: &[u8]) -> Option<String> {
    from_text(&String::from_utf8_lossy(bytes))
}

/// A name whose file declares no encoding.
pub(super) fn decode(bytes: &[u8], name_encoding: NameEncoding) -> Option<String> {
    from_text(&name_encoding.of(bytes).decode_without_bom_handling(bytes).0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_is_only_text() {
        assert_eq!(from_text(" a\x1b[2J\u{9b}\u{202e}b\r\n").as_deref(), Some("a[2Jb"));
        assert_eq!(from_text(" \x07 "), None);
        assert_eq!(from_text(&"é".repeat(1000)), Some("é".repeat(MAX_CHARS)));
    }
}
