//! Text as people save and type it: its lines, its words, and the cells in a row of a grid.
//!
//! A file may be tens of megabytes of anything. So blank space is passed over in one tight loop,
//! and every search for a header, a row or a word gives up after a fixed amount.

use std::borrow::Cow;

use super::error::Fault;
use crate::Size;

/// How many lines that are not blank, or how many words, a search looks at. It leaves room for the
/// two grids of the largest `.board` file.
pub(super) const SEARCH_LIMIT: usize = 4 * Size::MAX_SIDE;

/// UTF-8, or whatever a byte-order mark says.
pub(crate) fn decode(bytes: &[u8]) -> Cow<'_, str> {
    encoding_rs::UTF_8.decode(bytes).0
}

/// A line, without the separators at its ends.
#[derive(Clone, Copy)]
pub(crate) struct Line<'a> {
    /// The line's place in the file, from 1.
    pub number: usize,
    pub text: &'a str,
}

impl<'a> Line<'a> {
    pub(super) fn fault(self, cause: impl ToString) -> Fault {
        Fault::on_line(self.number, cause)
    }

    pub fn words(self) -> impl Iterator<Item = &'a str> {
        self.text.split(is_separator).filter(|word| !word.is_empty())
    }

    /// The two sides of a `key: value` line.
    pub fn key_and_value(self) -> Option<(&'a str, &'a str)> {
        let (key, value) = self.text.split_once(':')?;
        Some((key.trim_end(), value.trim_start_matches(is_separator)))
    }

    /// The symbols for the line's cells, in lower case and half width, without what separates them.
    /// They stop at one more than a row can have.
    pub fn symbols(self) -> Vec<char> {
        let mut symbols = Vec::new();
        for c in self.text.chars() {
            if symbols.len() > Size::MAX_SIDE {
                break;
            }
            match half_width(c) {
                // Word processors turn three full stops into this.
                '…' => symbols.extend(['.'; 3]),
                c if is_separator(c) => {}
                c => symbols.push(c.to_ascii_lowercase()),
            }
        }
        symbols
    }

    /// Whether the line is a title or a note, and not a mistyped row of `width` of the `legal`
    /// symbols.
    pub fn is_prose(self, legal: &str, width: Option<usize>) -> bool {
        let symbols = self.symbols();
        let letters = symbols.iter().filter(|&&c| c.is_alphabetic() && !legal.contains(c)).count();
        if self.text.starts_with("# ") && letters > 0 {
            return true;
        }
        let cells = symbols.iter().filter(|&&c| legal.contains(c) && !c.is_ascii_digit()).count();
        let fits_the_grid =
            Some(symbols.len()) == width && symbols.iter().any(|&c| c == '*' || c == '.');
        letters >= 2 && cells <= letters && !fits_the_grid && !self.is_spaced_row(legal, width)
    }

    /// Whether the line has a word for each of `width` cells, and most of them are one `legal`
    /// symbol.
    fn is_spaced_row(self, legal: &str, width: Option<usize>) -> bool {
        let is_cell = |word: &&str| word.len() == 1 && legal.contains(word);
        width.is_some_and(|width| {
            self.words().count() == width && 2 * self.words().filter(is_cell).count() > width
        })
    }
}

/// The characters that East Asian keyboards type, as ASCII.
pub(crate) fn half_width(c: char) -> char {
    match c {
        '！'..='～' => char::from((c as u32 - 0xfee0) as u8),
        '。' => '.',
        _ => c,
    }
}

/// Whether a character only separates cells, as spaces, a spreadsheet's commas and quotes, and
/// Markdown's bars and backticks do.
#[inline]
fn is_separator(c: char) -> bool {
    matches!(half_width(c), ',' | ';' | '|' | '"' | '`' | '\u{feff}' | '\u{1a}')
        || c.is_whitespace()
}

/// The lines that hold more than separators.
#[derive(Clone)]
pub(crate) struct Lines<'a> {
    rest: &'a str,
    number: usize,
}

pub(crate) fn lines(text: &str) -> Lines<'_> {
    Lines { rest: text, number: 1 }
}

impl<'a> Iterator for Lines<'a> {
    type Item = Line<'a>;

    fn next(&mut self) -> Option<Line<'a>> {
        // A line ends in LF, with any number of CRs before it, or in a CR that no LF follows.
        let mut carriage_returns = 0;
        let mut start = None;
        for (offset, c) in self.rest.char_indices() {
            match c {
                '\r' => carriage_returns += 1,
                '\n' => {
                    self.number += 1;
                    carriage_returns = 0;
                }
                _ => {
                    self.number += carriage_returns;
                    carriage_returns = 0;
                    if !is_separator(c) {
                        start = Some(offset);
                        break;
                    }
                }
            }
        }
        let rest = &std::mem::take(&mut self.rest)[start?..];
        let len =
            rest.bytes().position(|byte| byte == b'\n' || byte == b'\r').unwrap_or(rest.len());
        self.rest = &rest[len..];
        Some(Line { number: self.number, text: rest[..len].trim_end_matches(is_separator) })
    }
}

/// The lines in which to look for a header.
pub(super) fn first_lines(text: &str) -> impl Iterator<Item = Line<'_>> {
    lines(text).take(SEARCH_LIMIT)
}

/// The words in which to look for a link or an ID, without the quotes, brackets and punctuation
/// that a message puts around one.
pub(super) fn first_words(text: &str) -> impl Iterator<Item = &str> {
    let is_wrapping = |c: char| "\"'`<>()[].,;!“”‘’".contains(c);
    let words = first_lines(text).flat_map(|line| line.text.split_whitespace());
    words.take(SEARCH_LIMIT).map(move |word| word.trim_matches(is_wrapping))
}
