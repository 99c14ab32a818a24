//! Points: of one day, and of a week.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use jiff::ToSpan;
use jiff::civil::Date;

use crate::room::{MemberId, Name};

/// A week adds up this many of a member's days, so that nobody must play at the weekend.
const BEST_DAYS: usize = 5;

/// A try at a daily board that was played to its end.
#[derive(Clone, Debug, PartialEq)]
pub struct Finish {
    pub date: Date,
    pub member: MemberId,
    pub name: Name,
    pub time_ms: u64,
    pub mines_hit: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub struct TableRow {
    /// From 1. Equals share a place.
    pub place: usize,
    pub member: MemberId,
    pub name: Name,
    pub points: usize,
    /// A day's row has its one finish, and a week's one for each day that counts.
    pub finishes: Vec<Finish>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Period {
    Day(Date),
    /// The week from Monday to Sunday that has this date.
    Week(Date),
}

impl Period {
    pub fn dates(self) -> RangeInclusive<Date> {
        match self {
            Self::Day(date) => date..=date,
            Self::Week(date) => {
                let weekday = date.weekday().to_monday_zero_offset();
                date.saturating_sub(weekday.days())..=date.saturating_add((6 - weekday).days())
            }
        }
    }

    /// The table, best first. Finishes outside the period are left out.
    pub fn table(self, finishes: &[Finish]) -> Vec<TableRow> {
        let dates = self.dates();
        let mut days: BTreeMap<Date, Vec<&Finish>> = BTreeMap::new();
        for finish in finishes.iter().filter(|finish| dates.contains(&finish.date)) {
            days.entry(finish.date).or_default().push(finish);
        }
        let mut members: BTreeMap<MemberId, Vec<(usize, &Finish)>> = BTreeMap::new();
        for day in days.values_mut() {
            day.sort_by_key(|finish| finish.time_ms);
            for &finish in day.iter() {
                let beaten =
                    day.len() - day.partition_point(|other| other.time_ms <= finish.time_ms);
                members.entry(finish.member).or_default().push((1 + beaten, finish));
            }
        }
        let mut rows = Vec::new();
        for (member, mut days) in members {
            days.sort_by_key(|&(points, _)| Reverse(points));
            days.truncate(BEST_DAYS);
            rows.push(TableRow {
                place: 0,
                member,
                name: days[0].1.name.clone(),
                points: days.iter().map(|&(points, _)| points).sum(),
                finishes: days.iter().map(|&(_, finish)| finish.clone()).collect(),
            });
        }
        rows.sort_by_key(|row| Reverse(row.points));
        for index in 0..rows.len() {
            rows[index].place = 1 + rows.partition_point(|row| row.points > rows[index].points);
        }
        rows
    }
}
