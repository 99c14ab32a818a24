//! Sentences and figures about a club.

use jiff::tz::TimeZone;

use super::translate::t;
use super::{numbers, together};
use crate::club::{ClubRefusal, MOST_AT_ONCE, MOST_MEMBERS, MatchRecord, Period, TableRow};
use crate::room::Name;

/// Of a longer list of people, the rest are only counted.
const MOST_NAMED: usize = 8;

pub fn refusal(refusal: ClubRefusal) -> String {
    match refusal {
        ClubRefusal::NotKnown => t!("club-not-known"),
        ClubRefusal::NameInUse => t!("club-name-in-use"),
        ClubRefusal::TooManyMembers => t!("club-too-many-members", most = MOST_MEMBERS),
        ClubRefusal::TooManyHere => t!("club-too-many-here", most = MOST_AT_ONCE),
        ClubRefusal::Removed => t!("club-removed"),
        ClubRefusal::Replaced => t!("room-replaced"),
        ClubRefusal::Idle => t!("club-idle"),
        ClubRefusal::Closed => t!("club-closed"),
    }
}

pub fn some_of(names: &[Name]) -> String {
    let named =
        Vec::from_iter(names.iter().take(MOST_NAMED).map(Name::as_str)).join(&t!("list-separator"));
    match names.len().saturating_sub(MOST_NAMED) {
        0 => named,
        more => t!("club-and-more", names = named, more),
    }
}

pub fn headings(period: Period) -> Vec<String> {
    let own = match period {
        Period::Day(_) => vec![t!("label-time"), t!("club-hits")],
        Period::Week(_) => vec![t!("club-days")],
    };
    [vec![String::new(), t!("label-player")], own, vec![t!("club-points")]].concat()
}

/// What stands under [`headings`].
pub fn figures(period: Period, row: &TableRow) -> Vec<String> {
    let own = match period {
        Period::Day(_) => {
            vec![numbers::time(row.finishes[0].time_ms), row.finishes[0].mines_hit.to_string()]
        }
        Period::Week(_) => vec![row.finishes.len().to_string()],
    };
    [vec![row.place.to_string(), row.name.as_str().to_owned()], own, vec![row.points.to_string()]]
        .concat()
}

/// When a match began, its mode, its winning time and its players.
pub fn match_row(record: &MatchRecord, zone: &TimeZone) -> Vec<String> {
    let best = record.results.first().filter(|best| best.won);
    let names = Vec::from_iter(record.results.iter().map(|result| result.name.clone()));
    vec![
        numbers::when(record.started, zone),
        together::mode(record.mode),
        numbers::or_dash(best.map(|best| numbers::time(best.time_ms))),
        some_of(&names),
    ]
}
