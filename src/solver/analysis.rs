//! Everything that follows from a position.

use std::fmt;

use super::deducer::Deducer;
use super::guess::policy::{Policy, Why};
use super::knowledge::{Fact, Knowledge};
use super::position::Position;
use crate::{Cell, Error};

/// The cells that are safe or mines in every layout that fits a position, and the odds of the rest.
pub struct Analysis {
    pub(super) position: Position,
    pub(crate) deducer: Deducer,
}

/// The move to make when no cell is safe.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Guess {
    /// The cell most likely to win the game.
    pub cell: Cell,
    /// The chance that the cell is a mine.
    pub risk: f64,
    /// The least risk of any cell, which is often another's.
    pub least_risk: f64,
    /// Why the cell was chosen.
    pub why: Why,
}

impl Analysis {
    /// Analyses a position within a fixed budget of work, or says why no layout fits it.
    pub fn of(position: &Position) -> Result<Self, Error> {
        let mut deducer = Deducer::new(Knowledge::of(position));
        deducer.complete()?;
        Ok(Self { position: position.clone(), deducer })
    }

    /// Whether the odds are exact and every provable cell was found. If not, the cells reported
    /// as proved still are, and the other odds are estimates.
    pub fn is_exact(&self) -> bool {
        self.deducer.counter.exact && self.position.window.is_whole()
    }

    /// The chance that a covered cell in sight is a mine: exactly 0 or 1 only if that is proved.
    pub fn odds(&self, cell: Cell) -> Option<f64> {
        let at = self.deducer.known.find(cell)?;
        self.position.number(cell).is_none().then(|| self.deducer.risk(at))
    }

    /// The covered cells that are proved safe, row by row.
    pub fn safe(&self) -> impl Iterator<Item = Cell> {
        self.deducer.known.cells_with(Fact::Safe).map(|at| self.deducer.known.cell(at))
    }

    /// The cells that are proved mines, row by row.
    pub fn mines(&self) -> impl Iterator<Item = Cell> {
        self.deducer.known.cells_with(Fact::Mine).map(|at| self.deducer.known.cell(at))
    }

    /// The least chance of a mine among the covered cells.
    pub fn least_risk(&self) -> f64 {
        if !self.deducer.known.safe.is_empty() {
            return 0.0;
        }
        self.deducer.safest().map_or(1.0, |at| self.deducer.risk(at))
    }

    /// The guess most likely to win the game, if one is needed.
    pub fn best_guess(&self) -> Option<Guess> {
        if !self.deducer.known.safe.is_empty() {
            return None;
        }
        let choice = Policy::default().choose(&self.deducer)?;
        let cell = self.deducer.known.cell(choice.at);
        let risk = self.deducer.risk(choice.at);
        Some(Guess { cell, risk, least_risk: self.least_risk(), why: choice.why })
    }

    /// A safe cell, or else the best guess. `None` if only mines are covered.
    pub fn best_move(&self) -> Option<Cell> {
        self.safe().next().or_else(|| Some(self.best_guess()?.cell))
    }
}

impl fmt::Debug for Analysis {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Analysis").field("position", &self.position).finish_non_exhaustive()
    }
}
