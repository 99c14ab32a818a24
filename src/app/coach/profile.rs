//! The figures of a player's latest games, and of each stretch of their career.

use std::collections::BTreeMap;

use jiff::Timestamp;
use minesweeper::median;
use minesweeper::solver::Grade;

use super::budget::TimeBudget;
use super::clicks::survival;
use super::evidence::{AnalysedGame, Basis, Evidence};
use super::past::{PastGame, Tally};
use super::think_times::ThinkTimes;
use super::weakness::Weakness;

/// A profile looks at no more wins or games than this.
pub const RECENT_GAMES: usize = 200;
/// A career is shown in at most so many periods of equally many games.
const PERIODS: usize = 6;
const FEWEST_GAMES_A_PERIOD: usize = 10;

#[derive(Default)]
pub struct Profile {
    /// How many of the latest wins the next two are the means of.
    pub wins: usize,
    pub budget: Option<TimeBudget>,
    /// The chance that a win's needless guesses all came off.
    pub survival: Option<f64>,
    /// The latest games, won or lost, which the rest is of.
    pub games: Vec<PastGame>,
    pub think_times: ThinkTimes,
    /// How many games a move of each grade ended.
    pub losses: BTreeMap<Grade, usize>,
}

impl Profile {
    pub fn of(wins: Vec<AnalysedGame>, games: Vec<AnalysedGame>) -> Self {
        let survivals: f64 = wins.iter().map(|win| survival(&win.timed.clicks)).sum();
        let mut profile = Self {
            wins: wins.len(),
            survival: (!wins.is_empty()).then(|| survivals / wins.len() as f64),
            budget: Evidence::of(wins, Vec::new()).budget(),
            ..Self::default()
        };
        for AnalysedGame { past, timed } in games {
            profile.think_times.add(&timed.clicks);
            // A loose replay was kept for some reason of the player's, so it says nothing of how
            // often they lose.
            if let Some(grade) = past.loss().filter(|_| past.is_kept_win_or_lose()) {
                *profile.losses.entry(grade).or_default() += 1;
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

/// One stretch of a career.
#[derive(Clone)]
pub struct Period {
    pub began: Timestamp,
    pub budget: TimeBudget,
    /// The [rate](super::Score::rate) of each weakness that had a chance to show.
    pub rates: BTreeMap<Weakness, f64>,
}

/// A career in periods, by each [`Basis`].
#[derive(Clone, Default)]
pub struct Career {
    pub of_wins: Vec<Period>,
    pub of_attempts: Vec<Period>,
}

impl Career {
    /// A weakness over time: when each period began, and its rate then.
    pub fn course(&self, weakness: Weakness) -> Vec<(Timestamp, f64)> {
        let periods = match Basis::of(weakness, self.of_wins.len() > 1) {
            Basis::Wins => &self.of_wins,
            Basis::Attempts => &self.of_attempts,
        };
        let point = |period: &Period| Some((period.began, *period.rates.get(&weakness)?));
        periods.iter().filter_map(point).collect()
    }
}

impl Period {
    /// The games must come oldest first. Each period is measured on an even sample of its games.
    pub fn samples<'a>(games: &[&'a PastGame]) -> Vec<Vec<&'a PastGame>> {
        let periods = (games.len() / FEWEST_GAMES_A_PERIOD).min(PERIODS);
        let mut samples = Vec::new();
        for index in 0..periods {
            let period = &games[games.len() * index / periods..games.len() * (index + 1) / periods];
            let step = period.len().div_ceil(RECENT_GAMES);
            samples.push(period.iter().copied().step_by(step).collect());
        }
        samples
    }

    pub fn of(games: Vec<AnalysedGame>, basis: Basis) -> Option<Self> {
        let began = games.first()?.past.entry.started;
        let evidence = match basis {
            Basis::Wins => Evidence::of(games, Vec::new()),
            Basis::Attempts => Evidence::of(Vec::new(), games),
        };
        let rate = |weakness| Some((weakness, evidence.score(weakness, basis).rate()?));
        let rates = Weakness::all().filter_map(rate).collect();
        Some(Self { began, budget: evidence.budget().unwrap_or_default(), rates })
    }
}
