//! Records, which are worked out from the games and never stored.

use jiff::Timestamp;

use super::{Board, Entry, Origin, Outcome};

/// Games whose results can be compared.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Group {
    pub board: Board,
    pub is_daily: bool,
}

impl Group {
    pub fn of(entry: &Entry) -> Self {
        Self { board: entry.board, is_daily: matches!(entry.origin, Origin::Daily(_)) }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Win {
    pub time_ms: u64,
    pub started: Timestamp,
}

/// The ranked games of one group. One that can still be resumed is left out, unless it was aided.
#[derive(Clone, Debug, Default)]
pub struct Records {
    /// Unaided, oldest first.
    pub wins: Vec<Win>,
    pub lost: usize,
    /// Of those lost, the ones where no cell was safe, and the ones where one was.
    pub forced_losses: usize,
    pub mistaken_losses: usize,
    pub aided: usize,
    pub abandoned: usize,
    pub streak: usize,
    pub best_streak: usize,
    pub best_time_ms: Option<u64>,
    /// 3BV a second.
    pub best_speed: Option<f64>,
}

impl Records {
    pub(super) fn add(&mut self, entry: &Entry) {
        let streak = std::mem::take(&mut self.streak);
        match entry.outcome {
            _ if entry.aided => self.aided += 1,
            Outcome::Unfinished if entry.resumable => self.streak = streak,
            Outcome::Unfinished => self.abandoned += 1,
            Outcome::Lost => {
                self.lost += 1;
                self.forced_losses += usize::from(entry.forced_loss == Some(true));
                self.mistaken_losses += usize::from(entry.forced_loss == Some(false));
            }
            Outcome::Won => {
                self.wins.push(Win { time_ms: entry.time_ms, started: entry.started });
                self.streak = streak + 1;
                self.best_streak = self.best_streak.max(self.streak);
                self.best_time_ms =
                    Some(self.best_time_ms.map_or(entry.time_ms, |best| best.min(entry.time_ms)));
                if let Some(bbbv) = entry.bbbv.filter(|_| entry.time_ms > 0) {
                    let speed = f64::from(bbbv) * 1000.0 / entry.time_ms as f64;
                    self.best_speed = Some(self.best_speed.map_or(speed, |best| best.max(speed)));
                }
            }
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
