//! Painting cells. The cost is that of the cells in view, whatever the size of the rest.

use std::time::Instant;

use minesweeper::Cell;
use minesweeper::solver::Analysis;
use ratatui::buffer::Buffer;
use ratatui::layout::Position;
use ratatui::style::Style;

use super::faces::{Face, Faces};
use super::geometry::CellShape;
use super::highlight::Highlight;
use super::large_marks::{self, Bitmap};
use super::pencil::Pencil;
use super::pointer::Pointer;
use super::wave::Wave;
use crate::settings::{Charset, Glyph, Role, Theme};

/// The columns of the widest tile.
const WIDEST: usize = 7;

#[derive(Clone, Copy)]
enum Content {
    Glyph(Glyph),
    Number(u8),
    /// A chance of a mine that is neither 0 nor 1.
    Odds(f64),
    Dash,
    /// Where there is no colour, the letter of a number that sees the cell.
    Tag(char),
    TaggedNumber(u8, char),
}

/// A cell before the theme is applied.
struct Look {
    content: Content,
    ground: Role,
    /// It is laid over the ground.
    role: Option<Role>,
}

pub(super) struct Painter<'a, F> {
    pub faces: &'a F,
    pub theme: &'a Theme,
    pub shape: CellShape,
    pub cursor: Option<Cell>,
    pub pointer: &'a Pointer,
    pub highlights: &'a [Highlight],
    pub odds: Option<&'a Analysis>,
    pub pencil: &'a Pencil,
    pub wave: Option<&'a Wave>,
    pub now: Instant,
}

