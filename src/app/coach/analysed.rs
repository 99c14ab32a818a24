//! What is kept of a game's moves, so that they are analysed only once.

use minesweeper::solver::{self, Depth, Grade, Technique};
use minesweeper::{Game, Mark, Move, State};

use super::figures::Figures;
use super::graded::graded_moves;
use super::past::Tally;
use crate::cancel::Cancel;
use crate::session::FatalMove;

/// A proved move, and the time since the opening move before it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Thought {
    pub depth: Depth,
    pub technique: Technique,
    pub ms: u32,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Analysed {
    pub tally: Tally,
    pub thoughts: Vec<Thought>,
}

impl Analysed {
    /// It is incomplete if it is cancelled.
    pub fn of(game: &Game, cancel: &Cancel) -> Self {
        let mut thoughts = Vec::new();
        let mut loss = None;
        if let Some(verdicts) = solver::grades(game) {
            let verdicts = verdicts.without_best_guess().take_while(|_| !cancel.is_cancelled());
            for graded in graded_moves(game, verdicts) {
                let verdict = graded.judged.verdict;
                if let Some((depth, technique)) = verdict.depth.zip(verdict.technique) {
                    thoughts.push(Thought { depth, technique, ms: clamped(graded.think_ms) });
                }
                loss = graded.is_fatal.then_some(verdict.grade);
            }
        }
        let loss = loss.or_else(|| loss_on_a_large_board(game));
        let figures = Figures::of(game);
        let is_flag = |action| matches!(action, Move::Mark(_, Mark::Flag));
        let tally = Tally {
            solved_bbbv: figures.solved_bbbv as u32,
            clicks: figures.clicks.total() as u32,
            wasted_clicks: figures.wasted_clicks() as u32,
            wasted_ms: clamped(figures.wasted_clicks() as u64 * quick_click_ms(game)),
            flags_placed: game
                .steps()
                .iter()
                .filter(|step| step.changed && is_flag(step.action))
                .count() as u32,
            loss: loss.filter(|_| figures.state == State::Lost),
        };
        Self { tally, thoughts }
    }
}

fn clamped(ms: u64) -> u32 {
    u32::try_from(ms).unwrap_or(u32::MAX)
}

/// What a click costs without any thought: the lower quartile of the gaps between clicks.
fn quick_click_ms(game: &Game) -> u64 {
    let mut gaps: Vec<u64> =
        game.steps().windows(2).map(|pair| pair[1].time_ms - pair[0].time_ms).collect();
    gaps.sort_unstable();
    gaps.get(gaps.len() / 4).copied().unwrap_or(0)
}

/// A board that is too large to grade whole can still be judged near its fatal move.
fn loss_on_a_large_board(game: &Game) -> Option<Grade> {
    let (last, earlier) = game.steps().split_last().filter(|_| game.state() == State::Lost)?;
    let fatal_move = FatalMove::of(&game.rewound(earlier.len()), last.action)?;
    Some(fatal_move.judge()?.verdict.grade)
}
