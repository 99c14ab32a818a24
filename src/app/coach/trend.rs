//! Whether a player has become faster, and whether that is more than noise.
//!
//! Two runs of wins are compared by the logarithm of their times. A board with more 3BV takes
//! longer, so each time is first corrected by the slope of time on 3BV within the runs. The
//! difference of the two means is then set against its standard error, as in a t-test.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use minesweeper::median;

use super::past::PastGame;

/// Recent form compares up to so many wins with as many before them.
const RECENT_RUN: usize = 20;
const SHORTEST_RECENT_RUN: usize = 5;
/// A career compares its first and last quarter, within these bounds.
const CAREER_RUN: RangeInclusive<usize> = 10..=100;
/// How many standard errors make a change clear. Noise alone does that about one time in a hundred.
const CLEAR_ERRORS: f64 = 2.6;
/// A smaller change than this counts as none, however steady the player.
const LEAST_CHANGE: f64 = 0.01;
/// A time counts as at most so many median deviations from its run's median, so that one idle
/// game cannot decide anything.
const MOST_DEVIATIONS: f64 = 4.0;
/// With games from at least so many days, a run can show how much whole days differ.
const FEWEST_DAYS: usize = 3;
/// Every player's days are taken to differ by at least this share, which few days cannot show.
const LEAST_DAY_SPREAD: f64 = 0.03;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Trend {
    /// The change in time on boards of the same 3BV, as a share. Less than 0 is faster.
    pub change: f64,
    /// Whether the change stands out from the noise.
    pub is_clear: bool,
}

#[derive(Clone, Copy)]
struct Win {
    log_time: f64,
    log_bbbv: f64,
    day: i64,
}

impl Win {
    fn of(game: &PastGame) -> Self {
        Self {
            log_time: (game.entry.time_ms.max(1) as f64).ln(),
            log_bbbv: f64::from(game.bbbv.unwrap_or(1).max(1)).ln(),
            day: game.day(),
        }
    }
}

impl Trend {
    /// The wins must come oldest first. `None` if they are too few.
    pub fn recent(wins: &[&PastGame]) -> Option<Self> {
        let run = (wins.len() / 2).min(RECENT_RUN);
        let (older, newer) = wins[wins.len() - 2 * run..].split_at(run);
        (run >= SHORTEST_RECENT_RUN).then(|| Self::between(older, newer))
    }

    pub fn career(wins: &[&PastGame]) -> Option<Self> {
        let run = (wins.len() / 4).clamp(*CAREER_RUN.start(), *CAREER_RUN.end());
        (wins.len() >= 2 * run).then(|| Self::between(&wins[..run], &wins[wins.len() - run..]))
    }

    pub fn clear_change(self) -> Option<f64> {
        self.is_clear.then_some(self.change)
    }

    fn between(older: &[&PastGame], newer: &[&PastGame]) -> Self {
        let runs = [older, newer].map(|run| Vec::from_iter(run.iter().map(|game| Win::of(game))));
        let slope = slope_on_bbbv(&runs);
        let [older, newer] = runs.each_ref().map(|run| RunMean::of(run, slope));
        let difference = newer.mean - older.mean;
        // The slope is itself an estimate, which matters as far as the runs differ in 3BV.
        let slope_variance = (older.squares + newer.squares)
            / (2 * runs[0].len() - 3) as f64
            / (older.bbbv_squares + newer.bbbv_squares).max(1e-3);
        let bbbv_difference = newer.mean_log_bbbv - older.mean_log_bbbv;
        let error =
            (older.variance + newer.variance + slope_variance * bbbv_difference.powi(2)).sqrt();
        // An error that is estimated from few wins is itself uncertain, as Student's t has it.
        let needed = CLEAR_ERRORS * (1.0 + 2.0 / (runs[0].len() - 1) as f64);
        let change = difference.exp() - 1.0;
        Self { change, is_clear: difference.abs() > needed * error && change.abs() >= LEAST_CHANGE }
    }
}

/// The median slope between any two wins of one run. No sane player is faster on more 3BV, or
/// slowed by much more than in proportion.
fn slope_on_bbbv(runs: &[Vec<Win>; 2]) -> f64 {
    let mut slopes = Vec::new();
    for run in runs {
        for (index, first) in run.iter().enumerate() {
            for second in run[..index].iter().filter(|second| second.log_bbbv != first.log_bbbv) {
                slopes
                    .push((first.log_time - second.log_time) / (first.log_bbbv - second.log_bbbv));
            }
        }
    }
    median(slopes).unwrap_or(1.0).clamp(0.0, 1.5)
}

/// The mean of a run's corrected times, and the variance of that mean.
struct RunMean {
    mean: f64,
    variance: f64,
    /// The sum of the squared distances of the times from their mean.
    squares: f64,
    mean_log_bbbv: f64,
    bbbv_squares: f64,
}

impl RunMean {
    fn of(run: &[Win], slope: f64) -> Self {
        let times: Vec<f64> = run.iter().map(|win| win.log_time - slope * win.log_bbbv).collect();
        let middle = median(times.iter().copied()).unwrap_or(0.0);
        let deviation = median(times.iter().map(|time| (time - middle).abs())).unwrap_or(0.0);
        let reach = MOST_DEVIATIONS * deviation;
        let times: Vec<f64> =
            times.iter().map(|time| time.clamp(middle - reach, middle + reach)).collect();
        let count = times.len() as f64;
        let mean = times.iter().sum::<f64>() / count;
        let variance_of = |parts: Vec<f64>| {
            let squares: f64 = parts.iter().map(|part| part * part).sum();
            squares / (count * count) * parts.len() as f64 / (parts.len() - 1) as f64
        };

        // A player has good and bad days, so the games of one day are not independent.
        let mut days: BTreeMap<i64, f64> = BTreeMap::new();
        for (win, time) in run.iter().zip(&times) {
            *days.entry(win.day).or_default() += time - mean;
        }
        let deviations: Vec<f64> = times.iter().map(|time| time - mean).collect();
        let squares = deviations.iter().map(|deviation| deviation.powi(2)).sum();
        let mut variance = variance_of(deviations) + LEAST_DAY_SPREAD.powi(2) / days.len() as f64;
        if days.len() >= FEWEST_DAYS {
            variance = variance.max(variance_of(days.into_values().collect()));
        }
        let mean_log_bbbv = run.iter().map(|win| win.log_bbbv).sum::<f64>() / count;
        let bbbv_squares = run.iter().map(|win| (win.log_bbbv - mean_log_bbbv).powi(2)).sum();
        Self { mean, variance, squares, mean_log_bbbv, bbbv_squares }
    }
}
