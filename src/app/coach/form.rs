//! How a player is doing on one kind of board, at a glance.

use crate::session::{Group, RECENT_WINS, median};

/// The games that "wins in the last 100" looks at.
pub const LAST_GAMES: usize = 100;
/// A trend is not claimed from fewer wins than this on either side.
const FEWEST_WINS: usize = 5;
/// A smaller change than this counts as none.
const NOISE: f64 = 0.02;

/// It counts ranked games that were played to the end without aid.
#[derive(Clone, Debug)]
pub struct Form {
    pub group: Group,
    pub games: usize,
    pub wins: usize,
    pub best_ms: Option<u64>,
    /// The times of up to twice [`RECENT_WINS`] wins, newest first.
    pub latest_wins_ms: Vec<u64>,
    /// The wins among the last [`LAST_GAMES`].
    pub wins_of_last: usize,
}

fn median_ms(times_ms: &[u64]) -> Option<f64> {
    median(times_ms.iter().map(|&ms| ms as f64))
}

impl Form {
    pub fn recent_median_ms(&self) -> Option<u64> {
        let count = self.latest_wins_ms.len().min(RECENT_WINS);
        median_ms(&self.latest_wins_ms[..count]).map(|ms| ms.round() as u64)
    }

    /// How the median of the newer half of the latest wins differs from that of the older half, as
    /// a share of it. Less than 0 is faster.
    pub fn trend(&self) -> Option<f64> {
        let (newer, older) = self.latest_wins_ms.split_at(self.latest_wins_ms.len() / 2);
        let before = median_ms(older).filter(|&ms| ms > 0.0 && newer.len() >= FEWEST_WINS)?;
        let change = median_ms(newer)? / before - 1.0;
        Some(if change.abs() < NOISE { 0.0 } else { change })
    }

    /// The wins among the last games, and how many games those are.
    pub fn last_games(&self) -> Option<(usize, usize)> {
        let is_known = self.games > 0 && self.group.has_win_rate(self.games - self.wins);
        is_known.then(|| (self.wins_of_last, self.games.min(LAST_GAMES)))
    }
}
