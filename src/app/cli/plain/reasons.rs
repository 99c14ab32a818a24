//! `why` and `odds`: what the solver knows of a game, in rows and columns.

use minesweeper::solver::{Analysis, Grade, Position};
use minesweeper::{Cell, Game, Mark, Move, Step, Tile};

use crate::cancel::Cancel;
use crate::proof::pages;
use crate::session::{FatalMove, HintQuestion, Round};
use crate::text::explain::{self, Pointing};
use crate::text::{steps, t, training};

/// How many of the safest cells `odds` names.
const SAFEST_CELLS: usize = 5;

/// Why a cell is safe or a mine, or else its odds.
pub fn why_cell(game: &Game, cell: Cell) -> Vec<String> {
    let question = HintQuestion::about(game, cell);
    let Some(explanation) = question.explain(&[cell]) else { return odds(game, Some(cell)) };
    [
        vec![steps::conclusion(&explanation)],
        steps::by_ear(&pages(&explanation, game.size(), &Cancel::default())),
    ]
    .concat()
}

/// The verdict on the last move that opened something, and the proof that bears on it.
pub fn why_last_move(round: &Round) -> Vec<String> {
    let game = round.game();
    let opens = |step: &Step| step.changed && matches!(step.action, Move::Open(_) | Move::Chord(_));
    let Some(last) = game.steps().iter().rposition(opens) else {
        return vec![t!("review-nothing-to-explain")];
    };
    let before = game.rewound(last);
    let aimed_at = game.steps()[last].action.cell().unwrap_or(game.size().centre());
    let judged = round.fatal_move().and_then(FatalMove::judge);
    let mut sentences =
        Vec::from_iter(judged.map(|judged| explain::loss(&judged, Pointing::Coordinates)));
    let cell = match judged.map(|judged| judged.verdict) {
        Some(verdict) if verdict.grade == Grade::ForcedGuess => return sentences,
        Some(verdict) if verdict.grade == Grade::NeedlessGuess => {
            verdict.better.unwrap_or(verdict.cell)
        }
        Some(verdict) => verdict.cell,
        None if before.opened() == 0 => return vec![training::capitalised(&t!("comment-first"))],
        None => before.targets(game.steps()[last].action).first().copied().unwrap_or(aimed_at),
    };
    sentences.extend(why_cell(&before, cell));
    sentences
}

/// The chance of a mine in one cell, or else the cells that are settled and the safest of the rest.
pub fn odds(game: &Game, cell: Option<Cell>) -> Vec<String> {
    let position = Position::near(game, cell.unwrap_or(game.size().centre()));
    let Ok(analysis) = Analysis::of(&position) else { return vec![t!("hint-none")] };
    let of_cell = |cell: Cell| match analysis.odds(cell) {
        Some(risk) => t!(
            "line-odds",
            place = explain::place(cell),
            risk = explain::risk(risk, analysis.is_exact())
        ),
        None => t!("line-odds-open", place = explain::place(cell)),
    };
    if let Some(cell) = cell {
        return vec![of_cell(cell)];
    }
    let mut sentences = Vec::new();
    let safe = Vec::from_iter(analysis.safe());
    let mut mined = Vec::from_iter(analysis.mines());
    mined.retain(|&cell| game.tile(cell) != Tile::Covered(Mark::Flag));
    if !safe.is_empty() {
        sentences.push(t!("step-safe-at", would = 0, places = explain::listed(&safe)));
    }
    if !mined.is_empty() {
        sentences.push(t!("step-mines-at", would = 0, places = explain::listed(&mined)));
    }
    if safe.is_empty() {
        let mut risks = Vec::from_iter(
            game.size().cells().filter_map(|cell| Some((analysis.odds(cell)?, cell))),
        );
        risks.sort_by(|a, b| a.0.total_cmp(&b.0));
        sentences.push(t!("line-odds-safest"));
        sentences.extend(risks.into_iter().take(SAFEST_CELLS).map(|(_, cell)| of_cell(cell)));
    }
    sentences
}
