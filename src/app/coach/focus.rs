//! The weakness that a player has chosen to work on, and whether it has shrunk since.
//!
//! The games since are set against those that the choice was made on. That choice favours a weakness
//! that had a bad run, and the player looks again after every game, so the bar for a change is high.

use std::collections::BTreeMap;

use jiff::Timestamp;
use minesweeper::Game;

use super::account::{Account, TimedGame, Yardstick};
use super::evidence::{AccountedGame, AnalysedGame, Basis, Evidence, FEWEST_GAMES};
use super::false_start::is_false_start;
use super::group::Group;
use super::past::PastGame;
use super::weakness::{Score, Weakness};
use crate::cancel::Cancel;

/// A weakness has shrunk once it has fallen by so many standard errors, and by this share.
const CLEAR_ERRORS: f64 = 2.2;
const LEAST_FALL: f64 = 0.2;
/// It has not once a fall of that share lies so many standard errors away.
const ERRORS_TO_RULE_OUT: f64 = 2.0;
/// Every player's days are taken to differ by at least this share, which few days cannot show.
const LEAST_DAY_SPREAD: f64 = 0.08;
const FEWEST_DAYS: usize = 5;

/// A weakness on one kind of board.
#[derive(Clone, Debug, PartialEq)]
pub struct Habit {
    /// As [`Group::for_coaching`] gives it.
    pub group: Group,
    pub weakness: Weakness,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Focus {
    pub habit: Habit,
    pub chosen: Timestamp,
    /// When the newest game that was known then began. The choice did not rest on any later game,
    /// even one that was played before it and imported after.
    pub newest_game: Timestamp,
}

impl Focus {
    /// Parts some games, which come oldest first, into those before the focus and those since.
    pub fn split<'a>(&self, games: &[&'a PastGame]) -> (Vec<&'a PastGame>, Vec<&'a PastGame>) {
        games.iter().partition(|game| game.entry.started <= self.newest_game)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Change {
    /// So many more games are needed before anything is said.
    TooFew(usize),
    CannotTell,
    Shrunk {
        share: f64,
    },
    NotShrunk,
}

/// A weakness before a focus and since.
#[derive(Clone, Copy, Debug)]
pub struct Comparison {
    pub basis: Basis,
    pub before: Score,
    pub since: Score,
    pub games_since: usize,
    pub change: Change,
}

impl Comparison {
    /// `since` are the latest games of the basis that `before` has for the weakness.
    pub fn of(weakness: Weakness, before: &Evidence, since: Vec<AnalysedGame>) -> Self {
        let basis = before.basis_of(weakness);
        let since = AccountedGame::all_of(since, &before.yardstick);
        let [old, new] = [before.games(basis), &since].map(|games| Run::of(games, weakness));
        let change = match FEWEST_GAMES.saturating_sub(since.len()) {
            0 if before.games(basis).len() < FEWEST_GAMES => Change::CannotTell,
            0 => change_between(&old, &new),
            missing => Change::TooFew(missing),
        };
        Self { basis, before: old.total, since: new.total, games_since: since.len(), change }
    }
}

/// The scores of some games, and how far they stray from their rate.
struct Run {
    total: Score,
    games: usize,
    squares: f64,
    /// The same for whole days, whose games are not independent.
    day_squares: f64,
    days: usize,
}

impl Run {
    fn of(games: &[AccountedGame], weakness: Weakness) -> Self {
        let total: Score = games.iter().map(|game| game.account.score(weakness)).sum();
        let rate = total.rate().unwrap_or(0.0);
        let mut squares = 0.0;
        let mut days: BTreeMap<i64, f64> = BTreeMap::new();
        for game in games {
            let score = game.account.score(weakness);
            let stray = score.amount - rate * score.play;
            squares += stray * stray;
            *days.entry(game.past.day()).or_default() += stray;
        }
        let day_squares = days.values().map(|stray| stray * stray).sum();
        Self { total, games: games.len(), squares, day_squares, days: days.len() }
    }

    /// The variance of the run's rate, given that of the amount in one unit of play.
    fn variance(&self, unit_variance: f64) -> f64 {
        let days = self.days as f64;
        let of_days = (LEAST_DAY_SPREAD * self.total.amount / self.total.play).powi(2) / days;
        let variance = unit_variance / self.total.play + of_days;
        if self.days < FEWEST_DAYS {
            return variance;
        }
        variance.max(self.day_squares / self.total.play.powi(2) * days / (days - 1.0))
    }
}

fn change_between(old: &Run, new: &Run) -> Change {
    let rates = old.total.rate().filter(|&rate| rate > 0.0).zip(new.total.rate());
    let Some((old_rate, new_rate)) = rates else { return Change::CannotTell };
    // The runs share one spread, so that a few games without the fault do not look like certainty.
    let games = (old.games + new.games) as f64;
    let play = old.total.play + new.total.play;
    let unit_variance = (old.squares + new.squares) / play * games / (games - 2.0);
    let error = (old.variance(unit_variance) + new.variance(unit_variance)).sqrt() / old_rate;
    let fall = 1.0 - new_rate / old_rate;
    if fall >= LEAST_FALL && fall > CLEAR_ERRORS * error {
        Change::Shrunk { share: fall.min(1.0) }
    } else if fall + ERRORS_TO_RULE_OUT * error < LEAST_FALL {
        Change::NotShrunk
    } else {
        Change::CannotTell
    }
}

/// How a focus is going.
#[derive(Clone, Debug)]
pub struct FocusReport {
    pub focus: Focus,
    pub comparison: Comparison,
    /// The scores of its drills, oldest first.
    pub drills: Vec<Score>,
}

/// How much of a weakness a player usually shows on a kind of board.
#[derive(Clone, Debug)]
pub struct Usual {
    pub weakness: Weakness,
    pub score: Score,
    /// `None` if they have no games there.
    yardstick: Option<Yardstick>,
}

impl Usual {
    pub fn of(weakness: Weakness, evidence: Evidence) -> Self {
        let score = evidence.score(weakness, evidence.basis_of(weakness));
        let has_games = !evidence.wins.is_empty() || !evidence.attempts.is_empty();
        Self { weakness, score, yardstick: has_games.then_some(evidence.yardstick) }
    }

    pub fn account(&self, game: &TimedGame) -> Account {
        match &self.yardstick {
            Some(yardstick) => Account::of(game, yardstick),
            None => game.account(),
        }
    }
}

/// All that it takes to say a word about the focus after a game.
#[derive(Clone, Debug)]
pub struct FocusWatch {
    pub usual: Usual,
    /// `None` for a game on another board than the focus's.
    pub change: Option<Change>,
}

/// What one game showed of the focus.
#[derive(Clone, Copy, Debug)]
pub struct FocusNote {
    pub weakness: Weakness,
    /// `None` for a false start.
    pub score: Option<Score>,
    pub usual: Score,
    pub change: Option<Change>,
}

impl FocusWatch {
    pub fn note(&self, game: &Game, cancel: &Cancel) -> FocusNote {
        self.note_on((!is_false_start(game)).then(|| TimedGame::of(game, cancel)).as_ref())
    }

    pub fn note_on_stored(&self, game: &AnalysedGame) -> FocusNote {
        self.note_on((!game.past.is_false_start()).then_some(&game.timed))
    }

    fn note_on(&self, game: Option<&TimedGame>) -> FocusNote {
        let Usual { weakness, score: usual, .. } = self.usual;
        let score = game.map(|game| self.usual.account(game).score(weakness));
        FocusNote { weakness, score, usual, change: self.change }
    }
}
