//! The pages of a proof in words.

use minesweeper::Cell;
use minesweeper::solver::{Explanation, Technique};

use super::comparisons::{Teller, sum, words};
use super::explain::{Pointing, listed, place};
use super::names;
use super::tint::tinted;
use super::training::capitalised;
use super::translate::t;
use crate::proof::{Claim, ProofPage, Settled, Thought};
use crate::settings::Role;

pub use super::comparisons::{
    SHARED_LETTER, STRIPES, SUPPOSED_LETTER, letter, role_of_cells, role_of_numbers,
};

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
        _ if page.supposed.is_some() && page.thought != Thought::Suppose => None,
        (_, technique) => technique.map(names::technique),
    };
    match name {
        Some(technique) if count == 1 => t!("step-only", technique),
        Some(technique) => t!("step-of", number = index + 1, count, technique),
        None if count == 1 => t!("step-alone"),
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

fn supposed_cell(cell: Cell, pointing: Pointing) -> String {
    match pointing {
        Pointing::Highlight => tinted(Role::ClueThree, &t!("supposed-coloured")),
        Pointing::Letters => t!("supposed-lettered", letter = SUPPOSED_LETTER.to_string()),
        Pointing::Coordinates => place(cell),
    }
}

/// The reminder of what is supposed, on each page that follows from it.
pub fn supposing((cell, claim): Settled, pointing: Pointing) -> String {
    t!(
        "step-supposing",
        cell = supposed_cell(cell, pointing),
        mine = usize::from(claim == Claim::Mine)
    )
}

pub fn page(page: &ProofPage, pointing: Pointing) -> String {
    let mut sentences = match (&page.thought, page.supposed) {
        (Thought::Groundwork(steps), _) => {
            let are_plain = steps.iter().all(|step| step.technique == Technique::AllMines);
            vec![if are_plain { t!("step-groundwork") } else { t!("step-groundwork-count") }]
        }
        (Thought::Sum(side, colour), _) => sum(side, *colour, pointing),
        (Thought::Compare(sides, Claim::Mine), _) => Teller { sides, pointing }.mines(),
        (Thought::Compare(sides, Claim::Safe), _) => Teller { sides, pointing }.safe_cells(),
        (Thought::Broken(sides), _) => Teller { sides, pointing }.broken(),
        (Thought::Suppose, Some((cell, claim))) => {
            let mine = usize::from(claim == Claim::Mine);
            vec![t!("step-suppose", cell = supposed_cell(cell, pointing), mine)]
        }
        (Thought::Suppose, None) => Vec::new(),
        (Thought::AsBefore(_), _) => vec![t!("step-as-before")],
        (&Thought::Refuted((cell, claim)), _) => {
            let mine = usize::from(claim == Claim::Mine);
            vec![t!("step-refuted", cell = supposed_cell(cell, pointing), mine)]
        }
        (Thought::Unproved(_), _) => vec![t!("step-unproved")],
    };
    match (&page.thought, page.supposed) {
        (Thought::Broken(_), Some(_)) => {
            sentences[0] = t!("step-but-then", sentence = &sentences[0])
        }
        (Thought::Compare(..), Some(_)) => sentences[0] = t!("step-then", sentence = &sentences[0]),
        _ => {}
    }
    if pointing == Pointing::Coordinates && !names_its_cells(page) {
        sentences.extend(findings(page));
    }
    Vec::from_iter(sentences.iter().map(|sentence| capitalised(sentence)))
        .join(&t!("sentence-separator"))
}

fn names_its_cells(page: &ProofPage) -> bool {
    match &page.thought {
        Thought::Compare(sides, _) => !sides.more.is_count() && !sides.less.is_count(),
        thought => matches!(thought, Thought::Refuted(_)),
    }
}

/// The places of the cells that a page settles.
fn findings(page: &ProofPage) -> Vec<String> {
    let proved = page.proved();
    let cells =
        |claim| Vec::from_iter(proved.iter().filter(|cell| cell.1 == claim).map(|cell| cell.0));
    let would = usize::from(page.supposed.is_some());
    let mut sentences = Vec::new();
    if let mined @ [_, ..] = &cells(Claim::Mine)[..] {
        sentences.push(t!("step-mines-at", would, places = listed(mined)));
    }
    if let safe @ [_, ..] = &cells(Claim::Safe)[..] {
        sentences.push(t!("step-safe-at", would, places = listed(safe)));
    }
    sentences
}
