//! What a cell looks like, whatever the size that it is drawn in.

use ratatui::style::{Color, Style};

use crate::settings::{Glyph, Theme};
use crate::text::steps::STRIPES;

/// The columns of the widest tile.
const WIDEST: usize = 15;

/// What tells a riddle's cross and its wide clue from a number.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Signs {
    Plus,
    Brackets,
}

impl Signs {
    pub fn characters(self) -> [char; 2] {
        match self {
            Self::Plus => ['+', '+'],
            Self::Brackets => ['(', ')'],
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Content {
    Glyph(Glyph),
    Number(u8),
    /// A number between two signs, of which a narrow cell shows those that fit.
    Framed(Signs, u8),
    /// A chance of a mine that is neither 0 nor 1.
    Odds(f64),
    Dash,
    /// The letter of the side that counts the cell, or of its region.
    Letter(char),
    /// Only the ground, or its stripes.
    Nothing,
}

#[derive(Clone, Copy)]
pub(super) struct Look {
    pub content: Content,
    /// A sign that stands to the right of the content.
    pub tag: Option<char>,
    pub style: Style,
    /// The style of the outermost columns, if they have their own.
    pub edge: Option<Style>,
    /// The colour of every other column, if the cell is striped.
    pub stripe: Option<Color>,
}

impl Look {
    /// The edge's style, in a column that has it. A narrow cell can spare only its last.
    pub fn edge_at(&self, column: u16, width: u16) -> Option<Style> {
        self.edge.filter(|_| column + 1 == width || (column == 0 && width > 3))
    }

    /// The colour of one column of a tile.
    pub fn ground(&self, column: u16, width: u16) -> Color {
        let edge = self.edge_at(column, width).and_then(|edge| edge.bg);
        let stripe = self.stripe.filter(|_| column.is_multiple_of(2));
        edge.or(stripe).or(self.style.bg).unwrap_or_default()
    }

    /// The characters of the row with the mark, for a cell or a tile of this width.
    pub fn text(&self, width: u16, is_tile: bool, theme: &Theme) -> [char; WIDEST] {
        let mut text = [' '; WIDEST];
        let middle = usize::from(width - 1) / 2;
        let digit = |digit: u8| char::from(b'0' + digit);
        if self.stripe.is_some() && !is_tile {
            text = [STRIPES.chars().next().unwrap_or(' '); WIDEST];
        }
        match self.content {
            Content::Glyph(glyph) => text[middle] = theme.glyph(glyph),
            Content::Number(number) => text[middle] = digit(number),
            Content::Dash => text[middle] = '-',
            Content::Letter(letter) => text[middle] = letter,
            Content::Nothing => {}
            Content::Framed(signs, number) => {
                let [left, right] = signs.characters();
                let tag = self.tag.unwrap_or(right);
                let mut framed = Vec::from_iter(format!("{left}{number}{tag}").chars());
                if framed.len() > width.into() {
                    framed.remove(0);
                }
                framed.truncate(width.into());
                let start = (usize::from(width) - framed.len()) / 2;
                text[start..start + framed.len()].copy_from_slice(&framed);
                return text;
            }
            // Where cells touch, longer figures would run together. The point tells tenths from numbers.
            Content::Odds(odds) if !is_tile => {
                let tenths = (odds * 10.0).round().clamp(1.0, 9.0) as u8;
                text[..2].copy_from_slice(&['.', digit(tenths)]);
            }
            Content::Odds(odds) => {
                let percent = (odds * 100.0).round().clamp(1.0, 99.0) as u8;
                let tens = if percent < 10 { ' ' } else { digit(percent / 10) };
                text[middle - 1..=middle + 1].copy_from_slice(&[tens, digit(percent % 10), '%']);
            }
        }
        if let Some(tag) = self.tag {
            text[middle + 1] = tag;
        }
        text
    }
}
