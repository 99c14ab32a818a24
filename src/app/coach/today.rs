//! How today's games on one board have gone.

use super::past::PastGame;
use crate::session::Outcome;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Today {
    /// The games that were played to an end, practice included.
    pub games: usize,
    pub wins: usize,
    /// The speed and the estimate are of the ranked games that went far enough to show a pace.
    pub mean_speed: Option<f64>,
    pub best_estimate_ms: Option<u64>,
}

impl Today {
    pub fn of(games: &[&PastGame]) -> Self {
        let mut today = Self::default();
        let mut speeds = Vec::new();
        let mut estimates = Vec::new();
        for game in games.iter().filter(|game| game.entry.outcome != Outcome::Unfinished) {
            today.games += 1;
            today.wins += usize::from(game.is_won());
            if let Some(estimate_ms) = game.estimated_time_ms() {
                speeds.extend(game.speed());
                estimates.push(estimate_ms);
            }
        }
        today.mean_speed =
            (!speeds.is_empty()).then(|| speeds.iter().sum::<f64>() / speeds.len() as f64);
        today.best_estimate_ms = estimates.into_iter().min();
        today
    }
}
