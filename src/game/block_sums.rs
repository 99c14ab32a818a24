//! Sums over blocks. A cell's *block* is the cell and its neighbours.

use super::grid::{Cell, Size};
use super::square;

/// Counts matches in the block of each cell of a row, in buffers that it keeps.
pub(super) struct BlockSums {
    size: Size,
    sums: Vec<u8>,
    columns: Vec<u8>,
}

impl BlockSums {
    pub fn new(size: Size) -> Self {
        Self { size, sums: vec![0; size.width()], columns: Vec::new() }
    }

    pub fn row<T: Copy>(&mut self, grid: &[T], row: usize, matches: impl Fn(T) -> bool) -> &[u8] {
        let size = self.size;
        if size.is_square() {
            square::block_sums::count_row(
                size,
                grid,
                row,
                matches,
                &mut self.columns,
                &mut self.sums,
            );
            return &self.sums;
        }
        for (col, sum) in self.sums.iter_mut().enumerate() {
            let block = size.block(Cell::new(row, col));
            *sum = block.filter(|&near| matches(grid[size.index(near)])).count() as u8;
        }
        &self.sums
    }
}

/// The sum of the values in one cell's block, which must fit a byte.
#[inline]
pub(super) fn block_sum(size: Size, grid: &[u8], cell: Cell) -> u8 {
    if size.is_square()
        && let Some(sum) = square::block_sums::inner_sum(size, grid, cell)
    {
        return sum;
    }
    size.block(cell).map(|near| grid[size.index(near)]).sum()
}
