//! Islands: the parts of a board that nothing but the mine count links.

use crate::solver::grid::ALL_NEIGHBOURS;
use crate::solver::knowledge::{CellState, Fact, Knowledge};
use crate::solver::square::EARLIER_NEIGHBOURS;

#[derive(Clone, Copy)]
pub(crate) struct ShoreCell {
    pub at: usize,
    /// The cell's island, counted from 0.
    pub island: usize,
}

/// Unknown cells are on one island if they touch, or touch the same safe or open cell.
#[derive(Default)]
pub(crate) struct Islands {
    /// The covered cells on any island, row by row. Unknown cells amid eight others are left out.
    pub shore: Vec<ShoreCell>,
    /// For each island, how many of its cells are left out of `shore`.
    pub inland: Vec<u32>,
    labels: Vec<usize>,
    /// For each label, an earlier one of the same island, or itself.
    parents: Vec<usize>,
}

impl Islands {
    /// Labels the cells in one pass in reading order, and joins labels that meet by union-find.
    #[inline(always)]
    pub fn find(&mut self, known: &Knowledge) {
        self.shore.clear();
        self.parents.clear();
        self.inland.clear();
        self.labels.resize(known.states.len(), 0);
        let is_member = |state: CellState| {
            state.fact == Fact::Unknown
                || state.unknown != 0 && matches!(state.fact, Fact::Safe | Fact::Clue)
        };
        for (at, &state) in known.states.iter().enumerate().filter(|&(_, &state)| is_member(state))
        {
            let is_unknown = state.fact == Fact::Unknown;
            // An unknown cell above is already joined to the other earlier neighbours.
            let label = if state.unknown & 0b10 != 0 {
                self.labels[at - known.grid.stride]
            } else {
                let earlier = if is_unknown {
                    EARLIER_NEIGHBOURS
                } else {
                    state.unknown & EARLIER_NEIGHBOURS
                };
                self.join(
                    known.neighbours(at, earlier).filter(|&near| is_member(known.states[near])),
                )
            };
            self.labels[at] = label;
            if is_unknown && state.unknown == ALL_NEIGHBOURS {
                self.inland[label] += 1;
            } else if state.fact != Fact::Clue {
                self.shore.push(ShoreCell { at, island: label });
            }
        }
        // Number the islands, and make `parents` map each label to its island.
        let mut count = 0;
        for label in 0..self.parents.len() {
            let is_root = self.parents[label] == label;
            self.parents[label] = if is_root { count } else { self.parents[self.parents[label]] };
            self.inland[self.parents[label]] += std::mem::take(&mut self.inland[label]);
            count += usize::from(is_root);
        }
        self.inland.truncate(count);
        for cell in &mut self.shore {
            cell.island = self.parents[cell.island];
        }
    }

    /// Gives these cells one label, or makes a new one if there are none.
    #[inline(always)]
    fn join(&mut self, cells: impl Iterator<Item = usize>) -> usize {
        let mut joined = None;
        for at in cells {
            let mut root = self.labels[at];
            while self.parents[root] != root {
                root = self.parents[root];
            }
            let other = joined.unwrap_or(root);
            self.parents[root.max(other)] = root.min(other);
            joined = Some(root.min(other));
        }
        joined.unwrap_or_else(|| {
            self.inland.push(0);
            self.parents.push(self.parents.len());
            self.parents.len() - 1
        })
    }
}
