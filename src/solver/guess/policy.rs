//! Choosing a cell when none is safe: the move most likely to win, by the first of these that
//! applies.
//!
//! 1. With few layouts left, an exact search of the rest of the game.
//! 2. A pocket that nothing outside it can ever tell about, searched on its own.
//! 3. A pair that holds at most one mine and that no number can ever tell apart.
//! 4. A look ahead, valuing each number that a cell could show with a small network, and further
//!    ahead where that leaves a close call.
//!
//! The last two know only the square shape. On any other, the cell of least risk is taken instead.

use super::endgame::Endgame;
use super::lookahead::Lookahead;
use super::value::network::Network;
use super::{layouts, twins};
use crate::solver::deducer::Deducer;
use crate::solver::frontier::{FLOATING, Region};
use crate::solver::knowledge::Fact;
use crate::{Cell, FirstClick, Rules};

/// The most layouts that the exact search takes on. Twice as many can cost more than a frame.
const SEARCH_LIMIT: f64 = 2000.0;

/// Why a guess was chosen.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Why {
    /// An exact search found that no move wins more often.
    #[non_exhaustive]
    Endgame {
        /// The chance of winning the game.
        wins: f64,
    },
    /// Nothing elsewhere on the board will ever tell more about the cell, so waiting gains nothing.
    Unavoidable,
    /// The guess leaves the best chances for the moves to come.
    #[non_exhaustive]
    Prospects {
        /// The chance that, if the cell is safe, it proves another cell safe.
        progress: f64,
    },
    /// No cell has less risk, and there was nothing more to go by.
    Safest,
}

pub(crate) struct Choice {
    pub at: usize,
    pub why: Why,
}

/// A corner is likeliest to be a zero. When a zero is certain, a cell near one is better: its
/// opening leaves numbers with walls behind them, which are the easiest to go on from.
pub(crate) fn first_cell(rules: Rules) -> Cell {
    let size = rules.size();
    let inset = match rules.first_click() {
        FirstClick::Safe => 0,
        FirstClick::Opening if rules.mines() * 100 > size.area() * 18 => 3,
        FirstClick::Opening => 2,
    };
    Cell::new(inset.min((size.height() - 1) / 2), inset.min((size.width() - 1) / 2))
}

/// What an exact search found.
pub(crate) struct Searched {
    pub at: usize,
    pub win_chance: f64,
}

pub(crate) struct Policy<'a> {
    pub search_limit: f64,
    pub lookahead: Lookahead<'a>,
}

impl Default for Policy<'_> {
    fn default() -> Self {
        Self { search_limit: SEARCH_LIMIT, lookahead: Lookahead::new(Network::shipped()) }
    }
}

impl Policy<'_> {
    /// The best guess on a completed board that has no safe cell.
    pub fn choose(&mut self, deducer: &Deducer) -> Option<Choice> {
        let safest = Choice { at: deducer.safest()?, why: Why::Safest };
        if !deducer.counter.exact {
            return Some(safest);
        }
        if let Some(Searched { at, win_chance }) = self.search(deducer) {
            return Some(Choice { at, why: Why::Endgame { wins: win_chance } });
        }
        if let Some(at) = self.unavoidable(deducer) {
            return Some(Choice { at, why: Why::Unavoidable });
        }
        if !deducer.known.grid.window.board.is_square() {
            return Some(safest);
        }
        let Some(best) = self.lookahead.best(deducer) else { return Some(safest) };
        Some(Choice { at: best.at, why: Why::Prospects { progress: best.progress() } })
    }

    /// The best cell and its chance of winning, if the whole game can be searched.
    pub fn search(&self, deducer: &Deducer) -> Option<Searched> {
        let known = &deducer.known;
        let counter = &deducer.counter;
        let small = known.unknown <= layouts::MAX_CELLS && known.beyond == 0;
        if !small || counter.ln_layouts(deducer.ln_ways) > self.search_limit.ln() {
            return None;
        }
        let floating =
            known.cells_with(Fact::Unknown).filter(|&at| counter.frontier.group_of(at) == FLOATING);
        let cells: Vec<_> = counter.frontier.cells.iter().copied().chain(floating).collect();
        self.search_among(deducer, &cells, known.mines_left as usize)
    }

    fn search_among(&self, deducer: &Deducer, cells: &[usize], mines: usize) -> Option<Searched> {
        let layouts = layouts::list(&deducer.known, cells, mines, self.search_limit as usize)?;
        let best = Endgame::new(&layouts).best()?;
        let win_chance = f64::from(best.wins) / layouts.mines.len() as f64;
        Some(Searched { at: cells[best.cell], win_chance })
    }

    /// A guess that must be made some time, and that no other move can make any better. Making it
    /// first loses nothing, and what it shows may spare another.
    pub fn unavoidable(&self, deducer: &Deducer) -> Option<usize> {
        for region in &deducer.counter.frontier.regions {
            if let Some(found) = self.search_pocket(deducer, region) {
                return Some(found.at);
            }
        }
        twins::inseparable(deducer)
    }

    /// Searches a region alone, if its mine count is fixed and it touches no other unknown cell.
    fn search_pocket(&self, deducer: &Deducer, region: &Region) -> Option<Searched> {
        let known = &deducer.known;
        let frontier = &deducer.counter.frontier;
        if region.spread() > 0 || known.beyond > 0 {
            return None;
        }
        let cells: Vec<_> =
            region.groups.clone().flat_map(|group| frontier.cells_of(group)).copied().collect();
        let is_inside = |at| region.groups.contains(&frontier.group_of(at));
        if !cells.iter().all(|&at| known.unknown_around(at).all(is_inside)) {
            return None;
        }
        self.search_among(deducer, &cells, region.most)
    }
}
