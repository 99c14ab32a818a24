//! The clues of a riddle.

use super::cell_set::CellSet;
use crate::Cell;
use crate::solver::proof::Source;

/// Which cells a clue counts the mines in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum ClueKind {
    /// The cells that touch it.
    Number,
    /// The two nearest cells each way along its row and its column.
    Cross,
    /// The 5x5 around it.
    Wide,
    /// The row with this index, from 0.
    Row(usize),
    /// The column with this index, from 0.
    Column(usize),
    /// The cells with this letter, from `a` to `z`.
    Region(char),
    /// The whole board.
    Count,
}

impl ClueKind {
    /// `number`, `cross`, `wide`, `row`, `column`, `region` or `count`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Number => "number",
            Self::Cross => "cross",
            Self::Wide => "wide",
            Self::Row(_) => "row",
            Self::Column(_) => "column",
            Self::Region(_) => "region",
            Self::Count => "count",
        }
    }
}

/// A clue of a riddle. [`Riddle::cells_of`](super::Riddle::cells_of) gives the cells that it counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub struct RiddleClue {
    /// The clue's place among [`Riddle::clues`](super::Riddle::clues).
    pub index: usize,
    /// Which cells it counts.
    pub kind: ClueKind,
    /// The cell that shows the clue once it is open. A clue with none is in sight from the start.
    pub at: Option<Cell>,
    /// The mines among all the clue's cells.
    pub mines: usize,
}

impl Source for RiddleClue {
    fn is_count(self) -> bool {
        self.kind == ClueKind::Count
    }

    fn cell(self) -> Option<Cell> {
        self.at
    }
}

/// A clue with its cells.
#[derive(Clone, Copy, Debug)]
pub(super) struct CountedCells {
    pub clue: RiddleClue,
    pub cells: CellSet,
}
