//! Dealing a layout from a seed.

use super::error::Error;
use super::grid::Cell;
use super::layout::Layout;
use super::random::Random;
use super::rules::{FirstClick, Rules};

impl Rules {
    /// Deals a classic board for a first open at `start`, uniformly over the layouts that the
    /// first-click rule allows. The result is the same on every platform and in every release.
    pub fn deal(self, seed: u64, start: Cell) -> Result<Layout, Error> {
        self.size().check(start)?;
        Ok(self.draw(&mut Random::new(seed), start))
    }

    /// The next layout of a stream. Floyd's sampling takes one draw a mine, at any density, and
    /// needs no memory but the grid.
    pub(crate) fn draw(self, random: &mut Random, start: Cell) -> Layout {
        let area = self.size().area();
        let spared = self.spared(start);
        let free = area - spared.len();
        let mut grid = vec![0; area];
        for last in free - self.mines()..free {
            let mut index = nth_free_index(random.below(last + 1), &spared);
            if grid[index] == Layout::MINE {
                index = nth_free_index(last, &spared);
            }
            grid[index] = Layout::MINE;
        }
        Layout::from_grid(self.size(), self.mines(), grid, Some(start))
    }

    /// The indices, ascending, that the first-click rule keeps free of mines.
    pub(crate) fn spared(self, start: Cell) -> Vec<usize> {
        let size = self.size();
        let mut block = Vec::with_capacity(9);
        block.extend(size.block(start).map(|cell| size.index(cell)));
        block.sort_unstable();
        let has_room = self.mines() + block.len() <= size.area();
        if self.first_click() == FirstClick::Opening && has_room {
            block
        } else {
            vec![size.index(start)]
        }
    }
}

/// The index of the `nth` cell, from 0, that is not spared.
fn nth_free_index(nth: usize, spared: &[usize]) -> usize {
    let mut index = nth;
    for &gap in spared {
        index += usize::from(index >= gap);
    }
    index
}
