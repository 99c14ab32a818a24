//! The shapes that end in a 50/50.
//!
//! Two cells side by side with one mine, or a 2x2 square with mines on one diagonal, can swap
//! without changing any number except in a few *telling* cells. If those are all mines the player
//! will have to toss a coin. Opening one of the twins now takes a risk that was partly due anyway.

use crate::solver::board::Board;
use crate::solver::count::Counter;
use crate::solver::knowledge::{Fact, Knowledge};

#[derive(Clone, Copy)]
pub(super) struct Twins {
    /// A pair twice over, or a square row by row.
    pub cells: [usize; 4],
    /// A square has four, and repeats some.
    telling: [usize; 6],
    pub is_square: bool,
}

impl Twins {
    /// The shapes whose top left cell is `at`.
    fn at(known: &Knowledge, at: usize) -> impl Iterator<Item = Self> {
        let down = known.stride;
        let pair = move |along: usize, across: usize| {
            let (first, last) = (at - along, at + 2 * along);
            let telling =
                [first, last, first - across, last - across, first + across, last + across];
            Self { cells: [at, at + along, at, at + along], telling, is_square: false }
        };
        let (top, bottom) = (at - down - 1, at + 2 * down - 1);
        let square = Self {
            cells: [at, at + 1, at + down, at + down + 1],
            telling: [top, top + 3, bottom, bottom + 3, top, top],
            is_square: true,
        };
        let shapes = [pair(1, down), pair(down, 1), square].into_iter();
        shapes.filter(|shape| shape.cells.iter().all(|&at| known.fact(at) == Fact::Unknown))
    }

    fn telling(&self) -> &[usize] {
        &self.telling[..if self.is_square { 4 } else { 6 }]
    }

    /// Roughly the chance that it ends in a coin toss, taking cells to be independent.
    pub fn chance(&self, known: &Knowledge, counter: &Counter, opened: Option<usize>) -> f32 {
        if opened.is_some_and(|at| self.cells.contains(&at) || self.telling.contains(&at)) {
            return 0.0;
        }
        let mut hidden = 1.0;
        for &at in self.telling().iter().filter(|&&at| known.fact(at) != Fact::Margin) {
            hidden *= counter.risk(known, at);
            if hidden == 0.0 {
                return 0.0;
            }
        }
        let swappable = if self.is_square {
            let [a, b, c, d] = self.cells.map(|at| counter.odds_at(at).risk);
            let diagonal = |a: f64, d: f64, b: f64, c: f64| a * d * (1.0 - b) * (1.0 - c);
            2.0 * diagonal(a, d, b, c).min(diagonal(b, c, a, d))
        } else {
            let odds = counter.odds_at(self.cells[0]);
            2.0 * (odds.risk - odds.both)
        };
        (hidden * swappable) as f32
    }
}

/// The shapes that could still end in a coin toss, each with its chance.
pub(super) fn likely(board: &Board) -> impl Iterator<Item = (Twins, f32)> {
    let shapes = board.known.all(Fact::Unknown).flat_map(|at| Twins::at(&board.known, at));
    let rated = shapes.map(|twins| (twins, twins.chance(&board.known, &board.counter, None)));
    rated.filter(|&(_, chance)| chance > 0.001)
}

/// One of a pair whose telling cells are all mines and that cannot both be mines: it is either
/// safe or a coin toss, whatever happens elsewhere.
pub(super) fn inseparable(board: &Board) -> Option<usize> {
    let (known, counter) = (&board.known, &board.counter);
    let cells = counter
        .frontier
        .cells
        .iter()
        .filter(|&&at| known.beyond == 0 && counter.odds_at(at).both == 0.0);
    let mut pairs = cells.flat_map(|&at| Twins::at(known, at)).filter(|twins| !twins.is_square);
    let hidden = |twins: &Twins| {
        twins.telling().iter().all(|&at| matches!(known.fact(at), Fact::Mine | Fact::Margin))
    };
    pairs.find(hidden).map(|twins| twins.cells[0])
}
