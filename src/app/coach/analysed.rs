//! What is kept of a game's moves, so that they are analysed only once.

use minesweeper::solver::{self, Grade};
use minesweeper::{Game, Mark, Move, State};

use super::clicks::TimedClick;
use super::figures::Figures;
use super::past::Tally;
use crate::cancel::Cancel;
use crate::session::FatalMove;

#[derive(Clone, Debug, PartialEq)]
pub struct Analysed {
    pub tally: Tally,
    /// Empty for a board that is too large to grade.
    pub clicks: Vec<TimedClick>,
}

impl Analysed {
    /// The analysis is incomplete if it is cancelled.
    pub fn of(game: &Game, cancel: &Cancel) -> Self {
        let mut clicks = Vec::new();
        let mut loss = None;
        if let Some(verdicts) = solver::grades(game) {
            let verdicts = verdicts.without_best_guess().take_while(|_| !cancel.is_cancelled());
            let verdicts = Vec::from_iter(verdicts);
            loss = verdicts.last().map(|(_, verdict)| verdict.grade);
            clicks = TimedClick::all_of(game, &verdicts);
        }
        let loss = loss.or_else(|| loss_on_a_large_board(game));
        let figures = Figures::of(game);
        let is_flag = |action| matches!(action, Move::Mark(_, Mark::Flag));
        let tally = Tally {
            solved_bbbv: figures.solved_bbbv as u32,
            clicks: figures.clicks.total() as u32,
            wasted_clicks: figures.wasted_clicks() as u32,
            flags_placed: game
                .steps()
                .iter()
                .filter(|step| step.changed && is_flag(step.action))
                .count() as u32,
            loss: loss.filter(|_| figures.state == State::Lost),
        };
        Self { tally, clicks }
    }
}

/// A board that is too large to grade whole can still be judged near its fatal move.
fn loss_on_a_large_board(game: &Game) -> Option<Grade> {
    let (last, earlier) = game.steps().split_last().filter(|_| game.state() == State::Lost)?;
    let fatal_move = FatalMove::of(&game.rewound(earlier.len()), last.action)?;
    Some(fatal_move.judge()?.verdict.grade)
}
