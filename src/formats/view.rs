//! What a player sees of a board, as a file or a paste gives it.

use crate::generate::PuzzleTile;
use crate::solver::Position;
use crate::{Cell, Size};

/// A position with all that its text says: its flags, and whether it has a count of mines.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct View {
    /// The size and the shape.
    pub size: Size,
    /// The mines of the whole board, flags included. Rows alone have no count.
    pub mines: Option<usize>,
    /// Row by row. A flag is a [`PuzzleTile::GivenMine`], though it may be wrong.
    pub tiles: Vec<PuzzleTile>,
}

impl View {
    /// What a cell shows.
    pub fn tile(&self, cell: Cell) -> PuzzleTile {
        self.tiles[self.size.index(cell)]
    }

    /// The cells that show a tile, in reading order.
    pub fn cells_with(&self, tile: PuzzleTile) -> Vec<Cell> {
        self.size.cells().filter(|&cell| self.tile(cell) == tile).collect()
    }

    /// The position for the solver, in which a flag is only a covered cell. A count that the board
    /// has no room for, which no reader gives, is left out.
    pub fn position(&self) -> Position {
        let number = |cell| match self.tile(cell) {
            PuzzleTile::Number(number) => Some(number),
            _ => None,
        };
        let counted = self.mines.and_then(|mines| Position::new(self.size, mines, number).ok());
        let position = counted.unwrap_or_else(|| Position::without_mine_count(self.size, number));
        position.given(&[], &self.cells_with(PuzzleTile::Blank))
    }
}

impl From<&Position> for View {
    fn from(position: &Position) -> Self {
        let tile = |cell| position.number(cell).map_or(PuzzleTile::Covered, PuzzleTile::Number);
        let size = position.size();
        Self { size, mines: Some(position.mines()), tiles: size.cells().map(tile).collect() }
    }
}
