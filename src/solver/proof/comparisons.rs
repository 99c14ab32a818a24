//! Finding the comparisons among numbers.
//!
//! A comparison that falls into parts with no cell in common is no better than one of its parts.
//! So only linked sets of numbers are tried. Two numbers that share a cell must be on opposite
//! sides, which leaves one way to divide a set. Each set is visited once, grown from its first
//! number, and costs the cells of the number last added.

use super::sheet::{Sides, Sum};

/// For each number, the places of the others that share a cell with it.
pub(super) fn partners(numbers: &[Sum], cell_count: usize) -> Vec<Vec<usize>> {
    let mut numbers_at = vec![Vec::new(); cell_count];
    for (place, number) in numbers.iter().enumerate() {
        for &cell in &number.cells {
            numbers_at[cell].push(place);
        }
    }
    let partners_of = |(place, number): (usize, &Sum)| {
        let sharing = number.cells.iter().flat_map(|&cell| &numbers_at[cell]);
        let mut partners: Vec<_> = sharing.copied().filter(|&other| other != place).collect();
        partners.sort_unstable();
        partners.dedup();
        partners
    };
    numbers.iter().enumerate().map(partners_of).collect()
}

/// One side of the set that is being grown.
#[derive(Default)]
struct Side {
    clues: Vec<usize>,
    need: isize,
    has_cell: Vec<bool>,
    /// How many of this side's cells the other side lacks.
    own_cells: isize,
}

/// A number that could join the set, with the side that it would be on.
#[derive(Clone, Copy)]
struct Candidate {
    place: usize,
    side: usize,
}

pub(super) struct ComparisonSearch<'a> {
    numbers: &'a [Sum],
    partners: &'a [Vec<usize>],
    sides: [Side; 2],
    /// The numbers that are in the set, are candidates, or have had their turn.
    is_seen: Vec<bool>,
    most_clues: usize,
    /// The sets that may still be tried.
    pub sets_left: usize,
    found: Vec<Sides>,
}

impl<'a> ComparisonSearch<'a> {
    pub fn new(
        numbers: &'a [Sum],
        partners: &'a [Vec<usize>],
        cell_count: usize,
        sets: usize,
    ) -> Self {
        let side = || Side { has_cell: vec![false; cell_count], ..Side::default() };
        Self {
            numbers,
            partners,
            sides: [side(), side()],
            is_seen: Vec::new(),
            most_clues: 0,
            sets_left: sets,
            found: Vec::new(),
        }
    }

    /// The comparisons of up to so many numbers that prove a cell or are broken.
    pub fn run(&mut self, most_clues: usize) -> Vec<Sides> {
        self.most_clues = most_clues;
        self.is_seen = vec![false; self.numbers.len()];
        for place in 0..self.numbers.len() {
            self.is_seen[place] = true;
            self.grow(vec![Candidate { place, side: 0 }]);
        }
        std::mem::take(&mut self.found)
    }

    /// Tries the set with each candidate in turn, and from then on without it.
    fn grow(&mut self, mut candidates: Vec<Candidate>) {
        while let Some(candidate) = candidates.pop()
            && self.sets_left > 0
        {
            let has_cell = &self.sides[candidate.side].has_cell;
            if self.numbers[candidate.place].cells.iter().any(|&cell| has_cell[cell]) {
                continue;
            }
            self.sets_left -= 1;
            self.set_member(candidate, true);
            // Anything that holds a comparison is a longer way to say it.
            if !self.note_comparison()
                && self.sides[0].clues.len() + self.sides[1].clues.len() < self.most_clues
            {
                self.grow_past(candidate, &candidates);
            }
            self.set_member(candidate, false);
        }
    }

    /// Goes on with the `others`, and with the partners that the `newest` member brings.
    fn grow_past(&mut self, newest: Candidate, others: &[Candidate]) {
        let partners = self.partners[newest.place].iter().copied();
        let unseen: Vec<_> = partners.filter(|&place| !self.is_seen[place]).collect();
        let mut candidates = others.to_vec();
        for &place in &unseen {
            self.is_seen[place] = true;
            candidates.push(Candidate { place, side: 1 - newest.side });
        }
        self.grow(candidates);
        for place in unseen {
            self.is_seen[place] = false;
        }
    }

    fn set_member(&mut self, Candidate { place, side }: Candidate, is_member: bool) {
        let number = &self.numbers[place];
        let sign = if is_member { 1 } else { -1 };
        self.sides[side].need += sign * number.need;
        for &cell in &number.cells {
            self.sides[side].has_cell[cell] = is_member;
            if self.sides[1 - side].has_cell[cell] {
                self.sides[1 - side].own_cells -= sign;
            } else {
                self.sides[side].own_cells += sign;
            }
        }
        if is_member {
            self.sides[side].clues.push(number.clue);
        } else {
            self.sides[side].clues.pop();
        }
    }

    /// Keeps the set if it shows something either way round, and tells whether it does.
    fn note_comparison(&mut self) -> bool {
        let [first, second] = &self.sides;
        let found_before = self.found.len();
        for (more, less) in [(first, second), (second, first)] {
            let shortfall = more.need - less.need - more.own_cells;
            if shortfall > 0 || (shortfall == 0 && more.own_cells + less.own_cells > 0) {
                self.found.push(Sides { more: more.clues.clone(), less: less.clues.clone() });
            }
        }
        self.found.len() > found_before
    }
}
