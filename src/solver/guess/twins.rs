//! The patterns of a square board that end in a 50/50.
//!
//! Two cells side by side with one mine, or a 2x2 square with mines on one diagonal, can swap
//! without changing any number except in a few *telling* cells. If those are all mines the player
//! will have to toss a coin. Opening one of the twins now takes a risk that was partly due anyway.

use crate::solver::deducer::Deducer;
use crate::solver::knowledge::Fact;

/// One of a pair whose telling cells are all mines and that cannot both be mines: it is either
/// safe or a coin toss, whatever happens elsewhere.
pub(crate) fn inseparable(deducer: &Deducer) -> Option<usize> {
    let known = &deducer.known;
    let counter = &deducer.counter;
    let is_pair = |at: usize, along: usize, across: usize| {
        let telling = [at - along, at + 2 * along]
            .into_iter()
            .flat_map(|end| [end - across, end, end + across]);
        known.fact(at + along) == Fact::Unknown
            && telling
                .map(|at| known.fact(at))
                .all(|fact| matches!(fact, Fact::Mine | Fact::Margin))
    };
    counter.frontier.cells.iter().copied().find(|&at| {
        known.grid.window.board.is_square()
            && known.beyond == 0
            && counter.odds_at(at).both == 0.0
            && (is_pair(at, 1, known.grid.stride) || is_pair(at, known.grid.stride, 1))
    })
}
