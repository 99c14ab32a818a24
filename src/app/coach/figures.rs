//! The figures of one game.

use minesweeper::{Clicks, Game, Layout, Rules, State, bbbv_per_second, efficiency};

use crate::session::Preset;

/// A game's figures are worked out once, since 3BV reads the whole board.
#[derive(Clone, Copy, Debug)]
pub struct Figures {
    pub rules: Option<Rules>,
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
        let rules = game.layout().map(Layout::rules);
        Self { rules, state, time_ms: game.time_ms(), bbbv, solved_bbbv, clicks: game.clicks() }
    }

    pub fn wasted_clicks(&self) -> usize {
        self.clicks.total() - self.clicks.effective
    }

    /// 3BV a second.
    pub fn speed(&self) -> Option<f64> {
        bbbv_per_second(self.solved_bbbv, self.time_ms)
    }

    pub fn efficiency(&self) -> Option<f64> {
        efficiency(self.solved_bbbv, self.clicks.total())
    }

    /// The time that the whole board would have taken at this speed.
    pub fn estimated_time_ms(&self) -> Option<u64> {
        estimated_time_ms(self.time_ms, self.solved_bbbv, self.bbbv)
    }

    pub fn solved_share(&self) -> f64 {
        ratio(self.solved_bbbv, self.bbbv).unwrap_or(0.0)
    }

    pub fn shows_a_pace(&self) -> bool {
        shows_a_pace(self.solved_bbbv, self.bbbv)
    }

    /// The share of clicks that did something.
    pub fn correctness(&self) -> Option<f64> {
        ratio(self.clicks.effective, self.clicks.total())
    }

    /// The 3BV solved by each click that did something.
    pub fn throughput(&self) -> Option<f64> {
        ratio(self.solved_bbbv, self.clicks.effective)
    }

    /// Time over speed, with the clock starting at 1. Lower is better.
    pub fn rqp(&self) -> Option<f64> {
        let speed = self.speed().filter(|&speed| speed > 0.0)?;
        Some((self.seconds() + 1.0) / speed)
    }

    /// A score that compares across the three levels, and exists only for them.
    pub fn stnb(&self) -> Option<f64> {
        let rules = self.rules.filter(|_| self.time_ms > 0 && self.solved_bbbv > 0)?;
        let factor = match Preset::classic(rules)? {
            Preset::Beginner | Preset::Beginner8x8 => 36.0,
            Preset::Intermediate => 162.0,
            Preset::Expert => 435.0,
            Preset::Evil => return None,
        };
        let completion = ratio(self.solved_bbbv, self.bbbv)?;
        Some(factor * completion.sqrt() * self.solved_bbbv as f64 / self.seconds().powf(1.7))
    }

    fn seconds(&self) -> f64 {
        self.time_ms as f64 / 1000.0
    }
}

pub(super) fn estimated_time_ms(time_ms: u64, solved_bbbv: usize, bbbv: usize) -> Option<u64> {
    Some((time_ms as f64 * ratio(bbbv, solved_bbbv)?).round() as u64)
}

/// The pace of the first few moves of a lost game says nothing, so it takes a fifth of the board.
pub(super) fn shows_a_pace(solved_bbbv: usize, bbbv: usize) -> bool {
    solved_bbbv * 5 >= bbbv
}

fn ratio(count: usize, per: usize) -> Option<f64> {
    (per > 0).then(|| count as f64 / per as f64)
}
