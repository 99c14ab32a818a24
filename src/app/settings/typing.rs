//! The differences in typing that must not matter.

/// The ASCII character behind the full-width one that a Chinese input method sends.
pub fn narrow(c: char) -> char {
    match c {
        '！'..='～' => char::from((c as u32 - 0xfee0) as u8),
        '\u{3000}' => ' ',
        '、' => ',',
        '。' => '.',
        _ => c,
    }
}

/// Letter case, full width, hyphens and spaces do not matter in a name.
pub(super) fn normalise(name: &str) -> String {
    let narrowed: String = name.chars().map(narrow).collect();
    narrowed.trim().to_lowercase().replace(['-', ' '], "_")
}
