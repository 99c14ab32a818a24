//! The solver's reasons and verdicts in words.

use minesweeper::solver::{Grade, Guess, Hint, Reason, Verdict, Why};
use minesweeper::{Cell, Game, Mark, Tile};

use super::numbers::{percent, whole_percent};
use super::translate::t;

/// How a sentence points at cells: by their highlight, or where there is none by row and column.
#[derive(Clone, Copy, PartialEq)]
pub enum Pointing {
    Highlight,
    Coordinates,
}

pub fn place(cell: Cell) -> String {
    t!("place", row = cell.row() + 1, col = cell.col() + 1)
}

pub fn places(cells: impl IntoIterator<Item = Cell>) -> String {
    cells.into_iter().map(place).collect::<Vec<_>>().join(&t!("list-separator"))
}

fn number(game: &Game, cell: Cell) -> u8 {
    if let Tile::Open(number) = game.tile(cell) { number } else { 0 }
}

/// What the first press says, which gives no cell away.
pub fn nudge(hint: &Hint) -> String {
    match hint.reason {
        _ if hint.is_flagged && !matches!(hint.reason, Reason::Guess(_)) => t!("nudge-wrong-flag"),
        Reason::OneClue => t!("nudge-one"),
        Reason::TwoClues { .. } => t!("nudge-two"),
        Reason::MinesLeft(_) => t!("nudge-count"),
        Reason::Guess(_) if hint.is_exact => t!("nudge-guess"),
        Reason::Guess(_) => t!("nudge-guess-estimate"),
        _ => t!("nudge-group", count = hint.clues.len()),
    }
}

/// The word that a hint's sentence opens with.
pub fn headline(hint: &Hint) -> String {
    match hint.reason {
        Reason::Guess(_) => t!("hint-guess"),
        _ if hint.is_mine => t!("hint-mine"),
        _ if hint.is_flagged => t!("hint-wrong-flag"),
        _ => t!("hint-safe"),
    }
}

/// One of a hint's numbers, told apart from the other if they are alike.
fn clue(hint: &Hint, index: usize, game: &Game, pointing: Pointing) -> String {
    let cell = hint.clues[index];
    let shown = number(game, cell);
    let twin = hint.clues.get(1 - index).filter(|&&other| number(game, other) == shown);
    match twin {
        _ if pointing == Pointing::Coordinates => {
            t!("clue-at", number = shown, place = place(cell))
        }
        None if hint.clues.len() == 1 => t!("clue-highlighted", number = shown),
        None => t!("clue-plain", number = shown),
        Some(twin) if cell.row() < twin.row() => t!("clue-upper", number = shown),
        Some(twin) if cell.row() > twin.row() => t!("clue-lower", number = shown),
        Some(twin) if cell.col() < twin.col() => t!("clue-left", number = shown),
        Some(_) => t!("clue-right", number = shown),
    }
}

pub fn reason(hint: &Hint, game: &Game, pointing: Pointing) -> String {
    let clue = |index| clue(hint, index, game, pointing);
    let clues = match pointing {
        Pointing::Highlight => t!("clues-highlighted", count = hint.clues.len()),
        Pointing::Coordinates => {
            t!("clues-at", count = hint.clues.len(), places = places(hint.clues.iter().copied()))
        }
    };
    match hint.reason {
        Reason::OneClue if hint.is_mine => {
            t!("reason-one-mine", clue = clue(0), count = number(game, hint.clues[0]))
        }
        Reason::OneClue => {
            t!("reason-one-safe", clue = clue(0), count = number(game, hint.clues[0]))
        }
        Reason::TwoClues { shared, pattern, .. } => {
            let sentence = if hint.is_mine {
                t!("reason-two-mine", more = clue(0), fewer = clue(1), count = shared)
            } else {
                t!("reason-two-safe", more = clue(0), fewer = clue(1), count = shared)
            };
            let Some(numbers) = pattern.map(|pattern| pattern.numbers()) else { return sentence };
            let name = numbers.iter().map(u8::to_string).collect::<Vec<_>>().join("-");
            let is_flag = |cell| game.tile(cell) == Tile::Covered(Mark::Flag);
            if hint.clues.iter().any(|&clue| game.size().neighbours(clue).any(is_flag)) {
                t!("reason-pattern-reduced", sentence = sentence, name = name)
            } else {
                t!("reason-pattern", sentence = sentence, name = name)
            }
        }
        Reason::MinesLeft(0) => t!("reason-count-none"),
        Reason::MinesLeft(left) if hint.clues.is_empty() => t!("reason-count-all", count = left),
        Reason::MinesLeft(left) if hint.is_mine => {
            t!("reason-count-mine", count = left, clues = clues)
        }
        Reason::MinesLeft(left) => t!("reason-count-safe", count = left, clues = clues),
        Reason::Guess(best) => guess(best, hint.is_exact),
        _ if hint.is_mine => t!("reason-group-mine", clues = clues),
        _ => t!("reason-group-safe", clues = clues),
    }
}

pub fn risk(chance: f64, is_exact: bool) -> String {
    if is_exact { percent(chance) } else { t!("estimate", figure = percent(chance)) }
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
        t!("reason-guess", risk = risk, why = why)
    } else {
        t!("reason-guess-riskier", risk = risk, least = least, why = why)
    }
}

fn better(verdict: &Verdict, pointing: Pointing) -> String {
    verdict
        .better
        .filter(|_| pointing == Pointing::Coordinates)
        .map_or_else(|| t!("marked-cell"), place)
}

/// Whether a loss was luck or error.
pub fn loss(verdict: &Verdict, pointing: Pointing) -> String {
    let least = risk(verdict.least_risk, verdict.is_exact);
    let risk = risk(verdict.risk, verdict.is_exact);
    match verdict.grade {
        Grade::Blunder => t!("loss-blunder"),
        Grade::NeedlessGuess => {
            t!("loss-needless", risk = risk, better = better(verdict, pointing))
        }
        Grade::ForcedGuess | Grade::Proved => t!("loss-forced", risk = risk, least = least),
    }
}

/// Review's comment on a move, whatever came of it.
pub fn comment(verdict: &Verdict, pointing: Pointing) -> String {
    let least = risk(verdict.least_risk, verdict.is_exact);
    let risk = risk(verdict.risk, verdict.is_exact);
    let better = better(verdict, pointing);
    match verdict.grade {
        Grade::Proved => t!("comment-proved"),
        Grade::ForcedGuess if verdict.better == Some(verdict.cell) => {
            t!("comment-forced-best", risk = risk)
        }
        Grade::ForcedGuess => t!("comment-forced", risk = risk, least = least, better = better),
        Grade::NeedlessGuess => t!("comment-needless", risk = risk, better = better),
        Grade::Blunder => t!("comment-blunder"),
    }
}
