//! What a player sees, which is all that the solver is given.

use crate::{Cell, Error, Game, Mark, Size, Tile};

/// The open numbers of a board and its mine count. It holds no mine and no flag.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    size: Size,
    mines: usize,
    /// The part of the board in sight: its top left cell, its size, and its cells.
    pub(crate) origin: Cell,
    pub(crate) window: Size,
    pub(crate) numbers: Vec<Option<u8>>,
    /// Covered cells out of sight.
    pub(crate) beyond: usize,
}

impl Position {
    /// A position where `number` gives the number of each open cell. Whether any layout fits it
    /// is for [`Analysis`](super::Analysis) to find out.
    pub fn new(
        size: Size,
        mines: usize,
        number: impl FnMut(Cell) -> Option<u8>,
    ) -> Result<Self, Error> {
        let mines = size.check_mines(mines)?;
        let numbers = size.cells().map(number).collect();
        Ok(Self { size, mines, origin: Cell::new(0, 0), window: size, numbers, beyond: 0 })
    }

    /// All that the player of a game sees. An exploded mine counts as covered.
    pub fn of(game: &Game) -> Self {
        Self::in_window(game, Cell::new(0, 0), game.size())
    }

    /// Up to 256x256 cells around `centre`, so that the answer comes at once on any board. What
    /// is proved from a part holds for the whole; the odds are estimates.
    pub fn near(game: &Game, centre: Cell) -> Self {
        Self::within(game, centre, Size::MAX_ANALYSED_SIDE)
    }

    /// A square of at most `side` cells each way around `centre`.
    pub(crate) fn within(game: &Game, centre: Cell, side: usize) -> Self {
        let size = game.size();
        let width = size.width().min(side);
        let height = size.height().min(side);
        let top = centre.row().saturating_sub(height / 2).min(size.height() - height);
        let left = centre.col().saturating_sub(width / 2).min(size.width() - width);
        Self::in_window(game, Cell::new(top, left), Size::known(width, height))
    }

    fn in_window(game: &Game, origin: Cell, window: Size) -> Self {
        let number = |local: Cell| {
            let cell = Cell::new(origin.row() + local.row(), origin.col() + local.col());
            match game.tile(cell) {
                Tile::Open(number) => Some(number),
                _ => None,
            }
        };
        let numbers: Vec<_> = window.cells().map(number).collect();
        let covered = numbers.iter().filter(|number| number.is_none()).count();
        let beyond = game.size().area() - game.opened() - covered;
        Self { size: game.size(), mines: game.mines(), origin, window, numbers, beyond }
    }

    /// The size of the board.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The number of mines on the board.
    pub fn mines(&self) -> usize {
        self.mines
    }

    /// The number in a cell that is open and in sight.
    pub fn number(&self, cell: Cell) -> Option<u8> {
        self.numbers[self.window.index(self.local(cell)?)]
    }

    /// The flags that a game has in the part of the board that this position covers.
    pub fn flags(&self, game: &Game) -> Vec<Cell> {
        let cells = self
            .window
            .cells()
            .map(|cell| Cell::new(self.origin.row() + cell.row(), self.origin.col() + cell.col()));
        cells.filter(|&cell| game.tile(cell) == Tile::Covered(Mark::Flag)).collect()
    }

    /// A cell's place in the window, if it is in sight.
    pub(crate) fn local(&self, cell: Cell) -> Option<Cell> {
        let row = cell.row().checked_sub(self.origin.row())?;
        let col = cell.col().checked_sub(self.origin.col())?;
        Some(Cell::new(row, col)).filter(|&cell| self.window.contains(cell))
    }
}
