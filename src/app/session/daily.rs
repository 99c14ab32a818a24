//! How a player stands with the daily boards.

use std::collections::HashSet;

use jiff::civil::Date;
use jiff::tz::TimeZone;

use super::entry::{Entry, Outcome, Standing};
use super::kind::BoardKind;

/// The daily boards that were won at the first try, without aid, on their own day.
#[derive(Clone, Debug, Default)]
pub struct DailyRecord {
    wins: Vec<Entry>,
}

impl DailyRecord {
    pub fn of(mut games: Vec<Entry>) -> Self {
        games.retain(|game| {
            let begun_on = TimeZone::UTC.to_datetime(game.started).date();
            let is_ranked_win = game.standing == Standing::Ranked && game.outcome == Outcome::Won;
            is_ranked_win && game.origin.daily_date() == Some(begun_on)
        });
        Self { wins: games }
    }

    pub fn time_ms(&self, kind: BoardKind, date: Date) -> Option<u64> {
        let is_wanted = |win: &&Entry| win.kind == kind && win.origin.daily_date() == Some(date);
        self.wins.iter().find(is_wanted).map(|win| win.time_ms)
    }

    /// The days running with a win at any level. A today without one does not end it yet.
    pub fn streak(&self, today: Date) -> usize {
        let days: HashSet<Date> =
            self.wins.iter().filter_map(|win| win.origin.daily_date()).collect();
        let backwards = std::iter::successors(Some(today), |day| day.yesterday().ok());
        let undecided = usize::from(!days.contains(&today));
        backwards.skip(undecided).take_while(|day| days.contains(day)).count()
    }
}
