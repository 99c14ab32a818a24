//! Boards, games and records in words.

use jiff::civil::Date;
use minesweeper::formats::{self, Content, Format};
use minesweeper::generate::Guesses;
use minesweeper::solver::Grade;
use minesweeper::{Layout, Level, State};

use super::names;
use super::numbers::{or_dash, percent, seconds, time, two_places, when, whole_percent};
use super::translate::t;
use crate::coach::{Figures, Pause, Summary};
use crate::session::{
    BoardKind, DailyRecord, Dealing, Entry, Group, NamedLevel, NewRecord, Origin, Outcome, Records,
    Round, Ruled,
};

/// A label and its figure.
pub type Pair = (String, String);

pub fn level(level: NamedLevel) -> String {
    match level {
        NamedLevel::Standard(Level::Beginner) => t!("level-beginner"),
        NamedLevel::Standard(Level::Intermediate) => t!("level-intermediate"),
        NamedLevel::Standard(Level::Expert) => t!("level-expert"),
        NamedLevel::Evil => t!("level-evil"),
    }
}

fn board_name(kind: BoardKind, is_daily: bool) -> String {
    let rules = kind.rules;
    let board = match rules.level() {
        Some(standard) => level(NamedLevel::Standard(standard)),
        None if kind.is_evil_level() => level(NamedLevel::Evil),
        None => format!("{}/{}", rules.size(), rules.mines()),
    };
    let board = match kind.dealing {
        _ if is_daily => t!("board-daily", board = board),
        _ if kind.is_evil_level() => board,
        Dealing::Classic => board,
        Dealing::NoGuess => t!("board-no-guess", board = board),
        Dealing::Logic(logic) => {
            t!("board-logic", board = board, logic = names::choice(logic.name()))
        }
    };
    match kind.guesses {
        Guesses::Luck => board,
        guesses => t!("board-guesses", board = board, guesses = names::choice(guesses.name())),
    }
}

pub fn board(kind: BoardKind, origin: Origin) -> String {
    board_name(kind, origin.daily_date().is_some())
}

pub fn group(group: Group) -> String {
    let name = board_name(group.kind, group.is_daily);
    let is_usual = group.kind.rules.first_click() == Default::default();
    if is_usual { name } else { t!("board-safe-start", board = name) }
}

pub fn records(records: &Records) -> Vec<Pair> {
    vec![
        (t!("label-played"), records.played().to_string()),
        (t!("label-won"), records.wins.len().to_string()),
        (t!("label-win-rate"), or_dash(records.win_rate().map(percent))),
        (t!("label-lost-forced"), records.forced_losses.to_string()),
        (t!("label-lost-mistake"), records.mistaken_losses.to_string()),
        (t!("label-aided"), records.aided.to_string()),
        (t!("label-abandoned"), records.abandoned.to_string()),
        (t!("label-streak"), records.streak.to_string()),
        (t!("label-best-streak"), records.best_streak.to_string()),
        (t!("label-best-time"), or_dash(records.bests.time_ms.map(time))),
        (t!("label-best-speed"), or_dash(records.bests.speed.map(two_places))),
    ]
}

/// How the player stands with a level's daily board.
pub fn daily(record: &DailyRecord, kind: BoardKind, today: Date) -> String {
    match (record.time_ms(kind, today), record.streak(today)) {
        (Some(time_ms), days) => t!("daily-solved", time = time(time_ms), days = days),
        (None, 0) => t!("menu-about-daily"),
        (None, days) => t!("daily-waiting", days = days),
    }
}

/// What the rules of a fair or strict game made of the last move.
pub fn ruling(round: &Round) -> Option<String> {
    Some(match round.ruled()? {
        Ruled::MadeSafe => t!("ruled-safe", count = round.entry().saved_guesses),
        Ruled::MadeMine => t!("ruled-mine"),
        Ruled::LeftToLuck => t!("ruled-luck"),
    })
}

pub fn new_record(record: NewRecord) -> String {
    match record {
        NewRecord::FirstWin => t!("record-first"),
        NewRecord::Time => t!("record-time"),
        NewRecord::Speed => t!("record-speed"),
    }
}

