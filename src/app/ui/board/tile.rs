//! Drawing one cell, in any size.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::Style;

use super::geometry::Geometry;
use super::honeycomb::{self, Hexagon};
use super::large_marks::{self, Stamp};
use super::look::{Content, Look};
use super::view::Spot;
use crate::settings::{Charset, Glyph, Role, Theme};

/// A cell on the screen. One of two rows or more has a gap on its right, and part of a row above.
pub(super) struct CellTile<'a> {
    geometry: &'a Geometry,
    theme: &'a Theme,
    spot: Spot,
    is_hexagon: bool,
    /// Whether the tile is a patch of colour.
    is_filled: bool,
}

impl<'a> CellTile<'a> {
    pub fn new(geometry: &'a Geometry, theme: &'a Theme, spot: Spot) -> Self {
        let is_hexagon = geometry.shape.is_honeycomb(geometry.size);
        let has_blocks = match theme.charset {
            Charset::Unicode => true,
            // A hexagon's slopes take blocks that a console lacks.
            Charset::Console => !is_hexagon,
            Charset::Ascii => false,
        };
        Self { geometry, theme, spot, is_hexagon, is_filled: has_blocks && theme.has_tiles() }
    }

    /// The rows that are wholly the tile's.
    fn body(&self) -> Rect {
        let shape = self.geometry.shape;
        let has_lower_tip = self.is_hexagon && self.is_filled && !honeycomb::has_no_gaps(shape);
        let Position { x, y } = self.spot.corner;
        Rect::new(x, y + 1, shape.width - 1, shape.height - 1 - u16::from(has_lower_tip))
    }

    pub fn draw(&self, look: &Look, buffer: &mut Buffer) {
        if !self.geometry.shape.is_tile() {
            return self.draw_small(look, buffer);
        }
        let screen = self.theme.style(Role::Screen).bg.unwrap_or_default();
        let below = self.spot.corner.y + self.geometry.shape.height;
        let hexagon = Hexagon {
            shape: self.geometry.shape,
            corner: self.spot.corner,
            has_room_below: below != self.geometry.message.y,
        };
        match (self.is_filled, self.is_hexagon) {
            (true, true) => hexagon.paint(look, self.spot.cell, screen, buffer),
            (true, false) => self.paint_square(look, buffer),
            (false, true) => hexagon.outline(self.theme.style(Role::Border), buffer),
            (false, false) => {}
        }
        if !self.is_filled || !self.draw_large_mark(look, buffer) {
            self.draw_text(look, buffer);
        }
    }

    fn draw_small(&self, look: &Look, buffer: &mut Buffer) {
        let width = self.geometry.shape.width;
        let text = look.text(width, false, self.theme);
        for (column, mark) in (0..width).zip(text) {
            let corner = self.spot.corner;
            let Some(place) = buffer.cell_mut((corner.x + column, corner.y)) else { continue };
            place.set_char(mark).set_style(look.style);
            if let Some(edge) = look.edge_at(column, width) {
                place.set_style(edge);
            }
            // The stripes are in the ink, so a mark on them needs another.
            if look.stripe.is_some()
                && column == (width - 1) / 2
                && look.content != Content::Nothing
            {
                place.set_style(self.theme.style(Role::Seen));
            }
        }
    }

    fn paint_square(&self, look: &Look, buffer: &mut Buffer) {
        let body = self.body();
        let top =
            if body.height == 1 && self.theme.charset == Charset::Unicode { '▂' } else { '▄' };
        for column in 0..body.width {
            let ground = look.ground(column, body.width);
            for y in body.y - 1..body.bottom() {
                match buffer.cell_mut((body.x + column, y)) {
                    Some(place) if y < body.y => place.set_char(top).fg = ground,
                    Some(place) => place.bg = ground,
                    None => {}
                }
            }
        }
    }

