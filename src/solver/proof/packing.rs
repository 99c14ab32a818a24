//! Finding the comparisons with the count of mines.
//!
//! The count has every cell, so it is alone on its side, and the other side is numbers that share
//! no cell. They prove something if they take up all the mines, or all the safe cells. So the
//! heaviest such *packing* is sought. Deciding the numbers along the frontier leaves few different
//! sets of them to choose from, and the best packing of each is remembered.

use rustc_hash::FxHashMap;

use super::sheet::{Sides, Sum};

/// A bit for each number, in the order of deciding.
type NumberSet = u128;

/// The sets whose best packing may be worked out, for one weight.
const MOST_SETS: usize = 4000;

/// The best of the packings so far. The fields are in the order in which they rank it.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Packing {
    weight: isize,
    /// Minus what the packing costs, which settles ties.
    thrift: isize,
    members: NumberSet,
}

struct Packer<'a> {
    numbers: Vec<&'a Sum>,
    /// For each number, those that share a cell with it.
    rivals: Vec<NumberSet>,
    weight: fn(&Sum) -> isize,
    cost: fn(&Sum) -> isize,
    best: FxHashMap<NumberSet, Packing>,
}

/// The likeliest comparisons of the `count` with numbers. Not all of them need show anything. What
/// the search took is added to `work`.
pub(super) fn with_mine_count(
    count: &Sum,
    numbers: &[Sum],
    partners: &[Vec<usize>],
    work: &mut usize,
) -> Vec<Sides> {
    let mut order = linked_order(partners);
    order.truncate(NumberSet::BITS as usize);
    let bit = |place: &usize| order.iter().position(|other| other == place).map_or(0, |at| 1 << at);
    let mut packer = Packer {
        numbers: order.iter().map(|&place| &numbers[place]).collect(),
        rivals: order.iter().map(|&place| partners[place].iter().map(bit).sum()).collect(),
        weight: |_| 0,
        cost: |_| 0,
        best: FxHashMap::default(),
    };
    // The fewest numbers are the easiest to follow, and the fewest cells leave the most to prove.
    let costs: [fn(&Sum) -> isize; 2] = [|_| 1, |number| number.cells.len() as isize];
    let mut found = Vec::new();
    for cost in costs {
        packer.cost = cost;
        let holding_the_mines = packer.pack(|sum| sum.need, count, work);
        found.push(Sides { more: holding_the_mines, less: vec![count.clue] });
        let holding_the_safe_cells = packer.pack(Sum::safe_cells, count, work);
        found.push(Sides { more: vec![count.clue], less: holding_the_safe_cells });
    }
    found
}

/// The places of all the numbers, each soon after those that it shares a cell with.
fn linked_order(partners: &[Vec<usize>]) -> Vec<usize> {
    let mut order = Vec::new();
    let mut is_listed = vec![false; partners.len()];
    for first in 0..partners.len() {
        let mut next = order.len();
        if !std::mem::replace(&mut is_listed[first], true) {
            order.push(first);
        }
        while let Some(&place) = order.get(next) {
            let unlisted = |&other: &usize| !std::mem::replace(&mut is_listed[other], true);
            order.extend(partners[place].iter().copied().filter(unlisted));
            next += 1;
        }
    }
    order
}

impl Packer<'_> {
    /// The clues of the heaviest packing. If it outweighs the `count`, the comparison is broken,
    /// and those that are not needed for that are left out.
    fn pack(&mut self, weight: fn(&Sum) -> isize, count: &Sum, work: &mut usize) -> Vec<usize> {
        self.weight = weight;
        self.best.clear();
        let packing = self.best_of(!NumberSet::MAX.unbounded_shl(self.numbers.len() as u32));
        *work += self.best.len();
        let mut excess = packing.weight - weight(count);
        let mut clues = Vec::new();
        for (bit, number) in self.numbers.iter().enumerate() {
            if packing.members >> bit & 1 == 0 {
                continue;
            }
            if weight(number) < excess {
                excess -= weight(number);
            } else {
                clues.push(number.clue);
            }
        }
        clues
    }

    fn best_of(&mut self, choices: NumberSet) -> Packing {
        if let Some(&packing) = self.best.get(&choices) {
            return packing;
        }
        if choices == 0 || self.best.len() >= MOST_SETS {
            return Packing::default();
        }
        let first = choices.trailing_zeros() as usize;
        let others = choices & (choices - 1);
        let rest = self.best_of(others & !self.rivals[first]);
        let with_first = Packing {
            weight: rest.weight + (self.weight)(self.numbers[first]),
            thrift: rest.thrift - (self.cost)(self.numbers[first]),
            members: rest.members | 1 << first,
        };
        let packing = with_first.max(self.best_of(others));
        self.best.insert(choices, packing);
        packing
    }
}
