//! Lessons and puzzles in words.

use jiff::Timestamp;
use jiff::tz::TimeZone;
use minesweeper::generate::Puzzle;
use minesweeper::solver::Grade;

use super::numbers::percent;
use super::tint::tints;
use super::translate::{lookup, t};
use super::{names, numbers};
use crate::proof::Claim;
use crate::settings::{Action, Keymap};
use crate::trainer::{DrillSource, Lesson, LessonRun, Miss, Objection, RatingChange, Skill};

pub fn title(lesson: &Lesson) -> String {
    let name = match lesson.technique() {
        Some(technique) => names::technique(technique),
        None => lookup(&format!("lesson-{}", lesson.name), Vec::new()),
    };
    capitalised(&name)
}

pub fn heading(run: &LessonRun) -> String {
    t!("lesson-heading", number = run.index + 1, title = title(run.lesson()))
}

/// A sentence may begin with tinted words.
pub fn capitalised(sentence: &str) -> String {
    let Some(&(first, _)) = tints(sentence).first() else { return String::new() };
    sentence.replacen(first, &first.to_uppercase().to_string(), 1)
}

/// The sentence that a lesson's `say` names. Line mode has no keymap, and is told its own commands.
pub fn teaching(say: &str, keymap: Option<&Keymap>) -> String {
    let phrases = match keymap {
        Some(keymap) => [
            t!("how-open", key = keymap.name(Action::Open)),
            t!("how-flag", key = keymap.name(Action::Flag)),
            t!("how-chord", key = keymap.name(Action::Open)),
            t!("how-fair", key = keymap.name(Action::Boards)),
            keymap.name(Action::Hint),
            keymap.name(Action::Undo),
            keymap.name(Action::Odds),
            keymap.name(Action::Ideal),
            keymap.name(Action::Centre),
        ],
        None => [
            t!("how-line-open"),
            t!("how-line-flag"),
            t!("how-line-chord"),
            t!("how-line-fair"),
            "`hint`".into(),
            "`undo`".into(),
            "`odds`".into(),
            "`minesweeper review --ideal`".into(),
            t!("how-line-centre"),
        ],
    };
    let names = ["open", "flag", "chord", "fair", "hint", "undo", "odds", "ideal", "centre"];
    lookup(&format!("teach-{say}"), names.into_iter().zip(phrases.map(Into::into)).collect())
}

/// What a lesson has taught, in a sentence.
pub fn learnt(lesson: &Lesson) -> String {
    lookup(&format!("learnt-{}", lesson.name), Vec::new())
}

pub fn how_it_went(run: &LessonRun) -> String {
    t!("lesson-slips", count = run.place.slips)
}

/// A rating, with how far off it may be.
pub fn rating(skill: &Skill, now: Timestamp) -> String {
    t!("rating", rating = skill.rating(), margin = skill.uncertainty(now).round())
}

pub fn rating_changes(puzzle: &Puzzle, [overall, own]: [RatingChange; 2]) -> String {
    let change = |(before, after): RatingChange| format!("{after} ({:+})", after - before);
    let technique = puzzle.technique().map(names::technique).unwrap_or_default();
    t!(
        "puzzle-rated",
        rating = puzzle.rating(),
        overall = change(overall),
        technique,
        own = change(own)
    )
}

/// Which game and move a drill is from, which gives nothing away.
pub fn drill_source(source: DrillSource, zone: &TimeZone) -> String {
    let game = match source.game {
        Some((number, started)) => t!("drill-game", number, date = numbers::date(started, zone)),
        None => t!("drill-this-game"),
    };
    t!("drill-source", game, step = source.step + 1)
}

/// What went wrong in the game, for after the try. The cell is named only if it has a `mark`.
pub fn drill_mistake(grade: Grade, mark: Option<char>) -> String {
    let cell = match mark {
        Some(mark) => t!("drill-marked-cell", mark = mark.to_string()),
        None => t!("drill-some-cell"),
    };
    match grade {
        Grade::Blunder => t!("drill-blunder", cell),
        Grade::NeedlessGuess | Grade::ForcedGuess => t!("drill-guess", cell),
        Grade::Proved => t!("drill-pause", cell),
    }
}

/// A verdict on a miss, and its reason.
pub fn miss(miss: &Miss) -> (String, String) {
    match (miss.is_disproved, miss.claim) {
        (false, Claim::Safe) => (t!("puzzle-missed"), t!("puzzle-could-be-mine")),
        (false, Claim::Mine) => (t!("puzzle-missed"), t!("puzzle-could-be-safe")),
        (true, Claim::Safe) => (t!("puzzle-wrong"), t!("puzzle-is-mine")),
        (true, Claim::Mine) => (t!("puzzle-wrong"), t!("puzzle-is-safe")),
    }
}

pub fn objection(objection: Objection) -> String {
    match objection {
        Objection::OpensAMine => t!("objection-mine"),
        Objection::FlagsASafeCell => t!("objection-safe"),
        Objection::Unproved(risk) => t!("objection-risk", risk = percent(risk)),
        Objection::ChordLacksFlags => t!("objection-chord"),
        Objection::NotAsked => t!("objection-other"),
    }
}
