//! Listing the layouts of a few cells, for the exact search.

use crate::solver::knowledge::{Fact, Knowledge};

/// Dead ends that the listing may run into before it gives up.
const BUDGET: usize = 1 << 20;

/// A set of cells, as bits by their place in a list.
pub(crate) type CellSet = u64;

pub(crate) const MAX_CELLS: usize = CellSet::BITS as usize;

/// The layouts of some cells.
pub(crate) struct Layouts {
    /// For each cell, its neighbours among the cells.
    pub neighbours: Vec<CellSet>,
    /// The mines of each layout.
    pub mines: Vec<CellSet>,
}

/// Every way to put `mines` in `cells` that fits the clues. `None` if there are more than `limit`.
pub(crate) fn list(
    known: &Knowledge,
    cells: &[usize],
    mines: usize,
    limit: usize,
) -> Option<Layouts> {
    if cells.len() > MAX_CELLS {
        return None;
    }
    let around = |at| {
        let places =
            known.unknown_around(at).filter_map(|near| cells.iter().position(|&cell| cell == near));
        places.fold(0, |bits: CellSet, place| bits | 1 << place)
    };
    let clues_of = |&at: &usize| {
        let clues = known.around(at).filter(|&near| known.fact(near) == Fact::Clue);
        clues
            .map(|clue| Constraint { cells: around(clue), need: known.states[clue].need as u32 })
            .collect()
    };
    let mut listing =
        Listing { clues: cells.iter().map(clues_of).collect(), found: Vec::new(), limit, steps: 0 };
    listing.extend(0, 0, mines)?;
    Some(Layouts { neighbours: cells.iter().map(|&at| around(at)).collect(), mines: listing.found })
}

/// A clue: so many of these cells are mines.
struct Constraint {
    cells: CellSet,
    need: u32,
}

struct Listing {
    /// For each cell, the clues that it touches.
    clues: Vec<Vec<Constraint>>,
    found: Vec<CellSet>,
    limit: usize,
    steps: usize,
}

impl Listing {
    /// Lists the ways to put `left` more mines from `cell` on. `None` past the budget or the limit.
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
            let fits = self.clues[cell].iter().all(|&Constraint { cells, need }| {
                let have = (cells & placed).count_ones();
                let undecided = (cells >> cell >> 1).count_ones();
                have <= need && have + undecided >= need
            });
            if fits {
                self.extend(cell + 1, placed, left - mine)?;
            }
        }
        Some(())
    }
}
