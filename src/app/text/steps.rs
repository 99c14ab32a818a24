//! The steps of a proof in words. They speak of what each number still needs.

use minesweeper::Cell;
use minesweeper::solver::{Clue, Deduction, Explanation, Technique};

use super::explain::{Pointing, place, places};
use super::names;
use super::translate::t;
use crate::coach::{Hub, Page, Supposition, pages};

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
pub fn heading(page: &Page, index: usize, count: usize) -> String {
    let technique = match page {
        Page::Step(step) => names::technique(step.technique),
        Page::Supposition(technique, _) => names::technique(*technique),
        Page::Groundwork(_) => t!("step-groundwork-name"),
    };
    if count == 1 {
        t!("step-only", technique = technique)
    } else {
        t!("step-of", number = index + 1, count = count, technique = technique)
    }
}

/// What an explanation comes to, for a front that cannot mark the cell.
pub fn conclusion(explanation: &Explanation) -> String {
    let technique = names::technique(explanation.technique);
    t!("line-hint-safe", place = place(explanation.cell), technique = technique)
}

/// Each page with its heading, in rows and columns.
pub fn by_ear(explanation: &Explanation) -> Vec<String> {
    let pages = pages(explanation);
    let mut sentences = Vec::new();
    for (index, one) in pages.iter().enumerate() {
        let heading = heading(one, index, pages.len());
        sentences.push(format!("{heading} {}", page(one, Pointing::Coordinates)));
    }
    sentences
}

pub fn page(page: &Page, pointing: Pointing) -> String {
    let reason = match page {
        Page::Step(step) => reason(step, pointing),
        Page::Supposition(_, supposition) => supposed(supposition, pointing),
        Page::Groundwork(steps)
            if steps.iter().all(|step| step.technique == Technique::AllMines) =>
        {
            t!("step-groundwork")
        }
        Page::Groundwork(_) => t!("step-groundwork-count"),
    };
    let mut sentences = vec![reason];
    if pointing == Pointing::Coordinates {
        let mined: Vec<Cell> = page.steps().iter().flat_map(|step| step.mined.clone()).collect();
        let safe: Vec<Cell> = page.steps().iter().flat_map(|step| step.safe.clone()).collect();
        if !mined.is_empty() {
            sentences.push(t!("step-mines-at", count = mined.len(), places = listed(&mined)));
        }
        if !safe.is_empty() {
            sentences.push(t!("step-safe-at", places = listed(&safe)));
        }
    }
    sentences.join(" ")
}

fn supposed(supposition: &Supposition, pointing: Pointing) -> String {
    let number = t!("clue-plain", number = supposition.failing.number);
    let (cell, path, clue) = match pointing {
        Pointing::Highlight => (
            t!("supposed-cell"),
            t!("supposed-path"),
            t!("clue-failing", number = supposition.failing.number),
        ),
        Pointing::Coordinates => (
            place(supposition.cell),
            t!(
                "clues-at",
                count = supposition.path.len(),
                places = listed(&Vec::from_iter(supposition.path.clone()))
            ),
            t!("clue-at", clue = number, place = place(supposition.failing.cell)),
        ),
    };
    let supposing = if supposition.is_mine {
        t!("suppose-mine", cell = cell)
    } else {
        t!("suppose-safe", cell = cell)
    };
    if supposition.has_too_many {
        t!("supposed-too-many", supposing = supposing, path = path, clue = clue)
    } else {
        t!("supposed-too-few", supposing = supposing, path = path, clue = clue)
    }
}

/// A small count as a word, so that it is not taken for a number on the board.
fn words(count: usize) -> String {
    t!("count-word", count = count)
}

fn listed(cells: &[Cell]) -> String {
    let named = places(cells.iter().copied().take(MOST_LISTED));
    t!("step-list", places = named, more = cells.len().saturating_sub(MOST_LISTED))
}

fn reason(step: &Deduction, pointing: Pointing) -> String {
    let clues = Clues { step, pointing };
    match step.clues.as_slice() {
        _ if step.technique == Technique::MineCount => clues.mine_count(),
        [only] if step.mined.is_empty() => t!(
            "step-all-safe",
            clue = clues.first_mention(0),
            number = only.number,
            safe = step.safe.len()
        ),
        [only] => t!(
            "step-all-mines",
            clue = clues.first_mention(0),
            need = need(only),
            count = only.need
        ),
        [more, fewer]
            if matches!(step.technique, Technique::OneTwoOne | Technique::OneTwoTwoOne) =>
        {
            t!("step-from-an-end", reason = clues.two(more, fewer))
        }
        [more, fewer] => clues.two(more, fewer),
        _ => Hub::of(step).map_or_else(|| clues.group(), |hub| clues.hub(hub)),
    }
}

