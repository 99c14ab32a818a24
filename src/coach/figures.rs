//! The figures of one game.

use minesweeper::{Clicks, Game, Layout, State};

/// They are worked out once, since 3BV reads the whole board.
#[derive(Clone, Copy, Debug)]
pub struct Figures {
    pub state: State,
    pub time_ms: u64,
    pub bbbv: usize,
    pub solved_bbbv: usize,
    pub clicks: Clicks,
}

impl Figures {
    pub fn of(game: &Game) -> Self {
        let state = game.state();
        let bbbv = game.layout().map_or(0, Layout::bbbv);
        let solved_bbbv = if state == State::Won { bbbv } else { game.solved_bbbv() };
        Self { state, time_ms: game.time_ms(), bbbv, solved_bbbv, clicks: game.clicks() }
    }

    pub fn wasted_clicks(&self) -> usize {
        self.clicks.total() - self.clicks.effective
    }

    /// 3BV a second.
    pub fn speed(&self) -> Option<f64> {
        (self.time_ms > 0).then(|| self.solved_bbbv as f64 * 1000.0 / self.time_ms as f64)
    }

    pub fn efficiency(&self) -> Option<f64> {
        let clicks = self.clicks.total();
        (clicks > 0).then(|| self.solved_bbbv as f64 / clicks as f64)
    }
}
