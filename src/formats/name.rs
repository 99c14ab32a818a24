//! Names from files, in whichever encoding they were written.

use encoding_rs::{Encoding, GBK, UTF_8, WINDOWS_1251, WINDOWS_1252};

/// A name is cut to this many characters.
const MAX_CHARS: usize = 255;

/// A name that is safe to print, unless nothing is left of it.
pub(super) fn from_text(text: &str) -> Option<String> {
    let changes_direction = |c| matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let printable = text.trim().chars().filter(|&c| !c.is_control() && !changes_direction(c));
    let name: String = printable.take(MAX_CHARS).collect();
    Some(name.trim().to_owned()).filter(|name| !name.is_empty())
}

/// A name that should be UTF-8. If it is not, its encoding is guessed.
pub(super) fn from_utf8(bytes: &[u8]) -> Option<String> {
    str::from_utf8(bytes).map_or_else(|_| from_code_page(bytes), from_text)
}

/// A name in the player's Windows code page, which no file declares.
pub(super) fn from_code_page(bytes: &[u8]) -> Option<String> {
    from_text(&guess_encoding(bytes).decode_without_bom_handling(bytes).0)
}

/// A name is too short for a statistical detector, so this goes by the shapes of names in the code
/// pages that most players have.
fn guess_encoding(bytes: &[u8]) -> &'static Encoding {
    let has_latin = bytes.iter().any(u8::is_ascii_alphabetic);
    let words = || bytes.split(u8::is_ascii).filter(|word| !word.is_empty());
    let pairs = || words().flat_map(|word| word.chunks(2));
    // The 3,755 most common Chinese characters lie in these ranges of GBK.
    let is_common_chinese = |pair: &[u8]| matches!(pair, [0xb0..=0xd7, 0xa1..=0xfe]);
    // A Cyrillic letter, and then only small ones. 0xb8 is ё.
    let is_cyrillic =
        |word: &[u8]| word[0] >= 0xc0 && word[1..].iter().all(|&byte| byte >= 0xe0 || byte == 0xb8);

    // Some Chinese names happen to be valid UTF-8, so they are looked for first.
    if !has_latin && pairs().all(is_common_chinese) {
        GBK
    } else if str::from_utf8(bytes).is_ok() {
        UTF_8
    } else if words().all(is_cyrillic) && words().any(|word| word.len() > 2) {
        WINDOWS_1251
    } else if (!has_latin || pairs().any(is_common_chinese))
        && GBK.decode_without_bom_handling_and_without_replacement(bytes).is_some()
    {
        GBK
    } else {
        WINDOWS_1252
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_is_read_in_its_own_encoding() {
        for (encoding, names) in [
            (GBK, &["王小明", "郑伟", "张鑫", "李喆", "Wang Wei (王伟)", "扫雷123"][..]),
            (WINDOWS_1251, &["Иван", "Пётр Иванов", "Ivan (Иван)"]),
            (WINDOWS_1252, &["Müller", "José", "Conceição", "Åsa Öberg", "plain"]),
            (UTF_8, &["王小明", "José", "Иван"]),
        ] {
            for &name in names {
                assert_eq!(from_code_page(&encoding.encode(name).0).as_deref(), Some(name));
            }
        }
    }

    #[test]
    fn a_name_is_only_text() {
        assert_eq!(from_text(" a\x1b[2J\u{9b}\u{202e}b\r\n").as_deref(), Some("a[2Jb"));
        assert_eq!(from_text(" \x07 "), None);
        assert_eq!(from_text(&"é".repeat(1000)), Some("é".repeat(MAX_CHARS)));
    }
}
