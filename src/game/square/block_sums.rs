//! Sums over the 3x3 block around a cell.

use super::span::beside;
use crate::game::grid::{Cell, Size};

/// Sets `sums` to the matches in the block around each cell of a row. Summing `columns` first takes
/// five additions a cell, in loops that the compiler vectorises.
pub(crate) fn count_row<T: Copy>(
    size: Size,
    grid: &[T],
    row: usize,
    matches: impl Fn(T) -> bool,
    columns: &mut Vec<u8>,
    sums: &mut [u8],
) {
    // An empty column at either end makes every block whole.
    columns.clear();
    columns.resize(size.width() + 2, 0);
    for row in beside(row, size.height()) {
        for (sum, &value) in columns[1..].iter_mut().zip(&grid[size.row(row)]) {
            *sum += u8::from(matches(value));
        }
    }
    let triples = columns.iter().zip(&columns[1..]).zip(&columns[2..]);
    for (sum, ((left, middle), right)) in sums.iter_mut().zip(triples) {
        *sum = left + middle + right;
    }
}

/// The sum of the block around a cell, unless the cell is at an edge.
#[inline]
pub(crate) fn inner_sum(size: Size, grid: &[u8], cell: Cell) -> Option<u8> {
    let is_inner =
        (1..size.height() - 1).contains(&cell.row()) && (1..size.width() - 1).contains(&cell.col());
    let three_around = |index: usize| grid[index - 1..index + 2].iter().sum::<u8>();
    let index = size.index(cell);
    is_inner.then(|| {
        three_around(index - size.width())
            + three_around(index)
            + three_around(index + size.width())
    })
}