/// "one mine", or "one more" where some of the number's mines are known.
fn need(clue: &Clue) -> String {
    let count = t!("count-word", count = clue.need);
    if clue.need < clue.number {
        t!("need-more", word = count)
    } else {
        t!("need-mines", word = count, count = clue.need)
    }
}

/// The numbers of one step, and how to point at them.
struct Clues<'a> {
    step: &'a Deduction,
    pointing: Pointing,
}

impl Clues<'_> {
    /// A number, told apart from another that is alike.
    fn name(&self, index: usize) -> String {
        let Clue { cell, number, .. } = self.step.clues[index];
        let mut twins =
            self.step.clues.iter().filter(|other| other.number == number && other.cell != cell);
        match (twins.next().map(|twin| twin.cell), twins.next()) {
            (None, _) => t!("clue-plain", number = number),
            (Some(_), Some(_)) => t!("clue-middle", number = number),
            (Some(twin), _) if cell.row() < twin.row() => t!("clue-upper", number = number),
            (Some(twin), _) if cell.row() > twin.row() => t!("clue-lower", number = number),
            (Some(twin), _) if cell.col() < twin.col() => t!("clue-left", number = number),
            (Some(_), _) => t!("clue-right", number = number),
        }
    }

    fn first_mention(&self, index: usize) -> String {
        match self.pointing {
            Pointing::Highlight => self.name(index),
            Pointing::Coordinates => {
                t!("clue-at", clue = self.name(index), place = place(self.step.clues[index].cell))
            }
        }
    }

    fn all(&self) -> String {
        let cells: Vec<Cell> = self.step.clues.iter().map(|clue| clue.cell).collect();
        match self.pointing {
            Pointing::Highlight => {
                t!("clues-highlighted", count = cells.len(), words = words(cells.len()))
            }
            Pointing::Coordinates => t!("clues-at", count = cells.len(), places = listed(&cells)),
        }
    }

    fn two(&self, more: &Clue, fewer: &Clue) -> String {
        let first = self.first_mention(0);
        let second = self.first_mention(1);
        let safe = self.step.safe.len();
        if more.need == fewer.need {
            return t!(
                "step-equal",
                first = first,
                second = second,
                need = need(more),
                inner = self.name(0),
                outer = self.name(1),
                count = more.need,
                safe = safe
            );
        }
        let needs = t!(
            "step-needs",
            first = first,
            need = need(more),
            second = second,
            other = need(fewer)
        );
        let shared = t!("count-word", count = fewer.need);
        t!(
            "step-unequal",
            needs = needs,
            shared = shared,
            more = self.name(0),
            fewer = self.name(1),
            mined = self.step.mined.len(),
            safe = safe
        )
    }

    fn hub(&self, hub: Hub) -> String {
        let clue = self.first_mention(hub.clue);
        let need = need(&self.step.clues[hub.clue]);
        let shared = t!("count-word", count = hub.shared_mines);
        let safe = self.step.safe.len();
        let mined = self.step.mined.len();
        if hub.is_filled {
            t!(
                "step-hub-filled",
                clue = clue,
                need = need,
                shared = shared,
                safe = safe,
                mined = mined
            )
        } else {
            t!(
                "step-hub-short",
                clue = clue,
                need = need,
                shared = shared,
                safe = safe,
                mined = mined
            )
        }
    }

    fn group(&self) -> String {
        let needs: Vec<String> = self.step.clues.iter().map(|clue| clue.need.to_string()).collect();
        t!(
            "step-group",
            clues = self.all(),
            needs = needs.join(&t!("list-separator")),
            outcome = self.outcome()
        )
    }

    fn mine_count(&self) -> String {
        match self.step.mines_left.unwrap_or(0) {
            0 => t!("step-count-none"),
            left if self.step.clues.is_empty() => t!("step-count-all", count = left),
            left => t!("step-count", count = left, clues = self.all(), outcome = self.outcome()),
        }
    }

    /// What the step proves, as the end of a sentence.
    fn outcome(&self) -> String {
        let safe =
            t!("outcome-safe", count = self.step.safe.len(), words = words(self.step.safe.len()));
        let mined = t!(
            "outcome-mined",
            count = self.step.mined.len(),
            words = words(self.step.mined.len())
        );
        match (self.step.safe.len(), self.step.mined.len()) {
            (_, 0) => safe,
            (0, _) => mined,
            _ => t!("outcome-both", safe = safe, mined = mined),
        }
    }
}
