//! The numbers that may be worth a chord, and how they bear on each other.

use super::chords::Chords;
use super::conflicts::Conflicts;
use crate::game::grid::{Cell, Size};

/// A number that may be chorded on.
pub(super) struct Candidate {
    pub cell: Cell,
    /// The mines around the number that no settled chord has flagged.
    pub mines: Vec<Cell>,
    /// The isolated numbers that a chord here would open, and no settled chord does. The candidate
    /// may be one itself.
    pub isolated: Vec<Cell>,
    /// The groups of zeros and settled chords that the number touches.
    pub hubs: Vec<usize>,
}

impl Candidate {
    fn shares_hub(&self, other: &Self) -> bool {
        self.hubs.iter().any(|hub| other.hubs.contains(hub))
    }
}

/// The choice of chords in a part of the board, when those outside it are settled.
pub(super) struct Problem {
    pub size: Size,
    /// The candidates, by cell index.
    candidates: Vec<Option<Box<Candidate>>>,
}

impl Problem {
    /// The choice of chords among `cells`, where `settled` must have none. Numbers that some
    /// cheapest set does without are left out one at a time, since leaving one out can make another
    /// useless.
    pub fn new(settled: &Chords, cells: &[Cell]) -> Self {
        let layout = settled.layout;
        let size = layout.size();
        let groups = settled.groups();
        let mut problem = Self { size, candidates: size.cells().map(|_| None).collect() };
        for &cell in cells {
            if layout.is_mine(cell) || settled.is_zero(cell) {
                continue;
            }
            let mut unreached: Vec<_> =
                size.block(cell).filter(|&near| !settled.reach(near)).collect();
            unreached.sort_unstable();
            let (mines, isolated) = unreached.into_iter().partition(|&near| layout.is_mine(near));
            let mut hubs: Vec<_> =
                size.neighbours(cell).filter_map(|near| groups[size.index(near)]).collect();
            hubs.sort_unstable();
            hubs.dedup();
            let candidate = Candidate { cell, mines, isolated, hubs };
            problem.candidates[size.index(cell)] = Some(Box::new(candidate));
        }

        let mut unchecked = cells.to_vec();
        while let Some(cell) = unchecked.pop() {
            if let Some(candidate) = problem.candidate(cell)
                && (problem.has_better_neighbour(candidate) || problem.never_pays(candidate))
            {
                problem.candidates[size.index(cell)] = None;
                unchecked.extend(size.neighbours(cell));
            }
        }
        problem
    }

    pub fn candidate(&self, cell: Cell) -> Option<&Candidate> {
        self.candidates[self.size.index(cell)].as_deref()
    }

    /// Whether a chord on either of the two opens the other.
    pub fn are_linked(&self, one: &Candidate, other: &Candidate) -> bool {
        self.size.share_a_block(one.cell, other.cell) || one.shares_hub(other)
    }

    /// The candidates that touch a cell.
    pub fn around(&self, cell: Cell) -> impl Iterator<Item = &Candidate> {
        self.size.neighbours(cell).filter_map(|near| self.candidate(near))
    }

    /// Whether a neighbour opens and links all that this one does, with no other flag.
    fn has_better_neighbour(&self, candidate: &Candidate) -> bool {
        self.around(candidate.cell).any(|better| {
            is_subset(&better.mines, &candidate.mines)
                && is_subset(&candidate.isolated, &better.isolated)
                && is_subset(&candidate.hubs, &better.hubs)
                && self.around(candidate.cell).all(|near| self.are_linked(near, better))
        })
    }

    /// Whether the chord saves no more than it costs, whichever others are chosen. It costs an
    /// open, itself, and the flags that no other can share.
    fn never_pays(&self, candidate: &Candidate) -> bool {
        let own_flags = candidate.mines.iter().filter(|&&mine| self.around(mine).count() == 1);
        let cost = 2 + own_flags.count();

        // The savings are numbered: first the links, then the isolated numbers.
        let links: Vec<_> =
            self.around(candidate.cell).filter(|near| !near.shares_hub(candidate)).collect();
        let mut conflicts = Conflicts::NONE;
        for (index, link) in links.iter().enumerate() {
            for (other_index, other) in links[..index].iter().enumerate() {
                if self.are_linked(link, other) {
                    conflicts.add(index, other_index);
                }
            }
            for (other_index, isolated) in candidate.isolated.iter().enumerate() {
                if link.isolated.contains(isolated) {
                    conflicts.add(index, links.len() + other_index);
                }
            }
        }
        let savings = (1 << (links.len() + candidate.isolated.len())) - 1;
        candidate.hubs.len() + conflicts.most_together(savings, &mut 0) as usize <= cost
    }
}

fn is_subset<T: PartialEq>(part: &[T], whole: &[T]) -> bool {
    part.iter().all(|item| whole.contains(item))
}
