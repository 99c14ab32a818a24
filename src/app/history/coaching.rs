//! Reading the clicks of many games, for the coach.

use super::error::HistoryError;
use super::service::History;
use crate::coach::{
    AnalysedGame, Basis, Career, Evidence, PastGame, Period, Profile, RECENT_GAMES, Sitting,
    SittingReport, ThinkTimes,
};

/// A method that takes games wants them oldest first, and passes over those that have no ranked result or
/// have not been analysed.
impl History {
    /// How the player of these games plays now.
    pub fn evidence(&mut self, games: &[&PastGame]) -> Result<Evidence, HistoryError> {
        let wins = self.with_clicks(Basis::Wins.latest(games))?;
        Ok(Evidence::of(wins, self.with_clicks(Basis::Attempts.latest(games))?))
    }

    /// The sitting that is `back` before the newest, if the player has had so many.
    pub fn sitting(&mut self, back: usize) -> Result<Option<SittingReport>, HistoryError> {
        let waiting = Self::latest_waiting(&Sitting::games_of(&*self.archive()?, back));
        self.analyse_all(waiting, drop)?;
        let Some(sitting) = Sitting::of(&*self.archive()?, back) else { return Ok(None) };
        let archive = self.analysed_for(&sitting.board)?;
        let usual = self.evidence(&sitting.earlier_games(&archive))?;
        let games = self.with_clicks(sitting.games_to_read())?;
        let focus = self.nearest_focus(&sitting.board)?.map(|focus| focus.habit.weakness);
        Ok(Some(SittingReport::of(sitting, games, &usual, focus)))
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
