//! One try at a puzzle. The judge is proof, so a lucky guess is a miss.

use std::collections::BTreeMap;

use minesweeper::Cell;
use minesweeper::generate::{Puzzle, PuzzleTile};

/// What a player says of a covered cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Claim {
    Safe,
    Mine,
}

/// A claim that the numbers do not prove.
#[derive(Clone, Debug)]
pub struct Miss {
    pub cell: Cell,
    pub claim: Claim,
    /// Whether they prove the opposite, and do not merely leave it open.
    pub is_disproved: bool,
    /// The mines of a layout that fits every number, in which the cell goes the other way.
    pub counterexample: Vec<Cell>,
}

pub struct Attempt {
    puzzle: Puzzle,
    marks: BTreeMap<Cell, Claim>,
}

impl Attempt {
    pub fn new(puzzle: Puzzle) -> Self {
        Self { puzzle, marks: BTreeMap::new() }
    }

    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// The claims that were right.
    pub fn marks(&self) -> &BTreeMap<Cell, Claim> {
        &self.marks
    }

    /// The cells that can be proved and are not marked yet.
    pub fn left(&self) -> usize {
        self.puzzle.safe().len() + self.puzzle.mined().len() - self.marks.len()
    }

    pub fn can_mark(&self, cell: Cell) -> bool {
        self.puzzle.tile(cell) == PuzzleTile::Covered && !self.marks.contains_key(&cell)
    }

    /// A claim about a cell that cannot be marked is neither right nor wrong.
    pub fn claim(&mut self, cell: Cell, claim: Claim) -> Result<(), Miss> {
        if !self.can_mark(cell) {
            return Ok(());
        }
        let (proved, opposite) = match claim {
            Claim::Safe => (self.puzzle.safe(), self.puzzle.mined()),
            Claim::Mine => (self.puzzle.mined(), self.puzzle.safe()),
        };
        if proved.contains(&cell) {
            self.marks.insert(cell, claim);
            return Ok(());
        }
        let counterexample =
            self.puzzle.counterexample(cell, claim == Claim::Safe).unwrap_or_default();
        Err(Miss { cell, claim, is_disproved: opposite.contains(&cell), counterexample })
    }
}
