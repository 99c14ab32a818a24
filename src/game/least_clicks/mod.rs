//! The least clicks that clear a board whose mines are known.
//!
//! A game is fixed, up to its order, by the set of numbers that it chords on. It takes a click for
//! each chord, one for each mine that touches a chord, one to start each connected group of chords
//! and zeros, and one for each isolated number that no chord reaches. The search is for the
//! cheapest set: `problem` lists the numbers worth a thought, `sweep` decides them along a moving
//! `front`, and `route` turns the set into moves. A board too large to search is left to `greedy`.

mod budget;
mod chords;
mod conflicts;
mod front;
mod greedy;
mod problem;
mod route;
mod search;
mod sweep;

use crate::game::game::Game;
use crate::game::layout::Layout;
use crate::game::moves::Move;

/// The shortest game that was found for a board, from [`Layout::least_clicks`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LeastClicks {
    /// The board, with the first move's cell as its start.
    layout: Layout,
    moves: Vec<Move>,
    is_exact: bool,
}

impl LeastClicks {
    /// The number of clicks. It is never more than [`Layout::bbbv`] or [`Layout::zini`].
    pub fn count(&self) -> usize {
        self.moves.len()
    }

    /// Whether no game is shorter. If not, the search ran out of budget and this is its best.
    pub fn is_exact(&self) -> bool {
        self.is_exact
    }

    /// The opens, flags and chords, one for each click. They begin with an open, and up to 256x256
    /// they work along the board's longer side.
    ///
    /// The first click is free, so it need not be on the layout's [`start`](Layout::start). Play
    /// the moves on [`layout`](Self::layout), or take the finished [`game`](Self::game).
    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// The board that was searched, with the start on which the [`moves`](Self::moves) begin.
    pub fn layout(&self) -> &Layout {
        &self.layout
    }

    /// The won game, with its first move at 0 and `gap_ms` between one move and the next.
    pub fn game(&self, gap_ms: u64) -> Game {
        let mut game = Game::on(self.layout.clone());
        for (earlier_moves, &action) in (0..).zip(&self.moves) {
            let changed = game.apply(action, gap_ms.saturating_mul(earlier_moves));
            debug_assert_eq!(changed, Ok(true));
        }
        game
    }
}

impl Layout {
    /// The fewest opens, flags and chords that win when the mines are known and the first click
    /// may be anywhere. Every board has an answer: only a search that is stopped gives `None`.
    ///
    /// The work is limited by a count of steps, so a board always gets the same answer. It can take
    /// about two seconds on a board too large to be solved exactly.
    ///
    /// ```
    /// use minesweeper::{Layout, Size, State};
    ///
    /// let size = Size::new(3, 3)?;
    /// let layout = Layout::new(size, |cell| cell == size.centre())?;
    /// let least = layout.least_clicks().expect("the board is small");
    /// assert_eq!((layout.bbbv(), least.count(), least.is_exact()), (8, 5, true));
    /// assert_eq!(least.game(200).state(), State::Won);
    /// # Ok::<(), minesweeper::Error>(())
    /// ```
    pub fn least_clicks(&self) -> Option<LeastClicks> {
        self.least_clicks_or_stop(&|| false)
    }

    /// Searches for the [`least_clicks`](Self::least_clicks), but asks `should_stop` as it works,
    /// and gives `None` once the answer is yes.
    pub fn least_clicks_or_stop(&self, should_stop: &dyn Fn() -> bool) -> Option<LeastClicks> {
        let (moves, is_exact) = if self.size().is_analysable() {
            let best = search::best_chords(self, search::Limits::DEFAULT, should_stop)?;
            (route::moves(&best.chords), best.is_exact)
        } else {
            (greedy::moves(self, should_stop)?, false)
        };
        let layout = self.clone().with_start(moves.first()?.cell()?).ok()?;
        Some(LeastClicks { layout, moves, is_exact })
    }
}

#[cfg(test)]
mod tests;
