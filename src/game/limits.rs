//! The checks that a size, a cell and a mine count must pass.

use super::error::Error;
use super::grid::{Cell, Size};
use super::shape::Shape;

impl Size {
    /// A size from 1x1 to 4096x4096, of the square shape.
    pub fn new(width: usize, height: usize) -> Result<Self, Error> {
        let sides = 1..=Self::MAX_SIDE;
        if !sides.contains(&width) || !sides.contains(&height) {
            return Err(Error::Size);
        }
        Ok(Self::known(width, height))
    }

    /// A size with this width and height, in another shape. Only the classic shape goes past
    /// 256x256. Where edges join, a side shorter than 3 is refused, since a cell would touch
    /// another twice.
    pub fn with_shape(self, shape: Shape) -> Result<Self, Error> {
        let is_too_small = shape.joins_edges() && self.width().min(self.height()) < 3;
        let is_too_large = !shape.is_classic() && !self.is_analysable();
        if is_too_small || is_too_large {
            return Err(Error::SizeForShape(shape));
        }
        Ok(self.shaped(shape))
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
