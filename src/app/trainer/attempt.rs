//! One try at a puzzle. The judge is proof, so a lucky guess is a miss.

use std::collections::BTreeMap;

use minesweeper::Cell;
use minesweeper::generate::{Puzzle, PuzzleTile};
use minesweeper::solver::{Deduction, Technique};

use crate::proof::Claim;

/// A puzzle that asks for its point wants no more marks than this.
const MOST_MARKS_OF_A_POINT: usize = 3;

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
    /// The proved cells that count towards solving it, and how many of them it takes.
    counted: Vec<Cell>,
    needed: usize,
    is_nudged: bool,
}

/// How a puzzle came out.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum PuzzleOutcome {
    Solved,
    SolvedAfterNudge,
    Missed,
}

impl PuzzleOutcome {
    pub fn is_solved(self) -> bool {
        self != Self::Missed
    }
}

/// Where to look, which gives no cell away.
pub struct Nudge {
    pub technique: Technique,
    pub numbers: Vec<Cell>,
}

impl Attempt {
    /// It asks for every cell that can be proved.
    pub fn new(puzzle: Puzzle) -> Self {
        let counted = [puzzle.safe(), puzzle.mined()].concat();
        Self { needed: counted.len(), counted, puzzle, marks: BTreeMap::new(), is_nudged: false }
    }

    /// It asks for a few cells, any of those that take its hardest step. Easier cells that lead up
    /// to that step may be marked, but do not count.
    pub fn for_the_point(puzzle: Puzzle) -> Self {
        let steps = puzzle.steps();
        let difficulty = |step: &Deduction| step.technique.max(Technique::AllSafe);
        let hardest = steps.iter().map(difficulty).max();
        let from_the_point = steps.iter().skip_while(|step| Some(difficulty(step)) != hardest);
        let counted: Vec<Cell> =
            from_the_point.flat_map(|step| [&step.safe, &step.mined]).flatten().copied().collect();
        let is_simple = hardest == Some(Technique::AllSafe);
        let point = if is_simple { counted.len() } else { puzzle.point().len() };
        Self { needed: point.min(MOST_MARKS_OF_A_POINT), counted, ..Self::new(puzzle) }
    }

    pub fn is_nudged(&self) -> bool {
        self.is_nudged
    }

    /// Points at the first step that has a cell left to mark.
    pub fn nudge(&mut self) -> Option<Nudge> {
        self.is_nudged = true;
        let is_open =
            |step: &Deduction| step.safe.iter().chain(&step.mined).any(|&cell| self.can_mark(cell));
        let step = self.puzzle.steps().into_iter().find(is_open)?;
        Some(Nudge {
            technique: step.technique,
            numbers: step.clues.iter().map(|clue| clue.cell).collect(),
        })
    }

    /// What it has come to, if it ends now.
    pub fn outcome(&self) -> PuzzleOutcome {
        match (self.left(), self.is_nudged) {
            (0, false) => PuzzleOutcome::Solved,
            (0, true) => PuzzleOutcome::SolvedAfterNudge,
            _ => PuzzleOutcome::Missed,
        }
    }

    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// The claims that were right.
    pub fn marks(&self) -> &BTreeMap<Cell, Claim> {
        &self.marks
    }

    /// How many more marks it takes.
    pub fn left(&self) -> usize {
        self.needed.saturating_sub(
            self.counted.iter().filter(|cell| self.marks.contains_key(cell)).count(),
        )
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
