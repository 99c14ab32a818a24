//! A group's finished games over time, and the best of them.

use std::collections::BTreeMap;

use jiff::civil::Date;
use jiff::tz::TimeZone;
use minesweeper::median;

use super::past::PastGame;

/// A way to measure a win.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Metric {
    /// In milliseconds.
    Time,
    Speed,
    Efficiency,
}

impl Metric {
    pub const ALL: [Self; 3] = [Self::Time, Self::Speed, Self::Efficiency];

    /// `None` for a game that was not won.
    pub fn of(self, game: &PastGame) -> Option<f64> {
        match self {
            _ if !game.is_won() => None,
            Self::Time => Some(game.entry.time_ms as f64),
            Self::Speed => game.speed(),
            Self::Efficiency => game.efficiency(),
        }
    }

    pub fn median<'a>(self, games: impl IntoIterator<Item = &'a PastGame>) -> Option<f64> {
        median(games.into_iter().filter_map(|game| self.of(game)))
    }

    /// The measure, with the sign that makes more of it better.
    pub fn merit(self, game: &PastGame) -> Option<f64> {
        self.of(game).map(|value| if self == Self::Time { -value } else { value })
    }

    /// The earliest of the wins that measure best.
    pub fn best<'a>(self, games: impl IntoIterator<Item = &'a PastGame>) -> Option<&'a PastGame> {
        let measured = games.into_iter().filter_map(|game| Some((self.merit(game)?, game)));
        measured.min_by(|a, b| b.0.total_cmp(&a.0)).map(|(_, game)| game)
    }
}

/// The games of one month, with the medians of its wins.
pub struct Month {
    pub first_day: Date,
    pub games: usize,
    pub wins: usize,
    pub time_ms: Option<f64>,
    pub speed: Option<f64>,
    pub efficiency: Option<f64>,
}

impl Month {
    /// As `YYYY-MM`.
    pub fn name(&self) -> String {
        self.first_day.strftime("%Y-%m").to_string()
    }
}

/// The months that have a game, oldest first.
pub fn months(games: &[&PastGame], zone: &TimeZone) -> Vec<Month> {
    let mut by_month: BTreeMap<Date, Vec<&PastGame>> = BTreeMap::new();
    for &game in games {
        by_month
            .entry(zone.to_datetime(game.entry.started).date().first_of_month())
            .or_default()
            .push(game);
    }
    let mut months = Vec::new();
    for (start, games) in by_month {
        let median = |metric: Metric| metric.median(games.iter().copied());
        months.push(Month {
            first_day: start,
            games: games.len(),
            wins: games.iter().filter(|game| game.is_won()).count(),
            time_ms: median(Metric::Time),
            speed: median(Metric::Speed),
            efficiency: median(Metric::Efficiency),
        });
    }
    months
}

/// The fastest win for each 3BV, in order of that.
pub fn best_by_bbbv<'a>(games: &[&'a PastGame]) -> Vec<&'a PastGame> {
    let mut by_bbbv: BTreeMap<Option<u32>, Vec<&PastGame>> = BTreeMap::new();
    for &game in games {
        by_bbbv.entry(game.bbbv).or_default().push(game);
    }
    by_bbbv.into_values().filter_map(|games| Metric::Time.best(games)).collect()
}
