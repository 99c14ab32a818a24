//! How hard a puzzle looks. The weights are a judgement, and are not fitted to players' results.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use super::diagram::Diagram;
use crate::solver::{Deduction, Technique};

const LOWEST: u32 = 500;
const HIGHEST: u32 = 2600;

/// The points for each step after the first.
const PER_STEP: u32 = 25;
/// The points for each number that touches a covered cell and is in no step, up to a limit.
const PER_DECOY: u32 = 8;
const MOST_DECOYS: usize = 15;
/// The points for each mine that must be taken off the numbers of the hardest step.
const PER_MINE_TAKEN_OFF: u32 = 15;
/// The points for each number of the hardest step beyond those that can be seen at a glance.
const PER_CLUE: u32 = 60;
const CLUES_AT_A_GLANCE: usize = 3;
/// The points for a chain that no comparison proves, so that a cell has to be supposed.
const FOR_SUPPOSING: u32 = 200;

/// The rating of a technique's barest drawing, and about the mean of its generated puzzles.
const fn bare_and_typical(technique: Technique) -> (u32, u32) {
    match technique {
        Technique::AllMines => (550, 610),
        Technique::AllSafe => (600, 690),
        Technique::OneOne => (850, 920),
        Technique::OneTwo => (950, 1020),
        Technique::OneTwoOne => (950, 1070),
        Technique::OneTwoTwoOne => (1000, 1130),
        Technique::Reduction => (1150, 1240),
        Technique::Hole => (1250, 1310),
        Technique::Corner => (1350, 1450),
        Technique::ThreeClues => (1600, 1690),
        Technique::Chain => (1650, 1960),
        Technique::MineCount => (1600, 1810),
    }
}

pub(super) fn typical(technique: Technique) -> u32 {
    bare_and_typical(technique).1
}

/// The ratings that a few dozen generated puzzles of a technique are likely to span.
pub(super) fn usual(technique: Technique) -> RangeInclusive<u32> {
    let (bare, typical) = bare_and_typical(technique);
    let added = typical - bare;
    bare + added / 3..=typical + added
}

pub(super) fn estimate(diagram: &Diagram, steps: &[Deduction]) -> u32 {
    let Some(hardest) = steps.iter().map(of_step).max() else { return LOWEST };
    let used: BTreeSet<_> =
        steps.iter().flat_map(|step| &step.clues).map(|clue| clue.cell).collect();
    let decoys = (diagram.live_clue_count() - used.len()).min(MOST_DECOYS);
    let later_steps = steps.len() - 1;
    HIGHEST.min(hardest + PER_STEP * later_steps as u32 + PER_DECOY * decoys as u32)
}

fn of_step(step: &Deduction) -> u32 {
    let taken_off: u32 = step.clues.iter().map(|clue| u32::from(clue.number - clue.need)).sum();
    let more_clues = step.clues.len().saturating_sub(CLUES_AT_A_GLANCE) as u32;
    let takes_supposing = step.technique == Technique::Chain
        && step.proof().is_none_or(|proof| proof.has_supposition());
    let supposing = if takes_supposing { FOR_SUPPOSING } else { 0 };
    bare_and_typical(step.technique).0
        + PER_MINE_TAKEN_OFF * taken_off
        + PER_CLUE * more_clues
        + supposing
}
