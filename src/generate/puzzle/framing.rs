//! Cutting a window out of a board, and hiding the numbers that would spoil the puzzle in it.
//!
//! Hiding a number only ever proves less, so whatever a diagram proves is true of its board.

use std::ops::Range;

use super::diagram::{Diagram, LARGEST, PuzzleTile};
use crate::solver::knowledge::{Fact, Knowledge};
use crate::solver::{Deduction, Technique};
use crate::{Cell, Size};

/// The most cells that a puzzle asks for, so that marking them is no chore.
pub(super) const MOST_ANSWERS: usize = 10;

/// A rectangle within the window of some knowledge.
pub(super) struct Frame {
    rows: Range<usize>,
    cols: Range<usize>,
}

impl Frame {
    /// The least frame that holds some cells and their neighbours, if that is not too large.
    pub fn around(known: &Knowledge, cells: &[usize]) -> Option<Self> {
        let reach = known.grid.window.board.shape().reach();
        let span = |coordinate: fn(Cell) -> usize, len: usize| {
            let values = cells.iter().map(|&at| coordinate(known.grid.local(at)));
            Some(values.clone().min()?.saturating_sub(reach)..len.min(values.max()? + reach + 1))
        };
        let rows = span(Cell::row, known.grid.window.sides.height())?;
        let cols = span(Cell::col, known.grid.window.sides.width())?;
        Some(Self { rows, cols }).filter(|frame| frame.fits(LARGEST))
    }

    pub fn fits(&self, size: Size) -> bool {
        self.cols.len() <= size.width() && self.rows.len() <= size.height()
    }

    /// Grows to at least `size` where the board allows. Given the rows or columns that are to be
    /// added, `before` tells how many go above or to the left.
    pub fn grown(self, size: Size, board: Size, mut before: impl FnMut(usize) -> usize) -> Self {
        let mut grow = |span: Range<usize>, wanted: usize, limit: usize| {
            let len = wanted.clamp(span.len(), limit);
            let start = span.start.saturating_sub(before(len - span.len())).min(limit - len);
            start..start + len
        };
        Self {
            rows: grow(self.rows, size.height(), board.height()),
            cols: grow(self.cols, size.width(), board.width()),
        }
    }

    /// Where rows are staggered, a puzzle must begin on one that is not. `None` if there is no room.
    pub fn in_step_with_the_rows(mut self, known: &Knowledge) -> Option<Self> {
        if known.grid.window.board.shape().staggers_rows() && self.corner(known).row() % 2 == 1 {
            self.rows.start = self.rows.start.checked_sub(1)?;
        }
        Some(self).filter(|frame| frame.fits(LARGEST))
    }

    /// Where a cell of the board is in the frame.
    pub fn place(&self, known: &Knowledge, at: usize) -> Cell {
        let cell = known.grid.local(at);
        Cell::new(cell.row() - self.rows.start, cell.col() - self.cols.start)
    }

    /// The cell of the board that is the frame's top left.
    pub fn corner(&self, known: &Knowledge) -> Cell {
        known.cell(known.index(Cell::new(self.rows.start, self.cols.start)))
    }

    fn contains(&self, cell: Cell) -> bool {
        self.rows.contains(&cell.row()) && self.cols.contains(&cell.col())
    }

    /// What is in the frame. Proved mines are given, and proved safe cells are blank. So is a number
    /// that counts cells outside, since it would be false beside a wall. To have the count of
    /// mines, the frame must hold every unknown cell.
    pub fn diagram(&self, known: &Knowledge, has_count: bool) -> Diagram {
        let shape = known.grid.window.board.shape().of_a_piece();
        let size = Size::known(self.cols.len(), self.rows.len()).shaped(shape);
        // A neighbour across a joined edge is cut off even if it is in the frame.
        let is_cut_off = |cell, near| {
            let touches = || {
                self.contains(known.grid.local(near))
                    && size.share_a_block(cell, self.place(known, near))
            };
            matches!(known.fact(near), Fact::Unknown | Fact::Mine) && !touches()
        };
        let tile = |cell: Cell| {
            let row = self.rows.start + cell.row();
            let at = known.index(Cell::new(row, self.cols.start + cell.col()));
            match known.fact(at) {
                Fact::Unknown => PuzzleTile::Covered,
                Fact::Mine => PuzzleTile::GivenMine,
                Fact::Clue if !known.around(at).any(|near| is_cut_off(cell, near)) => {
                    PuzzleTile::Number(known.number(at))
                }
                _ => PuzzleTile::Blank,
            }
        };
        let mines_left = has_count.then_some(known.mines_left as usize);
        Diagram { size, tiles: size.cells().map(tile).collect(), mines_left }
    }
}

/// All that the mine count bears on: the unknown cells and the numbers that touch them.
pub(super) fn unknown_cells_and_clues(known: &Knowledge) -> Vec<usize> {
    let mut cells = Vec::new();
    for at in known.cells_with(Fact::Unknown) {
        cells.push(at);
        cells.extend(known.around_with(at, Fact::Clue));
    }
    cells
}

/// The number to hide next, so that a diagram comes to begin with `technique`, go on with nothing
/// harder, and ask for few cells. It is never one of those to `keep`, and lies far from them.
pub(super) fn number_to_hide(
    diagram: &Diagram,
    technique: Technique,
    keep: &[Cell],
) -> Option<Cell> {
    let steps: Vec<_> = diagram.steps().collect();
    let farthest = |steps: &[Deduction]| {
        let clues = steps.iter().flat_map(|step| &step.clues).map(|clue| clue.cell);
        let distance = |cell: &Cell| keep.iter().map(|kept| kept.distance_squared(*cell)).min();
        clues.filter(|cell| !keep.contains(cell)).max_by_key(distance)
    };
    for (index, step) in steps.iter().enumerate() {
        let is_too_easy = index == 0 && step.technique < technique;
        if (is_too_easy || step.technique > technique)
            && let Some(cell) = farthest(&steps[index..=index])
        {
            return Some(cell);
        }
    }
    let answers: usize = steps.iter().map(|step| step.safe.len() + step.mined.len()).sum();
    farthest(&steps).filter(|_| answers > MOST_ANSWERS)
}
