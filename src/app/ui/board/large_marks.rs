//! Marks five pixels high, for cells so large that a character would be lost in them.

use ratatui::symbols::half_block;

use crate::settings::Glyph;

/// Five rows of five pixels.
pub type Bitmap = [u8; 5];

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

pub fn glyph(glyph: Glyph) -> Option<Bitmap> {
    Some(match glyph {
        Glyph::Flag => [0b01110, 0b01111, 0b01110, 0b01000, 0b01000],
        Glyph::Mine | Glyph::Danger => [0b10101, 0b01110, 0b11111, 0b01110, 0b10101],
        Glyph::WrongFlag => [0b10001, 0b01010, 0b00100, 0b01010, 0b10001],
        Glyph::Safe => [0b00000, 0b00001, 0b00010, 0b10100, 0b01000],
        Glyph::Question => [0b01110, 0b00010, 0b00100, 0b00000, 0b00100],
        _ => return None,
    })
}

/// The character at a place in a tile of 7 by 3 characters. It leaves a margin of one pixel at
/// the sides and below; the one above is the half row that every large tile begins with.
pub fn at(bitmap: &Bitmap, x: u16, y: u16) -> char {
    let is_lit = |pixel_row: u16| {
        let pixels = bitmap.get(usize::from(pixel_row));
        (1..=5).contains(&x) && pixels.is_some_and(|pixels| pixels >> (5 - x) & 1 == 1)
    };
    match (is_lit(2 * y), is_lit(2 * y + 1)) {
        (true, true) => half_block::FULL,
        (true, false) => half_block::UPPER,
        (false, true) => half_block::LOWER,
        (false, false) => ' ',
    }
}
