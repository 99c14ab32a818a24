//! All that the views show of one group's games, worked out once and off the loop.

use jiff::tz::TimeZone;

use crate::coach::{
    Advice, Archive, Career, Finding, FocusReport, Group, Habit, Metric, Month, PastGame, Profile,
    best_by_bbbv, months,
};
use crate::history::{History, HistoryError};
use crate::session::League;

/// Seconds since 1970 and a measure, in order of time.
pub type Points = Vec<(f64, f64)>;

/// Every win by one measure.
pub struct Plot {
    pub metric: Metric,
    pub with_flags: Points,
    pub without_flags: Points,
}

#[derive(Clone, Copy, PartialEq)]
pub enum BestAt {
    Overall(Metric),
    TimeWithoutFlags,
    TimeForBbbv,
}

/// What the first view needs. It is quick to read, and so comes first.
pub struct Coaching {
    pub profile: Profile,
    pub advice: Advice,
    /// The focus, which may be on another board.
    pub focus: Option<FocusReport>,
    group: Group,
}

pub struct Detail {
    pub plots: [Plot; 3],
    /// Newest first.
    pub months: Vec<Month>,
    pub bests: Vec<(BestAt, PastGame)>,
    pub career: Career,
}

/// The games under either rule for the first click.
fn decided_games<'a>(archive: &'a Archive, group: &Group) -> Vec<&'a PastGame> {
    group.coached(archive.oldest_first().filter(|game| game.entry.verdict().is_decided()))
}

impl Coaching {
    pub fn read(history: &mut History, group: &Group) -> Result<Self, HistoryError> {
        let archive = history.archive()?;
        let games = decided_games(&archive, group);
        Ok(Self {
            profile: history.profile(&games)?,
            advice: Advice::of(&history.evidence(&games)?),
            focus: history.focus_report(group)?,
            group: group.for_coaching(),
        })
    }

    /// The rows of the advice: the focus, and then the findings.
    pub fn rows(&self) -> Vec<(Habit, Option<&Finding>)> {
        let findings = &self.advice.findings;
        let focus = self.focus.as_ref().map(|report| report.focus.habit.weakness);
        let weaknesses = focus.into_iter().chain(findings.iter().map(|finding| finding.weakness));
        let row = |weakness| {
            let finding = findings.iter().find(|finding| finding.weakness == weakness);
            (Habit { group: self.group.clone(), weakness }, finding)
        };
        weaknesses.map(row).collect()
    }
}

impl Detail {
    pub fn read(
        history: &mut History,
        group: &Group,
        zone: &TimeZone,
    ) -> Result<Self, HistoryError> {
        let archive = history.archive()?;
        let games = decided_games(&archive, group);
        let mut months = months(&games, zone);
        months.reverse();
        Ok(Self {
            plots: Metric::ALL.map(|metric| Plot::of(metric, &games)),
            months,
            bests: bests(archive.career(group)),
            career: history.career(&games)?,
        })
    }
}

impl Plot {
    fn of(metric: Metric, games: &[&PastGame]) -> Self {
        let points = |is_without_flags: bool| {
            let mut points = Points::new();
            for game in games.iter().filter(|game| game.is_without_flags() == is_without_flags) {
                let date = game.entry.started.as_millisecond() as f64 / 1000.0;
                points.extend(metric.of(game).map(|value| (date, value)));
            }
            points.sort_by(|a, b| a.0.total_cmp(&b.0));
            points
        };
        Self { metric, with_flags: points(false), without_flags: points(true) }
    }

    /// The dates of its first and last win.
    pub fn span(&self) -> Option<[f64; 2]> {
        let ends = [&self.with_flags, &self.without_flags].map(|wins| [wins.first(), wins.last()]);
        let dates = ends.into_iter().flatten().flatten().map(|win| win.0);
        Some([dates.clone().reduce(f64::min)?, dates.reduce(f64::max)?])
    }
}

fn bests<'a>(games: impl Iterator<Item = &'a PastGame>) -> Vec<(BestAt, PastGame)> {
    let counted = Vec::from_iter(games.filter(|game| game.sets_bests() == Some(League::Usual)));
    let mut bests = Vec::new();
    for metric in Metric::ALL {
        bests.extend(
            metric.best(counted.iter().copied()).map(|best| (BestAt::Overall(metric), best)),
        );
    }
    let without_flags = counted.iter().copied().filter(|win| win.is_without_flags());
    bests.extend(Metric::Time.best(without_flags).map(|best| (BestAt::TimeWithoutFlags, best)));
    bests.extend(best_by_bbbv(&counted).into_iter().map(|best| (BestAt::TimeForBbbv, best)));
    bests.into_iter().map(|(feat, game)| (feat, game.clone())).collect()
}
