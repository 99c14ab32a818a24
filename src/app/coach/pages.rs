//! A proof cut into the pages that a player is shown, one link a press.

use minesweeper::solver::{Comparison, Deduction, Depth, Explanation, Link, Technique};
use minesweeper::{Cell, Size};

/// An explanation with no more steps than this shows each on its own page.
const FEW_STEPS: usize = 2;

/// A cell, and whether it is a mine.
pub type Settled = (Cell, bool);

#[derive(Clone, Debug, PartialEq)]
pub struct Page {
    /// That of the step which the page is part of.
    pub technique: Option<Technique>,
    /// The supposition that the page is under. What it shows then holds only if that does.
    pub supposed: Option<Settled>,
    pub thought: Thought,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Thought {
    /// Steps that prepare the ground, shown together so that they are no chore.
    Groundwork(Vec<Deduction>),
    Compare(Comparison),
    /// The page that opens a supposition.
    Suppose,
    /// Clues that cannot be met. It ends a supposition.
    Broken(Comparison),
    /// A step that holds, but for which no proof was found.
    Unproved(Deduction),
}

fn settled_by(step: &Deduction) -> impl Iterator<Item = Settled> {
    let safe = step.safe.iter().map(|&cell| (cell, false));
    safe.chain(step.mined.iter().map(|&cell| (cell, true)))
}

impl Page {
    /// The cells that follow on this page.
    pub fn proved(&self) -> Vec<Settled> {
        match &self.thought {
            Thought::Groundwork(steps) => steps.iter().flat_map(settled_by).collect(),
            Thought::Compare(comparison) => Link::Comparison(comparison.clone()).proved(),
            Thought::Suppose => Vec::new(),
            Thought::Broken(_) => {
                Vec::from_iter(self.supposed.map(|(cell, is_mine)| (cell, !is_mine)))
            }
            Thought::Unproved(step) => settled_by(step).collect(),
        }
    }

    /// Whether what it proves holds only under its supposition.
    pub fn is_hypothetical(&self) -> bool {
        self.supposed.is_some() && !matches!(self.thought, Thought::Broken(_))
    }

    pub fn comparison(&self) -> Option<&Comparison> {
        match &self.thought {
            Thought::Compare(comparison) | Thought::Broken(comparison) => Some(comparison),
            _ => None,
        }
    }
}

pub fn pages_of_links(links: Vec<Link>, technique: Option<Technique>) -> Vec<Page> {
    let page = |thought, supposed| Page { technique, supposed, thought };
    let mut pages = Vec::new();
    for link in links {
        match link {
            Link::Comparison(comparison) => pages.push(page(Thought::Compare(comparison), None)),
            Link::Broken(comparison) => pages.push(page(Thought::Broken(comparison), None)),
            Link::Supposition(supposition) => {
                let supposed = Some((supposition.cell, supposition.is_mine));
                pages.push(page(Thought::Suppose, supposed));
                let inside = pages_of_links(supposition.links, technique);
                pages.extend(inside.into_iter().map(|inner| page(inner.thought, supposed)));
            }
        }
    }
    pages
}

/// The pages that prove these cells of a step.
fn pages_of_step(step: &Deduction, cells: &[Cell]) -> Vec<Page> {
    let technique = Some(step.technique);
    match step.proof_of(cells) {
        Some(proof) => pages_of_links(proof.links, technique),
        None => vec![Page { technique, supposed: None, thought: Thought::Unproved(step.clone()) }],
    }
}

fn cells_of(step: &Deduction) -> Vec<Cell> {
    settled_by(step).map(|(cell, _)| cell).collect()
}

/// The pages of a whole solution.
pub fn pages_of_steps(steps: &[Deduction]) -> Vec<Page> {
    steps.iter().flat_map(|step| pages_of_step(step, &cells_of(step))).collect()
}

/// The pages for a cell of a board of this size. The last one proves it.
pub fn pages(explanation: &Explanation, size: Size) -> Vec<Page> {
    let mut groundwork = Vec::new();
    let mut pages = Vec::new();
    let mut proved_safe: Vec<Cell> = Vec::new();
    let count = explanation.steps.len();
    for (index, step) in explanation.steps.iter().enumerate() {
        let touches_safe =
            |clue: Cell| size.neighbours(clue).any(|near| proved_safe.contains(&near));
        let is_in_plain_sight =
            step.technique == Technique::AllMines && !touches_safe(step.clues[0].cell);
        // The mine count rests on every mine that is proved, anywhere on the board.
        let is_for_the_count =
            explanation.depth == Depth::MineCount && step.depth != Depth::MineCount;
        if index + 1 == count {
            pages.extend(pages_of_step(step, &[explanation.cell]));
        } else if count > FEW_STEPS && (is_in_plain_sight || is_for_the_count) {
            groundwork.push(step.clone());
        } else {
            pages.extend(pages_of_step(
                step,
                &used_later(step, &explanation.steps[index + 1..], size),
            ));
        }
        proved_safe.extend(&step.safe);
    }
    let first = match &groundwork[..] {
        [] | [_] => pages_of_steps(&groundwork),
        _ => {
            let technique = groundwork.iter().map(|step| step.technique).max();
            vec![Page { technique, supposed: None, thought: Thought::Groundwork(groundwork) }]
        }
    };
    [first, pages].concat()
}

/// The cells of a step that the later steps rest on.
fn used_later(step: &Deduction, later: &[Deduction], size: Size) -> Vec<Cell> {
    let mut cells = cells_of(step);
    if later.iter().all(|step| step.technique != Technique::MineCount) {
        let clues = Vec::from_iter(later.iter().flat_map(|step| &step.clues).map(|clue| clue.cell));
        cells.retain(|&cell| size.neighbours(cell).any(|near| clues.contains(&near)));
    }
    cells
}
