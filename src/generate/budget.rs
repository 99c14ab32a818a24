//! Bounded work, counted in cells so that a seed gives the same board on any machine.

use crate::Size;

/// What it costs to begin playing a board of any size.
const SET_UP_CELLS: usize = 100;
/// How many boards can be drawn in the time that it takes to play one.
const DRAWS_PER_PLAY: usize = 16;

/// The cells that a search may still visit.
#[derive(Clone, Copy)]
pub(super) struct DealingBudget<'stop> {
    pub cells: usize,
    /// Once it says yes, nothing more can be paid for.
    should_stop: &'stop dyn Fn() -> bool,
}

impl DealingBudget<'_> {
    /// A budget for searches that are known to succeed.
    pub const UNLIMITED: Self = Self::of(usize::MAX);

    pub const fn of(cells: usize) -> Self {
        Self { cells, should_stop: &|| false }
    }

    pub fn until(self, should_stop: &dyn Fn() -> bool) -> DealingBudget<'_> {
        DealingBudget { cells: self.cells, should_stop }
    }

    /// A budget that is enough to play this many boards.
    pub fn for_boards(boards: usize, size: Size) -> Self {
        Self::of(boards.saturating_mul(size.area() + SET_UP_CELLS))
    }

    /// Pays for some work, or gives `None` and keeps nothing if it cannot.
    pub fn spend(&mut self, cells: usize) -> Option<()> {
        if (self.should_stop)() {
            self.cells = 0;
        }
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
        let mut loan = Self { cells: lent, ..*self };
        let result = search(&mut loan);
        self.cells -= lent - loan.cells;
        result
    }
}