impl<F: Faces> Painter<'_, F> {
    fn look(&self, cell: Cell) -> Look {
        let is_checked = !self.shape.has_gaps() && (cell.row() + cell.col()) % 2 == 1;
        let ground = if is_checked { Role::CoveredAlt } else { Role::Covered };
        let covered = |glyph, role| Look { content: Content::Glyph(glyph), ground, role };
        let open = |content, role| Look { content, ground: Role::Open, role };
        match self.faces.face(cell) {
            Face::Blank => open(Content::Glyph(Glyph::Zero), None),
            Face::Hidden => open(Content::Dash, Some(Role::Finished)),
            Face::Number(number) => {
                open(Content::Number(number), Some(Role::NUMBERS[usize::from(number) - 1]))
            }
            Face::Finished(number) => open(Content::Number(number), Some(Role::Finished)),
            Face::Overflagged(number) => open(Content::Number(number), Some(Role::WrongFlag)),
            Face::Exploded => covered(Glyph::Mine, Some(Role::Exploded)),
            Face::WrongFlag => covered(Glyph::WrongFlag, Some(Role::WrongFlag)),
            Face::Flag => covered(Glyph::Flag, Some(Role::Flag)),
            Face::Mine => covered(Glyph::Mine, Some(Role::Mine)),
            _ if self.pointer.presses(cell) => {
                let glyph = if self.theme.has_tiles() { Glyph::Zero } else { Glyph::Covered };
                Look { ground: Role::Pressed, ..covered(glyph, None) }
            }
            _ if let Some((glyph, role)) = self.pencil.at(cell) => covered(glyph, Some(role)),
            Face::Start => covered(Glyph::Start, Some(Role::Safe)),
            face => match self.odds.and_then(|odds| odds.odds(cell)) {
                Some(0.0) => covered(Glyph::Safe, Some(Role::Safe)),
                Some(1.0) => covered(Glyph::Danger, Some(Role::Settled)),
                Some(odds) if !self.faces.is_far(cell) => Look {
                    content: Content::Odds(odds),
                    ground: Role::Odds,
                    role: Some(Role::of_risk(odds)),
                },
                // Cells far from any number all have the same odds, which would drown the rest. So
                // they are not shaded, and small ones are left bare.
                Some(odds) if self.shape.has_gaps() => {
                    Look { content: Content::Odds(odds), ground, role: Some(Role::Question) }
                }
                _ if face == Face::Question => covered(Glyph::Question, Some(Role::Question)),
                _ => covered(Glyph::Covered, None),
            },
        }
    }

    fn styled(&self, cell: Cell) -> (Content, Style) {
        let Look { mut content, ground, mut role } = self.look(cell);
        let mut style = self.theme.style(ground);
        if let Some(wave) = self.wave.filter(|wave| wave.covers(cell, self.now)) {
            style = style.patch(self.theme.style(wave.role));
        }
        if let Some(highlight) = self.highlights.iter().find(|highlight| highlight.cell == cell) {
            let tag = highlight.tag.filter(|_| !self.theme.has_tiles());
            content = match (highlight.glyph, tag, content) {
                (Some(glyph), ..) => Content::Glyph(glyph),
                (None, Some(tag), Content::Number(number)) => Content::TaggedNumber(number, tag),
                (None, Some(tag), _) => Content::Tag(tag),
                (None, None, content) => content,
            };
            role = Some(highlight.role);
        }
        // A dim ground lets marks stand out, so they and the cursor are not dimmed with it.
        if let Some(role) = role {
            style = style.not_dim().patch(self.theme.style(role));
        }
        // The cursor gives way to a pressed cell and to the fatal mine, which say where it is.
        if self.cursor == Some(cell) && ground != Role::Pressed && role != Some(Role::Exploded) {
            let cursor = if ground == Role::Open { Role::CursorOpen } else { Role::Cursor };
            style = style.not_dim().patch(self.theme.style(cursor));
        }
        (content, style)
    }

    /// The characters of the row with the mark, for a tile of this width.
    fn text(&self, content: Content, width: u16) -> [char; WIDEST] {
        let mut text = [' '; WIDEST];
        let middle = usize::from(width - 1) / 2;
        let digit = |digit: u8| char::from(b'0' + digit);
        match content {
            Content::Glyph(glyph) => text[middle] = self.theme.glyph(glyph),
            Content::Number(number) => text[middle] = digit(number),
            Content::Dash => text[middle] = '-',
            Content::Tag(tag) => text[middle] = tag,
            Content::TaggedNumber(number, tag) => {
                text[middle..=middle + 1].copy_from_slice(&[digit(number), tag]);
            }
            // Where cells touch, longer figures would run together, so only the tenths are shown.
            Content::Odds(odds) if !self.shape.has_gaps() => {
                text[middle] = digit((odds * 10.0).round().clamp(1.0, 9.0) as u8);
            }
            Content::Odds(odds) => {
                let percent = (odds * 100.0).round().clamp(1.0, 99.0) as u8;
                let tens = if percent < 10 { ' ' } else { digit(percent / 10) };
                text[middle - 1..=middle + 1].copy_from_slice(&[tens, digit(percent % 10), '%']);
            }
        }
        text
    }

    fn bitmap(&self, content: Content) -> Option<Bitmap> {
        match content {
            _ if self.shape.height < 4 || !self.has_blocks() => None,
            Content::Number(number) => large_marks::number(number),
            Content::Dash => Some(large_marks::DASH),
            Content::Glyph(glyph) => large_marks::glyph(glyph),
            Content::Odds(_) | Content::Tag(_) | Content::TaggedNumber(..) => None,
        }
    }

    fn has_blocks(&self) -> bool {
        self.theme.has_tiles() && self.theme.charset != Charset::Ascii
    }

    pub fn paint(&self, cell: Cell, corner: Position, buffer: &mut Buffer) {
        let (content, style) = self.styled(cell);
        if self.shape.has_gaps() {
            self.paint_tile(content, style, corner, buffer);
        } else {
            let text = self.text(content, self.shape.width);
            write(buffer, corner, &text[..self.shape.width.into()], style);
        }
    }

    /// The part of its first row that a tile covers, which puts its mark nearest to its middle.
    fn top_edge(&self) -> char {
        match (self.theme.charset, self.shape.height) {
            (Charset::Unicode, 2) => '▂',
            (Charset::Unicode, 3) => '▆',
            _ => '▄',
        }
    }

    /// A large cell has a gap of one column on its right, and of part of a row above.
    fn paint_tile(&self, content: Content, style: Style, corner: Position, buffer: &mut Buffer) {
        let width = self.shape.width - 1;
        let whole_rows = self.shape.height - 1;
        if let Some(ground) = style.bg.filter(|_| self.has_blocks()) {
            let edge = [self.top_edge(); WIDEST];
            write(buffer, corner, &edge[..width.into()], Style::new().fg(ground));
        }
        let is_covered = matches!(content, Content::Glyph(Glyph::Covered));
        let fill = if is_covered { self.theme.glyph(Glyph::Fill) } else { ' ' };
        let bitmap = self.bitmap(content);
        for row in 0..whole_rows {
            let text = match &bitmap {
                Some(bitmap) => std::array::from_fn(|x| large_marks::at(bitmap, x as u16, row)),
                None if row == (whole_rows - 1) / 2 && fill == ' ' => self.text(content, width),
                None => [fill; WIDEST],
            };
            let start = Position::new(corner.x, corner.y + 1 + row);
            write(buffer, start, &text[..width.into()], style);
        }
    }
}

/// Writes as much of a row of a tile as is on the screen.
fn write(buffer: &mut Buffer, start: Position, text: &[char], style: Style) {
    for (x, &mark) in (start.x..).zip(text) {
        if let Some(place) = buffer.cell_mut((x, start.y)) {
            place.set_char(mark).set_style(style);
        }
    }
}
