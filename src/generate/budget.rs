//! Bounded work, counted in cells so that a seed gives the same board on any machine.

use crate::Size;

/// What it costs to begin playing a board of any size.
const SET_UP_CELLS: usize = 100;
/// How many boards can be drawn in the time that it takes to play one.
const DRAWS_PER_PLAY: usize = 16;

/// The cells that a search may still visit.
pub(super) struct DealingBudget {
    pub cells: usize,
}

impl DealingBudget {
    /// A budget for searches that are known to succeed.
    pub const UNLIMITED: Self = Self { cells: usize::MAX };

    /// A budget that is enough to play this many boards.
    pub fn for_boards(boards: usize, size: Size) -> Self {
        Self { cells: boards.saturating_mul(size.area() + SET_UP_CELLS) }
    }

    /// Pays for some work, or gives `None` and keeps nothing if it cannot.
    pub fn spend(&mut self, cells: usize) -> Option<()> {
        let can_pay = cells <= self.cells;
        self.cells = self.cells.saturating_sub(cells);
        can_pay.then_some(())
    }

    /// Pays for playing one board.
    pub fn spend_board(&mut self, size: Size) -> Option<()> {
        self.spend(Self::for_boards(1, size).cells)
    }

    /// Pays for drawing a board, without playing it.
    pub fn spend_draw(&mut self, size: Size) -> Option<()> {
        self.spend(size.area() / DRAWS_PER_PLAY + SET_UP_CELLS)
    }

    /// Runs a search on at most `share` of this budget, and pays for what it used.
    pub fn lend<T>(&mut self, share: Self, search: impl FnOnce(&mut Self) -> T) -> T {
        let lent = share.cells.min(self.cells);
        let mut loan = Self { cells: lent };
        let result = search(&mut loan);
        self.cells -= lent - loan.cells;
        result
    }
}
