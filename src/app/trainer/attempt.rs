//! One try at a puzzle. The judge is proof, so a lucky guess is a miss.

use std::collections::BTreeMap;

use minesweeper::Cell;
use minesweeper::generate::{Puzzle, PuzzleTile};
use minesweeper::solver::{Deduction, Technique};

use crate::cancel::Cancel;
use crate::proof::{Claim, ProofPage, pages_of_steps};
use crate::session::Direction;

/// A puzzle that asks for its point wants no more marks than this.
const MOST_MARKS_OF_A_POINT: usize = 3;

/// A claim that the numbers do not prove.
#[derive(Clone, Debug)]
pub struct Miss {
    pub cell: Cell,
    pub claim: Claim,
    /// Whether the numbers prove the opposite, and do not merely leave it open.
    pub is_disproved: bool,
    /// The mines of a layout that fits every number, in which the cell goes the other way.
    pub counterexample: Vec<Cell>,
}

pub enum PuzzleEnd {
    Solved,
    Missed(Miss),
    GivenUp,
}

pub struct Attempt {
    puzzle: Puzzle,
    marks: BTreeMap<Cell, Claim>,
    /// The proved cells that count towards solving it, and how many of them it takes.
    counted: Vec<Cell>,
    needed: usize,
    is_nudged: bool,
    nudge: Option<Nudge>,
    /// The whole solution, if it has been proved.
    solution: Vec<ProofPage>,
    end: Option<PuzzleEnd>,
    is_outcome_taken: bool,
}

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
    /// An attempt that asks for every cell that can be proved.
    pub fn new(puzzle: Puzzle) -> Self {
        let counted = [puzzle.safe(), puzzle.mined()].concat();
        Self {
            needed: counted.len(),
            counted,
            puzzle,
            marks: BTreeMap::new(),
            is_nudged: false,
            nudge: None,
            solution: Vec::new(),
            end: None,
            is_outcome_taken: false,
        }
    }

    /// An attempt that asks for a few cells, any of those that take the hardest step. Easier cells
    /// that lead up to that step may be marked, but do not count.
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

    /// Runs the prover, so that the steps can be shown afterwards.
    pub fn with_solution(self, cancel: &Cancel) -> Self {
        Self { solution: pages_of_steps(&self.puzzle.steps(), self.puzzle.size(), cancel), ..self }
    }

    pub fn solution(&self) -> &[ProofPage] {
        &self.solution
    }

    /// The first time, points at the first step that has a cell left to mark. Then it gives up.
    pub fn ask_for_help(&mut self) {
        if std::mem::replace(&mut self.is_nudged, true) {
            return self.give_up();
        }
        let is_open =
            |step: &Deduction| step.safe.iter().chain(&step.mined).any(|&cell| self.can_mark(cell));
        self.nudge = self.puzzle.steps().into_iter().find(is_open).map(|step| Nudge {
            technique: step.technique,
            numbers: step.clues.iter().map(|clue| clue.cell).collect(),
        });
    }

    pub fn nudge(&self) -> Option<&Nudge> {
        self.nudge.as_ref()
    }

    pub fn give_up(&mut self) {
        self.end.get_or_insert(PuzzleEnd::GivenUp);
    }

    /// `None` while the player is marking.
    pub fn end(&self) -> Option<&PuzzleEnd> {
        self.end.as_ref()
    }

    pub fn outcome(&self) -> Option<PuzzleOutcome> {
        Some(match self.end.as_ref()? {
            PuzzleEnd::Solved if self.is_nudged => PuzzleOutcome::SolvedAfterNudge,
            PuzzleEnd::Solved => PuzzleOutcome::Solved,
            PuzzleEnd::Missed(_) | PuzzleEnd::GivenUp => PuzzleOutcome::Missed,
        })
    }

    /// The outcome, the first time that it is asked for, so that it is counted once.
    pub fn take_outcome(&mut self) -> Option<PuzzleOutcome> {
        self.outcome().filter(|_| !std::mem::replace(&mut self.is_outcome_taken, true))
    }

    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// The claims that were right.
    pub fn marks(&self) -> &BTreeMap<Cell, Claim> {
        &self.marks
    }

    /// How many more marks the puzzle takes.
    pub fn left(&self) -> usize {
        let marked = self.counted.iter().filter(|cell| self.marks.contains_key(cell));
        self.needed.saturating_sub(marked.count())
    }

    pub fn can_mark(&self, cell: Cell) -> bool {
        self.puzzle.tile(cell) == PuzzleTile::Covered && !self.marks.contains_key(&cell)
    }

    /// The next unmarked cell that touches an open one, in reading order.
    pub fn next_unmarked(&self, from: Cell, direction: Direction) -> Option<Cell> {
        let size = self.puzzle.size();
        let is_open =
            |cell| matches!(self.puzzle.tile(cell), PuzzleTile::Number(_) | PuzzleTile::Blank);
        let cells =
            size.cells().filter(|&cell| self.can_mark(cell) && size.neighbours(cell).any(is_open));
        match direction {
            Direction::Forwards => cells.min_by_key(|&cell| (cell <= from, cell)),
            Direction::Backwards => cells.max_by_key(|&cell| (cell < from, cell)),
        }
    }

    /// A claim about a cell that cannot be marked is neither right nor wrong.
    pub fn claim(&mut self, cell: Cell, claim: Claim) {
        if self.end.is_some() || !self.can_mark(cell) {
            return;
        }
        let (proved, opposite) = match claim {
            Claim::Safe => (self.puzzle.safe(), self.puzzle.mined()),
            Claim::Mine => (self.puzzle.mined(), self.puzzle.safe()),
        };
        if proved.contains(&cell) {
            self.marks.insert(cell, claim);
            self.end = (self.left() == 0).then_some(PuzzleEnd::Solved);
            return;
        }
        let counterexample =
            self.puzzle.counterexample(cell, claim == Claim::Safe).unwrap_or_default();
        let is_disproved = opposite.contains(&cell);
        self.end = Some(PuzzleEnd::Missed(Miss { cell, claim, is_disproved, counterexample }));
    }
}
