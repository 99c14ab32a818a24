//! How a player is doing on one kind of board, at a glance.

use super::group::Group;
use super::past::PastGame;
use super::records::Records;
use super::trend::Trend;

#[derive(Clone, Debug)]
pub struct Form {
    pub group: Group,
    pub records: Records,
    /// The latest wins against those just before them.
    pub trend: Option<Trend>,
    /// The newest wins against the oldest.
    pub career_trend: Option<Trend>,
}

impl Form {
    /// The form of each career group that has a finished game. The games must come oldest first.
    pub fn all_of<'a>(games: impl Iterator<Item = &'a PastGame>) -> Vec<Self> {
        let mut forms = Vec::new();
        for (group, mut games) in Group::sort(games, Group::by_career) {
            let records = Records::of(games.iter().copied());
            games.retain(|game| game.entry.is_decided() && game.is_won());
            if records.finished() > 0 {
                let trend = Trend::recent(&games);
                forms.push(Self { group, records, trend, career_trend: Trend::career(&games) });
            }
        }
        forms
    }
}
