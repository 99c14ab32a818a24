//! Where the mines are.

use std::sync::Arc;

use super::block_sums::BlockSums;
use super::error::Error;
use super::grid::{Cell, Size};
use super::rules::Rules;

/// The mines of a board, and perhaps the cell that must open first. Clones share their cells.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Layout {
    rules: Rules,
    /// Each cell's number, or `MINE`.
    grid: Arc<Vec<u8>>,
    start: Option<Cell>,
}

impl Layout {
    pub(crate) const MINE: u8 = 9;

    /// A layout with a mine wherever `is_mine` says so. At least one cell must be safe.
    pub fn new(size: Size, mut is_mine: impl FnMut(Cell) -> bool) -> Result<Self, Error> {
        let mut grid = Vec::with_capacity(size.area());
        for row in 0..size.height() {
            let cells = (0..size.width()).map(|col| Cell::new(row, col));
            grid.extend(cells.map(|cell| if is_mine(cell) { Self::MINE } else { 0 }));
        }
        let mines = grid.iter().filter(|&&value| value == Self::MINE).count();
        size.check_mines(mines)?;
        Ok(Self::from_grid(size, mines, grid, None))
    }

    /// A layout from the bytes of [`bitmap`](Self::bitmap). Missing bytes count as safe cells.
    pub fn from_bitmap(size: Size, bitmap: &[u8]) -> Result<Self, Error> {
        Self::new(size, |cell| {
            let index = size.index(cell);
            bitmap.get(index / 8).is_some_and(|byte| byte & (0x80 >> (index % 8)) != 0)
        })
    }

    /// Fills in the numbers of a grid whose `mines` cells are `MINE`.
    pub(crate) fn from_grid(
        size: Size,
        mines: usize,
        mut grid: Vec<u8>,
        start: Option<Cell>,
    ) -> Self {
        let mut sums = BlockSums::new(size);
        for row in 0..size.height() {
            let numbers = sums.row(&grid, row, |value| value == Self::MINE);
            for (value, &number) in grid[size.row(row)].iter_mut().zip(numbers) {
                *value = if *value == Self::MINE { Self::MINE } else { number };
            }
        }
        Self { rules: Rules::known(size, mines), grid: Arc::new(grid), start }
    }

    /// Makes `start`, which must be safe, the cell that must open first.
    pub fn with_start(self, start: Cell) -> Result<Self, Error> {
        self.size().check(start)?;
        if self.is_mine(start) {
            return Err(Error::MinedStart(start));
        }
        Ok(Self { start: Some(start), ..self })
    }

    /// Drops the layout's start, so that any cell may open first.
    pub(super) fn without_start(self) -> Self {
        Self { start: None, ..self }
    }

    /// The layout's size and mine count, under the default first-click rule.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The size of the board.
    pub fn size(&self) -> Size {
        self.rules.size()
    }

    /// The number of mines.
    pub fn mines(&self) -> usize {
        self.rules.mines()
    }

    /// The cell that must open first. A dealt layout names the cell it was dealt for.
    pub fn start(&self) -> Option<Cell> {
        self.start
    }

    /// Whether the cell holds a mine. No cell off the board does.
    pub fn is_mine(&self, cell: Cell) -> bool {
        self.size().contains(cell) && self.grid[self.size().index(cell)] == Self::MINE
    }

    /// The mines row by row, a bit a cell, with the first cell in the highest bit.
    pub fn bitmap(&self) -> Vec<u8> {
        self.packed_mines(8).collect()
    }

    /// The mines row by row, in numbers of `bits` bits with the first cell in the highest.
    #[inline]
    pub(crate) fn packed_mines(&self, bits: usize) -> impl Iterator<Item = u8> {
        self.grid.chunks(bits).map(move |cells| {
            let mut packed = 0;
            for &value in cells {
                packed = packed << 1 | u8::from(value == Self::MINE);
            }
            packed << (bits - cells.len())
        })
    }

    /// Each cell's number, or `MINE`, row by row.
    pub(crate) fn grid(&self) -> &[u8] {
        &self.grid
    }
}
