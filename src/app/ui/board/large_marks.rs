//! Cells so large that a character would be lost in them, with large digits and pictures.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::Color;
use ratatui::symbols::half_block;

use crate::settings::Glyph;

/// Five rows of five pixels.
pub type Bitmap = [u8; 5];
/// A row of block characters for each row of a tile below its top edge.
pub type Picture = &'static [&'static str];

pub const DASH: Bitmap = [0, 0, 0b01110, 0, 0];

const NUMBERS: [Bitmap; 8] = [
    [0b00100, 0b01100, 0b00100, 0b00100, 0b01110],
    [0b01110, 0b00010, 0b01110, 0b01000, 0b01110],
    [0b01110, 0b00010, 0b00110, 0b00010, 0b01110],
    [0b01010, 0b01010, 0b01110, 0b00010, 0b00010],
    [0b01110, 0b01000, 0b01110, 0b00010, 0b01110],
    [0b01110, 0b01000, 0b01110, 0b01010, 0b01110],
    [0b01110, 0b00010, 0b00010, 0b00100, 0b00100],
    [0b01110, 0b01010, 0b01110, 0b01010, 0b01110],
];

pub fn number(number: u8) -> Option<Bitmap> {
    NUMBERS.get(usize::from(number).checked_sub(1)?).copied()
}

/// Each keeps clear of the tile's edges, where its ink would run into the gaps. The flag's pole is
/// thinner than any stroke of a digit, so that it is read as neither a 1 nor a P.
pub fn picture(glyph: Glyph, tile_rows: u16) -> Option<Picture> {
    Some(match (glyph, tile_rows) {
        (Glyph::Flag, 3) => &["██▄", "▌  "],
        (Glyph::Flag, 4) => &[" ██▄▖", " ▛▀  ", " ▘   "],
        (Glyph::Mine | Glyph::Danger, 3) => &["▟█▙", "▝▀▘"],
        (Glyph::Mine | Glyph::Danger, 4) => &["▝▄█▄▘", "▝███▘", "▝ ▀ ▘"],
        (Glyph::WrongFlag, 3) => &["▀▄▀", "▀ ▀"],
        (Glyph::WrongFlag, 4) => &["▀▄ ▄▀", " ▄▀▄ ", "▀   ▀"],
        (Glyph::Safe, 3) => &["▖▗▛", "▝▀ "],
        (Glyph::Safe, 4) => &["   ▗▛", "▜▖▟▘ ", " ▀▘  "],
        (Glyph::Start, 3) => &["█▀█", "▀▀▀"],
        (Glyph::Start, 4) => &[" ▄▄▄ ", " █▄█ "],
        (Glyph::Question, 4) => &[" ▀▀█ ", "  ▀  ", "  ▀  "],
        _ => return None,
    })
}

/// A cell of three or four rows, drawn in pixels that are half a row high. The first is the gap above it.
pub struct LargeTile {
    pub width: u16,
    pub rows: u16,
    /// Whether its corners are cut.
    pub is_hexagon: bool,
    pub bitmap: Option<Bitmap>,
    pub ink: Color,
    pub ground: Color,
    pub screen: Color,
}

impl LargeTile {
    fn pixel(&self, x: u16, pixel_row: u16) -> Color {
        let height = 2 * self.rows - 1;
        let Some(y) = pixel_row.checked_sub(1) else { return self.screen };
        let from_corner = x.min(self.width - 1 - x) + y.min(height - 1 - y);
        if self.is_hexagon && from_corner < self.rows - 2 {
            return self.screen;
        }
        let margin = (self.width - 5) / 2;
        let pixels = y.checked_sub(margin).and_then(|y| self.bitmap?.get(usize::from(y)).copied());
        let is_lit =
            |pixels: u8| (margin..margin + 5).contains(&x) && pixels >> (margin + 4 - x) & 1 == 1;
        if pixels.is_some_and(is_lit) { self.ink } else { self.ground }
    }

    /// Lays a picture over the painted tile.
    pub fn paint_picture(&self, picture: Picture, corner: Position, buffer: &mut Buffer) {
        for (y, row) in (corner.y + 1..).zip(picture) {
            for (x, block) in (corner.x + 1..).zip(row.chars()) {
                let Some(place) = buffer.cell_mut((x, y)) else { continue };
                match block {
                    ' ' => continue,
                    // Some fonts leave seams between full blocks.
                    '█' => place.set_char(' ').set_bg(self.ink),
                    _ => place.set_char(block).set_fg(self.ink).set_bg(self.ground),
                };
            }
        }
    }

    /// The buffer must be blank there, since most places only get a background.
    pub fn paint(&self, corner: Position, buffer: &mut Buffer) {
        let area = Rect::new(corner.x, corner.y, self.width, self.rows).intersection(buffer.area);
        let is_plain = self.bitmap.is_none() && !self.is_hexagon;
        for line in area.rows().filter(|line| !line.is_empty()) {
            let row = line.y - corner.y;
            let first = buffer.index_of(line.x, line.y);
            for (x, place) in (0..).zip(&mut buffer.content[first..first + usize::from(line.width)])
            {
                if is_plain && row > 0 {
                    place.bg = self.ground;
                    continue;
                }
                let [upper, lower] = [0, 1].map(|half| self.pixel(x, 2 * row + half));
                // The terminal's own background can only be a background.
                match (upper, lower) {
                    _ if upper == lower => place.set_bg(upper),
                    (_, Color::Reset) => {
                        place.set_char(half_block::UPPER).set_fg(upper).set_bg(lower)
                    }
                    _ => place.set_char(half_block::LOWER).set_fg(lower).set_bg(upper),
                };
            }
        }
    }
}
