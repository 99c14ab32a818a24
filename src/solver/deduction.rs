//! One step of reasoning, as the solver finds it and as it is told.

use super::knowledge::{Fact, Knowledge};
use super::technique::{Depth, Technique};
use crate::Cell;

/// One step: cells that follow from a few numbers and from the steps before it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Deduction {
    /// What players call the step.
    pub technique: Technique,
    /// The depth of the step's cells, which is deeper than its technique if it rests on a deeper
    /// step.
    pub depth: Depth,
    /// The numbers that the step uses. Of two, the first needs as many more mines than the second
    /// as it has cells of its own: those are the `mined`, and the second's own are the `safe`.
    /// Three or more are listed row by row.
    pub clues: Vec<Clue>,
    /// The cells that the step proves safe, row by row.
    pub safe: Vec<Cell>,
    /// The cells that the step proves to be mines, row by row.
    pub mined: Vec<Cell>,
    /// For [`Technique::MineCount`], the mines not yet proved before this step.
    pub mines_left: Option<usize>,
    /// False if the budget of work ran out, so that some of the clues may be needless. The step
    /// holds either way.
    pub is_minimal: bool,
    /// The cells that hold the `mines_left`, row by row, and how many more are out of sight.
    pub(super) unproved: Vec<Cell>,
    pub(super) unproved_out_of_sight: usize,
}

/// A number as it stands when a step is taken.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Clue {
    /// The cell that shows the number.
    pub cell: Cell,
    /// The number that the cell shows.
    pub number: u8,
    /// The number less the mines proved around it.
    pub need: u8,
    /// The number's covered neighbours that are not yet proved, row by row.
    pub cells: Vec<Cell>,
}

/// A [`Deduction`] in the indices of the knowledge that it is about to be applied to.
#[derive(Clone)]
pub(crate) struct Inference {
    pub technique: Technique,
    pub clues: Vec<usize>,
    pub safe: Vec<usize>,
    pub mined: Vec<usize>,
    pub is_minimal: bool,
}

impl Inference {
    /// A step by three or more clues or by the mine count, which proves these facts.
    pub fn of_group(
        technique: Technique,
        mut clues: Vec<usize>,
        mut facts: Vec<(usize, Fact)>,
        is_minimal: bool,
    ) -> Self {
        clues.sort_unstable();
        facts.sort_unstable_by_key(|&(at, _)| at);
        let with =
            |wanted| facts.iter().filter(|&&(_, fact)| fact == wanted).map(|&(at, _)| at).collect();
        Self { technique, clues, safe: with(Fact::Safe), mined: with(Fact::Mine), is_minimal }
    }

    /// The cells that the step proves.
    pub fn cells(&self) -> impl Iterator<Item = usize> {
        self.safe.iter().chain(&self.mined).copied()
    }

    pub fn apply(&self, known: &mut Knowledge) {
        for &at in &self.safe {
            known.settle(at, Fact::Safe);
        }
        for &at in &self.mined {
            known.settle(at, Fact::Mine);
        }
    }

    /// The step in cells of the board. It must not have been applied to `known` yet.
    pub fn to_deduction(&self, known: &Knowledge, depth: Depth) -> Deduction {
        let clue = |&at: &usize| Clue {
            cell: known.cell(at),
            number: known.number(at),
            need: known.states[at].need as u8,
            cells: row_by_row(known, known.unknown_around(at)),
        };
        let counts_mines = self.technique == Technique::MineCount;
        let unproved = counts_mines.then(|| row_by_row(known, known.cells_with(Fact::Unknown)));
        Deduction {
            technique: self.technique,
            depth,
            clues: self.clues.iter().map(clue).collect(),
            safe: row_by_row(known, self.safe.iter().copied()),
            mined: row_by_row(known, self.mined.iter().copied()),
            mines_left: counts_mines.then_some(known.mines_left as usize),
            is_minimal: self.is_minimal,
            unproved: unproved.unwrap_or_default(),
            unproved_out_of_sight: known.beyond,
        }
    }
}

/// The cells at some indices. Only on a square board do neighbours come in this order anyway.
pub(super) fn row_by_row(known: &Knowledge, indices: impl Iterator<Item = usize>) -> Vec<Cell> {
    let mut cells: Vec<_> = indices.map(|at| known.cell(at)).collect();
    cells.sort_unstable();
    cells
}
