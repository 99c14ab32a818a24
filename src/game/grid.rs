//! Places on a board, its size, and the neighbours that its shape gives each cell.

use std::fmt;
use std::ops::Range;

use super::bits::positions;
use super::shape::{Offset, Shape, UNUSED, square};

/// A place on a board. Rows and columns count from 0 in code; it prints as `ROW,COL` from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    row: usize,
    col: usize,
}

impl Cell {
    /// The cell in this row and column, from 0 at the top left.
    pub const fn new(row: usize, col: usize) -> Self {
        Self { row, col }
    }

    /// The cell's row, from 0.
    pub const fn row(self) -> usize {
        self.row
    }

    /// The cell's column, from 0.
    pub const fn col(self) -> usize {
        self.col
    }

    /// The square of the straight-line distance to another cell.
    pub const fn distance_squared(self, other: Self) -> usize {
        let down = self.row.abs_diff(other.row);
        let across = self.col.abs_diff(other.col);
        down.saturating_pow(2).saturating_add(across.saturating_pow(2))
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{},{}", self.row.saturating_add(1), self.col.saturating_add(1))
    }
}

/// The width, height and shape of a board. It prints as `WIDTHxHEIGHT`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Size {
    width: u16,
    height: u16,
    shape: Shape,
}

impl Size {
    /// The longest side a board can have.
    pub const MAX_SIDE: usize = 4096;
    pub(crate) const MAX_ANALYSED_SIDE: usize = 256;

    /// A square board whose sides are known to be in range.
    pub(crate) const fn known(width: usize, height: usize) -> Self {
        Self { width: width as u16, height: height as u16, shape: Shape::Square }
    }

    /// A size with this width and height, in a shape that is known to fit them.
    pub(crate) const fn shaped(self, shape: Shape) -> Self {
        Self { shape, ..self }
    }

    /// Which cells touch.
    pub const fn shape(self) -> Shape {
        self.shape
    }

    /// Whether the board has the classic shape, which fast paths and some figures need.
    pub(crate) const fn is_square(self) -> bool {
        self.shape.is_classic()
    }

    /// The number of columns.
    pub const fn width(self) -> usize {
        self.width as usize
    }

    /// The number of rows.
    pub const fn height(self) -> usize {
        self.height as usize
    }

    /// The number of cells.
    pub const fn area(self) -> usize {
        self.width() * self.height()
    }

    /// Whether the board is at most 256x256, the limit of no-guess boards, grades and ZiNi.
    pub const fn is_analysable(self) -> bool {
        self.width() <= Self::MAX_ANALYSED_SIDE && self.height() <= Self::MAX_ANALYSED_SIDE
    }

    /// The middle cell; where a side is even, the one below or to the right.
    pub const fn centre(self) -> Cell {
        Cell::new(self.height() / 2, self.width() / 2)
    }

    /// Whether the cell is on the board.
    pub const fn contains(self, cell: Cell) -> bool {
        cell.row < self.height() && cell.col < self.width()
    }

    /// Every cell, row by row.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (0..self.height())
            .flat_map(move |row| (0..self.width()).map(move |col| Cell::new(row, col)))
    }

    /// The up to eight cells that touch this one. On a square board they come row by row.
    #[inline]
    pub fn neighbours(self, cell: Cell) -> impl Iterator<Item = Cell> {
        let offsets = self.shape.geometry().offsets(cell.row);
        positions(self.directions(cell).into())
            .map(move |direction| self.moved(cell, offsets[direction]))
    }

    /// A cell's *block*: the cell and its neighbours.
    #[inline]
    pub(crate) fn block(self, cell: Cell) -> impl Iterator<Item = Cell> {
        std::iter::once(cell).chain(self.neighbours(cell))
    }

    /// Whether either cell is in the block of the other.
    pub(crate) fn share_a_block(self, one: Cell, other: Cell) -> bool {
        if self.is_square() {
            return one.row.abs_diff(other.row) <= 1 && one.col.abs_diff(other.col) <= 1;
        }
        self.block(one).any(|near| near == other)
    }

    /// The directions in which a cell has a neighbour, a bit for each, in the order of
    /// [`neighbours`](Self::neighbours). A cell off the board has none.
    #[inline]
    pub(crate) fn directions(self, cell: Cell) -> u8 {
        if !self.contains(cell) {
            return 0;
        }
        if self.is_square() {
            return square::directions(cell.row, cell.col, self.width(), self.height());
        }
        let mut directions = 0;
        for (direction, &offset) in self.shape.geometry().offsets(cell.row).iter().enumerate() {
            let is_neighbour = offset != UNUSED && self.contains(self.moved(cell, offset));
            directions |= u8::from(is_neighbour) << direction;
        }
        directions
    }

    /// The cell at an offset from another, which may be off the board.
    #[inline]
    fn moved(self, cell: Cell, (down, across): Offset) -> Cell {
        let row = cell.row.wrapping_add_signed(down.into());
        let col = cell.col.wrapping_add_signed(across.into());
        if !self.shape.geometry().wraps {
            return Cell::new(row, col);
        }
        let wrapped = |at: usize, len: usize| at.wrapping_add(len) % len;
        Cell::new(wrapped(row, self.height()), wrapped(col, self.width()))
    }

    /// Where a cell goes if the board is turned, round its edges, so that `from` comes to `to`.
    pub const fn turned(self, cell: Cell, from: Cell, to: Cell) -> Cell {
        let row = (cell.row + self.height() + to.row - from.row) % self.height();
        let col = (cell.col + self.width() + to.col - from.col) % self.width();
        Cell::new(row, col)
    }

    /// A cell's place when the cells are listed row by row.
    pub(crate) const fn index(self, cell: Cell) -> usize {
        cell.row * self.width() + cell.col
    }

    /// The cell at an [`index`](Self::index).
    pub(crate) const fn cell(self, index: usize) -> Cell {
        Cell::new(index / self.width(), index % self.width())
    }

    /// The indices of the cells in a row.
    pub(crate) const fn row(self, row: usize) -> Range<usize> {
        row * self.width()..(row + 1) * self.width()
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}x{}", self.width(), self.height())
    }
}
