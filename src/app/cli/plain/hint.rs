//! A hint in sentences, with rows and columns in place of colours.

use minesweeper::solver::Advice;
use minesweeper::{Cell, Size};

use super::answer::{Answer, HintedMove};
use crate::cancel::Cancel;
use crate::cli::json;
use crate::proof::pages;
use crate::session::HintAnswer;
use crate::text::{explain, steps, t};

fn report(cell: Cell) -> HintedMove {
    HintedMove { cell: json::place(cell), action: "open", risk: 0.0, technique: None, depth: None }
}

pub fn at_the_start(cell: Cell) -> Answer {
    let sentence = t!("line-hint-first", place = explain::place(cell));
    Answer { hint: Some(report(cell)), ..Answer::saying(sentence) }
}

/// The first sentence of the answer names the cell, and each further one is a step.
pub fn in_full(found: &HintAnswer, size: Size) -> Answer {
    let mut report = report(found.advice.cell());
    if found.is_flagged {
        report.action = "unflag";
    }
    let mut sentences = Vec::new();
    match &found.advice {
        Advice::Guess(guess) => {
            report.risk = guess.risk;
            let reason = explain::hinted_guess(found, *guess);
            sentences.push(t!("line-hint-guess", place = explain::place(guess.cell), reason));
        }
        Advice::Safe(explanation) => {
            report.technique = Some(explanation.technique.name());
            report.depth = Some(explanation.depth.name());
            let warning = if found.is_flagged { t!("hint-wrong-flag") } else { String::new() };
            sentences.push(
                format!("{} {warning}", steps::conclusion(explanation)).trim_end().to_owned(),
            );
            sentences.extend(steps::by_ear(&pages(explanation, size, &Cancel::default())));
        }
    }
    Answer { shows_board: false, sentences, hint: Some(report) }
}
