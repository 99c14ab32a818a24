//! The two sides of a comparison, each of which is shown and spoken of as a whole.

use minesweeper::Cell;
use minesweeper::solver::Comparison;

use super::claim::Claim;
use super::clues::{CluePlace, Clues, PageClue};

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
    pub clues: Vec<PageClue>,
}

impl Side {
    pub fn is_empty(&self) -> bool {
        self.clues.is_empty()
    }

    pub fn is_count(&self) -> bool {
        self.clues.iter().any(|clue| clue.place == CluePlace::Count)
    }

    /// Where each clue but the count of mines is, and the number that it shows.
    pub fn numbers(&self) -> Vec<(CluePlace, usize)> {
        let numbers = self.clues.iter().filter(|clue| clue.place != CluePlace::Count);
        numbers.map(|clue| (clue.place, clue.number)).collect()
    }

    /// The cells that show the side's numbers.
    pub fn number_cells(&self) -> Vec<Cell> {
        let cell = |clue: &PageClue| {
            if let CluePlace::Cell(cell) = clue.place { Some(cell) } else { None }
        };
        self.clues.iter().filter_map(cell).collect()
    }

    /// All the cells that its numbers count, whether or not they are still in question.
    pub fn counted(&self) -> impl Iterator<Item = Cell> {
        self.clues.iter().flat_map(|clue| &clue.counted).copied()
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
        self.clues.iter().map(|clue| clue.number).sum()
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
    /// Whether the page before has shown the cells that only `more` has to be mines.
    pub are_mines_shown: bool,
}

impl Sides {
    pub(super) fn of<C: Clues>(comparison: Comparison<C::Source>, board: &C) -> Self {
        let [more, less] = [comparison.more, comparison.less].map(|clues| Side {
            clues: clues.into_iter().map(|clue| board.on_a_page(clue)).collect(),
        });
        Self { more, less, are_mines_shown: false }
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
