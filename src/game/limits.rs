//! The checks that a size, a cell and a mine count must pass.

use super::error::Error;
use super::grid::{Cell, Size};

impl Size {
    /// A size from 1x1 to 4096x4096.
    pub fn new(width: usize, height: usize) -> Result<Self, Error> {
        let sides = 1..=Self::MAX_SIDE;
        if !sides.contains(&width) || !sides.contains(&height) {
            return Err(Error::Size);
        }
        Ok(Self::known(width, height))
    }

    /// The cell, if it is on the board.
    pub(crate) fn check(self, cell: Cell) -> Result<Cell, Error> {
        if self.contains(cell) { Ok(cell) } else { Err(Error::OffBoard(cell, self)) }
    }

    /// The mine count, if it leaves a safe cell.
    pub(crate) fn check_mines(self, mines: usize) -> Result<usize, Error> {
        if mines < self.area() { Ok(mines) } else { Err(Error::TooManyMines(self)) }
    }
}
