//! What a player sees, which is all that the solver is given.

use super::window::Window;
use crate::{Cell, Error, Game, Mark, Size, Tile};

/// The open numbers of a board and its mine count. It holds no flag, and no mine but those that
/// it is [`given`](Self::given).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Position {
    mines: usize,
    /// The part of the board in sight, and its cells row by row.
    pub(crate) window: Window,
    pub(crate) numbers: Vec<Option<u8>>,
    /// Covered cells out of sight.
    pub(crate) beyond: usize,
    /// Covered cells that are taken for mines, and those taken for open with a number not shown.
    pub(crate) given_mines: Vec<Cell>,
    pub(crate) given_safe: Vec<Cell>,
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
        Ok(Self {
            mines,
            window: Window::whole(size),
            numbers,
            beyond: 0,
            given_mines: Vec::new(),
            given_safe: Vec::new(),
        })
    }

    /// The position of a piece of a board, whose mine count is not known. `number` gives the number
    /// of each open cell. Nothing is proved by counting, and the odds are estimates at the density
    /// of Expert.
    pub fn without_mine_count(size: Size, number: impl FnMut(Cell) -> Option<u8>) -> Self {
        // There are so many mines and cells out of sight that neither can run out.
        let numbers = size.cells().map(number).collect();
        let mines = 10 * size.area();
        Self {
            mines,
            window: Window::whole(size),
            numbers,
            beyond: 4 * mines,
            given_mines: Vec::new(),
            given_safe: Vec::new(),
        }
    }

    /// The position with some covered cells taken for `mines`, and some for `safe`. All that is
    /// worked out from it starts from those, and gives a safe one no odds.
    #[must_use]
    pub fn given(mut self, mines: &[Cell], safe: &[Cell]) -> Self {
        self.given_mines.extend(mines);
        self.given_safe.extend(safe);
        self
    }

    /// All that the player of a game sees. An exploded mine counts as covered.
    pub fn of(game: &Game) -> Self {
        Self::in_window(game, Window::whole(game.size()))
    }

    /// Up to 256x256 cells around `centre`, so that the answer comes at once on any board. What
    /// is proved from a part holds for the whole; the odds are estimates.
    pub fn near(game: &Game, centre: Cell) -> Self {
        Self::within(game, centre, Size::MAX_ANALYSED_SIDE)
    }

    /// A square of at most `side` cells each way around `centre`.
    pub(crate) fn within(game: &Game, centre: Cell, side: usize) -> Self {
        Self::in_window(game, Window::around(game.size(), centre, side))
    }

    fn in_window(game: &Game, window: Window) -> Self {
        let number = |cell| match game.tile(cell) {
            Tile::Open(number) => Some(number),
            _ => None,
        };
        let numbers: Vec<_> = window.cells().map(number).collect();
        let covered = numbers.iter().filter(|number| number.is_none()).count();
        let beyond = game.size().area() - game.opened() - covered;
        Self {
            mines: game.mines(),
            window,
            numbers,
            beyond,
            given_mines: Vec::new(),
            given_safe: Vec::new(),
        }
    }

    /// The position turned so that `cell` is in its middle, if its edges join and all of it is in
    /// sight.
    pub(crate) fn centred_on(&self, cell: Cell) -> Option<Self> {
        let size = self.size();
        let can_turn = size.shape().joins_edges() && self.window.is_whole() && size.contains(cell);
        let number = |place| self.number(size.turned(place, size.centre(), cell));
        can_turn.then(|| Self::new(size, self.mines, number).ok())?
    }

    /// The size of the board.
    pub fn size(&self) -> Size {
        self.window.board
    }

    /// The number of mines on the board.
    pub fn mines(&self) -> usize {
        self.mines
    }

    /// The number in a cell that is open and in sight.
    pub fn number(&self, cell: Cell) -> Option<u8> {
        self.numbers[self.window.sides.index(self.window.local(cell)?)]
    }

    /// The flags that a game has in the part of the board that this position covers.
    pub fn flags(&self, game: &Game) -> Vec<Cell> {
        self.window.cells().filter(|&cell| game.tile(cell) == Tile::Covered(Mark::Flag)).collect()
    }
}
