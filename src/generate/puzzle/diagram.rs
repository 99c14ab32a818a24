//! What a puzzle shows: its tiles, and perhaps the count of mines.

use crate::solver::Depth;
use crate::solver::clue_groups::GroupFinder;
use crate::solver::count::LayoutCounter;
use crate::solver::knowledge::{Fact, Knowledge};
use crate::solver::steps::Steps;
use crate::{Cell, Error, Shape, Size};

/// The largest puzzle, which still fits a terminal of 80x24.
pub(super) const LARGEST: Size = Size::known(24, 14);

/// What a cell of a puzzle shows.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum PuzzleTile {
    /// A covered cell, written `H`.
    Covered,
    /// A mine that is given, written `F`.
    GivenMine,
    /// An open cell. Its number counts the given mines too.
    Number(u8),
    /// An open cell whose number is not shown, written `-`.
    Blank,
}

impl PuzzleTile {
    /// The character that stands for the tile in a puzzle's rows.
    pub fn symbol(self) -> char {
        match self {
            Self::Covered => 'H',
            Self::GivenMine => 'F',
            Self::Number(number) => char::from(b'0' + number),
            Self::Blank => '-',
        }
    }

    fn from_symbol(symbol: char) -> Option<Self> {
        match symbol {
            'H' => Some(Self::Covered),
            'F' => Some(Self::GivenMine),
            '0'..='8' => Some(Self::Number(symbol as u8 - b'0')),
            '-' => Some(Self::Blank),
            _ => None,
        }
    }
}

