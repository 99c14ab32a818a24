//! Listing the layouts of a few cells, for the exact search.

use crate::solver::knowledge::{ALL_NEIGHBOURS, Fact, Knowledge};

/// Dead ends that the listing may run into before it gives up.
const BUDGET: usize = 1 << 20;

/// A set of cells, as bits by their place in a list.
pub(crate) type CellSet = u64;

pub(crate) const MAX_CELLS: usize = CellSet::BITS as usize;

/// Each cell's neighbours among `cells`, and every way to put `mines` in them that fits the clues.
/// `None` if there are more than `limit` ways.
pub(crate) fn list(
    known: &Knowledge,
    cells: &[usize],
    mines: usize,
    limit: usize,
) -> Option<(Vec<CellSet>, Vec<CellSet>)> {
    if cells.len() > MAX_CELLS {
        return None;
    }
    let around = |at| {
        let places =
            known.unknown_around(at).filter_map(|near| cells.iter().position(|&cell| cell == near));
        places.fold(0, |bits: CellSet, place| bits | 1 << place)
    };
    let clues_of = |&at: &usize| {
        let clues =
            known.neighbours(at, ALL_NEIGHBOURS).filter(|&near| known.fact(near) == Fact::Clue);
        clues.map(|clue| (around(clue), known.states[clue].need as u32)).collect()
    };
    let mut listing =
        Listing { clues: cells.iter().map(clues_of).collect(), found: Vec::new(), limit, steps: 0 };
    listing.extend(0, 0, mines)?;
    Some((cells.iter().map(|&at| around(at)).collect(), listing.found))
}

struct Listing {
    /// For each cell, the cells and the need of each clue that it touches.
    clues: Vec<Vec<(CellSet, u32)>>,
    found: Vec<CellSet>,
    limit: usize,
    steps: usize,
}

impl Listing {
    fn extend(&mut self, cell: usize, placed: CellSet, left: usize) -> Option<()> {
        self.steps += 1;
        if self.steps > BUDGET || self.found.len() > self.limit {
            return None;
        }
        if left > self.clues.len() - cell {
            return Some(());
        }
        if cell == self.clues.len() {
            self.found.push(placed);
            return Some(());
        }
        for mine in 0..=left.min(1) {
            let placed = placed | (mine as CellSet) << cell;
            let fits = self.clues[cell].iter().all(|&(cells, need)| {
                let have = (cells & placed).count_ones();
                have <= need && have + (cells >> cell >> 1).count_ones() >= need
            });
            if fits {
                self.extend(cell + 1, placed, left - mine)?;
            }
        }
        Some(())
    }
}
