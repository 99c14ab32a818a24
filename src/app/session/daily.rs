//! Which tries at a daily board count, and how a player stands with the dailies.

use std::collections::HashSet;

use jiff::civil::Date;

use super::entry::{Entry, Standing};
use super::kind::BoardKind;
use super::setup::Origin;

/// What a new try at a daily board is worth.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct DailyTry {
    pub standing: Standing,
    pub was_seen_early: bool,
}

impl DailyTry {
    /// Only the first try on the board's own day is ranked, and it sets a time only if `earlier`, the
    /// other games on that board, are none.
    pub fn after(origin: Origin, earlier: &[Entry]) -> Self {
        let was_a_try = |entry: &Entry| match entry.origin {
            Origin::Daily { date, dealt_on } => dealt_on >= date,
            _ => false,
        };
        let is_ranked = origin.is_daily_on_its_day() && !earlier.iter().any(was_a_try);
        Self {
            standing: if is_ranked { Standing::Ranked } else { Standing::Practice },
            was_seen_early: is_ranked && !earlier.is_empty(),
        }
    }
}

/// The daily boards that were won at the first try, without aid, and dealt on their own day.
#[derive(Clone, Debug, Default)]
pub struct DailyRecord {
    wins: Vec<Entry>,
}

impl DailyRecord {
    pub fn of(mut games: Vec<Entry>) -> Self {
        games.retain(|game| game.verdict().is_ranked_win() && game.origin.is_daily_on_its_day());
        Self { wins: games }
    }

    pub fn time_ms(&self, kind: BoardKind, date: Date) -> Option<u64> {
        let is_wanted = |win: &&Entry| win.kind == kind && win.origin.daily_date() == Some(date);
        self.wins.iter().find(is_wanted).map(|win| win.time_ms)
    }

    /// The number of days in a row with a win at any level. Today need not have one yet.
    pub fn streak(&self, today: Date) -> usize {
        let days: HashSet<Date> =
            self.wins.iter().filter_map(|win| win.origin.daily_date()).collect();
        let backwards = std::iter::successors(Some(today), |day| day.yesterday().ok());
        let undecided = usize::from(!days.contains(&today));
        backwards.skip(undecided).take_while(|day| days.contains(day)).count()
    }
}
