//! What a player's latest games say: where the time goes, and what ends the games.

use std::collections::BTreeMap;

use jiff::Timestamp;
use minesweeper::median;
use minesweeper::solver::Grade;

use super::budget::{Accounts, Moment, TimeBudget};
use super::clicks::{TimedClick, survival};
use super::past::{PastGame, Tally};
use super::think_times::ThinkTimes;

/// Advice is about how somebody plays now, so it looks at no more wins or games than this.
pub const RECENT_GAMES: usize = 200;
/// A career is shown in at most so many periods of equally many wins.
const PERIODS: usize = 6;
const FEWEST_WINS_A_PERIOD: usize = 10;

pub struct AnalysedGame {
    pub past: PastGame,
    pub clicks: Vec<TimedClick>,
}

#[derive(Default)]
pub struct Profile {
    /// The latest wins, which the accounts are of.
    pub wins: Vec<PastGame>,
    pub accounts: Option<Accounts>,
    /// The mean chance that a win's needless guesses all came off.
    pub survival: Option<f64>,
    /// The latest games, won or lost, which the rest is of.
    pub games: Vec<PastGame>,
    pub think_times: ThinkTimes,
    /// The fatal moves by their grade, each with the time that its game had lasted.
    pub losses: BTreeMap<Grade, Vec<Moment>>,
}

fn accounts_of(wins: &[AnalysedGame]) -> Option<Accounts> {
    Accounts::of(&Vec::from_iter(wins.iter().map(|win| (win.past.entry.time_ms, &win.clicks[..]))))
}

impl Profile {
    pub fn of(wins: Vec<AnalysedGame>, games: Vec<AnalysedGame>) -> Self {
        let mut profile = Self { accounts: accounts_of(&wins), ..Self::default() };
        let survivals: f64 = wins.iter().map(|win| survival(&win.clicks)).sum();
        profile.survival = (!wins.is_empty()).then(|| survivals / wins.len() as f64);
        profile.wins = wins.into_iter().map(|win| win.past).collect();
        for (game, AnalysedGame { past, clicks }) in games.into_iter().enumerate() {
            profile.think_times.add(&clicks);
            // A loose replay was kept for some reason of the player's, so it says nothing of how
            // often they lose.
            if let Some(grade) = past.loss().filter(|_| past.is_kept_win_or_lose()) {
                let step = clicks.iter().rposition(|click| click.kind.opens()).unwrap_or(0);
                let moment = Moment { game, step, cost_ms: past.entry.time_ms as f64 };
                profile.losses.entry(grade).or_default().push(moment);
            }
            profile.games.push(past);
        }
        profile
    }

    /// The median over the games of one of their counts.
    pub fn median_of(&self, count: impl Fn(Tally) -> u32) -> Option<f64> {
        median(self.games.iter().filter_map(|game| Some(f64::from(count(game.tally?)))))
    }
}

/// The budget of one stretch of a career.
pub struct Period {
    pub began: Timestamp,
    pub budget: TimeBudget,
}

impl Period {
    /// The wins must come oldest first. Each period is measured on an even sample of its wins.
    pub fn samples<'a>(wins: &[&'a PastGame]) -> Vec<Vec<&'a PastGame>> {
        let periods = (wins.len() / FEWEST_WINS_A_PERIOD).min(PERIODS);
        let mut samples = Vec::new();
        for index in 0..periods {
            let period = &wins[wins.len() * index / periods..wins.len() * (index + 1) / periods];
            let step = period.len().div_ceil(RECENT_GAMES);
            samples.push(period.iter().copied().step_by(step).collect());
        }
        samples
    }

    pub fn of(wins: &[AnalysedGame]) -> Option<Self> {
        Some(Self { began: wins.first()?.past.entry.started, budget: accounts_of(wins)?.budget })
    }
}
