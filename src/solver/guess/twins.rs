//! The shapes that end in a 50/50.
//!
//! Two cells side by side with one mine, or a 2x2 square with mines on one diagonal, can swap
//! without changing any number except in a few *telling* cells. If those are all mines the player
//! will have to toss a coin. Opening one of the twins now takes a risk that was partly due anyway.

use crate::solver::board::Board;
use crate::solver::count::Counter;
use crate::solver::frontier::FLOATING;
use crate::solver::knowledge::{Fact, Knowledge};

#[derive(Clone, Copy)]
pub(super) struct Twins {
    /// A pair twice over, or a square row by row.
    pub cells: [usize; 4],
    /// The first `doubts` are the telling cells that are not yet known to be mines.
    telling: [usize; 6],
    doubts: usize,
    pub is_square: bool,
}

impl Twins {
    /// The shapes whose top left cell is `at`.
    fn at(known: &Knowledge, at: usize) -> [Option<Self>; 3] {
        let down = known.stride;
        let pair = |along: usize, across: usize| {
            let (first, last) = (at - along, at + 2 * along);
            let telling =
                [first, last, first - across, last - across, first + across, last + across];
            Self::new(known, [at, at + along, at, at + along], &telling)
        };
        let (top, bottom) = (at - down - 1, at + 2 * down - 1);
        let square = Self::new(
            known,
            [at, at + 1, at + down, at + down + 1],
            &[top, top + 3, bottom, bottom + 3],
        );
        [pair(1, down), pair(down, 1), square]
    }

    /// `None` if a twin is known, or a telling cell is open.
    fn new(known: &Knowledge, cells: [usize; 4], telling: &[usize]) -> Option<Self> {
        let mut twins = Self { cells, telling: [0; 6], doubts: 0, is_square: cells[0] != cells[2] };
        cells.iter().all(|&at| known.fact(at) == Fact::Unknown).then_some(())?;
        for &at in telling {
            match known.fact(at) {
                Fact::Mine | Fact::Margin => {}
                Fact::Unknown => {
                    (twins.telling[twins.doubts], twins.doubts) = (at, twins.doubts + 1)
                }
                _ => return None,
            }
        }
        Some(twins)
    }

    /// Whether opening a cell rules the toss out.
    pub fn involves(&self, at: usize) -> bool {
        self.cells.contains(&at) || self.telling.contains(&at)
    }

    /// Roughly the chance that it ends in a coin toss, taking cells to be independent.
    pub fn chance(&self, counter: &Counter) -> f32 {
        let hidden: f64 =
            self.telling[..self.doubts].iter().map(|&at| counter.odds_at(at).risk).product();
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
pub(super) fn likely(board: &Board) -> Vec<(Twins, f32)> {
    let (known, mut likely) = (&board.known, Vec::new());
    // Far from walls and clues, too many cells would have to be mines.
    let is_adrift = |at: usize| {
        known.spots[at].unknown == 0xff && board.counter.frontier.group_of(at) == FLOATING
    };
    for at in
        known.all(Fact::Unknown).filter(|&at| !(is_adrift(at) && is_adrift(at + known.stride + 1)))
    {
        let shapes = Twins::at(known, at);
        let rated = shapes.iter().flatten().map(|twins| (*twins, twins.chance(&board.counter)));
        likely.extend(rated.filter(|&(_, chance)| chance > 0.001));
    }
    likely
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
    let mut pairs =
        cells.flat_map(|&at| Twins::at(known, at)).flatten().filter(|twins| !twins.is_square);
    pairs.find(|twins| twins.doubts == 0).map(|twins| twins.cells[0])
}
