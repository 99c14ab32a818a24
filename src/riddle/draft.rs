//! All that a riddle's file says, before it is known to be fair.

use std::collections::BTreeSet;

use super::cell_set::CellSet;
use super::clue::{ClueKind, CountedCells, RiddleClue};
use crate::{Cell, Size};

pub(super) const LONGEST_NAME: usize = 60;
/// How far a cross or a wide clue reaches.
const REACH: usize = 2;

/// What lies in one place of a riddle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum RiddleTile {
    /// There is no cell. Clues reach past it.
    Gap,
    /// A mine.
    Mine,
    /// A safe cell that shows nothing.
    Hidden,
    /// A safe cell with a [`ClueKind::Number`].
    Number,
    /// A safe cell with a [`ClueKind::Cross`].
    Cross,
    /// A safe cell with a [`ClueKind::Wide`].
    Wide,
}

impl RiddleTile {
    /// Each tile with its symbol in a file.
    pub(super) const SYMBOLS: [(Self, char); 6] = [
        (Self::Gap, '_'),
        (Self::Mine, '*'),
        (Self::Hidden, '?'),
        (Self::Number, '.'),
        (Self::Cross, '+'),
        (Self::Wide, 'o'),
    ];

    /// Whether there is a cell, and it is no mine.
    pub fn is_safe(self) -> bool {
        !matches!(self, Self::Gap | Self::Mine)
    }
}

#[derive(Clone, Debug)]
pub(super) struct Draft {
    pub name: Option<String>,
    pub size: Size,
    /// In reading order, as the regions are.
    pub tiles: Vec<RiddleTile>,
    pub regions: Vec<Option<char>>,
    pub open: CellSet,
    /// The rows and the columns that have a total.
    pub lines: BTreeSet<ClueKind>,
    pub shows_count: bool,
}

/// For each cell, those that a number, a cross or a wide clue there would count.
pub(super) struct Reaches(Vec<[CellSet; 3]>);

impl Reaches {
    pub fn on(size: Size) -> Self {
        let from = |cell: Cell| {
            let apart =
                |other: Cell| (cell.row().abs_diff(other.row()), cell.col().abs_diff(other.col()));
            let within = |holds: fn(usize, usize) -> bool| {
                let others = size.cells().filter(|&other| {
                    let (rows, cols) = apart(other);
                    other != cell && rows <= REACH && cols <= REACH && holds(rows, cols)
                });
                others.map(|other| size.index(other)).collect()
            };
            let touching = size.neighbours(cell).map(|near| size.index(near)).collect();
            [touching, within(|rows, cols| rows == 0 || cols == 0), within(|_, _| true)]
        };
        Self(size.cells().map(from).collect())
    }
}

impl Draft {
    pub fn cells_where(&self, holds: impl Fn(RiddleTile) -> bool) -> CellSet {
        (0..self.tiles.len()).filter(|&index| holds(self.tiles[index])).collect()
    }

    /// The clues in the cells in reading order, then the rows, the columns, the regions and the count.
    pub fn clues(&self, reaches: &Reaches) -> Vec<CountedCells> {
        let board = self.cells_where(|tile| tile != RiddleTile::Gap);
        let mines = self.cells_where(|tile| tile == RiddleTile::Mine);
        let mut clues = Vec::with_capacity(self.tiles.len());
        let mut add = |kind, at, cells: CellSet| {
            let clue = RiddleClue { index: clues.len(), kind, at, mines: (cells & mines).len() };
            clues.push(CountedCells { clue, cells: cells & board });
        };
        for (index, &[number, cross, wide]) in reaches.0.iter().enumerate() {
            let at = Some(self.size.cell(index));
            match self.tiles[index] {
                RiddleTile::Number => add(ClueKind::Number, at, number),
                RiddleTile::Cross => add(ClueKind::Cross, at, cross),
                RiddleTile::Wide => add(ClueKind::Wide, at, wide),
                RiddleTile::Gap | RiddleTile::Mine | RiddleTile::Hidden => {}
            }
        }
        let all = 0..self.tiles.len();
        for &line in &self.lines {
            let cells = match line {
                ClueKind::Row(row) => self.size.row(row).collect(),
                ClueKind::Column(col) => all.clone().skip(col).step_by(self.size.width()).collect(),
                _ => continue,
            };
            add(line, None, cells);
        }
        for &letter in &BTreeSet::from_iter(self.regions.iter().flatten().copied()) {
            let cells = all.clone().filter(|&index| self.regions[index] == Some(letter));
            add(ClueKind::Region(letter), None, cells.collect());
        }
        if self.shows_count {
            add(ClueKind::Count, None, board);
        }
        clues
    }
}
