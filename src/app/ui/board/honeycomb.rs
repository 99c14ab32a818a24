//! Hexagons of two rows or more. Their sloping sides are blocks of one to eight eighths of a row.
//!
//! A character holds two colours at most. So from three rows on, a hexagon keeps its tips within
//! its own rows, with a gap around it. At two rows the tips of two hexagons share a row with no gap,
//! and three shades tell them apart.

use minesweeper::Cell;
use ratatui::buffer::Buffer;
use ratatui::layout::Position;
use ratatui::style::{Color, Style};

use super::cell_shape::CellShape;
use super::look::Look;

const EIGHTHS: [char; 9] = [' ', '▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];
/// How far apart the three shades of a true colour are, in each of its channels.
const SHADE_STEP: i8 = 7;

pub(super) fn has_no_gaps(shape: CellShape) -> bool {
    shape.height == 2
}

/// One of three, such that no two cells that touch have the same.
pub(super) fn shade(cell: Cell) -> usize {
    (cell.col() + 2 * (cell.row() % 2)) % 3
}

/// The eighths of its first row that a hexagon fills in a column. Its last column is its gap or wall.
fn tip(shape: CellShape, column: u16) -> usize {
    let half = shape.width / 2;
    let from_wall = half - column.abs_diff(half - 1);
    usize::from(match shape.width {
        _ if has_no_gaps(shape) => 6 * from_wall / half,
        6 => 2 + 2 * from_wall,
        _ => (8 * from_wall + half / 2) / half,
    })
}

/// Whether a place in a hexagon's first row shows more of the hexagon above. It is `from_left`
/// columns along the row, or else before its start.
pub(super) fn belongs_above(shape: CellShape, from_left: Option<u16>) -> bool {
    has_no_gaps(shape) && from_left.is_none_or(|x| tip(shape, x % shape.width) < 4)
}

pub(super) struct Hexagon {
    pub shape: CellShape,
    pub corner: Position,
    /// Whether the row below is free for the lower tip, where that reaches into it.
    pub has_room_below: bool,
}

impl Hexagon {
    /// The buffer must have the screen's colours there, and rows must be painted from the top.
    pub fn paint(&self, look: &Look, cell: Cell, screen: Color, buffer: &mut Buffer) {
        if has_no_gaps(self.shape) {
            self.paint_without_gaps(look, shade(cell), screen, buffer);
        } else {
            self.paint_with_gaps(look, screen, buffer);
        }
    }

    fn set(&self, buffer: &mut Buffer, column: i16, row: u16, block: char, style: Style) {
        let x = self.corner.x.checked_add_signed(column);
        if let Some(place) = x.and_then(|x| buffer.cell_mut((x, self.corner.y + row))) {
            place.set_char(block).set_style(style);
        }
    }

    fn paint_with_gaps(&self, look: &Look, screen: Color, buffer: &mut Buffer) {
        let CellShape { width, height } = self.shape;
        for column in 0..width - 1 {
            let ground = look.ground(column, width - 1);
            let tip = tip(self.shape, column);
            for row in 0..height {
                // Some fonts leave seams between full blocks.
                let (block, style) = match row {
                    0 if tip < 8 => (EIGHTHS[tip], Style::new().fg(ground)),
                    _ if row + 1 == height => {
                        (EIGHTHS[8 - tip], Style::new().fg(screen).bg(ground))
                    }
                    _ => (' ', Style::new().bg(ground)),
                };
                self.set(buffer, column as i16, row, block, style);
            }
        }
    }

    /// A wall is half of this hexagon and half of the next, and each sets only its own colour.
    fn paint_without_gaps(&self, look: &Look, shade: usize, screen: Color, buffer: &mut Buffer) {
        let width = self.shape.width;
        let ground = |column| shaded(look.ground(column, width - 1), shade);
        for column in 0..width - 1 {
            let x = column as i16;
            self.set(
                buffer,
                x,
                0,
                EIGHTHS[tip(self.shape, column)],
                Style::new().fg(ground(column)),
            );
            self.set(buffer, x, 1, ' ', Style::new().bg(ground(column)));
            if self.has_room_below {
                let tip_below = tip(self.shape, (column + width / 2) % width);
                self.set(
                    buffer,
                    x,
                    2,
                    EIGHTHS[tip_below],
                    Style::new().fg(screen).bg(ground(column)),
                );
            }
        }
        let left = self.corner.x.checked_sub(1).and_then(|x| buffer.cell((x, self.corner.y + 1)));
        let left_half = left.filter(|wall| wall.symbol() == "▌").map_or(screen, |wall| wall.fg);
        self.set(buffer, -1, 1, '▌', Style::new().fg(left_half).bg(ground(0)));
        self.set(buffer, width as i16 - 1, 1, '▌', Style::new().fg(ground(width - 2)));
    }

    /// Draws the six sides as lines, for a theme or a terminal without blocks of colour.
    pub fn outline(&self, style: Style, buffer: &mut Buffer) {
        let CellShape { width, height } = self.shape;
        let left = (width as i16 - 2) / 4;
        let right = left + width as i16 / 2;
        self.set(buffer, left, 0, '╱', style);
        self.set(buffer, right, 0, '╲', style);
        for row in 1..height {
            self.set(buffer, -1, row, '│', style);
            self.set(buffer, width as i16 - 1, row, '│', style);
        }
        if self.has_room_below {
            self.set(buffer, left, height, '╲', style);
            self.set(buffer, right, height, '╱', style);
        }
    }
}

/// Only a true colour can be shaded finely enough.
fn shaded(colour: Color, shade: usize) -> Color {
    let Color::Rgb(red, green, blue) = colour else { return colour };
    let by = [0, -SHADE_STEP, SHADE_STEP][shade];
    let [red, green, blue] = [red, green, blue].map(|channel| channel.saturating_add_signed(by));
    Color::Rgb(red, green, blue)
}
