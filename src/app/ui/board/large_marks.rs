//! Cells so large that a character would be lost in them, with large digits and pictures.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Color;

use super::look::Signs;
use crate::settings::Glyph;

/// Five rows of five pixels.
pub type Bitmap = [u8; 5];
/// Rows of block characters.
pub type Picture = &'static [&'static str];

pub const DASH: Bitmap = [0, 0, 0b01110, 0, 0];

const NUMBERS: [Bitmap; 10] = [
    [0b01110, 0b01010, 0b01010, 0b01010, 0b01110],
    [0b00100, 0b01100, 0b00100, 0b00100, 0b01110],
    [0b01110, 0b00010, 0b01110, 0b01000, 0b01110],
    [0b01110, 0b00010, 0b00110, 0b00010, 0b01110],
    [0b01010, 0b01010, 0b01110, 0b00010, 0b00010],
    [0b01110, 0b01000, 0b01110, 0b00010, 0b01110],
    [0b01110, 0b01000, 0b01110, 0b01010, 0b01110],
    [0b01110, 0b00010, 0b00010, 0b00100, 0b00100],
    [0b01110, 0b01010, 0b01110, 0b01010, 0b01110],
    [0b01110, 0b01010, 0b01110, 0b00010, 0b01110],
];

pub fn number(number: u8) -> Option<Bitmap> {
    NUMBERS.get(usize::from(number)).copied()
}

/// The picture for a tile with so many whole rows. Each keeps clear of the tile's edges, where its ink would run into the gaps. The flag's pole is
/// thinner than any stroke of a digit, so that it is read as neither a 1 nor a P.
pub fn picture(glyph: Glyph, rows: u16) -> Option<Picture> {
    Some(match (glyph, rows) {
        (Glyph::Flag, 2) => &["██▄", "▌  "],
        (Glyph::Flag, 3..) => &[" ██▄▖", " ▛▀  ", " ▘   "],
        (Glyph::Mine | Glyph::Danger, 2) => &["▟█▙", "▝▀▘"],
        (Glyph::Mine | Glyph::Danger, 3..) => &["▝▄█▄▘", "▝███▘", "▝ ▀ ▘"],
        (Glyph::WrongFlag | Glyph::PencilMine, 2) => &["▀▄▀", "▀ ▀"],
        (Glyph::WrongFlag | Glyph::PencilMine, 3..) => &["▀▄ ▄▀", " ▄▀▄ ", "▀   ▀"],
        (Glyph::Safe, 2) => &["▖▗▛", "▝▀ "],
        (Glyph::Safe, 3..) => &["   ▗▛", "▜▖▟▘ ", " ▀▘  "],
        (Glyph::PencilSafe, 2) => &["▗▖▗", "▘▝▘"],
        (Glyph::PencilSafe, 3..) => &["▗▄▖ ▗", "▛ ▜▄▛"],
        (Glyph::Start, 2) => &["█▀█", "▀▀▀"],
        (Glyph::Start, 3..) => &[" ▄▄▄ ", " █▄█ "],
        (Glyph::Question, 3..) => &[" ▀▀█ ", "  ▀  ", "  ▀  "],
        _ => return None,
    })
}

/// From so many whole rows on, a mark is drawn twice as large.
const ROWS_TO_DOUBLE: u16 = 6;
/// The block characters, each at the index whose bits are its quarters, from the top left.
const QUARTERS: &str = " ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█";

/// The part of a painted tile that a mark may take.
pub struct Stamp {
    /// The tile's whole rows.
    pub area: Rect,
    /// Whether the lower half of the row above is the tile's too.
    pub has_half_row: bool,
    pub ink: Color,
}

impl Stamp {
    fn scale(&self) -> u16 {
        if self.area.height >= ROWS_TO_DOUBLE { 2 } else { 1 }
    }

    /// Draws a bitmap in pixels that are half a row high, if there is room, and tells whether there is.
    pub fn bitmap(&self, bitmap: Bitmap, buffer: &mut Buffer) -> bool {
        let scale = self.scale();
        let side = 5 * scale;
        let half_row = u16::from(self.has_half_row);
        let Some(spare) = (2 * self.area.height + half_row).checked_sub(side) else { return false };
        let top = 2 * self.area.y - half_row + spare / 2;
        let left = self.area.x + (self.area.width - side) / 2;
        for y in 0..side {
            for x in
                (0..side).filter(|x| bitmap[usize::from(y / scale)] >> (4 - x / scale) & 1 == 1)
            {
                self.set_pixel(left + x, top + y, buffer);
            }
        }
        true
    }

    /// Draws the signs around a large digit: a plus on each side, or a pair of brackets.
    pub fn signs(&self, signs: Signs, buffer: &mut Buffer) {
        let Rect { x, y, width, height } = self.area;
        let middle = 2 * y + height - 1;
        let room = (width - 3 * self.scale()) / 2;
        let [left, right] = signs.characters();
        for (edge, inwards, sign) in [(x, 1, left), (x + width - 1, -1, right)] {
            let column = |steps: u16| edge.saturating_add_signed(inwards * steps as i16);
            match signs {
                _ if room < 3 || (room < 4 && signs == Signs::Plus) => {
                    let sign = if signs == Signs::Plus { '╋' } else { sign };
                    if let Some(place) = buffer.cell_mut((column(room / 3), middle / 2)) {
                        place.set_char(sign).set_fg(self.ink);
                    }
                }
                Signs::Plus => {
                    for (steps, y) in
                        [(0, middle), (1, middle - 1), (1, middle), (1, middle + 1), (2, middle)]
                    {
                        self.set_pixel(column(steps), y, buffer);
                    }
                }
                Signs::Brackets => {
                    let reach = 2 * self.scale();
                    for y in middle - reach..=middle + reach {
                        self.set_pixel(column(0), y, buffer);
                    }
                    for y in [middle - reach - 1, middle + reach + 1] {
                        self.set_pixel(column(1), y, buffer);
                    }
                }
            }
        }
    }

    fn set_pixel(&self, x: u16, y: u16, buffer: &mut Buffer) {
        let Some(place) = buffer.cell_mut((x, y / 2)) else { return };
        let mut halves = [place.bg, if place.symbol() == "▄" { place.fg } else { place.bg }];
        halves[usize::from(y % 2)] = self.ink;
        let [upper, lower] = halves;
        // Some fonts leave seams between full blocks.
        place.set_char(if upper == lower { ' ' } else { '▄' }).set_fg(lower).set_bg(upper);
    }

    pub fn picture(&self, picture: Picture, buffer: &mut Buffer) {
        let scale = self.scale();
        let width = picture[0].chars().count() as u16 * scale;
        let height = picture.len() as u16 * scale;
        let left = self.area.x + self.area.width.saturating_sub(width) / 2;
        let top = self.area.y + (self.area.height - height) / 2;
        for (y, row) in (0..height).map(|y| (y, picture[usize::from(y / scale)])) {
            for x in 0..width {
                let mut block = row.chars().nth(usize::from(x / scale)).unwrap_or(' ');
                if scale == 2 {
                    let quarters = QUARTERS.chars().position(|known| known == block).unwrap_or(0);
                    block = if quarters >> (2 * (y % 2) + x % 2) & 1 == 1 { '█' } else { ' ' };
                }
                match (block, buffer.cell_mut((left + x, top + y))) {
                    (' ', _) | (_, None) => {}
                    ('█', Some(place)) => place.bg = self.ink,
                    (_, Some(place)) => place.set_char(block).fg = self.ink,
                }
            }
        }
    }
}
