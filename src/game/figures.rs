//! The community's figures for a board and for a game: 3BV and click counts.

use std::collections::BTreeSet;
use std::ops::Range;

use super::block_sums::BlockSums;
use super::game::{Game, State};
use super::groups::GroupCounter;
use super::layout::Layout;
use super::moves::{Click, Mark, Move};

impl Layout {
    /// 3BV, the fewest left clicks that clear the board: one an opening, and one for each number
    /// that touches no zero.
    pub fn bbbv(&self) -> usize {
        let mut isolated = 0;
        self.visit_isolated_rows(|_, row| {
            isolated += row.iter().map(|&is_isolated| u32::from(is_isolated)).sum::<u32>();
        });
        self.openings() + isolated as usize
    }

    /// The number of connected groups of zeros.
    pub fn openings(&self) -> usize {
        let mut groups = GroupCounter::new(self.size());
        for row in self.grid().chunks(self.size().width()) {
            groups.add_row(row, |number| number == 0, |_| false);
        }
        groups.count()
    }

    /// The number of connected groups of numbers that touch no zero.
    pub fn islands(&self) -> usize {
        let mut groups = GroupCounter::new(self.size());
        self.visit_isolated_rows(|_, row| groups.add_row(row, |isolated| isolated, |_| false));
        groups.count()
    }

    /// Visits each row with, for each of its cells, whether it is safe and touches no zero.
    pub(super) fn visit_isolated_rows(&self, mut visit: impl FnMut(usize, &[bool])) {
        let size = self.size();
        let mut sums = BlockSums::new(size);
        let mut isolated = vec![false; size.width()];
        for row in 0..size.height() {
            let zeros = sums.row(self.grid(), row, |number| number == 0);
            let numbers = &self.grid()[size.row(row)];
            for ((is_isolated, &number), &zeros) in isolated.iter_mut().zip(numbers).zip(zeros) {
                // `&` has no branch, so the loop is vectorised.
                *is_isolated = (number != Self::MINE) & (zeros == 0);
            }
            visit(row, &isolated);
        }
    }
}

/// The clicks of a game. Those that did nothing count too.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Clicks {
    /// Attempts to open.
    pub left: usize,
    /// Attempts to mark.
    pub right: usize,
    /// Attempts to chord.
    pub double: usize,
    /// Opens of a safe cell, chords that opened something, and the first flag on each mine.
    pub effective: usize,
}

impl Clicks {
    /// All clicks.
    pub fn total(self) -> usize {
        self.left + self.right + self.double
    }
}

impl Game {
    /// The part of the 3BV that is done: isolated numbers opened, and openings whose zeros and
    /// rim are all open.
    pub fn solved_bbbv(&self) -> usize {
        let Some(layout) = self.layout() else { return 0 };
        if self.opened() == 0 {
            return 0;
        }
        if self.state() == State::Won {
            return layout.bbbv();
        }
        let size = self.size();
        let covers = self.covers.cells();
        let mut open_isolated = 0;
        let mut openings = GroupCounter::new(size);
        let mut sums = BlockSums::new(size);
        layout.visit_isolated_rows(|row, isolated| {
            let cells = isolated.iter().zip(&covers[size.row(row)]);
            open_isolated += cells.filter(|&(&isolated, cover)| isolated & cover.is_open()).count();

            let covered_nearby = sums.row(covers, row, |cover| !cover.is_open());
            let unfinished = |run: Range<usize>| covered_nearby[run].iter().any(|&count| count > 0);
            openings.add_row(&layout.grid()[size.row(row)], |number| number == 0, unfinished);
        });
        open_isolated + openings.count()
    }

    /// The clicks made so far.
    pub fn clicks(&self) -> Clicks {
        let is_mine = |cell| self.layout().is_some_and(|layout| layout.is_mine(cell));
        let mut clicks = Clicks::default();
        let mut flagged = BTreeSet::new();
        for step in self.steps() {
            match step.action.click() {
                Some(Click::Left) => clicks.left += 1,
                Some(Click::Right) => clicks.right += 1,
                Some(Click::Double) => clicks.double += 1,
                None => {}
            }
            if !step.changed {
                continue;
            }
            let effective = match step.action {
                Move::Open(cell) => !is_mine(cell),
                Move::Chord(_) => true,
                Move::Mark(cell, Mark::Flag) => is_mine(cell) && flagged.insert(cell),
                _ => false,
            };
            clicks.effective += usize::from(effective);
        }
        clicks
    }
}
