//! The classic board, on which a cell touches the eight around it.

use super::geometry::{DIRECTIONS, Geometry, Offset};

/// The offsets of the neighbours, row by row. The fast paths rely on that order.
const OFFSETS: [Offset; DIRECTIONS] =
    [(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)];

pub(crate) const SQUARE: Geometry =
    Geometry { even_rows: OFFSETS, odd_rows: OFFSETS, wraps: false, level_mines: [10, 40, 99] };

const ROW_ABOVE: u8 = 0b0000_0111;
const ROW_BELOW: u8 = 0b1110_0000;
const COLUMN_LEFT: u8 = 0b0010_1001;
const COLUMN_RIGHT: u8 = 0b1001_0100;

/// The fast path of `Size::directions`: all but those that cross an edge.
#[inline]
pub(crate) fn directions(row: usize, col: usize, width: usize, height: usize) -> u8 {
    let only_if = |is_at_edge: bool, bits: u8| if is_at_edge { bits } else { 0 };
    let rows = only_if(row == 0, ROW_ABOVE) | only_if(row + 1 == height, ROW_BELOW);
    let cols = only_if(col == 0, COLUMN_LEFT) | only_if(col + 1 == width, COLUMN_RIGHT);
    !(rows | cols)
}
