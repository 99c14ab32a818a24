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
use super::large_marks::{self, Bitmap, LargeTile};
use super::pointer::Pointer;
use super::view::Spot;
use super::wave::Wave;
use crate::proof::Claim;
use crate::session::Marks;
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
    /// This role is laid over the ground.
    role: Option<Role>,
}

pub(super) struct Painter<'a, F> {
    pub faces: &'a F,
    pub theme: &'a Theme,
    pub shape: CellShape,
    pub cursor: Option<Cell>,
    pub(super) pointer: &'a Pointer,
    pub highlights: &'a [Highlight],
    pub odds: Option<&'a Analysis>,
    pub pencil: Option<&'a Marks>,
    /// The cells that the number in question counts.
    pub counted: Vec<Cell>,
    pub wave: Option<&'a Wave>,
    pub now: Instant,
}

impl<F: Faces> Painter<'_, F> {
    /// Cells that touch on the screen are told apart by their shade. Staggered rows take three.
    fn covered_ground(&self, cell: Cell) -> Role {
        let shade = match self.faces.size().shape().staggers_rows() {
            _ if self.shape.has_gaps() => 0,
            true => (cell.col() + 2 * (cell.row() % 2)) % 3,
            false => (cell.row() + cell.col()) % 2,
        };
        [Role::Covered, Role::CoveredAlt, Role::CoveredThird][shade]
    }

    fn look(&self, cell: Cell) -> Look {
        let is_counted = self.counted.contains(&cell);
        let ground = if is_counted { Role::Counted } else { self.covered_ground(cell) };
        let open_ground = if is_counted { Role::CountedOpen } else { Role::Open };
        let covered = |glyph, role| Look { content: Content::Glyph(glyph), ground, role };
        let open = |content, role| Look { content, ground: open_ground, role };
        let pencilled = self.pencil.and_then(|pencil| pencil.0.get(&cell));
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
            _ if self.pointer.presses(cell, self.faces.size()) => {
                let glyph = if self.theme.has_tiles() { Glyph::Zero } else { Glyph::Covered };
                Look { ground: Role::Pressed, ..covered(glyph, None) }
            }
            _ if pencilled == Some(&Claim::Mine) => {
                covered(Glyph::PencilMine, Some(Role::PencilMine))
            }
            _ if pencilled.is_some() => covered(Glyph::PencilSafe, Some(Role::PencilSafe)),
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
                // they are left bare, and the key under the board gives their figure.
                _ if face == Face::Question => covered(Glyph::Question, Some(Role::Question)),
                _ if is_counted => covered(Glyph::Counted, None),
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
        // Between brackets a flag keeps its colours too, so that it is seen as it is placed.
        let keeps_its_look = ground == Role::Pressed
            || role == Some(Role::Exploded)
            || (role == Some(Role::Flag) && self.shape.has_gaps());
        if self.cursor == Some(cell) && !keeps_its_look {
            let cursor = if matches!(ground, Role::Open | Role::CountedOpen) {
                Role::CursorOpen
            } else {
                Role::Cursor
            };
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
            _ if self.shape.height < 3 || !self.has_blocks() => None,
            Content::Number(number) => large_marks::number(number),
            Content::Dash => Some(large_marks::DASH),
            _ => None,
        }
    }

    fn has_blocks(&self) -> bool {
        self.theme.has_tiles() && self.theme.charset != Charset::Ascii
    }

    pub fn paint(&self, spot: Spot, buffer: &mut Buffer) {
        let (content, mut style) = self.styled(spot.cell);
        if spot.is_repeat {
            let lit = self.counted.contains(&spot.cell).then_some(style.bg).flatten();
            let role =
                if self.faces.face(spot.cell).is_open() { Role::RepeatOpen } else { Role::Repeat };
            style = self.theme.style(role);
            style.bg = lit.or(style.bg);
        }
        if self.shape.has_gaps() {
            self.paint_tile(content, style, spot.corner, buffer);
        } else {
            let text = self.text(content, self.shape.width);
            write(buffer, spot.corner, &text[..self.shape.width.into()], style);
        }
    }

    /// A large cell has a gap of one column on its right, and of part of a row above.
    fn paint_tile(&self, content: Content, style: Style, corner: Position, buffer: &mut Buffer) {
        let width = self.shape.width - 1;
        let whole_rows = self.shape.height - 1;
        let bitmap = self.bitmap(content);
        let is_hexagon = self.faces.size().shape().staggers_rows();
        let is_unicode = self.theme.charset == Charset::Unicode;
        if let Some(ground) = style.bg.filter(|_| self.has_blocks()) {
            let ink = style.fg.or(self.theme.style(Role::Screen).fg).unwrap_or_default();
            let screen = self.theme.style(Role::Screen).bg.unwrap_or_default();
            let tile = LargeTile {
                width,
                rows: self.shape.height,
                is_hexagon,
                bitmap,
                ink,
                ground,
                screen,
            };
            if whole_rows == 1 {
                let edge = if is_unicode { '▂' } else { '▄' };
                write(buffer, corner, &[edge; 3], Style::new().fg(ground));
            } else {
                tile.paint(corner, buffer);
            }
            // A round picture in the screen's own colour would leave only a ring of a hexagon.
            if let Content::Glyph(glyph) = content
                && let Some(picture) = large_marks::picture(glyph, self.shape.height)
                && is_unicode
                && !(is_hexagon && glyph == Glyph::Danger && ink == screen)
            {
                return tile.paint_picture(picture, corner, buffer);
            }
            let is_blank = matches!(content, Content::Glyph(glyph) if self.theme.glyph(glyph) == ' ' && self.theme.glyph(Glyph::Fill) == ' ');
            if bitmap.is_some() || (is_blank && whole_rows > 1) {
                return;
            }
        }
        let fill = match content {
            Content::Glyph(Glyph::Covered) | Content::Tag(_) => self.theme.glyph(Glyph::Fill),
            Content::Glyph(Glyph::Counted) => self.theme.glyph(Glyph::Counted),
            _ => ' ',
        };
        let mark_row = (whole_rows - 1) / 2;
        for row in (0..whole_rows).filter(|&row| row == mark_row || !self.has_blocks()) {
            let has_mark = row == mark_row && (fill == ' ' || matches!(content, Content::Tag(_)));
            let text = if has_mark { self.text(content, width) } else { [fill; WIDEST] };
            // A line under every row would look like ruled paper.
            let style = if row + 1 < whole_rows { style.not_underlined() } else { style };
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
