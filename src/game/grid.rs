//! Places on a board, and its shape.

use std::fmt;
use std::ops::Range;

use super::Error;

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
        self.row
            .abs_diff(other.row)
            .saturating_pow(2)
            .saturating_add(self.col.abs_diff(other.col).saturating_pow(2))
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

    /// A size from 1x1 to 4096x4096.
    pub fn new(width: usize, height: usize) -> Result<Self, Error> {
        let sides = 1..=Self::MAX_SIDE;
        let valid = sides.contains(&width) && sides.contains(&height);
        valid.then_some(Self { width, height }).ok_or(Error::Size)
    }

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

    pub(crate) fn check(self, cell: Cell) -> Result<Cell, Error> {
        self.contains(cell).then_some(cell).ok_or(Error::OffBoard(cell, self))
    }

    pub(crate) fn check_mines(self, mines: usize) -> Result<usize, Error> {
        (mines < self.area()).then_some(mines).ok_or(Error::TooManyMines(self))
    }

    pub(crate) const fn index(self, cell: Cell) -> usize {
        cell.row * self.width + cell.col
    }

    pub(crate) const fn cell(self, index: usize) -> Cell {
        Cell::new(index / self.width, index % self.width)
    }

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

/// Counts matches in the 3x3 block around each cell of a row. Summing columns first takes five
/// additions a cell in loops that the compiler vectorises, which matters on 16 million cells.
pub(super) struct BlockSums {
    size: Size,
    columns: Vec<u8>,
}

impl BlockSums {
    pub fn new(size: Size) -> Self {
        Self { size, columns: vec![0; size.width + 2] }
    }

    pub fn row<T: Copy, F: Fn(T) -> bool>(
        &mut self,
        grid: &[T],
        row: usize,
        matches: F,
    ) -> impl Iterator<Item = u8> + use<'_, T, F> {
        self.columns.fill(0);
        for row in beside(row, self.size.height) {
            for (sum, &value) in self.columns[1..].iter_mut().zip(&grid[self.size.row(row)]) {
                *sum += u8::from(matches(value));
            }
        }
        let columns = &self.columns;
        columns.iter().zip(&columns[1..]).zip(&columns[2..]).map(|((a, b), c)| a + b + c)
    }
}
