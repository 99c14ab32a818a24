//! The solver's guesses and verdicts in words.

use minesweeper::Cell;
use minesweeper::riddle::ClueKind;
use minesweeper::solver::{Forced, Grade, Guess, Verdict, Why};

use super::names;
use super::numbers::{percent, seconds, whole_percent};
use super::translate::t;
use crate::coach::GradedMove;
use crate::proof::CluePlace;
use crate::session::{HintAnswer, Judged};

/// A longer list of cells is of no use by ear.
const MOST_LISTED: usize = 8;

/// How a sentence points at cells.
#[derive(Clone, Copy, PartialEq)]
pub enum Pointing {
    /// By their highlight, in words of the same colour.
    Highlight,
    /// By their letter, in a theme whose colours have no names.
    Letters,
    /// By row and column, where nothing can be marked.
    Coordinates,
}

pub fn place(cell: Cell) -> String {
    t!("place", row = cell.row() + 1, col = cell.col() + 1)
}

pub fn places(cells: impl IntoIterator<Item = Cell>) -> String {
    cells.into_iter().map(place).collect::<Vec<_>>().join(&t!("list-separator"))
}

pub fn listed(cells: &[Cell]) -> String {
    let named = places(cells.iter().copied().take(MOST_LISTED));
    t!("step-list", places = named, more = cells.len().saturating_sub(MOST_LISTED))
}

/// A clue that shows this number, by where it is.
pub fn clue_by_ear(at: CluePlace, number: usize) -> String {
    match at {
        CluePlace::Cell(cell) => t!("number-at", number, place = place(cell)),
        CluePlace::Total(ClueKind::Row(row)) => t!("number-of-row", number, row = row + 1),
        CluePlace::Total(ClueKind::Column(col)) => t!("number-of-column", number, col = col + 1),
        CluePlace::Total(ClueKind::Region(letter)) => {
            t!("number-of-region", number, letter = letter.to_ascii_uppercase().to_string())
        }
        CluePlace::Total(_) | CluePlace::Count => t!("number-of-board"),
    }
}

pub fn risk(chance: f64, is_exact: bool) -> String {
    if is_exact { percent(chance) } else { t!("estimate", figure = percent(chance)) }
}

/// Why a hint's guess is the one to make.
pub fn hinted_guess(answer: &HintAnswer, best: Guess) -> String {
    if answer.cannot_lose { t!("reason-cannot-lose") } else { guess(best, answer.is_exact) }
}

pub fn guess(guess: Guess, is_exact: bool) -> String {
    let least = risk(guess.least_risk, is_exact);
    let risk = risk(guess.risk, is_exact);
    let why = match guess.why {
        Why::Endgame { wins: chance, .. } => t!("why-endgame", chance = percent(chance)),
        Why::Unavoidable => t!("why-unavoidable"),
        Why::Prospects { progress: 0.995.., .. } => t!("why-sure-progress"),
        Why::Prospects { progress: chance, .. } if chance >= 0.3 => {
            t!("why-progress", chance = whole_percent(chance))
        }
        Why::Prospects { .. } => t!("why-prospects"),
        _ => t!("why-safest"),
    };
    if risk == least {
        t!("reason-guess", risk, why)
    } else {
        t!("reason-guess-riskier", risk, least, why)
    }
}

fn better(verdict: &Verdict, pointing: Pointing) -> String {
    verdict
        .better
        .filter(|_| pointing == Pointing::Coordinates)
        .map_or_else(|| t!("marked-cell"), place)
}

/// A forced guess, and why it was forced where some cell was safe.
fn forced_guess(verdict: &Verdict) -> String {
    let risk = risk(verdict.risk, verdict.is_exact);
    match verdict.forced {
        Some(Forced::SealedPocket) => t!("forced-pocket", risk),
        Some(Forced::BlindPair) => t!("forced-pair", risk),
        Some(Forced::BlindGroup) => t!("forced-group", risk),
        _ => t!("forced-plain", risk),
    }
}

fn wrong_flag(verdict: &Verdict, pointing: Pointing) -> String {
    let risk = risk(verdict.risk, verdict.is_exact);
    let spared = match verdict.better {
        Some(_) if verdict.grade == Grade::NeedlessGuess => {
            t!("wrong-flag-safe", better = better(verdict, pointing))
        }
        _ => String::new(),
    };
    t!("wrong-flag", risk, rest = spared).trim_end().to_owned()
}

/// Whether a loss was luck or error.
pub fn loss(judged: &Judged, pointing: Pointing) -> String {
    let verdict = &judged.verdict;
    let least = risk(verdict.least_risk, verdict.is_exact);
    let risk = risk(verdict.risk, verdict.is_exact);
    match verdict.grade {
        _ if judged.had_wrong_flag => t!("loss-wrong-flag", what = wrong_flag(verdict, pointing)),
        Grade::Blunder => t!("loss-blunder"),
        Grade::NeedlessGuess => {
            t!("loss-needless", risk, better = better(verdict, pointing))
        }
        _ if verdict.is_best_guess => t!("loss-best", guess = forced_guess(verdict)),
        _ => t!("loss-forced", guess = forced_guess(verdict), least),
    }
}

/// Why a game was lost, for a player who does not know the words for it yet.
pub fn plain_loss(judged: &Judged) -> String {
    match judged.verdict.grade {
        _ if judged.had_wrong_flag => t!("lost-by-wrong-flag"),
        Grade::Blunder => t!("lost-by-blunder"),
        Grade::NeedlessGuess => t!("lost-by-guess"),
        Grade::ForcedGuess | Grade::Proved => t!("lost-by-luck"),
    }
}

pub fn comment(graded: &GradedMove, pointing: Pointing) -> String {
    let verdict = &graded.judged.verdict;
    let least = risk(verdict.least_risk, verdict.is_exact);
    let risk = risk(verdict.risk, verdict.is_exact);
    let better = better(verdict, pointing);
    match (verdict.grade, verdict.technique) {
        _ if graded.judged.had_wrong_flag => wrong_flag(verdict, pointing),
        (Grade::Proved, None) => t!("comment-first"),
        (Grade::Proved, Some(technique)) => {
            let technique = names::technique(technique);
            t!("comment-proved", technique, seconds = seconds(graded.think_ms))
        }
        (Grade::ForcedGuess, _) if verdict.is_best_guess => {
            t!("comment-forced-best", guess = forced_guess(verdict))
        }
        (Grade::ForcedGuess, _) => {
            t!("comment-forced", guess = forced_guess(verdict), least, better)
        }
        (Grade::NeedlessGuess, _) => t!("comment-needless", risk, better),
        (Grade::Blunder, _) => t!("comment-blunder"),
    }
}
