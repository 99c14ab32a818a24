//! The sizes that a cell can be drawn in.

use minesweeper::Size;

/// The columns and rows that a cell takes. Twice as many columns as rows look square.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct CellShape {
    pub width: u16,
    pub height: u16,
}

const fn shape(width: u16, height: u16) -> CellShape {
    CellShape { width, height }
}

const SQUARES: [CellShape; 7] =
    [shape(4, 2), shape(6, 3), shape(8, 4), shape(10, 5), shape(12, 6), shape(14, 7), shape(16, 8)];
/// None is four rows high, since that has neither a middle row for a digit nor room for a large one.
const HEXAGONS: [CellShape; 7] =
    [shape(4, 2), shape(6, 2), shape(6, 3), shape(8, 3), shape(10, 5), shape(12, 5), shape(12, 6)];

impl CellShape {
    pub const SMALL: Self = Self::square(1);
    pub const WIDE: Self = shape(3, 1);

    pub const fn square(height: u16) -> Self {
        shape(2 * height, height)
    }

    /// The largest shape of two rows or more that `fits`.
    pub fn largest(size: Size, fits: impl Fn(Self) -> bool) -> Option<Self> {
        let shapes = if size.shape().staggers_rows() { HEXAGONS } else { SQUARES };
        shapes.into_iter().rfind(|&shape| fits(shape))
    }

    /// The columns by which every other row of a board is shifted.
    pub fn stagger(self, size: Size) -> u16 {
        if size.shape().staggers_rows() { self.width / 2 } else { 0 }
    }

    /// Whether cells are tiles, with room for brackets. Those of one row are only a mark or two.
    pub fn is_tile(self) -> bool {
        self.height > 1
    }

    pub fn is_honeycomb(self, size: Size) -> bool {
        self.is_tile() && size.shape().staggers_rows()
    }
}
