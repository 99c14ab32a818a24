//! Text as people save and type it, for the formats that draw a grid.

use std::borrow::Cow;

/// UTF-8, or whatever a byte-order mark says.
pub(super) fn decode(bytes: &[u8]) -> Cow<'_, str> {
    encoding_rs::UTF_8.decode(bytes).0
}

/// The lines, numbered from 1, whichever of LF, CRLF and CR ends them.
pub(super) fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    (1..).zip(text.split('\n').flat_map(|line| line.trim_end_matches('\r').split('\r')))
}

/// The marks of a row, in lower case and half width, without what separates them.
pub(super) fn marks(line: &str) -> impl Iterator<Item = char> {
    let narrow = |c: char| match c {
        '！'..='～' => (char::from((c as u32 - 0xfee0) as u8), 1),
        '。' => ('.', 1),
        '…' => ('.', 3),
        _ => (c, 1),
    };
    let separates =
        |c: char| c.is_whitespace() || matches!(c, ',' | ';' | '|' | '"' | '\u{feff}' | '\u{1a}');
    let marks = line.chars().map(narrow).flat_map(|(c, times)| std::iter::repeat_n(c, times));
    marks.filter(move |&c| !separates(c)).map(|c| c.to_ascii_lowercase())
}

/// Whether a line is a title or a note, and not a mistyped row of `width` of the marks in `legal`.
pub(super) fn is_prose(line: &str, legal: &str, width: Option<usize>) -> bool {
    let count = |is: &dyn Fn(char) -> bool| marks(line).filter(|&c| is(c)).count();
    let words = count(&|c| c.is_alphabetic() && !legal.contains(c));
    let cells = count(&|c| legal.contains(c) && !c.is_ascii_digit());
    let could_be_a_row =
        cells > words || (Some(count(&|_| true)) == width && count(&|c| "*.".contains(c)) > 0);
    (words >= 2 && !could_be_a_row) || (line.trim_start().starts_with("# ") && words > 0)
}
