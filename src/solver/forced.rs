//! Guesses that logic cannot spare the player, now or later.

use super::analysis::Analysis;
use super::deducer::Deducer;
use super::frontier::FLOATING;
use super::knowledge::{Fact, Knowledge};
use crate::Cell;

/// Chances that differ by less than this differ only by rounding.
pub(crate) const ROUNDING: f64 = 1e-9;

/// Why a guess was forced: the first of these that holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Forced {
    /// No covered cell was safe.
    NothingSafe,
    /// It was in a group of unproved cells, linked by numbers, that touches no other cell that
    /// might be safe and holds as many mines in every layout. Waiting tells nothing about it.
    SealedPocket,
    /// It was one of two cells that hold exactly one mine, and that no number can ever tell apart.
    BlindPair,
}

impl Analysis {
    /// Why opening `cells` together is a forced guess. `None` if it is needless, or no guess at
    /// all because it is certainly safe or certain to hit a mine. It never seeks the best guess.
    pub fn forced(&self, cells: &[Cell]) -> Option<Forced> {
        let cells = self.covered(cells);
        let forced = why_forced(&self.deducer, &cells)?;
        (self.deducer.risk_of_any(&cells) < 1.0).then_some(forced)
    }

    /// The indices of those cells that are covered and in sight.
    pub(super) fn covered(&self, cells: &[Cell]) -> Vec<usize> {
        let covered = cells.iter().filter(|&&cell| self.position.number(cell).is_none());
        covered.filter_map(|&cell| self.deducer.known.find(cell)).collect()
    }
}

/// Why the unknown cells among these are forced, if there are any and every one is. Where the
/// reasons differ, it is that of the first.
pub(crate) fn why_forced(deducer: &Deducer, cells: &[usize]) -> Option<Forced> {
    let reason = |&at: &usize| {
        if deducer.known.safe.is_empty() {
            Some(Forced::NothingSafe)
        } else if Pocket::around(deducer, at).is_some() {
            Some(Forced::SealedPocket)
        } else {
            is_in_blind_pair(deducer, at).then_some(Forced::BlindPair)
        }
    };
    let unknown = cells.iter().filter(|&&at| deducer.known.fact(at) == Fact::Unknown);
    let reasons: Vec<_> = unknown.map(reason).collect::<Option<_>>()?;
    reasons.first().copied()
}

/// The neighbours that show a number or might come to, in order. If part of the board is out of
/// sight, the margin may hide such cells.
fn witnesses(known: &Knowledge, at: usize) -> impl Iterator<Item = usize> {
    known.around(at).filter(|&near| match known.fact(near) {
        Fact::Mine => false,
        Fact::Margin => known.beyond > 0,
        _ => true,
    })
}

/// A sealed pocket.
pub(crate) struct Pocket {
    pub cells: Vec<usize>,
    mines: usize,
}

impl Pocket {
    /// The region of an unknown cell, if that is a sealed pocket.
    pub fn around(deducer: &Deducer, at: usize) -> Option<Self> {
        let known = &deducer.known;
        let frontier = &deducer.counter.frontier;
        let group = frontier.group_of(at);
        let region = frontier.regions.iter().find(|region| region.groups.contains(&group))?;
        let mines = deducer.counter.fixed_mines(region)?;
        let cells = region.groups.clone().flat_map(|group| frontier.cells_of(group));
        let cells: Vec<_> = cells.copied().collect();
        let is_silent = |near| {
            known.fact(near) == Fact::Clue || region.groups.contains(&frontier.group_of(near))
        };
        cells.iter().all(|&at| witnesses(known, at).all(is_silent)).then_some(Self { cells, mines })
    }

    /// The pocket as a game of its own, at the same indices.
    pub fn alone(&self, known: &Knowledge) -> Option<Deducer> {
        let mut alone = Knowledge::all_covered_in(known.grid.clone(), self.mines);
        let mut cells = self.cells.clone();
        cells.sort_unstable();
        let outside = alone.cells_with(Fact::Unknown).filter(|at| cells.binary_search(at).is_err());
        for at in outside.collect::<Vec<_>>() {
            alone.settle(at, Fact::OpenUnread);
        }
        for clue in cells.iter().flat_map(|&at| known.around_with(at, Fact::Clue)) {
            if alone.fact(clue) != Fact::Clue {
                alone.open(clue, known.states[clue].need as u8);
            }
        }
        let mut deducer = Deducer::new(alone);
        deducer.complete().ok()?;
        Some(deducer)
    }
}

/// The two cells of a blind pair touch the same numbers, so they are in one group. They are all of
/// it, since a third could swap with either and leave the two with no mine or both.
fn is_in_blind_pair(deducer: &Deducer, at: usize) -> bool {
    let known = &deducer.known;
    let counter = &deducer.counter;
    let group = counter.frontier.group_of(at);
    let cells = if group != FLOATING {
        counter.frontier.cells_of(group).to_vec()
    } else if counter.floating == 2 && counter.exact {
        let unknown = known.cells_with(Fact::Unknown);
        unknown.filter(|&at| counter.frontier.group_of(at) == FLOATING).collect()
    } else {
        return false;
    };
    let &[first, second] = cells.as_slice() else { return false };
    let odds = counter.odds[group];
    let holds_one_mine = odds.both == 0.0 && (odds.risk - 0.5).abs() < ROUNDING;
    let others = |at| witnesses(known, at).filter(|&near| near != first && near != second);
    let is_in_sight = |near| !matches!(known.fact(near), Fact::Margin | Fact::OpenUnread);
    holds_one_mine && others(first).eq(others(second)) && others(first).all(is_in_sight)
}
