//! The two sides of a comparison, each of which is shown and spoken of as a whole.

use minesweeper::solver::{ClueSource, Comparison, ProofClue};
use minesweeper::{Cell, Size};

use super::claim::Claim;

/// A comparison of more numbers than this adds up each side on a page of its own.
const MOST_NUMBERS_AT_ONCE: usize = 3;

/// The colour of a side's numbers, and of the cells that only they count.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Colour {
    Blue,
    Orange,
}

/// Clues that share no cell. The count of mines is alone on its side.
#[derive(Clone, Debug, PartialEq)]
pub struct Side {
    pub clues: Vec<ProofClue>,
    /// All the cells that its numbers count, whether or not they are still in question.
    pub counted: Vec<Cell>,
}

impl Side {
    fn new(clues: Vec<ProofClue>, size: Size) -> Self {
        let mut side = Self { clues, counted: Vec::new() };
        side.counted =
            side.numbers().into_iter().flat_map(|(cell, _)| size.neighbours(cell)).collect();
        side
    }

    pub fn is_empty(&self) -> bool {
        self.clues.is_empty()
    }

    pub fn is_count(&self) -> bool {
        self.clues.iter().any(|clue| clue.source == ClueSource::MineCount)
    }

    /// Each number's cell, and what it shows.
    pub fn numbers(&self) -> Vec<(Cell, u8)> {
        let number = |clue: &ProofClue| match clue.source {
            ClueSource::Number { cell, number } => Some((cell, number)),
            ClueSource::MineCount => None,
        };
        self.clues.iter().filter_map(number).collect()
    }

    pub fn need(&self) -> usize {
        self.clues.iter().map(|clue| clue.need).sum::<isize>().max(0) as usize
    }

    /// Whether some of the numbers' mines are known already.
    pub fn has_some_mines(&self) -> bool {
        self.need() < self.total()
    }

    /// What the numbers add up to.
    pub fn total(&self) -> usize {
        self.numbers().iter().map(|&(_, number)| usize::from(number)).sum()
    }

    /// The cells that are still in question, row by row.
    pub fn cells(&self) -> Vec<Cell> {
        let mut cells = Vec::from_iter(self.clues.iter().flat_map(|clue| &clue.cells).copied());
        cells.sort_unstable();
        cells
    }
}

/// The side `more` needs more mines than the side `less` allows it.
#[derive(Clone, Debug, PartialEq)]
pub struct Sides {
    pub more: Side,
    pub less: Side,
}

impl Sides {
    pub fn of(comparison: Comparison, size: Size) -> Self {
        Self { more: Side::new(comparison.more, size), less: Side::new(comparison.less, size) }
    }

    /// The sides that have numbers. The first is blue.
    pub fn coloured(&self) -> Vec<(&Side, Colour)> {
        let sides = [&self.more, &self.less].into_iter().filter(|side| !side.numbers().is_empty());
        sides.zip([Colour::Blue, Colour::Orange]).collect()
    }

    pub fn is_wide(&self) -> bool {
        self.more.numbers().len() + self.less.numbers().len() > MOST_NUMBERS_AT_ONCE
    }

    /// The cells that only `more` has, which are its mines; or that only `less` has, which are safe.
    pub fn own_cells(&self, claim: Claim) -> Vec<Cell> {
        let (mut own, others) = match claim {
            Claim::Mine => (self.more.cells(), self.less.cells()),
            Claim::Safe => (self.less.cells(), self.more.cells()),
        };
        own.retain(|cell| others.binary_search(cell).is_err());
        own
    }

    pub fn shared_cells(&self) -> Vec<Cell> {
        let less = self.less.cells();
        self.more.cells().into_iter().filter(|cell| less.binary_search(cell).is_ok()).collect()
    }
}
