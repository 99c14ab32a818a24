//! A focus, its drill and how it is going, in words.

use jiff::tz::TimeZone;

use super::names;
use super::numbers::{self, brief, two_places, whole_percent};
use super::translate::t;
use crate::coach::{Basis, Change, Comparison, FocusNote, FocusReport, Score, Slip, Weakness};

const LISTED_DRILLS: usize = 5;

/// What a weakness's score measures. It stands inside a sentence.
pub fn name(weakness: Weakness) -> String {
    match weakness {
        Weakness::SlowTechnique(technique) => {
            t!("weakness-technique", technique = names::technique(technique))
        }
        Weakness::Detours => t!("weakness-detours"),
        Weakness::WastedClicks => t!("weakness-wasted"),
        Weakness::Pauses => t!("weakness-pauses"),
        Weakness::NeedlessGuesses => t!("weakness-guesses"),
        Weakness::Blunders => t!("weakness-blunders"),
    }
}

/// An amount of a weakness, or its rate. Below 0 it is only noise.
pub fn figure(weakness: Weakness, amount: f64) -> String {
    let amount = amount.max(0.0);
    match weakness {
        Weakness::SlowTechnique(_) => t!("seconds", seconds = two_places(amount / 1000.0)),
        _ if !weakness.is_counted() => numbers::in_seconds(amount as u64),
        _ if amount.fract() == 0.0 => numbers::plain(amount),
        _ => brief(amount),
    }
}

/// A score's figure for one game, or for one move of a technique.
pub fn rate(weakness: Weakness, score: Score) -> Option<String> {
    let figure = figure(weakness, score.rate()?);
    Some(if weakness.technique().is_some() { t!("a-move", figure) } else { t!("a-game", figure) })
}

/// The figure of `other` for as much of the board as `score` has.
fn beside(weakness: Weakness, score: Score, other: Score) -> Option<String> {
    let play = if weakness.technique().is_some() { 1.0 } else { score.play };
    Some(figure(weakness, other.rate()? * play))
}

/// A game's score, with the usual one and that of the last drill where there are any.
pub fn score(weakness: Weakness, score: Score, usual: Score, last_drill: Option<Score>) -> String {
    let name = name(weakness);
    let own = if weakness.technique().is_some() { score.rate() } else { Some(score.amount) };
    let Some(own) = own else { return t!("focus-did-not-come-up", name) };
    let mut parts = vec![t!("focus-score", name, figure = figure(weakness, own))];
    if let Some(figure) = beside(weakness, score, usual) {
        let is_partial = weakness.technique().is_none() && score.play < 1.0;
        parts.push(if is_partial {
            t!("focus-usual-so-far", figure)
        } else {
            t!("focus-usual", figure)
        });
    }
    if let Some(figure) = last_drill.and_then(|last| beside(weakness, score, last)) {
        parts.push(t!("focus-last-drill", figure));
    }
    t!("sentence", text = parts.join(&t!("clause-separator")))
}

/// The line that a game ends with.
pub fn note(note: &FocusNote) -> String {
    let Some(own) = note.score else { return t!("focus-false-start") };
    let score = score(note.weakness, own, note.usual, None);
    match note.change {
        Some(Change::Shrunk { share }) => {
            t!("focus-note-shrunk", score, share = whole_percent(share))
        }
        _ => t!("focus-note", score),
    }
}

/// What the focus is, and whether it has shrunk.
pub fn report(report: &FocusReport, zone: &TimeZone) -> String {
    let weakness = report.focus.habit.weakness;
    let Comparison { basis, before, since, games_since, change } = report.comparison;
    let basis = if basis == Basis::Wins { "wins" } else { "games" };
    let date = numbers::date(report.focus.chosen, zone);
    let mut sentences = vec![t!("focus-since", date, name = name(weakness))];
    match (rate(weakness, before), since.rate()) {
        (Some(before), Some(since)) => {
            let since = figure(weakness, since);
            sentences.push(t!("focus-before-and-since", before, since, count = games_since, basis));
        }
        (Some(before), None) => sentences.push(t!("focus-before", before)),
        (None, _) => {}
    }
    sentences.push(match change {
        Change::TooFew(count) => t!("focus-too-few", count, basis),
        Change::CannotTell => t!("focus-cannot-tell"),
        Change::Shrunk { share } => t!("focus-shrunk", share = whole_percent(share)),
        Change::NotShrunk => t!("focus-not-shrunk"),
    });
    sentences.extend(drills(weakness, &report.drills));
    sentences.join(&t!("sentence-separator"))
}

/// The latest scores of a drill, each for a whole board. `None` if there are none.
pub fn drills(weakness: Weakness, scores: &[Score]) -> Option<String> {
    let latest = &scores[scores.len().saturating_sub(LISTED_DRILLS)..];
    let rates = latest.iter().filter_map(|score| Some(figure(weakness, score.rate()?)));
    let scores = Vec::from_iter(rates).join(&t!("list-separator"));
    (!scores.is_empty()).then(|| t!("focus-drills", scores))
}

/// What to do in a weakness's drill.
pub fn task(weakness: Weakness) -> String {
    match weakness {
        Weakness::SlowTechnique(technique) => {
            t!("habit-technique", technique = names::technique(technique))
        }
        Weakness::Detours => t!("habit-close"),
        Weakness::WastedClicks => t!("habit-clean"),
        Weakness::Pauses => t!("habit-steady"),
        Weakness::NeedlessGuesses => t!("habit-patient"),
        Weakness::Blunders => t!("habit-careful"),
    }
}

pub fn slip(weakness: Weakness, slip: &Slip) -> String {
    match (slip, weakness.technique()) {
        (Slip::ChordWithoutFlags, _) => t!("habit-chord"),
        (Slip::NothingThere, _) => t!("habit-nothing"),
        (Slip::LeftBehind(_), _) => t!("habit-left"),
        (&Slip::Slow(ms), Some(technique)) => {
            let technique = names::technique(technique);
            t!("habit-was-technique", technique, time = figure(weakness, ms))
        }
        (&Slip::Slow(ms), None) => t!("habit-paused", time = figure(weakness, ms)),
        (&Slip::Guess(risk), _) => t!("habit-guessed", risk = whole_percent(risk)),
    }
}
