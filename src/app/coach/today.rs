//! How today's games on one board have gone.

use super::figures::{estimated_time_ms, shows_a_pace};
use super::past::PastGame;
use crate::session::Outcome;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Sitting {
    /// The games that were played to an end, practice included.
    pub games: usize,
    pub wins: usize,
    /// The speed and the estimate are of the ranked games that went far enough to show a pace.
    pub mean_speed: Option<f64>,
    pub best_estimate_ms: Option<u64>,
}

impl Sitting {
    pub fn of(games: &[&PastGame]) -> Self {
        let mut sitting = Self::default();
        let mut speeds = Vec::new();
        let mut estimates = Vec::new();
        for game in games.iter().filter(|game| game.entry.outcome != Outcome::Unfinished) {
            sitting.games += 1;
            sitting.wins += usize::from(game.is_won());
            let Some((solved, bbbv)) = game.solved_bbbv().zip(game.bbbv) else { continue };
            let [solved, bbbv] = [solved, bbbv].map(|count| count as usize);
            if game.entry.verdict().is_decided()
                && shows_a_pace(solved, bbbv)
                && game.entry.time_ms > 0
            {
                speeds.extend(game.speed());
                estimates.extend(estimated_time_ms(game.entry.time_ms, solved, bbbv));
            }
        }
        sitting.mean_speed =
            (!speeds.is_empty()).then(|| speeds.iter().sum::<f64>() / speeds.len() as f64);
        sitting.best_estimate_ms = estimates.into_iter().min();
        sitting
    }
}
