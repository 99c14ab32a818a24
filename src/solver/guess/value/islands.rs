//! Islands: the parts of a board that nothing but the mine count links.

use crate::solver::knowledge::{Fact, Knowledge, Spot};

/// Unknown cells are on one island if they touch, or touch the same safe or open cell.
#[derive(Default)]
pub(crate) struct Islands {
    /// The covered cells on any island, row by row, each with its island counted from 0. Unknown
    /// cells amid eight others are left out.
    pub shore: Vec<(usize, usize)>,
    /// For each island, how many were left out.
    pub inland: Vec<u32>,
    labels: Vec<usize>,
    /// For each label, an earlier one of the same island, or itself.
    parents: Vec<usize>,
}

impl Islands {
    #[inline(always)]
    pub fn find(&mut self, known: &Knowledge) {
        self.shore.clear();
        self.parents.clear();
        self.inland.clear();
        self.labels.resize(known.spots.len(), 0);
        let is_member = |spot: Spot| {
            spot.fact == Fact::Unknown
                || spot.unknown != 0 && matches!(spot.fact, Fact::Safe | Fact::Clue)
        };
        for (at, &spot) in known.spots.iter().enumerate().filter(|&(_, &spot)| is_member(spot)) {
            let is_unknown = spot.fact == Fact::Unknown;
            // An unknown cell above is already joined to the other earlier neighbours.
            let label = if spot.unknown & 0b10 != 0 {
                self.labels[at - known.stride]
            } else {
                let earlier = if is_unknown { 0xf } else { spot.unknown & 0xf };
                self.join(
                    known.neighbours(at, earlier).filter(|&near| is_member(known.spots[near])),
                )
            };
            self.labels[at] = label;
            if is_unknown && spot.unknown == 0xff {
                self.inland[label] += 1;
            } else if spot.fact != Fact::Clue {
                self.shore.push((at, label));
            }
        }
        let mut count = 0;
        for label in 0..self.parents.len() {
            let is_root = self.parents[label] == label;
            self.parents[label] = if is_root { count } else { self.parents[self.parents[label]] };
            self.inland[self.parents[label]] += std::mem::take(&mut self.inland[label]);
            count += usize::from(is_root);
        }
        self.inland.truncate(count);
        self.shore.iter_mut().for_each(|(_, label)| *label = self.parents[*label]);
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
