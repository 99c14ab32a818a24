//! Places on a board, and its shape.

use std::fmt;
use std::ops::Range;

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

    /// Its row, from 0.
    pub const fn row(self) -> usize {
        self.row
    }

    /// Its column, from 0.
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

/// The width and height of a board. It prints as `WIDTHxHEIGHT`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Size {
    width: usize,
    height: usize,
}

impl Size {
    /// The longest side a board can have.
    pub const MAX_SIDE: usize = 4096;
    pub(crate) const MAX_ANALYSED_SIDE: usize = 256;

    /// For sides that are known to be in range.
    pub(crate) const fn known(width: usize, height: usize) -> Self {
        Self { width, height }
    }

    /// The number of columns.
    pub const fn width(self) -> usize {
        self.width
    }

    /// The number of rows.
    pub const fn height(self) -> usize {
        self.height
    }

    /// The number of cells.
    pub const fn area(self) -> usize {
        self.width * self.height
    }

    /// Whether the board is at most 256x256, the limit of no-guess boards, grades and ZiNi.
    pub const fn is_analysable(self) -> bool {
        self.width <= Self::MAX_ANALYSED_SIDE && self.height <= Self::MAX_ANALYSED_SIDE
    }

    /// The middle cell; where a side is even, the one below or to the right.
    pub const fn centre(self) -> Cell {
        Cell::new(self.height / 2, self.width / 2)
    }

    /// Whether the cell is on the board.
    pub const fn contains(self, cell: Cell) -> bool {
        cell.row < self.height && cell.col < self.width
    }

    /// Every cell, row by row.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        (0..self.height).flat_map(move |row| (0..self.width).map(move |col| Cell::new(row, col)))
    }

    /// The up to eight cells that touch this one, row by row.
    pub fn neighbours(self, cell: Cell) -> impl Iterator<Item = Cell> {
        self.block(cell).filter(move |&other| other != cell)
    }

    /// The cell and its neighbours, row by row.
    pub(crate) fn block(self, cell: Cell) -> impl Iterator<Item = Cell> {
        let cols = beside(cell.col, self.width);
        beside(cell.row, self.height)
            .flat_map(move |row| cols.clone().map(move |col| Cell::new(row, col)))
    }

    /// A cell's place when the cells are listed row by row.
    pub(crate) const fn index(self, cell: Cell) -> usize {
        cell.row * self.width + cell.col
    }

    /// The cell at an [`index`](Self::index).
    pub(crate) const fn cell(self, index: usize) -> Cell {
        Cell::new(index / self.width, index % self.width)
    }

    /// The indices of the cells in a row.
    pub(crate) const fn row(self, row: usize) -> Range<usize> {
        row * self.width..(row + 1) * self.width
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}x{}", self.width, self.height)
    }
}

/// `at` and the positions on either side of it, within `0..len`.
pub(super) fn beside(at: usize, len: usize) -> Range<usize> {
    at.saturating_sub(1)..len.min(at.saturating_add(2))
}
