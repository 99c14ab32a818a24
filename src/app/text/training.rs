//! Lessons and puzzles in words.

use super::names;
use super::numbers::percent;
use super::translate::{lookup, t};
use crate::settings::{Action, Keymap};
use crate::trainer::{Claim, Lesson, Miss, Objection};

/// The actions whose keys a lesson's sentence may name.
const TAUGHT: [Action; 7] = [
    Action::Open,
    Action::Flag,
    Action::Hint,
    Action::Undo,
    Action::Odds,
    Action::Boards,
    Action::Ideal,
];

pub fn title(lesson: &Lesson) -> String {
    let name = match lesson.technique() {
        Some(technique) => names::technique(technique),
        None => lookup(&format!("lesson-{}", lesson.name), Vec::new()),
    };
    capitalised(&name)
}

pub fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// The sentence that a lesson's `say` names.
pub fn teaching(say: &str, keymap: &Keymap) -> String {
    let keys = TAUGHT.map(|action| (action.name(), keymap.name(action).into()));
    lookup(&format!("teach-{say}"), keys.into())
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