    /// Tells whether the tile has room for a large mark, and there is one for its content.
    fn draw_large_mark(&self, look: &Look, buffer: &mut Buffer) -> bool {
        let area = self.body();
        let ink = self.ink(look).fg.or(self.theme.style(Role::Screen).fg).unwrap_or_default();
        let stamp = Stamp { area, has_half_row: !self.is_hexagon, ink };
        let is_drawn = match look.content {
            Content::Number(number) => {
                large_marks::number(number).is_some_and(|bitmap| stamp.bitmap(bitmap, buffer))
            }
            Content::Framed(signs, number) => {
                let is_drawn =
                    large_marks::number(number).is_some_and(|bitmap| stamp.bitmap(bitmap, buffer));
                if is_drawn {
                    stamp.signs(signs, buffer);
                }
                is_drawn
            }
            Content::Dash => stamp.bitmap(large_marks::DASH, buffer),
            Content::Glyph(glyph) if self.theme.charset == Charset::Unicode => {
                let picture = large_marks::picture(glyph, area.height);
                picture.inspect(|picture| stamp.picture(picture, buffer)).is_some()
            }
            _ => false,
        };
        let tag_place = buffer.cell_mut((area.right() - 1, area.y)).filter(|_| is_drawn);
        if let Some((tag, place)) = look.tag.zip(tag_place) {
            place.set_char(tag).set_style(without_ground(look.edge.unwrap_or(look.style)));
        }
        is_drawn
    }

    /// The style of a mark. That of a striped cell has the colour of its stripes for ink.
    fn ink(&self, look: &Look) -> Style {
        if look.stripe.is_some() { self.theme.style(Role::Seen) } else { look.style }
    }

    fn draw_text(&self, look: &Look, buffer: &mut Buffer) {
        let body = self.body();
        let fill = match look.content {
            Content::Glyph(Glyph::Covered) | Content::Letter(_) => self.theme.glyph(Glyph::Fill),
            Content::Glyph(Glyph::Counted) => self.theme.glyph(Glyph::Counted),
            _ => ' ',
        };
        let text = look.text(body.width, true, self.theme);
        let mark_y = body.y + (body.height - 1) / 2;
        let has_mark = fill == ' ' || matches!(look.content, Content::Letter(_));
        for y in (body.y..body.bottom()).filter(|&y| y == mark_y || !self.is_filled) {
            for (column, mark) in (0..body.width).zip(text) {
                let Some(place) = buffer.cell_mut((body.x + column, y)) else { continue };
                let edge = look.edge_at(column, body.width);
                let mut style = self.ink(look).patch(edge.unwrap_or_default());
                // A line under every row would look like ruled paper.
                if y + 1 < body.bottom() {
                    style = style.not_underlined();
                }
                let is_by_wall =
                    self.is_hexagon && body.width > 3 && [0, body.width - 1].contains(&column);
                let fill = if is_by_wall { ' ' } else { fill };
                let mark = if has_mark && y == mark_y && mark != ' ' { mark } else { fill };
                match self.is_filled {
                    true if mark == ' ' => continue,
                    true => place.set_char(mark).set_style(without_ground(style)),
                    false => place.set_char(mark).set_style(style),
                };
            }
        }
    }

    /// Draws a cursor's brackets: in the gaps beside the tile, or inside it if there are none.
    pub fn draw_brackets(&self, style: Style, buffer: &mut Buffer) {
        let body = self.body();
        let is_inside =
            self.is_hexagon && self.is_filled && honeycomb::has_no_gaps(self.geometry.shape);
        let columns = match is_inside {
            true => [Some(body.x), Some(body.right() - 1)],
            false => [body.x.checked_sub(1), Some(body.right())],
        };
        let has_bars = self.geometry.shape.height > 2 && self.theme.charset == Charset::Unicode;
        for y in body.y - 1..body.bottom() {
            let brackets = match y < body.y {
                true if has_bars && !self.is_hexagon => ['▗', '▖'],
                false if has_bars => ['▐', '▌'],
                false if y == body.y + (body.height - 1) / 2 => ['[', ']'],
                _ => continue,
            };
            for (x, bracket) in columns.into_iter().zip(brackets) {
                if let Some(place) = x.and_then(|x| buffer.cell_mut((x, y))) {
                    place.set_char(bracket).set_style(style);
                }
            }
        }
    }
}

fn without_ground(style: Style) -> Style {
    Style { bg: None, ..style }
}
