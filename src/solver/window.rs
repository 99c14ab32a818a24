//! The part of a board that the solver looks at.

use crate::{Cell, Size};

/// A rectangle of a board. A *local* cell counts its row and column from the rectangle's corner.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Window {
    /// The whole board, which alone says which cells touch.
    pub board: Size,
    /// The top left cell of the rectangle, and its sides.
    origin: Cell,
    pub sides: Size,
}

impl Window {
    pub fn whole(board: Size) -> Self {
        Self { board, origin: Cell::new(0, 0), sides: board }
    }

    /// At most `side` cells each way, with `centre` as near the middle as the edges allow.
    pub fn around(board: Size, centre: Cell, side: usize) -> Self {
        let width = board.width().min(side);
        let height = board.height().min(side);
        if (width, height) == (board.width(), board.height()) {
            return Self::whole(board);
        }
        let top = centre.row().saturating_sub(height / 2).min(board.height() - height);
        let left = centre.col().saturating_sub(width / 2).min(board.width() - width);
        Self { board, origin: Cell::new(top, left), sides: Size::known(width, height) }
    }

    pub fn is_whole(self) -> bool {
        self.sides == self.board
    }

    /// The local cell for a cell of the board, if that is in the window.
    pub fn local(self, cell: Cell) -> Option<Cell> {
        let row = cell.row().checked_sub(self.origin.row())?;
        let col = cell.col().checked_sub(self.origin.col())?;
        Some(Cell::new(row, col)).filter(|&local| self.sides.contains(local))
    }

    /// The cell of the board for a local cell.
    pub fn on_board(self, local: Cell) -> Cell {
        Cell::new(self.origin.row() + local.row(), self.origin.col() + local.col())
    }

    /// The cells of the board that are in the window, row by row.
    pub fn cells(self) -> impl Iterator<Item = Cell> {
        self.sides.cells().map(move |local| self.on_board(local))
    }
}