pub fn entry_headings() -> Vec<String> {
    vec![
        "#".into(),
        t!("label-started"),
        t!("label-board"),
        t!("label-result"),
        t!("label-time"),
        t!("label-bbbv"),
        String::new(),
    ]
}

pub fn entry(entry: &Entry) -> Vec<String> {
    let outcome = match entry.outcome {
        Outcome::Won => t!("outcome-won"),
        Outcome::Lost => t!("outcome-lost"),
        Outcome::Unfinished => t!("outcome-unfinished"),
    };
    vec![
        entry.number.to_string(),
        when(entry.started),
        board(entry.kind, entry.origin),
        outcome,
        time(entry.time_ms),
        entry.bbbv.map_or_else(String::new, |bbbv| bbbv.to_string()),
        if entry.is_practice() { t!("practice") } else { String::new() },
    ]
}

/// The game ID that lets anyone play the same board.
pub fn share_code(layout: &Layout) -> Option<String> {
    let bytes = formats::write(&Content::Layout(layout.clone()), Format::Id).ok()?;
    Some(String::from_utf8(bytes).ok()?.trim_end().to_owned())
}

/// The result of a finished game, with its share code.
pub fn share(round: &Round) -> Option<String> {
    let game = round.game();
    let code = share_code(game.layout().filter(|_| game.state().is_over())?)?;
    let figures = Figures::of(game);
    Some(t!(
        "share",
        board = board(round.entry().kind, round.entry().origin),
        result = headline(figures.state),
        figures = result(&figures),
        code = code
    ))
}

pub fn headline(state: State) -> String {
    match state {
        State::Won => t!("result-won"),
        State::Lost => t!("result-lost"),
        State::Ready | State::Playing => t!("result-unfinished"),
    }
}

/// 3BV, with the part of it that was solved if that is not all.
fn bbbv(figures: &Figures) -> String {
    if figures.solved_bbbv == figures.bbbv {
        figures.bbbv.to_string()
    } else {
        format!("{}/{}", figures.solved_bbbv, figures.bbbv)
    }
}

/// The main figures of a game, as a sentence.
pub fn result(figures: &Figures) -> String {
    let time = time(figures.time_ms);
    let bbbv = bbbv(figures);
    let efficiency = or_dash(figures.efficiency().map(whole_percent));
    match figures.speed().map(two_places) {
        Some(speed) => {
            t!("result-figures", time = time, bbbv = bbbv, speed = speed, efficiency = efficiency)
        }
        None => t!("result-figures-instant", time = time, bbbv = bbbv, efficiency = efficiency),
    }
}

pub fn summary(summary: &Summary) -> Vec<Pair> {
    let figures = &summary.figures;
    let mut pairs = Vec::new();
    if summary.moves.is_some() {
        let count = |grade| summary.grades().filter(|&(_, found)| found == grade).count();
        let forced = count(Grade::ForcedGuess);
        let needless = count(Grade::NeedlessGuess);
        pairs.extend([
            (t!("grade-proved"), count(Grade::Proved).to_string()),
            (t!("grade-guesses"), (forced + needless).to_string()),
            (part(t!("grade-forced")), forced.to_string()),
            (part(t!("grade-needless")), needless.to_string()),
            (t!("grade-blunder"), count(Grade::Blunder).to_string()),
            Pair::default(),
        ]);
    }
    pairs.extend([
        (t!("label-bbbv"), bbbv(figures)),
        (t!("label-speed"), or_dash(figures.speed().map(two_places))),
        (t!("label-efficiency"), or_dash(figures.efficiency().map(whole_percent))),
        (t!("label-zini"), or_dash(summary.zini)),
        (t!("label-clicks"), figures.clicks.total().to_string()),
        (part(t!("label-wasted")), figures.wasted_clicks().to_string()),
    ]);
    pairs
}

/// A label that counts a part of what the one above it does.
fn part(label: String) -> String {
    format!("  {label}")
}

pub fn pause(pause: &Pause) -> Pair {
    (t!("label-move", number = pause.step + 1), t!("seconds", seconds = seconds(pause.length_ms)))
}
