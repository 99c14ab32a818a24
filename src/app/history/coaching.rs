//! Reading the clicks of many games, for the coach.

use super::error::HistoryError;
use super::service::History;
use crate::coach::{AnalysedGame, PastGame, Period, Profile, RECENT_GAMES, ThinkTimes};

/// Each method here takes games oldest first, and passes over those that have no ranked result or
/// have not been analysed.
impl History {
    pub fn profile(&mut self, games: &[&PastGame]) -> Result<Profile, HistoryError> {
        let latest = counted(games).rev();
        let wins = latest.clone().filter(|game| game.is_won()).take(RECENT_GAMES);
        Ok(Profile::of(self.with_clicks(wins)?, self.with_clicks(latest.take(RECENT_GAMES))?))
    }

    pub fn periods(&mut self, games: &[&PastGame]) -> Result<Vec<Period>, HistoryError> {
        let wins: Vec<&PastGame> = counted(games).filter(|game| game.is_won()).collect();
        let mut periods = Vec::new();
        for sample in Period::samples(&wins) {
            periods.extend(Period::of(&self.with_clicks(sample.into_iter())?));
        }
        Ok(periods)
    }

    pub fn think_times(&mut self, games: &[&PastGame]) -> Result<ThinkTimes, HistoryError> {
        self.read(|db| {
            let mut times = ThinkTimes::default();
            for game in counted(games) {
                times.add(&db.clicks(game)?);
            }
            Ok(times)
        })
    }

    fn with_clicks<'a>(
        &mut self,
        games: impl Iterator<Item = &'a PastGame>,
    ) -> Result<Vec<AnalysedGame>, HistoryError> {
        self.read(|db| {
            let mut found = Vec::new();
            for game in games {
                found.push(AnalysedGame { past: game.clone(), clicks: db.clicks(game)? });
            }
            Ok(found)
        })
    }
}

fn counted<'a>(games: &[&'a PastGame]) -> impl DoubleEndedIterator<Item = &'a PastGame> + Clone {
    games.iter().copied().filter(|game| game.entry.verdict().is_decided() && game.is_analysed)
}
