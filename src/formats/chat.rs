//! Boards as chat bots post them: in emoji, or in the `:names:` that stand for emoji.

use std::borrow::Cow;

/// Each emoji or name, and the symbol of a text layout that it stands for.
const SYMBOLS: [(&str, char); 23] = [
    (":zero:", '0'),
    (":one:", '1'),
    (":two:", '2'),
    (":three:", '3'),
    (":four:", '4'),
    (":five:", '5'),
    (":six:", '6'),
    (":seven:", '7'),
    (":eight:", '8'),
    (":bomb:", '*'),
    (":boom:", '*'),
    (":collision:", '*'),
    (":white_large_square:", '.'),
    (":black_large_square:", '.'),
    (":blue_square:", '.'),
    ("💣", '*'),
    ("💥", '*'),
    ("⬜", '.'),
    ("⬛", '.'),
    ("🟦", '.'),
    // A keycap is a digit and then these two, which only change how it is drawn.
    ("\u{fe0f}", ' '),
    ("\u{20e3}", ' '),
    // Bots put a space of no width between spoilers.
    ("\u{200b}", ' '),
];

/// The text with its emoji as `*`, `.` and digits. The bars around a spoiler stay, since they
/// separate cells anyway.
pub(super) fn to_plain_symbols(text: &str) -> Cow<'_, str> {
    if text.is_ascii() && !text.contains(':') {
        return Cow::Borrowed(text);
    }
    let mut plain = String::with_capacity(text.len());
    let mut rest = text;
    while let Some(first) = rest.chars().next() {
        let mut symbol = first;
        let mut len = first.len_utf8();
        if (first == ':' || !first.is_ascii())
            && let Some(&(emoji, meaning)) =
                SYMBOLS.iter().find(|(emoji, _)| starts_with(rest, emoji))
        {
            symbol = meaning;
            len = emoji.len();
        }
        plain.push(symbol);
        rest = &rest[len..];
    }
    Cow::Owned(plain)
}

fn starts_with(text: &str, emoji: &str) -> bool {
    text.get(..emoji.len()).is_some_and(|start| start.eq_ignore_ascii_case(emoji))
}
