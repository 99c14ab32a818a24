//! The community's figures for a board and for a game: 3BV and click counts.

use std::collections::BTreeSet;
use std::ops::Range;

use super::grid::BlockSums;
use super::reveal::Cover;
use super::{Click, Game, Layout, Mark, Move, State};

impl Layout {
    /// 3BV, the fewest left clicks that clear the board: one an opening, and one for each number
    /// that touches no zero.
    pub fn bbbv(&self) -> usize {
        let mut isolated = 0;
        self.isolated_rows(|_, row| isolated += row.iter().map(|&is| u32::from(is)).sum::<u32>());
        self.openings() + isolated as usize
    }

    /// The number of connected groups of zeros.
    pub fn openings(&self) -> usize {
        let mut groups = Groups::default();
        for row in self.grid().chunks(self.size().width()) {
            groups.add_row(row, |number| number == 0, |_| false);
        }
        groups.unspoiled()
    }

    /// The number of connected groups of numbers that touch no zero.
    pub fn islands(&self) -> usize {
        let mut groups = Groups::default();
        self.isolated_rows(|_, row| groups.add_row(row, |isolated| isolated, |_| false));
        groups.unspoiled()
    }

    /// Visits each row with, for each of its cells, whether it is safe and touches no zero.
    pub(super) fn isolated_rows(&self, mut visit: impl FnMut(usize, &[bool])) {
        let size = self.size();
        let mut sums = BlockSums::new(size);
        let mut isolated = vec![false; size.width()];
        for row in 0..size.height() {
            let zeros = sums.row(self.grid(), row, |number| number == 0);
            for ((is, &number), zeros) in
                isolated.iter_mut().zip(&self.grid()[size.row(row)]).zip(zeros)
            {
                *is = (number != Self::MINE) & (zeros == 0);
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
        let Some(layout) = self.layout().filter(|_| self.opened() > 0) else { return 0 };
        if self.state() == State::Won {
            return layout.bbbv();
        }
        let size = self.size();
        let (mut isolated, mut openings) = (0, Groups::default());
        let (mut sums, mut covered) = (BlockSums::new(size), Vec::new());
        layout.isolated_rows(|row, is_isolated| {
            let cells = is_isolated.iter().zip(&self.covers[size.row(row)]);
            isolated += cells.filter(|&(&is, &cover)| is & (cover == Cover::Open)).count();
            covered.clear();
            covered.extend(sums.row(&self.covers, row, |cover| cover != Cover::Open));
            let unfinished = |run: Range<usize>| covered[run].iter().any(|&count| count > 0);
            openings.add_row(&layout.grid()[size.row(row)], |number| number == 0, unfinished);
        });
        isolated + openings.unspoiled()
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
            let effective = step.changed
                && match step.action {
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

/// Counts groups of cells linked through the eight directions, a row at a time, by union-find on
/// runs. It needs no second grid, which the largest board has no room for.
#[derive(Default)]
struct Groups {
    parents: Vec<u32>,
    /// For a root, whether any of its runs was spoiled.
    spoiled: Vec<bool>,
    above: Vec<(Range<usize>, usize)>,
}

impl Groups {
    fn add_row<T: Copy>(
        &mut self,
        row: &[T],
        member: impl Fn(T) -> bool,
        spoils: impl Fn(Range<usize>) -> bool,
    ) {
        let above = std::mem::take(&mut self.above);
        let (mut col, mut first_near) = (0, 0);
        while let Some(gap) = row[col..].iter().position(|&value| member(value)) {
            let start = col + gap;
            col = start + row[start..].iter().take_while(|&&value| member(value)).count();
            let id = self.parents.len();
            self.parents.push(id as u32);
            self.spoiled.push(spoils(start..col));
            first_near += above[first_near..].iter().take_while(|(run, _)| run.end < start).count();
            for &(_, other) in above[first_near..].iter().take_while(|(run, _)| run.start <= col) {
                let root = self.root(other);
                self.parents[root] = id as u32;
                self.spoiled[id] |= self.spoiled[root];
            }
            self.above.push((start..col, id));
        }
    }

    fn root(&mut self, mut id: usize) -> usize {
        while self.parents[id] as usize != id {
            self.parents[id] = self.parents[self.parents[id] as usize];
            id = self.parents[id] as usize;
        }
        id
    }

    fn unspoiled(&self) -> usize {
        (0..self.parents.len())
            .filter(|&id| self.parents[id] as usize == id && !self.spoiled[id])
            .count()
    }
}