/// Why some rows are not a puzzle.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PuzzleError {
    /// There are no cells, or too many.
    #[error("a puzzle must be from 1x1 to {LARGEST}")]
    Size,
    /// This row, counted from 0, has another length than the first.
    #[error("row {} is not as long as the first", .0 + 1)]
    UnevenRow(usize),
    /// This cell is written with an unknown symbol.
    #[error("cell {0} is not a digit from 0 to 8, H, F or -")]
    Symbol(Cell),
    /// No layout fits the numbers, or the count of mines.
    #[error(transparent)]
    Impossible(#[from] Error),
    /// What the numbers prove could not be found within the solver's budget.
    #[error("the numbers are too tangled to solve exactly")]
    TooTangled,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Diagram {
    pub size: Size,
    /// The tiles, row by row.
    pub tiles: Vec<PuzzleTile>,
    /// The mines among the covered cells.
    pub mines_left: Option<usize>,
}

impl Diagram {
    /// Reads rows, and makes sure that some layout fits them.
    pub fn parse(
        shape: Shape,
        rows: &[impl AsRef<str>],
        mines_left: Option<usize>,
    ) -> Result<Self, PuzzleError> {
        let symbols = |row: usize| rows[row].as_ref().chars().filter(|&symbol| symbol != ' ');
        if !(1..=LARGEST.height()).contains(&rows.len()) {
            return Err(PuzzleError::Size);
        }
        let width = symbols(0).count();
        if !(1..=LARGEST.width()).contains(&width) {
            return Err(PuzzleError::Size);
        }
        let mut tiles = Vec::new();
        for row in 0..rows.len() {
            if symbols(row).count() != width {
                return Err(PuzzleError::UnevenRow(row));
            }
            for (col, symbol) in symbols(row).enumerate() {
                let tile = PuzzleTile::from_symbol(symbol);
                tiles.push(tile.ok_or(PuzzleError::Symbol(Cell::new(row, col)))?);
            }
        }
        let diagram =
            Self { size: Size::known(width, rows.len()).with_shape(shape)?, tiles, mines_left };
        diagram.check()?;
        Ok(diagram)
    }

    /// Whether some layout fits, and all layouts can be counted.
    pub fn check(&self) -> Result<(), PuzzleError> {
        let mines_left = self.mines_left.unwrap_or(0);
        let wrong_count = Error::ImpossibleMineCount(mines_left);
        if mines_left > self.cells_with(PuzzleTile::Covered).count() {
            return Err(wrong_count.into());
        }
        let mut known = self.knowledge();
        known.exhaust_rules()?;
        let clues = known.live_clues();
        let mut counter = LayoutCounter::default();
        counter.prepare(&known, &clues, None, self.mines_left.is_some())?;
        counter.weigh(0).ok_or(wrong_count)?;
        if counter.frontier.dropped.is_empty() { Ok(()) } else { Err(PuzzleError::TooTangled) }
    }

    pub fn rows(&self) -> Vec<String> {
        let rows = self.tiles.chunks(self.size.width());
        rows.map(|row| row.iter().map(|tile| tile.symbol()).collect()).collect()
    }

    pub fn tile(&self, cell: Cell) -> PuzzleTile {
        self.tiles[self.size.index(cell)]
    }

    pub fn cells_with(&self, tile: PuzzleTile) -> impl Iterator<Item = Cell> {
        self.size.cells().filter(move |&cell| self.tile(cell) == tile)
    }

    pub fn set(&mut self, cell: Cell, tile: PuzzleTile) {
        self.tiles[self.size.index(cell)] = tile;
    }

    /// The numbers that touch a covered cell.
    pub fn live_clue_count(&self) -> usize {
        self.knowledge().live_clues().len()
    }

    /// What is shown, with no rule applied yet.
    pub fn knowledge(&self) -> Knowledge {
        let given = self.cells_with(PuzzleTile::GivenMine).count();
        let mut known = Knowledge::all_covered(self.size, given + self.mines_left.unwrap_or(0));
        for (cell, &tile) in self.size.cells().zip(&self.tiles) {
            let at = known.index(cell);
            match tile {
                PuzzleTile::Covered => {}
                PuzzleTile::GivenMine => known.settle(at, Fact::Mine),
                PuzzleTile::Number(number) => known.open(at, number),
                PuzzleTile::Blank => known.settle(at, Fact::OpenUnread),
            }
        }
        known
    }

    /// The deepest that a proof can go.
    pub fn deepest(&self) -> Depth {
        if self.mines_left.is_some() { Depth::MineCount } else { Depth::ManyClues }
    }

    pub fn steps(&self) -> Steps {
        Steps::new(self.knowledge(), self.deepest())
    }

    /// The covered cells that are mines in some layout where `cell` is as asked, which it must be
    /// able to be. Each other cell in turn is safe unless it then has to be a mine.
    pub fn layout_with(&self, cell: Cell, is_mine: bool) -> Option<Vec<Cell>> {
        let mut known = self.knowledge();
        known.settle(known.index(cell), if is_mine { Fact::Mine } else { Fact::Safe });
        let mut finder = GroupFinder::new();
        let mut mines = Vec::new();
        for other in self.cells_with(PuzzleTile::Covered) {
            known.exhaust_rules().ok()?;
            let at = known.index(other);
            if known.fact(at) == Fact::Unknown {
                let clues = known.live_clues();
                finder.count(&known, &clues, self.mines_left.is_some());
                known.settle(at, finder.fact(at).unwrap_or(Fact::Safe));
            }
            if known.fact(at) == Fact::Mine {
                mines.push(other);
            }
        }
        Some(mines)
    }

    /// The diagram in one of the orientations of [`Puzzle::turned`](super::Puzzle::turned).
    pub fn turned(&self, orientation: u8) -> Self {
        let width = self.size.width();
        let height = self.size.height();
        // Staggered rows can only be mirrored from top to bottom, and only an odd number of them.
        let is_staggered = self.size.shape().staggers_rows();
        let orientation =
            if is_staggered { orientation & (2 * (height % 2) as u8) } else { orientation };
        let transposes = orientation & 4 != 0 && width <= LARGEST.height();
        let size = if transposes {
            Size::known(height, width).shaped(self.size.shape())
        } else {
            self.size
        };
        let source = |cell: Cell| {
            let cell = if transposes { Cell::new(cell.col(), cell.row()) } else { cell };
            let col = if orientation & 1 == 0 { cell.col() } else { width - 1 - cell.col() };
            let row = if orientation & 2 == 0 { cell.row() } else { height - 1 - cell.row() };
            self.tile(Cell::new(row, col))
        };
        Self { size, tiles: size.cells().map(source).collect(), mines_left: self.mines_left }
    }
}
