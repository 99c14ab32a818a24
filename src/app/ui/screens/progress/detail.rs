//! All that the views show of one group's games, worked out once and off the loop.

use jiff::tz::TimeZone;

use crate::coach::{Metric, Month, PastGame, Records, best_by_bbbv, months};

/// The most points on a line of the chart, and the most single wins behind it.
const LINE_POINTS: usize = 24;
const SCATTER_POINTS: usize = 400;
/// A point of a line is the median of at least so many wins, where there are enough for two.
const WINS_A_POINT: usize = 5;

/// Seconds since 1970, and a measure.
pub type Points = Vec<(f64, f64)>;

pub struct Plot {
    pub metric: Metric,
    pub wins: Points,
    pub with_flags: Points,
    pub without_flags: Points,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Feat {
    Overall(Metric),
    TimeWithoutFlags,
    TimeForBbbv,
}

#[derive(Default)]
pub struct Detail {
    pub records: Records,
    pub plots: Vec<Plot>,
    pub months: Vec<Month>,
    pub bests: Vec<(Feat, PastGame)>,
}

impl Detail {
    /// The games come oldest first.
    pub fn of(records: Records, games: &[&PastGame]) -> Self {
        let wins: Vec<&PastGame> = games.iter().copied().filter(|game| game.is_won()).collect();
        let counted: Vec<&PastGame> = wins
            .iter()
            .copied()
            .filter(|win| win.sets_bests() && !win.entry.circumstances.used_quick_flags)
            .collect();
        let (without_flags, with_flags): (Vec<&PastGame>, Vec<&PastGame>) =
            wins.iter().partition(|win| win.is_without_flags());
        let mut plots = Vec::new();
        let mut bests = Vec::new();
        for metric in Metric::ALL {
            let line = |wins: &[&PastGame]| {
                metric.over_time(wins, (wins.len() / WINS_A_POINT).clamp(2, LINE_POINTS))
            };
            let mut sample: Vec<&PastGame> =
                wins.iter().copied().step_by(wins.len() / SCATTER_POINTS + 1).collect();
            sample
                .extend(metric.best(counted.iter().copied()).filter(|_| sample.len() < wins.len()));
            plots.push(Plot {
                metric,
                wins: metric.over_time(&sample, sample.len().max(1)),
                with_flags: line(&with_flags),
                without_flags: line(&without_flags),
            });
            bests.extend(
                metric
                    .best(counted.iter().copied())
                    .map(|best| (Feat::Overall(metric), best.clone())),
            );
        }
        let best_without_flags =
            Metric::Time.best(counted.iter().copied().filter(|win| win.is_without_flags()));
        bests.extend(best_without_flags.map(|best| (Feat::TimeWithoutFlags, best.clone())));
        bests.extend(
            best_by_bbbv(&counted).into_iter().map(|best| (Feat::TimeForBbbv, best.clone())),
        );
        Self { records, plots, months: months(games, &TimeZone::system()), bests }
    }
}
