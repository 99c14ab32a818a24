//! A riddle that is known to be fair.

use super::clue::{ClueKind, CountedCells, RiddleClue};
use super::draft::{Draft, LONGEST_NAME, Reaches, RiddleTile};
use super::error::RiddleError;
use super::reasoner::Facts;
use super::rounds::{MOST_WORK, Rounds};
use crate::generate::Logic;
use crate::{Cell, Size};

/// A small board with few clues, which [rounds](Rounds) clear.
#[derive(Clone, Debug)]
pub struct Riddle {
    pub(super) draft: Draft,
    pub(super) clues: Vec<CountedCells>,
    rounds: Rounds,
}

impl Riddle {
    /// The most cells in a row or a column.
    pub const MAX_SIDE: usize = 16;

    pub(super) fn new(draft: Draft) -> Result<Self, RiddleError> {
        let clues = draft.clues(&Reaches::on(draft.size));
        let solution = draft.solve(&clues, Logic::Evil);
        let riddle = Self { draft, clues, rounds: solution.rounds };
        if solution.work > MOST_WORK {
            return Err(RiddleError::TooMuchWork);
        }
        if solution.left.is_empty() {
            return Ok(riddle);
        }
        let size = riddle.size();
        let position = size.cells().map(|cell| riddle.shown(cell, solution.known)).collect();
        Err(RiddleError::Unfair { size, position, left: solution.left.len() })
    }

    fn shown(&self, cell: Cell, known: Facts) -> String {
        let index = self.size().index(cell);
        match self.clue_at(cell) {
            _ if self.tile(cell) == RiddleTile::Gap => "_".to_owned(),
            _ if known.mines.has(index) => "F".to_owned(),
            _ if !known.safe.has(index) => "#".to_owned(),
            None => "-".to_owned(),
            Some(RiddleClue { kind: ClueKind::Cross, mines, .. }) => format!("{mines}+"),
            Some(RiddleClue { kind: ClueKind::Wide, mines, .. }) => format!("{mines}o"),
            Some(clue) => clue.mines.to_string(),
        }
    }

    /// The name that the riddle's author gave it. It may hold any character.
    pub fn name(&self) -> Option<&str> {
        self.draft.name.as_deref()
    }

    /// The same riddle under another name, of which the first line is kept, up to 60 characters.
    #[must_use]
    pub fn named(mut self, name: &str) -> Self {
        self.draft.name =
            name.split(['\n', '\r']).next().map(|line| line.chars().take(LONGEST_NAME).collect());
        self
    }

    /// The rectangle that holds the riddle, with its shape.
    pub fn size(&self) -> Size {
        self.draft.size
    }

    /// What lies in a place. Anywhere off the board is a gap.
    pub fn tile(&self, cell: Cell) -> RiddleTile {
        let size = self.size();
        if size.contains(cell) { self.draft.tiles[size.index(cell)] } else { RiddleTile::Gap }
    }

    /// The letter of the region that a cell is in.
    pub fn region(&self, cell: Cell) -> Option<char> {
        self.size().contains(cell).then(|| self.draft.regions[self.size().index(cell)])?
    }

    /// The cells that are open at the start, row by row.
    pub fn open_cells(&self) -> Vec<Cell> {
        self.draft.open.cells(self.size())
    }

    /// Every clue, in sight or not: those in cells row by row, and then the rows, the columns, the
    /// regions and the count.
    pub fn clues(&self) -> impl Iterator<Item = RiddleClue> {
        self.clues.iter().map(|counted| counted.clue)
    }

    /// The clue that a cell shows once it is open.
    pub fn clue_at(&self, cell: Cell) -> Option<RiddleClue> {
        self.clues().find(|clue| clue.at == Some(cell))
    }

    /// The cells that one of the riddle's clues counts, row by row.
    pub fn cells_of(&self, clue: RiddleClue) -> Vec<Cell> {
        self.clues.get(clue.index).map_or_else(Vec::new, |counted| counted.cells.cells(self.size()))
    }

    /// The rounds that clear the riddle, which also give its logic.
    pub fn rounds(&self) -> Rounds {
        self.rounds
    }
}
