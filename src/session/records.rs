//! Records, which are worked out from the games and never stored.

use jiff::Timestamp;

use super::entry::{Entry, Outcome, Standing};
use super::kind::BoardKind;

/// Games whose results can be compared.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Group {
    pub kind: BoardKind,
    pub is_daily: bool,
}

impl Group {
    pub fn of(entry: &Entry) -> Self {
        Self { kind: entry.kind, is_daily: entry.origin.daily_date().is_some() }
    }

    /// Smaller boards come first.
    pub fn order(&self) -> impl Ord + use<> {
        let rules = self.kind.rules;
        (rules.size().area(), rules.mines(), self.is_daily, self.kind.dealing, self.kind.guesses)
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Win {
    pub time_ms: u64,
    pub started: Timestamp,
}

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
}

impl Bests {
    /// The record that a win with these figures sets, if any.
    pub fn beaten_by(self, time_ms: u64, speed: Option<f64>) -> Option<NewRecord> {
        match self.time_ms {
            None => Some(NewRecord::FirstWin),
            Some(best) if time_ms < best => Some(NewRecord::Time),
            Some(_) => (speed > self.speed).then_some(NewRecord::Speed),
        }
    }
}

/// The ranked games of one group. One that can still be resumed is left out, unless it was aided.
#[derive(Clone, Debug, Default)]
pub struct Records {
    /// Unaided, oldest first.
    pub wins: Vec<Win>,
    pub lost: usize,
    /// Of those lost, the ones where the guess was forced, and the ones where it was not.
    pub forced_losses: usize,
    pub mistaken_losses: usize,
    pub aided: usize,
    pub abandoned: usize,
    pub streak: usize,
    pub best_streak: usize,
    pub bests: Bests,
}

impl Records {
    /// Counts a game of the group. Games must come oldest first.
    pub fn add(&mut self, entry: &Entry) {
        match (entry.standing, entry.outcome) {
            (Standing::Practice, _) => return,
            (Standing::Ranked, Outcome::Unfinished) if entry.is_resumable => return,
            (Standing::Ranked, Outcome::Won) => return self.add_win(entry),
            (Standing::Aided, _) => self.aided += 1,
            (Standing::Ranked, Outcome::Unfinished) => self.abandoned += 1,
            (Standing::Ranked, Outcome::Lost) => {
                self.lost += 1;
                self.forced_losses += usize::from(entry.is_forced_loss == Some(true));
                self.mistaken_losses += usize::from(entry.is_forced_loss == Some(false));
            }
        }
        self.streak = 0;
    }

    fn add_win(&mut self, entry: &Entry) {
        self.wins.push(Win { time_ms: entry.time_ms, started: entry.started });
        self.streak += 1;
        self.best_streak = self.best_streak.max(self.streak);
        if self.bests.time_ms.is_none_or(|best| entry.time_ms < best) {
            self.bests.time_ms = Some(entry.time_ms);
        }
        let bbbv = entry.bbbv.filter(|_| entry.time_ms > 0);
        let speed = bbbv.map(|bbbv| f64::from(bbbv) * 1000.0 / entry.time_ms as f64);
        if speed > self.bests.speed {
            self.bests.speed = speed;
        }
    }

    pub fn played(&self) -> usize {
        self.wins.len() + self.lost + self.aided + self.abandoned
    }

    /// Among the games played to the end without aid.
    pub fn win_rate(&self) -> Option<f64> {
        let finished = self.wins.len() + self.lost;
        (finished > 0).then(|| self.wins.len() as f64 / finished as f64)
    }

    /// The fastest wins, best first.
    pub fn best_wins(&self, count: usize) -> Vec<Win> {
        let mut wins = self.wins.clone();
        wins.sort_by_key(|win| win.time_ms);
        wins.truncate(count);
        wins
    }
}
