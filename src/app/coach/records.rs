//! The one tally of a group's wins and losses. It is worked out from the games and never stored.

use minesweeper::median;
use minesweeper::solver::Grade;

use super::past::PastGame;
use crate::session::{Caveat, League, Outcome};

/// How many wins "your median" is taken over.
pub const RECENT_WINS: usize = 20;
/// The games that "wins in the last 100" looks at.
const LAST_GAMES: usize = 100;

#[derive(Clone, Copy, Debug, Default)]
pub struct Bests {
    pub time_ms: Option<u64>,
    /// 3BV a second.
    pub speed: Option<f64>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum NewRecord {
    FirstWin,
    Time,
    Speed,
    TimeAndSpeed,
}

impl Bests {
    /// The record that a win with these figures sets, if any.
    pub fn beaten_by(self, time_ms: u64, speed: Option<f64>) -> Option<NewRecord> {
        match self.time_ms {
            None => Some(NewRecord::FirstWin),
            Some(best) if time_ms < best && speed > self.speed => Some(NewRecord::TimeAndSpeed),
            Some(best) if time_ms < best => Some(NewRecord::Time),
            Some(_) => (speed > self.speed).then_some(NewRecord::Speed),
        }
    }

    fn add(&mut self, win: &PastGame) {
        if self.time_ms.is_none_or(|best| win.entry.time_ms < best) {
            self.time_ms = Some(win.entry.time_ms);
        }
        if win.speed() > self.speed {
            self.speed = win.speed();
        }
    }
}

/// The figures that are true only of games that were kept whether won or lost.
#[derive(Clone, Debug, Default)]
pub struct Consistency {
    /// For each game that was played to its end without aid, oldest first, whether it was won.
    results: Vec<bool>,
    pub forced_losses: usize,
    pub mistaken_losses: usize,
    pub streak: usize,
    pub best_streak: usize,
}

/// So many wins in so many finished games.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct WinCount {
    pub wins: usize,
    pub games: usize,
}

impl WinCount {
    pub fn rate(self) -> Option<f64> {
        (self.games > 0).then(|| self.wins as f64 / self.games as f64)
    }
}

impl Consistency {
    fn add(&mut self, game: &PastGame) {
        let is_decided = game.entry.verdict().is_decided();
        if is_decided {
            self.results.push(game.is_won());
            match game.loss() {
                Some(Grade::ForcedGuess) => self.forced_losses += 1,
                Some(_) => self.mistaken_losses += 1,
                None => {}
            }
        }
        self.streak = if is_decided && game.is_won() { self.streak + 1 } else { 0 };
        self.best_streak = self.best_streak.max(self.streak);
    }

    fn count_of_last(&self, games: usize) -> WinCount {
        let results = &self.results[self.results.len().saturating_sub(games)..];
        WinCount { wins: results.iter().filter(|&&is_won| is_won).count(), games: results.len() }
    }

    pub fn overall(&self) -> WinCount {
        self.count_of_last(usize::MAX)
    }

    pub fn lately(&self) -> WinCount {
        self.count_of_last(LAST_GAMES)
    }
}

/// The ranked games of one group. One that can still be resumed is left out, unless it was aided.
#[derive(Clone, Debug, Default)]
pub struct Records {
    /// The times of the unaided wins in milliseconds, oldest first.
    pub wins: Vec<u64>,
    pub lost: usize,
    pub aided: usize,
    pub abandoned: usize,
    /// The lost and abandoned games that were over within seconds.
    pub false_starts: usize,
    pub bests: Bests,
    /// Flagging from a number can win a board unseen, so such games have bests of their own.
    pub quick_flag_bests: Bests,
    /// `None` where all the games are loose replays.
    pub consistency: Option<Consistency>,
}

impl Records {
    /// The games must come oldest first.
    pub fn of<'a>(games: impl IntoIterator<Item = &'a PastGame>) -> Self {
        let mut records = Self::default();
        for game in games {
            records.add(game);
        }
        records
    }

    fn add(&mut self, game: &PastGame) {
        let entry = &game.entry;
        let verdict = entry.verdict();
        match entry.outcome {
            _ if verdict.has(Caveat::Practice) => return,
            _ if verdict.has(Caveat::Aided) => self.aided += 1,
            Outcome::Unfinished if entry.is_resumable => return,
            Outcome::Unfinished => self.abandoned += 1,
            Outcome::Lost => self.lost += 1,
            Outcome::Won => self.wins.push(entry.time_ms),
        }
        self.false_starts += usize::from(verdict.is_ranked() && game.is_false_start());
        if game.is_kept_win_or_lose() {
            self.consistency.get_or_insert_default().add(game);
        }
        match game.sets_bests() {
            Some(League::Usual) => self.bests.add(game),
            Some(League::QuickFlags) => self.quick_flag_bests.add(game),
            None => {}
        }
    }

    pub fn bests_in(&self, league: League) -> Bests {
        match league {
            League::Usual => self.bests,
            League::QuickFlags => self.quick_flag_bests,
        }
    }

    pub fn played(&self) -> usize {
        self.finished() + self.aided + self.abandoned
    }

    /// The games played to the end without aid.
    pub fn finished(&self) -> usize {
        self.wins.len() + self.lost
    }

    pub fn recent_median_ms(&self) -> Option<u64> {
        let recent = self.wins.iter().rev().take(RECENT_WINS);
        median(recent.map(|&time_ms| time_ms as f64)).map(|time_ms| time_ms.round() as u64)
    }
}
