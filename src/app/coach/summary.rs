//! What review says of a whole game.

use std::cmp::Reverse;

use minesweeper::solver::{self, Grade};
use minesweeper::{Game, Layout};

use super::budget::{Accounts, TimeBudget};
use super::clicks::{ClickKind, TimedClick, survival};
use super::figures::Figures;
use super::graded::{GradedMove, graded_moves};
use super::splits::splits;
use crate::cancel::Cancel;
use crate::session::PlayedGame;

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
    pub budget: Option<TimeBudget>,
    /// 3BV a second over each fifth of the board.
    pub splits: Vec<Option<f64>>,
}

impl Summary {
    /// Grading stops short once it is cancelled.
    pub fn of(game: &Game, cancel: &Cancel) -> Self {
        let mut summary = Self { pauses: longest_pauses(game), ..Self::ungraded(game) };
        let Some(verdicts) = solver::grades(game) else { return summary };
        let moves = graded_moves(game, verdicts).take_while(|_| !cancel.is_cancelled());
        let moves = summary.moves.insert(moves.collect());
        summary.clicks = TimedClick::all_of(game, moves);
        let accounts = Accounts::of(&[(game.time_ms(), &summary.clicks)]);
        summary.budget = accounts.map(|accounts| accounts.budget);
        summary.splits = splits(game, summary.figures.bbbv);
        summary
    }

    /// Where several played on the board, a jump is between two clicks of one player, and the time is
    /// nobody's to account for.
    pub fn of_played(played: &PlayedGame, cancel: &Cancel) -> Self {
        let mut summary = Self::of(&played.game, cancel);
        if played.movers.are_several() {
            summary.budget = None;
            summary.pauses.clear();
            TimedClick::tell_players_apart(&mut summary.clicks, &played.game, &played.movers);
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
            budget: None,
            splits: Vec::new(),
        }
    }

    /// The longest pauses, without any so short that a fast player has not stopped.
    pub fn long_pauses(&self) -> impl Iterator<Item = &Pause> {
        self.pauses.iter().filter(|pause| pause.length_ms >= SHORTEST_PAUSE_MS)
    }

    pub fn long_jumps(&self) -> Vec<usize> {
        self.steps_where(TimedClick::is_long_jump)
    }

    pub fn wasted_clicks(&self) -> Vec<usize> {
        self.steps_where(|click| click.kind == ClickKind::Wasted)
    }

    fn steps_where(&self, holds: fn(&TimedClick) -> bool) -> Vec<usize> {
        (0..self.clicks.len()).filter(|&step| holds(&self.clicks[step])).collect()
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
