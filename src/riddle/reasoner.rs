//! The rules of the four kinds of round, applied until nothing more follows.
//!
//! This only finds out which cells follow. The prover then says why, as it does for a board.
//!
//! What a comparison proves stays proved as more becomes known, so the order of work does not
//! matter, and each sweep takes all that it finds at once. A comparison that falls into unlinked
//! parts is no better than one of them, so one of three clues is one clue against two that it shares
//! cells with.

use super::cell_set::CellSet;
use super::clue::CountedCells;
use crate::generate::Logic;

/// Cells that are proved or supposed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Facts {
    pub safe: CellSet,
    pub mines: CellSet,
}

impl Facts {
    pub fn of_one(index: usize, is_mine: bool) -> Self {
        let mut facts = Self::default();
        facts.safe.set(index, !is_mine);
        facts.mines.set(index, is_mine);
        facts
    }

    pub fn cells(self) -> CellSet {
        self.safe | self.mines
    }

    fn add(&mut self, more: Self) {
        self.safe |= more.safe;
        self.mines |= more.mines;
    }

    /// Adds what a comparison proves, given the cells of its sides.
    fn add_comparison(&mut self, more: CellSet, less: CellSet) {
        self.add(Self { safe: less - more, mines: more - less });
    }
}

/// What is left of a clue.
#[derive(Clone, Copy)]
pub(super) struct OpenClue {
    pub cells: CellSet,
    pub len: isize,
    pub need: isize,
}

#[derive(Clone, Default)]
pub(super) struct Reasoner {
    /// The clues that still have a cell.
    pub clues: Vec<OpenClue>,
    pub known: Facts,
    /// The clues, pairs and triples that have been looked at.
    pub work: usize,
}

impl Reasoner {
    pub fn new<'a>(clues: impl IntoIterator<Item = &'a CountedCells>, known: Facts) -> Self {
        let mut reasoner = Self { known, ..Self::default() };
        for clue in clues {
            reasoner.add_clue(clue);
        }
        reasoner
    }

    pub fn add_clue(&mut self, counted: &CountedCells) {
        let cells = counted.cells - self.known.cells();
        if !cells.is_empty() {
            let need =
                counted.clue.mines as isize - (counted.cells & self.known.mines).len() as isize;
            self.clues.push(OpenClue { cells, len: cells.len() as isize, need });
        }
    }

    /// Takes new facts, and tells whether every clue can still be met on its own.
    fn learn(&mut self, facts: Facts) -> bool {
        self.known.add(facts);
        self.work += self.clues.len();
        let settled = facts.cells();
        let mut can_be_met = !facts.safe.meets(facts.mines);
        self.clues.retain_mut(|clue| {
            if clue.cells.meets(settled) {
                clue.need -= (clue.cells & facts.mines).len() as isize;
                clue.cells = clue.cells - settled;
                clue.len = clue.cells.len() as isize;
                can_be_met &= (0..=clue.len).contains(&clue.need);
            }
            clue.len > 0
        });
        can_be_met
    }

    /// Takes supposed facts and follows the one-clue rule. Tells whether no clue breaks.
    pub fn suppose(&mut self, mut facts: Facts) -> bool {
        while !facts.cells().is_empty() {
            if !self.learn(facts) {
                return false;
            }
            facts = self.by_one_clue();
        }
        true
    }

    /// Applies the easiest rule of this logic that proves anything, and tells whether one does.
    pub fn step(&mut self, logic: Logic) -> bool {
        for rule in Logic::ALL.into_iter().filter(|&rule| rule <= logic) {
            let found = match rule {
                Logic::Easy => self.by_one_clue(),
                Logic::Medium => self.by_two_clues(),
                Logic::Hard => self.by_three_clues(),
                Logic::Evil => self.by_supposing(),
            };
            if !found.cells().is_empty() {
                self.learn(found);
                return true;
            }
        }
        false
    }

    /// Applies the rules of a logic until nothing more follows, or the work passes a limit.
    pub fn exhaust(&mut self, logic: Logic, most_work: usize) {
        while self.work <= most_work && self.step(logic) {}
    }

    fn by_one_clue(&self) -> Facts {
        let mut found = Facts::default();
        for clue in &self.clues {
            if clue.need == 0 {
                found.safe |= clue.cells;
            } else if clue.need == clue.len {
                found.mines |= clue.cells;
            }
        }
        found
    }

    fn by_two_clues(&mut self) -> Facts {
        let mut found = Facts::default();
        self.work += self.clues.len().pow(2) / 2;
        for (place, one) in self.clues.iter().enumerate() {
            for other in self.clues[..place].iter().filter(|other| other.cells.meets(one.cells)) {
                let shared = (one.cells & other.cells).len() as isize;
                for (more, less) in [(one, other), (other, one)] {
                    if more.need - less.need == more.len - shared {
                        found.add_comparison(more.cells, less.cells);
                    }
                }
            }
        }
        found
    }

    fn by_three_clues(&mut self) -> Facts {
        let mut found = Facts::default();
        let mut partners: Vec<(&OpenClue, isize)> = Vec::new();
        for (place, lone) in self.clues.iter().enumerate() {
            partners.clear();
            for (other_place, other) in self.clues.iter().enumerate() {
                if other_place != place && other.cells.meets(lone.cells) {
                    partners.push((other, (other.cells & lone.cells).len() as isize));
                }
            }
            self.work += self.clues.len() + partners.len().pow(2) / 2;
            for (nth, &(one, in_one)) in partners.iter().enumerate() {
                for &(other, in_other) in &partners[..nth] {
                    let shared = in_one + in_other;
                    let excess = lone.need - one.need - other.need;
                    let lone_is_more = excess == lone.len - shared;
                    let lone_is_less = -excess == one.len + other.len - shared;
                    if (lone_is_more || lone_is_less) && !one.cells.meets(other.cells) {
                        let pair = one.cells | other.cells;
                        let (more, less) =
                            if lone_is_more { (lone.cells, pair) } else { (pair, lone.cells) };
                        found.add_comparison(more, less);
                    }
                }
            }
        }
        found
    }

    /// One supposition can only set off the one-clue rule through a clue that is one cell from it.
    fn by_supposing(&mut self) -> Facts {
        let mut worth_trying = Facts::default();
        for clue in &self.clues {
            if clue.need == 1 {
                worth_trying.mines |= clue.cells;
            }
            if clue.need == clue.len - 1 {
                worth_trying.safe |= clue.cells;
            }
        }
        let mut found = Facts::default();
        let mut trial = Self::default();
        // Whatever follows from a supposition that breaks nothing cannot break anything either.
        let mut harmless = Facts::default();
        for (cells, is_mine) in [(worth_trying.mines, true), (worth_trying.safe, false)] {
            for index in cells.indices() {
                if (if is_mine { harmless.mines } else { harmless.safe }).has(index) {
                    continue;
                }
                trial.clues.clone_from(&self.clues);
                trial.known = Facts::default();
                if trial.suppose(Facts::of_one(index, is_mine)) {
                    harmless.add(trial.known);
                } else {
                    found.add(Facts::of_one(index, !is_mine));
                }
            }
        }
        self.work += trial.work;
        found
    }
}
