//! A sitting, and a replay that has just come in, in words.

use jiff::tz::TimeZone;
use strum::IntoEnumIterator;

use super::coaching::{self, signed_seconds, tenths};
use super::describe::{self, Pair};
use super::numbers::{self, or_dash, time, whole_percent};
use super::translate::t;
use super::{focus, names, printable};
use crate::coach::{
    Arrival, Example, Feat, Owner, Part, PastGame, Sitting, SittingReport, TimeBudget, Weakness,
};
use crate::session::Outcome;

pub fn title(sitting: &Sitting, zone: &TimeZone) -> String {
    let began = numbers::when(sitting.games[0].entry.started, zone);
    t!("sitting-title", began, board = describe::group(&sitting.board))
}

pub fn headlines(sitting: &Sitting) -> Vec<Pair> {
    let mut pairs = vec![
        (t!("label-games"), sitting.games.len().to_string()),
        (t!("label-wins"), sitting.wins().to_string()),
    ];
    if sitting.false_starts() > 0 {
        pairs.push((t!("label-false-starts"), sitting.false_starts().to_string()));
    }
    pairs.extend(sitting.best_time_ms().map(|ms| (t!("label-best-time"), time(ms))));
    pairs.extend(sitting.best_estimate_ms().map(|ms| (t!("label-best-pace"), time(ms))));
    pairs
}

/// Budgets side by side, in seconds. The first row has the headings.
pub fn budgets(columns: &[(String, Option<&TimeBudget>)]) -> Vec<Vec<String>> {
    let row = |label: String, ms: &dyn Fn(&TimeBudget) -> f64| {
        let figures = columns.iter().map(|(_, budget)| or_dash(budget.map(ms).map(tenths)));
        [label].into_iter().chain(figures).collect()
    };
    let headings = columns.iter().map(|(heading, _)| heading.clone());
    let mut rows = vec![[t!("label-seconds")].into_iter().chain(headings).collect()];
    rows.extend(Part::iter().map(|part| row(names::part(part), &|budget| budget[part])));
    rows.push(row(t!("part-total"), &TimeBudget::total_ms));
    rows
}

/// The two columns that [`budgets`] has for a sitting.
pub fn mean_wins(report: &SittingReport) -> Vec<(String, Option<&TimeBudget>)> {
    vec![
        (t!("label-mean-win"), report.budget.as_ref()),
        (t!("label-usual"), report.usual_budget.as_ref()),
    ]
}

pub fn moment(Example { game, moment }: &Example) -> Pair {
    let what = match moment.weakness {
        Weakness::SlowTechnique(technique) => {
            t!("moment-slow", technique = names::technique(technique))
        }
        Weakness::Detours => t!("moment-detour"),
        Weakness::WastedClicks => t!("moment-wasted"),
        Weakness::Pauses => t!("moment-pause"),
        Weakness::NeedlessGuesses => t!("moment-guess"),
        Weakness::Blunders => t!("moment-blunder"),
    };
    (numbered(game, what), coaching::cost(*moment))
}

pub fn feat(feat: Feat, game: &PastGame) -> Pair {
    let solved = solved(game);
    let what = match feat {
        Feat::NewBest => t!("feat-new-best"),
        Feat::FastestWin => t!("feat-fastest"),
        Feat::NearTheBest => t!("feat-near-best"),
        Feat::LostAtRecordPace => t!("feat-record-pace", solved),
        Feat::LostAtTheEnd => t!("sitting-lost-at", solved),
    };
    (numbered(game, what), time(game.entry.time_ms))
}

/// A game's board is named only if it is not the sitting's.
pub fn game(game: &PastGame, sitting: &Sitting) -> Pair {
    let mut what = vec![result(game)];
    if game.entry.kind.rules.size() != sitting.board.kind.rules.size() {
        what.push(describe::boards(game.entry.kind.rules));
    }
    what.extend((!game.entry.verdict().is_ranked()).then(|| t!("practice")));
    (numbered(game, what.join(&t!("list-separator"))), time(game.entry.time_ms))
}

fn result(game: &PastGame) -> String {
    match game.entry.outcome {
        Outcome::Lost if game.solved_share().is_some() => {
            t!("sitting-lost-at", solved = solved(game))
        }
        outcome => describe::outcome(outcome),
    }
}

/// Rounded down, so that no loss reads as 100%.
fn solved(game: &PastGame) -> String {
    whole_percent((game.solved_share().unwrap_or(0.0) * 100.0).floor() / 100.0)
}

fn numbered(game: &PastGame, what: String) -> String {
    format!("#{} {what}", game.number)
}

/// What quitting leaves on the terminal.
pub fn in_two_lines(report: &SittingReport) -> String {
    let sitting = &report.sitting;
    let mut counts = vec![t!("sitting-games", count = sitting.games.len(), wins = sitting.wins())];
    if sitting.false_starts() > 0 {
        counts.push(t!("sitting-false-starts", count = sitting.false_starts()));
    }
    let board = describe::boards(sitting.board.kind.rules);
    let is_new_best = |time_ms| {
        sitting
            .feats
            .iter()
            .any(|(feat, game)| *feat == Feat::NewBest && game.entry.time_ms == time_ms)
    };
    counts.extend(match (sitting.best_time_ms(), sitting.best_estimate_ms()) {
        (Some(ms), _) if is_new_best(ms) => Some(t!("sitting-new-best", board, time = time(ms))),
        (Some(ms), _) => Some(t!("sitting-best", board, time = time(ms))),
        (None, estimate_ms) => {
            estimate_ms.map(|ms| t!("sitting-best-pace", board, time = time(ms)))
        }
    });
    let first = t!("sentence", text = counts.join(&t!("clause-separator")));

    let [own, usual] = [report.budget, report.usual_budget]
        .map(|budget| budget.map(|budget| signed_seconds(budget.total_ms())));
    let news = match (&report.focus, own.zip(usual)) {
        (Some(note), _) => Some(focus::note(note)),
        (None, Some((own, usual))) => Some(t!("sitting-mean-win", own, usual)),
        (None, None) => None,
    };
    let second = Vec::from_iter(news.into_iter().chain([t!("sitting-more")]));
    format!("{first}\n{}", second.join(&t!("sentence-separator")))
}

/// A replay's result and its budget, and then a line on the focus or on whose game it is.
pub fn arrival(Arrival { game, is_best, budget, focus }: &Arrival) -> String {
    let board = describe::boards(game.entry.kind.rules);
    let result = if game.is_false_start() { t!("arrival-false-start") } else { result(game) };
    let mut text =
        t!("arrival", number = game.number, board, result, time = time(game.entry.time_ms));
    let figures = game.speed().zip(game.efficiency()).filter(|_| game.is_won());
    if let Some((speed, efficiency)) = figures {
        let speed = numbers::two_places(speed);
        text = t!("arrival-figures", game = text, speed, efficiency = whole_percent(efficiency));
    }
    if *is_best {
        text = t!("arrival-best", game = text);
    }
    if let Some(budget) = budget.filter(|_| !game.is_false_start()) {
        let parts = Part::iter().filter(|&part| budget[part].abs() >= 50.0);
        let parts = Vec::from_iter(parts.map(|part| (names::part(part), tenths(budget[part]))));
        text = t!("arrival-budget", game = text, parts = describe::in_a_line(&parts));
    }
    let more = match &game.owner {
        Owner::You => focus.as_ref().map(focus::note),
        Owner::Other(name) => Some(t!("arrival-not-yours", player = printable(name))),
    };
    Vec::from_iter([text].into_iter().chain(more)).join("\n")
}
