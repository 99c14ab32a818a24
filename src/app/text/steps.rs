//! The pages of a proof in words.

use minesweeper::Cell;
use minesweeper::solver::{Explanation, Technique};

use super::comparisons::{Teller, words};
use super::explain::{Pointing, place, places};
use super::names;
use super::training::capitalised;
use super::translate::t;
use crate::proof::{Claim, ProofPage, Thought};

pub use super::comparisons::{letter, numbers_of};

/// A longer list of cells is of no use by ear.
const MOST_LISTED: usize = 8;

/// What a hint says first, which gives no cell away.
pub fn nudge(technique: Technique, clues: usize) -> String {
    let name = names::technique(technique);
    match clues {
        _ if technique == Technique::MineCount => t!("nudge-count"),
        _ if technique <= Technique::AllSafe => t!("nudge-one", count = clues),
        2 => t!("nudge-two", technique = name),
        _ => t!("nudge-group", words = words(clues)),
    }
}

/// The words that open a page: its place among the pages, and its technique.
pub fn heading(page: &ProofPage, index: usize, count: usize) -> String {
    let name = match (&page.thought, page.technique) {
        (Thought::Groundwork(_), _) => None,
        (_, technique) => technique.map(names::technique),
    };
    match name {
        Some(technique) if count == 1 => t!("step-only", technique),
        Some(technique) => t!("step-of", number = index + 1, count, technique),
        None => t!("step-plain", number = index + 1, count),
    }
}

/// What an explanation comes to, for a front that cannot mark the cell.
pub fn conclusion(explanation: &Explanation) -> String {
    let technique = names::technique(explanation.technique);
    let place = place(explanation.cell);
    if explanation.is_mine {
        t!("line-hint-mine", place, technique)
    } else {
        t!("line-hint-safe", place, technique)
    }
}

/// Each page with its heading, in rows and columns.
pub fn by_ear(pages: &[ProofPage]) -> Vec<String> {
    let mut sentences = Vec::new();
    for (index, one) in pages.iter().enumerate() {
        let heading = heading(one, index, pages.len());
        sentences.push(format!("{heading} {}", page(one, Pointing::Coordinates)));
    }
    sentences
}

pub fn page(page: &ProofPage, pointing: Pointing) -> String {
    let supposed_cell = |cell| match pointing {
        Pointing::Coordinates => place(cell),
        Pointing::Highlight | Pointing::Letters => t!("supposed-cell"),
    };
    let supposed =
        page.supposed.map(|(cell, claim)| (supposed_cell(cell), usize::from(claim == Claim::Mine)));
    let mut sentences = Vec::new();
    match (&page.thought, supposed) {
        (Thought::Groundwork(steps), _) => {
            let are_plain = steps.iter().all(|step| step.technique == Technique::AllMines);
            sentences.push(if are_plain {
                t!("step-groundwork")
            } else {
                t!("step-groundwork-count")
            });
        }
        (Thought::Unproved(_), _) => sentences.push(t!("step-unproved")),
        (Thought::Suppose, None) => {}
        (Thought::Suppose, Some((cell, is_mine))) => {
            sentences.push(t!("step-suppose", cell, mine = is_mine));
        }
        (Thought::Compare(comparison), supposed) => {
            sentences = Teller { comparison, pointing }.proving();
            if supposed.is_some() {
                sentences[0] = t!("step-if-so", sentence = &sentences[0]);
            }
        }
        (Thought::Broken(comparison), supposed) => {
            sentences = Teller { comparison, pointing }.broken();
            if let Some((cell, is_mine)) = supposed {
                sentences[0] = t!("step-but-then", sentence = &sentences[0]);
                sentences.push(t!("step-refuted", cell, mine = is_mine));
            }
        }
    }
    if pointing == Pointing::Coordinates && !matches!(page.thought, Thought::Broken(_)) {
        sentences.extend(findings(page));
    }
    Vec::from_iter(sentences.iter().map(|sentence| capitalised(sentence)))
        .join(&t!("sentence-separator"))
}

/// The places of the cells that a page settles.
fn findings(page: &ProofPage) -> Vec<String> {
    let proved = page.proved();
    let cells =
        |claim| Vec::from_iter(proved.iter().filter(|cell| cell.1 == claim).map(|cell| cell.0));
    let would = usize::from(page.is_hypothetical());
    let mut sentences = Vec::new();
    if let mined @ [_, ..] = &cells(Claim::Mine)[..] {
        sentences.push(t!("step-mines-at", would, places = listed(mined)));
    }
    if let safe @ [_, ..] = &cells(Claim::Safe)[..] {
        sentences.push(t!("step-safe-at", would, places = listed(safe)));
    }
    sentences
}

pub fn listed(cells: &[Cell]) -> String {
    let named = places(cells.iter().copied().take(MOST_LISTED));
    t!("step-list", places = named, more = cells.len().saturating_sub(MOST_LISTED))
}
