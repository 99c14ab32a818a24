//! How a player is doing on one kind of board, at a glance.

use rustc_hash::FxHashMap;

use super::group::{Group, Series};
use super::past::{Owner, PastGame};
use super::records::Records;
use super::trend::Trend;
use crate::session::{BoardKind, Preset};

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
    /// `games` are the group's own, and `coached` those under either rule for the first click. Both
    /// must come oldest first. `None` if none of its own was finished.
    fn of(group: Group, games: &[&PastGame], coached: &[&PastGame]) -> Option<Self> {
        let records = Records::of(games.iter().copied());
        let mut wins = coached.to_vec();
        wins.retain(|game| game.entry.verdict().is_ranked_win());
        let trend = Trend::recent(&wins);
        let career_trend = Trend::career(&wins);
        (records.finished() > 0).then_some(Self { group, records, trend, career_trend })
    }

    /// The form of each career group that has one. The games must come oldest first.
    pub fn all_of<'a>(games: impl Iterator<Item = &'a PastGame> + Clone) -> Vec<Self> {
        let mut coached: FxHashMap<Group, Vec<&PastGame>> = FxHashMap::default();
        coached.extend(Group::sort(games.clone(), |game| Group::by_career(game).for_coaching()));
        let mut forms = Vec::new();
        for (group, own) in Group::sort(games, Group::by_career) {
            let under_either_rule = &coached[&group.for_coaching()];
            forms.extend(Self::of(group, &own, under_either_rule));
        }
        forms
    }
}

/// The sum of the player's best times on a classic Beginner, Intermediate and Expert board. Beginner
/// is the rankings' 8x8 if they have a time there.
pub fn sum_of_bests(forms: &[Form]) -> Option<u64> {
    let best_on = |preset: Preset| {
        let is_wanted = |form: &&Form| {
            let Group { kind, series, owner } = &form.group;
            let is_classic = *kind == BoardKind::classic(kind.rules) && *series == Series::Ordinary;
            is_classic && *owner == Owner::You && Preset::classic(kind.rules) == Some(preset)
        };
        forms.iter().filter(is_wanted).filter_map(|form| form.records.bests.time_ms).min()
    };
    let beginner = best_on(Preset::Beginner8x8).or_else(|| best_on(Preset::Beginner));
    Some(beginner? + best_on(Preset::Intermediate)? + best_on(Preset::Expert)?)
}
