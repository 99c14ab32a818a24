//! The clues that one proof may use, and what a comparison of some of them gives.
//!
//! Here a cell and a clue are each an index into the lists of a [`Sheet`].

use super::link::{Comparison, ProofClue, Source};
use crate::Cell;

/// For each cell, whether it is a mine, once that is proved or supposed.
pub(super) type Decided = Vec<Option<bool>>;

/// So many of these cells are mines.
pub(super) struct Sum {
    /// The clue that gives the sum, or the first of those that were added up.
    pub clue: usize,
    pub need: isize,
    /// The sum's cells, in order.
    pub cells: Vec<usize>,
    /// How many more cells the sum has out of sight.
    pub unseen: usize,
}

impl Sum {
    /// How many of the sum's cells are safe.
    pub fn safe_cells(&self) -> isize {
        (self.cells.len() + self.unseen) as isize - self.need
    }
}

/// The clues on the two sides of a comparison.
#[derive(Clone, PartialEq, Eq)]
pub(super) struct Sides {
    pub more: Vec<usize>,
    pub less: Vec<usize>,
}

impl Sides {
    pub fn clue_count(&self) -> usize {
        self.more.len() + self.less.len()
    }
}

/// What a comparison shows.
pub(super) enum Finding {
    /// The cells that are proved. Each list is in order, and there is at least one cell.
    Cells {
        safe: Vec<usize>,
        mined: Vec<usize>,
    },
    Broken,
}

pub(super) struct Sheet<S> {
    /// The cells of the clues, row by row.
    cells: Vec<Cell>,
    sources: Vec<S>,
    sums: Vec<Sum>,
}

impl<S: Source> Sheet<S> {
    /// A sheet of these clues. `unseen` is the number of cells out of sight, which only the count
    /// of mines has.
    pub fn new(mut clues: Vec<ProofClue<S>>, unseen: usize) -> Self {
        clues.sort_by_key(|clue| clue.source);
        let mut cells: Vec<_> = clues.iter().flat_map(|clue| &clue.cells).copied().collect();
        cells.sort_unstable();
        cells.dedup();
        let mut sheet = Self { cells, sources: Vec::new(), sums: Vec::new() };
        for (index, clue) in clues.iter().enumerate() {
            let cells = clue.cells.iter().filter_map(|&cell| sheet.find(cell)).collect();
            let unseen = if clue.source.is_count() { unseen } else { 0 };
            sheet.sums.push(Sum { clue: index, need: clue.need, cells, unseen });
            sheet.sources.push(clue.source);
        }
        sheet
    }

    pub fn cell_count(&self) -> usize {
        self.cells.len()
    }

    pub fn find(&self, cell: Cell) -> Option<usize> {
        self.cells.binary_search(&cell).ok()
    }

    pub fn cell(&self, index: usize) -> Cell {
        self.cells[index]
    }

    /// What is left of each number, unless it is met and has no cell left.
    pub fn numbers(&self, decided: &Decided) -> Vec<Sum> {
        let numbers = (0..self.sums.len()).filter(|&clue| !self.sources[clue].is_count());
        let sums = numbers.map(|clue| self.left_of(clue, decided));
        sums.filter(|sum| sum.need != 0 || !sum.cells.is_empty()).collect()
    }

    /// What is left of the count of mines, if that is a clue.
    pub fn mine_count(&self, decided: &Decided) -> Option<Sum> {
        let clue = self.sources.iter().position(|source| source.is_count())?;
        Some(self.left_of(clue, decided))
    }

    fn left_of(&self, clue: usize, decided: &Decided) -> Sum {
        self.side(&[clue], decided)
    }

    /// What is left of some clues, added up. A cell that two of them have is listed twice.
    fn side(&self, clues: &[usize], decided: &Decided) -> Sum {
        let clue = clues.first().copied().unwrap_or_default();
        let mut total = Sum { clue, need: 0, cells: Vec::with_capacity(8), unseen: 0 };
        for sum in clues.iter().map(|&clue| &self.sums[clue]) {
            total.need += sum.need;
            total.unseen += sum.unseen;
            for &cell in &sum.cells {
                match decided[cell] {
                    Some(is_mine) => total.need -= isize::from(is_mine),
                    None => total.cells.push(cell),
                }
            }
        }
        total.cells.sort_unstable();
        total
    }

    /// The rule of a comparison. `None` if it shows nothing, or a side's clues share a cell.
    pub fn compare(&self, sides: &Sides, decided: &Decided) -> Option<Finding> {
        let more = self.side(&sides.more, decided);
        let less = self.side(&sides.less, decided);
        let is_disjoint = |side: &Sum| side.cells.is_sorted_by(|one, next| one < next);
        if !is_disjoint(&more) || !is_disjoint(&less) {
            return None;
        }
        let own_cells = |side: &Sum, other: &Sum| -> Vec<usize> {
            let is_own = |cell: &usize| other.cells.binary_search(cell).is_err();
            side.cells.iter().copied().filter(is_own).collect()
        };
        let mined = own_cells(&more, &less);
        let shortfall = more.need - less.need - (mined.len() + more.unseen) as isize;
        if shortfall != 0 {
            return (shortfall > 0).then_some(Finding::Broken);
        }
        let safe = own_cells(&less, &more);
        (!safe.is_empty() || !mined.is_empty()).then_some(Finding::Cells { safe, mined })
    }

    /// A comparison in cells of the board, as it stands before its `finding` is applied.
    pub fn describe(&self, sides: &Sides, finding: &Finding, decided: &Decided) -> Comparison<S> {
        let on_board = |cells: &[usize]| cells.iter().map(|&cell| self.cells[cell]).collect();
        let describe_side = |clues: &[usize]| {
            let mut described = Vec::new();
            for &clue in clues {
                let Sum { need, cells, .. } = self.left_of(clue, decided);
                described.push(ProofClue {
                    source: self.sources[clue],
                    need,
                    cells: on_board(&cells),
                });
            }
            described.sort_by_key(|clue| clue.source);
            described
        };
        let (safe, mined) = match finding {
            Finding::Cells { safe, mined } => (on_board(safe), on_board(mined)),
            Finding::Broken => (Vec::new(), Vec::new()),
        };
        Comparison {
            more: describe_side(&sides.more),
            less: describe_side(&sides.less),
            safe,
            mined,
        }
    }
}

impl Finding {
    pub fn cell_count(&self) -> usize {
        let Self::Cells { safe, mined } = self else { return 0 };
        safe.len() + mined.len()
    }

    pub fn proves(&self, cell: usize) -> bool {
        let Self::Cells { safe, mined } = self else { return false };
        safe.binary_search(&cell).is_ok() || mined.binary_search(&cell).is_ok()
    }

    pub fn apply(&self, decided: &mut Decided) {
        let Self::Cells { safe, mined } = self else { return };
        for &cell in safe {
            decided[cell] = Some(false);
        }
        for &cell in mined {
            decided[cell] = Some(true);
        }
    }
}
