//! A game of the history with what has been worked out about it.

use std::sync::Arc;

use minesweeper::solver::Grade;
use minesweeper::{bbbv_per_second, efficiency};

use super::false_start::is_early;
use super::figures::{estimated_time_ms, shows_a_pace};
use crate::session::{Entry, League, Outcome};

/// Whose game it is.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Owner {
    /// The game was played here, or imported under a name that the player has claimed.
    #[default]
    You,
    Other(Arc<str>),
}

impl Owner {
    /// The other player's name.
    pub fn name(&self) -> Option<&str> {
        if let Self::Other(name) = self { Some(name) } else { None }
    }
}

/// What analysis counted in a game's moves.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tally {
    pub solved_bbbv: u32,
    pub clicks: u32,
    pub wasted_clicks: u32,
    pub flags_placed: u32,
    /// The grade of the fatal move.
    pub loss: Option<Grade>,
}

/// The name that JSON and the history use.
pub fn grade_name(grade: Grade) -> &'static str {
    match grade {
        Grade::Proved => "proved",
        Grade::ForcedGuess => "forced-guess",
        Grade::NeedlessGuess => "needless-guess",
        Grade::Blunder => "blunder",
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct PastGame {
    /// The game's place in the history, by which the player names it.
    pub number: i64,
    pub entry: Entry,
    pub owner: Owner,
    pub bbbv: Option<u32>,
    pub tally: Option<Tally>,
    /// Whether this release has analysed the game. An older one may have left a tally.
    pub is_analysed: bool,
}

impl PastGame {
    pub fn is_won(&self) -> bool {
        self.entry.outcome == Outcome::Won
    }

    /// The 3BV that was solved. That of a win is known before any analysis.
    pub fn solved_bbbv(&self) -> Option<u32> {
        self.bbbv.filter(|_| self.is_won()).or(self.tally.map(|tally| tally.solved_bbbv))
    }

    /// 3BV a second.
    pub fn speed(&self) -> Option<f64> {
        bbbv_per_second(self.solved_bbbv()? as usize, self.entry.time_ms)
    }

    pub fn efficiency(&self) -> Option<f64> {
        let tally = self.tally?;
        efficiency(tally.solved_bbbv as usize, tally.clicks as usize)
    }

    /// The grade of the fatal move. In co-op that may have been anybody's.
    pub fn loss(&self) -> Option<Grade> {
        let is_coop = self.entry.company.as_ref().is_some_and(|company| company.is_coop);
        self.tally?.loss.filter(|_| !is_coop)
    }

    /// The share of the board's 3BV that was solved.
    pub fn solved_share(&self) -> Option<f64> {
        Some(f64::from(self.solved_bbbv()?) / f64::from(self.bbbv?.max(1)))
    }

    /// The time that the whole board would have taken, for a ranked game that went far enough to
    /// show a pace.
    pub fn estimated_time_ms(&self) -> Option<u64> {
        let solved = self.solved_bbbv()? as usize;
        let bbbv = self.bbbv? as usize;
        let has_pace = self.entry.verdict().is_decided() && shows_a_pace(solved, bbbv);
        estimated_time_ms(self.entry.time_ms, solved, bbbv).filter(|&ms| has_pace && ms > 0)
    }

    /// The number of the day on which the game began. It tells days apart, and is shown to nobody.
    pub(super) fn day(&self) -> i64 {
        self.entry.started.as_second().div_euclid(24 * 60 * 60)
    }

    /// Only a game that has been analysed is known to be one.
    pub fn is_false_start(&self) -> bool {
        let Entry { kind, time_ms, outcome, is_resumable, .. } = self.entry;
        let Some((solved, bbbv)) = self.solved_bbbv().zip(self.bbbv) else { return false };
        let is_over = outcome == Outcome::Lost || (outcome == Outcome::Unfinished && !is_resumable);
        is_over && is_early(kind.rules.size(), time_ms, solved as usize, bbbv as usize)
    }

    /// Whether the game tells the coach how its player plays.
    pub fn is_coached(&self) -> bool {
        self.is_analysed && self.entry.verdict().is_decided() && !self.is_false_start()
    }

    pub fn is_without_flags(&self) -> bool {
        self.tally.is_some_and(|tally| tally.flags_placed == 0)
    }

    /// The league in which the game's time can be a best.
    pub fn sets_bests(&self) -> Option<League> {
        self.entry.verdict().sets_bests(self.bbbv.unwrap_or(0)).ok()
    }

    /// Whether the game would be in the history whatever had come of it. Only such games can tell
    /// how often a player wins.
    pub fn is_kept_win_or_lose(&self) -> bool {
        !self.entry.is_imported() || self.entry.origin.is_from_bundle()
    }

    /// Whether the game's moves will stay as they are, and have not been analysed.
    pub fn awaits_analysis(&self) -> bool {
        !self.is_analysed && (!self.entry.is_resumable || self.entry.verdict().is_decided())
    }
}
