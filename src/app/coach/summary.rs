//! What review says of a whole game.

use std::cmp::Reverse;

use minesweeper::solver::{self, Grade};
use minesweeper::{Game, Layout};

use super::account::TimedGame;
use super::budget::TimeBudget;
use super::clicks::{ClickKind, TimedClick, survival};
use super::figures::Figures;
use super::graded::{GradedMove, graded_moves};
use super::jumps::{Jump, long_jumps};
use super::splits::splits;
use crate::cancel::Cancel;
use crate::session::{Movers, PlayedGame};

const LONGEST_PAUSES: usize = 3;
const SHORTEST_PAUSE_MS: u64 = 700;

/// A wait for a move.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pause {
    pub length_ms: u64,
    /// The step that ended the pause.
    pub step: usize,
}

#[derive(Clone)]
pub struct Summary {
    pub figures: Figures,
    /// In order. Like ZiNi, left out past 256x256.
    pub moves: Option<Vec<GradedMove>>,
    pub zini: Option<usize>,
    /// Longest first.
    pub pauses: Vec<Pause>,
    /// One for each step. These and the rest are left out where the moves are.
    pub clicks: Vec<TimedClick>,
    pub jumps: Vec<Jump>,
    pub budget: Option<TimeBudget>,
    /// 3BV a second over each fifth of the board.
    pub splits: Vec<Option<f64>>,
}

impl Summary {
    /// Grading stops short once it is cancelled.
    pub fn of(game: &Game, cancel: &Cancel) -> Self {
        let mut summary = Self { pauses: longest_pauses(game), ..Self::ungraded(game) };
        let Some(verdicts) = solver::grades(game) else { return summary };
        let verdicts = Vec::from_iter(verdicts.take_while(|_| !cancel.is_cancelled()));
        let clicks = TimedClick::all_of(game, &verdicts);
        summary.moves = Some(graded_moves(game, verdicts.into_iter()).collect());
        summary.jumps = long_jumps(game, &clicks, &Movers::default());
        let solved_share = summary.figures.solved_share();
        let timed = TimedGame { time_ms: game.time_ms(), solved_share, loss: None, clicks };
        summary.budget = timed.budget();
        summary.clicks = timed.clicks;
        summary.splits = splits(game, summary.figures.bbbv);
        summary
    }

    /// Where several played on the board, the time is nobody's to account for.
    pub fn of_played(played: &PlayedGame, cancel: &Cancel) -> Self {
        let mut summary = Self::of(&played.game, cancel);
        if played.movers.are_several() {
            summary.budget = None;
            summary.pauses.clear();
            summary.jumps = long_jumps(&played.game, &summary.clicks, &played.movers);
        }
        summary
    }

    /// The chance that the game's needless guesses all came off.
    pub fn survival(&self) -> Option<f64> {
        self.moves.as_ref().map(|_| survival(&self.clicks))
    }

    /// For a game whose moves are not to be judged.
    pub fn ungraded(game: &Game) -> Self {
        let zini = game.layout().and_then(Layout::zini);
        Self {
            figures: Figures::of(game),
            moves: None,
            zini,
            pauses: Vec::new(),
            clicks: Vec::new(),
            jumps: Vec::new(),
            budget: None,
            splits: Vec::new(),
        }
    }

    /// The longest pauses, without any so short that a fast player has not stopped.
    pub fn long_pauses(&self) -> impl Iterator<Item = &Pause> {
        self.pauses.iter().filter(|pause| pause.length_ms >= SHORTEST_PAUSE_MS)
    }

    pub fn long_jumps(&self) -> Vec<usize> {
        self.jumps.iter().map(|jump| jump.step).collect()
    }

    pub fn wasted_clicks(&self) -> Vec<usize> {
        (0..self.clicks.len()).filter(|&step| self.clicks[step].kind == ClickKind::Wasted).collect()
    }

    pub fn graded(&self, step: usize) -> Option<&GradedMove> {
        let moves = self.moves.as_ref()?;
        Some(&moves[moves.binary_search_by_key(&step, |graded| graded.step).ok()?])
    }

    pub fn grades(&self) -> impl DoubleEndedIterator<Item = (usize, Grade)> {
        self.moves.iter().flatten().map(|graded| (graded.step, graded.judged.verdict.grade))
    }
}

fn longest_pauses(game: &Game) -> Vec<Pause> {
    let mut pauses = Vec::new();
    for (index, pair) in game.steps().windows(2).enumerate() {
        let length_ms = pair[1].time_ms - pair[0].time_ms;
        if length_ms > 0 {
            pauses.push(Pause { length_ms, step: index + 1 });
        }
    }
    pauses.sort_by_key(|pause| Reverse(pause.length_ms));
    pauses.truncate(LONGEST_PAUSES);
    pauses
}
