//! What a player of a riddle sees.

use super::clue::{CountedCells, RiddleClue};
use super::draft::RiddleTile;
use super::fair::Riddle;
use super::reasoner::Facts;
use crate::Cell;

/// The open cells and the marked mines of a riddle in play. It holds only what is true, and each
/// method must be given the same riddle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sight(pub(super) Facts);

impl Sight {
    /// The cells that are open at the start.
    pub fn at_the_start(riddle: &Riddle) -> Self {
        Self(Facts { safe: riddle.draft.open, ..Facts::default() })
    }

    /// Opens a safe cell, or marks a mine. A gap stays as it is.
    pub fn reveal(&mut self, riddle: &Riddle, cell: Cell) {
        match riddle.tile(cell) {
            RiddleTile::Gap => {}
            RiddleTile::Mine => self.0.mines.set(riddle.size().index(cell), true),
            _ => self.0.safe.set(riddle.size().index(cell), true),
        }
    }

    /// Whether there is a cell here that is neither open nor marked.
    pub fn is_covered(&self, riddle: &Riddle, cell: Cell) -> bool {
        riddle.tile(cell) != RiddleTile::Gap && !self.0.cells().has(riddle.size().index(cell))
    }

    /// Whether a clue is a total, or its cell is open.
    pub fn shows(&self, riddle: &Riddle, clue: RiddleClue) -> bool {
        clue.at.is_none_or(|cell| !self.is_covered(riddle, cell))
    }

    /// Whether every safe cell is open.
    pub fn has_cleared(&self, riddle: &Riddle) -> bool {
        self.0.safe == riddle.draft.cells_where(RiddleTile::is_safe)
    }

    /// The clues in sight that still have a covered cell.
    pub(super) fn open_clues(&self, riddle: &Riddle) -> Vec<CountedCells> {
        let is_open = |counted: &&CountedCells| {
            self.shows(riddle, counted.clue) && !(counted.cells - self.0.cells()).is_empty()
        };
        riddle.clues.iter().filter(is_open).copied().collect()
    }
}
