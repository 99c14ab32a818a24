//! Records, which are worked out from the games and never stored.

use super::entry::{Entry, Outcome, Standing};
use super::kind::BoardKind;
use super::setup::Origin;

/// How many wins "your median" is taken over.
pub const RECENT_WINS: usize = 20;

/// The middle value, or the mean of the middle two. Idle pauses would swamp a mean of all.
pub fn median(values: impl IntoIterator<Item = f64>) -> Option<f64> {
    let mut values: Vec<f64> = values.into_iter().collect();
    values.sort_unstable_by(f64::total_cmp);
    let upper = values.get(values.len() / 2)?;
    Some((values[(values.len() - 1) / 2] + upper) / 2.0)
}

/// What keeps the records of one kind of board apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Series {
    Ordinary,
    Daily,
    Imported,
}

/// Games whose results can be compared.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Group {
    pub kind: BoardKind,
    pub series: Series,
}

impl Group {
    pub fn of(entry: &Entry) -> Self {
        let series = match entry.origin {
            Origin::Daily(_) => Series::Daily,
            Origin::Imported => Series::Imported,
            Origin::Random | Origin::Seed(_) | Origin::Given => Series::Ordinary,
        };
        Self { kind: entry.kind, series }
    }

    /// Smaller boards come first.
    pub fn order(&self) -> impl Ord + use<> {
        let rules = self.kind.rules;
        (rules.size().area(), rules.mines(), self.series, self.kind.dealing, self.kind.guesses)
    }

    /// Whether a count of wins says how often the player wins. Many archives keep only the wins.
    pub fn has_win_rate(&self, losses: usize) -> bool {
        self.series != Series::Imported || losses > 0
    }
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
    /// The times of the unaided wins in milliseconds, oldest first.
    pub wins: Vec<u64>,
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
        self.wins.push(entry.time_ms);
        self.streak += 1;
        self.best_streak = self.best_streak.max(self.streak);
        if self.bests.time_ms.is_none_or(|best| entry.time_ms < best) {
            self.bests.time_ms = Some(entry.time_ms);
        }
        if entry.speed() > self.bests.speed {
            self.bests.speed = entry.speed();
        }
    }

    pub fn played(&self) -> usize {
        self.wins.len() + self.lost + self.aided + self.abandoned
    }

    /// The games played to the end without aid.
    pub fn finished(&self) -> usize {
        self.wins.len() + self.lost
    }

    /// Among the finished games.
    pub fn win_rate(&self, group: Group) -> Option<f64> {
        let is_known = self.finished() > 0 && group.has_win_rate(self.lost);
        is_known.then(|| self.wins.len() as f64 / self.finished() as f64)
    }

    pub fn recent_median_ms(&self) -> Option<u64> {
        let recent = self.wins.iter().rev().take(RECENT_WINS);
        median(recent.map(|&time_ms| time_ms as f64)).map(|time_ms| time_ms.round() as u64)
    }
}
