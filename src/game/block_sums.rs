//! Counting in the 3x3 block around every cell of a row at once.

use super::grid::{Size, beside};

/// Counts matches in the 3x3 block around each cell of a row. Summing columns first takes five
/// additions a cell in loops that the compiler vectorises, which matters on 16 million cells.
pub(super) struct BlockSums {
    size: Size,
    /// The matches in each column of three cells, with an empty column at either end.
    columns: Vec<u8>,
}

impl BlockSums {
    pub fn new(size: Size) -> Self {
        Self { size, columns: vec![0; size.width() + 2] }
    }

    pub fn row<T: Copy, F: Fn(T) -> bool>(
        &mut self,
        grid: &[T],
        row: usize,
        matches: F,
    ) -> impl Iterator<Item = u8> + use<'_, T, F> {
        self.columns.fill(0);
        for row in beside(row, self.size.height()) {
            for (sum, &value) in self.columns[1..].iter_mut().zip(&grid[self.size.row(row)]) {
                *sum += u8::from(matches(value));
            }
        }
        let columns = &self.columns;
        let triples = columns.iter().zip(&columns[1..]).zip(&columns[2..]);
        triples.map(|((left, middle), right)| left + middle + right)
    }
}
