//! A group's finished games over time, and the best of them.

use std::collections::BTreeMap;

use jiff::civil::Date;
use jiff::tz::TimeZone;

use crate::session::{Entry, Outcome, median};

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
    pub fn of(self, game: &Entry) -> Option<f64> {
        match self {
            _ if game.outcome != Outcome::Won => None,
            Self::Time => Some(game.time_ms as f64),
            Self::Speed => game.speed(),
            Self::Efficiency => game.efficiency(),
        }
    }

    pub fn median<'a>(self, games: impl IntoIterator<Item = &'a Entry>) -> Option<f64> {
        median(games.into_iter().filter_map(|game| self.of(game)))
    }

    /// The measure, with the sign that makes more of it better.
    pub fn merit(self, game: &Entry) -> Option<f64> {
        self.of(game).map(|value| if self == Self::Time { -value } else { value })
    }

    /// The earliest of the wins that measure best.
    pub fn best<'a>(self, games: impl IntoIterator<Item = &'a Entry>) -> Option<&'a Entry> {
        let measured = games.into_iter().filter_map(|game| Some((self.merit(game)?, game)));
        measured.min_by(|a, b| b.0.total_cmp(&a.0)).map(|(_, game)| game)
    }

    /// The wins, which must come oldest first, in about so many runs of equal length: for each, the
    /// median date in seconds since 1970, and the median value.
    pub fn over_time(self, wins: &[&Entry], runs: usize) -> Vec<(f64, f64)> {
        let point = |run: &[&Entry]| {
            let date = median(run.iter().map(|win| win.started.as_millisecond() as f64 / 1000.0))?;
            Some((date, self.median(run.iter().copied())?))
        };
        wins.chunks(wins.len().div_ceil(runs).max(1)).filter_map(point).collect()
    }
}

pub struct Month<'a> {
    /// Its first day.
    pub start: Date,
    pub games: Vec<&'a Entry>,
}

impl Month<'_> {
    pub fn wins(&self) -> usize {
        self.games.iter().filter(|game| game.outcome == Outcome::Won).count()
    }
}

/// The months that have a game, on this computer's clock, oldest first.
pub fn months(games: &[Entry]) -> Vec<Month<'_>> {
    let zone = TimeZone::system();
    let mut months: BTreeMap<Date, Vec<&Entry>> = BTreeMap::new();
    for game in games {
        months
            .entry(zone.to_datetime(game.started).date().first_of_month())
            .or_default()
            .push(game);
    }
    months.into_iter().map(|(start, games)| Month { start, games }).collect()
}

/// The fastest win for each 3BV, in order of that.
pub fn best_by_bbbv(games: &[Entry]) -> Vec<&Entry> {
    let mut by_bbbv: BTreeMap<Option<u32>, Vec<&Entry>> = BTreeMap::new();
    for game in games {
        by_bbbv.entry(game.bbbv).or_default().push(game);
    }
    by_bbbv.into_values().filter_map(|games| Metric::Time.best(games)).collect()
}
