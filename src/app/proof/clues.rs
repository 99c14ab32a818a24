//! The clues of a board and of a riddle, as a page needs them.

use minesweeper::riddle::{ClueKind, Riddle, RiddleClue};
use minesweeper::solver::{ClueSource, ProofClue};
use minesweeper::{Cell, Size};

/// Where a clue is shown.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum CluePlace {
    Cell(Cell),
    /// Beside a riddle's row, column or region.
    Total(ClueKind),
    Count,
}

impl CluePlace {
    pub fn of(clue: RiddleClue) -> Self {
        match (clue.at, clue.kind) {
            (Some(cell), _) => Self::Cell(cell),
            (None, ClueKind::Count) => Self::Count,
            (None, kind) => Self::Total(kind),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct PageClue {
    pub place: CluePlace,
    /// What the clue shows. It is 0 for the count of mines, of which only the need is told.
    pub number: usize,
    pub need: isize,
    /// The cells that are still in question.
    pub cells: Vec<Cell>,
    /// All the cells that it counts, unless it is the count of mines.
    pub counted: Vec<Cell>,
}

/// What knows where the clues of some links are, and which cells they count.
pub trait Clues {
    type Source;

    fn on_a_page(&self, clue: ProofClue<Self::Source>) -> PageClue;
}

impl Clues for Size {
    type Source = ClueSource;

    fn on_a_page(&self, ProofClue { source, need, cells, .. }: ProofClue) -> PageClue {
        let ClueSource::Number { cell, number } = source else { return count(need, cells) };
        let counted = self.neighbours(cell).collect();
        PageClue { place: CluePlace::Cell(cell), number: number.into(), need, cells, counted }
    }
}

impl Clues for Riddle {
    type Source = RiddleClue;

    fn on_a_page(&self, ProofClue { source, need, cells, .. }: ProofClue<RiddleClue>) -> PageClue {
        match CluePlace::of(source) {
            CluePlace::Count => count(need, cells),
            place => PageClue {
                place,
                number: source.mines,
                need,
                cells,
                counted: self.cells_of(source),
            },
        }
    }
}

fn count(need: isize, cells: Vec<Cell>) -> PageClue {
    PageClue { place: CluePlace::Count, number: 0, need, cells, counted: Vec::new() }
}
