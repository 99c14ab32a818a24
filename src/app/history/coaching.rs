//! Reading the clicks of many games, for the coach.

use super::error::HistoryError;
use super::service::History;
use crate::coach::{
    AnalysedGame, Basis, Career, Evidence, PastGame, Period, Profile, RECENT_GAMES, ThinkTimes,
};

/// Each method here takes games oldest first, and passes over those that have no ranked result or
/// have not been analysed.
impl History {
    /// How the player of these games plays now.
    pub fn evidence(&mut self, games: &[&PastGame]) -> Result<Evidence, HistoryError> {
        let wins = self.with_clicks(Basis::Wins.latest(games))?;
        Ok(Evidence::of(wins, self.with_clicks(Basis::Attempts.latest(games))?))
    }

    pub fn profile(&mut self, games: &[&PastGame]) -> Result<Profile, HistoryError> {
        let latest = games.iter().copied().rev().filter(|game| game.is_coached());
        let wins = latest.clone().filter(|game| game.is_won()).take(RECENT_GAMES);
        Ok(Profile::of(self.with_clicks(wins)?, self.with_clicks(latest.take(RECENT_GAMES))?))
    }

    pub fn career(&mut self, games: &[&PastGame]) -> Result<Career, HistoryError> {
        let of_wins = self.periods(games, Basis::Wins)?;
        Ok(Career { of_wins, of_attempts: self.periods(games, Basis::Attempts)? })
    }

    fn periods(&mut self, games: &[&PastGame], basis: Basis) -> Result<Vec<Period>, HistoryError> {
        let mut periods = Vec::new();
        for sample in Period::samples(&basis.select(games)) {
            periods.extend(Period::of(self.with_clicks(sample)?, basis));
        }
        Ok(periods)
    }

    pub fn think_times(&mut self, games: &[&PastGame]) -> Result<ThinkTimes, HistoryError> {
        self.read(|db| {
            let mut times = ThinkTimes::default();
            for game in
                games.iter().filter(|game| game.is_analysed && game.entry.verdict().is_decided())
            {
                times.add(&db.clicks(game)?);
            }
            Ok(times)
        })
    }

    pub(super) fn with_clicks<'a>(
        &mut self,
        games: impl IntoIterator<Item = &'a PastGame>,
    ) -> Result<Vec<AnalysedGame>, HistoryError> {
        self.read(|db| {
            let mut found = Vec::new();
            for game in games {
                found.push(AnalysedGame::new(game.clone(), db.clicks(game)?));
            }
            Ok(found)
        })
    }
}
