//! A proof cut into the pages that a player is shown, one link a press.

use minesweeper::solver::{Comparison, Deduction, Depth, Explanation, Link, Technique};
use minesweeper::{Cell, Size};

use crate::cancel::Cancel;

/// An explanation with no more steps than this shows each on its own page.
const FEW_STEPS: usize = 2;

/// What is said, supposed or proved of a covered cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Claim {
    Safe,
    Mine,
}

impl Claim {
    /// The claim behind one of the engine's `is_mine` fields.
    pub fn from_is_mine(is_mine: bool) -> Self {
        if is_mine { Self::Mine } else { Self::Safe }
    }

    pub fn opposite(self) -> Self {
        Self::from_is_mine(self == Self::Safe)
    }
}

pub type Settled = (Cell, Claim);

#[derive(Clone, Debug, PartialEq)]
pub struct ProofPage {
    /// The technique of the step which the page is part of.
    pub technique: Option<Technique>,
    /// The supposition that the page is under. What the page shows then holds only if that does.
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
    let safe = step.safe.iter().map(|&cell| (cell, Claim::Safe));
    safe.chain(step.mined.iter().map(|&cell| (cell, Claim::Mine)))
}

impl ProofPage {
    /// The cells that follow on this page.
    pub fn proved(&self) -> Vec<Settled> {
        match &self.thought {
            Thought::Groundwork(steps) => steps.iter().flat_map(settled_by).collect(),
            Thought::Compare(comparison) => {
                let proved = Link::Comparison(comparison.clone()).proved().into_iter();
                proved.map(|(cell, is_mine)| (cell, Claim::from_is_mine(is_mine))).collect()
            }
            Thought::Suppose => Vec::new(),
            Thought::Broken(_) => {
                Vec::from_iter(self.supposed.map(|(cell, claim)| (cell, claim.opposite())))
            }
            Thought::Unproved(step) => settled_by(step).collect(),
        }
    }

    /// Whether what the page proves holds only under its supposition.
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

pub fn pages_of_links(links: Vec<Link>, technique: Option<Technique>) -> Vec<ProofPage> {
    let page = |thought, supposed| ProofPage { technique, supposed, thought };
    let mut pages = Vec::new();
    for link in links {
        match link {
            Link::Comparison(comparison) => pages.push(page(Thought::Compare(comparison), None)),
            Link::Broken(comparison) => pages.push(page(Thought::Broken(comparison), None)),
            Link::Supposition(supposition) => {
                let supposed = Some((supposition.cell, Claim::from_is_mine(supposition.is_mine)));
                pages.push(page(Thought::Suppose, supposed));
                let inside = pages_of_links(supposition.links, technique);
                pages.extend(inside.into_iter().map(|inner| page(inner.thought, supposed)));
            }
        }
    }
    pages
}

/// The pages that prove these cells of a step.
fn pages_of_step(step: &Deduction, cells: &[Cell]) -> Vec<ProofPage> {
    let technique = Some(step.technique);
    match step.proof_of(cells) {
        Some(proof) => pages_of_links(proof.links, technique),
        None => {
            vec![ProofPage { technique, supposed: None, thought: Thought::Unproved(step.clone()) }]
        }
    }
}

fn cells_of(step: &Deduction) -> Vec<Cell> {
    settled_by(step).map(|(cell, _)| cell).collect()
}

/// The pages of a whole solution.
pub fn pages_of_steps(steps: &[Deduction], cancel: &Cancel) -> Vec<ProofPage> {
    steps
        .iter()
        .take_while(|_| !cancel.is_cancelled())
        .flat_map(|step| pages_of_step(step, &cells_of(step)))
        .collect()
}

/// The pages for a cell of a board of this size. The last one proves it.
pub fn pages(explanation: &Explanation, size: Size, cancel: &Cancel) -> Vec<ProofPage> {
    let mut groundwork = Vec::new();
    let mut pages = Vec::new();
    let mut proved_safe: Vec<Cell> = Vec::new();
    let count = explanation.steps.len();
    for (index, step) in explanation.steps.iter().enumerate().take_while(|_| !cancel.is_cancelled())
    {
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
            let later = &explanation.steps[index + 1..];
            pages.extend(pages_of_step(step, &used_later(step, later, size)));
        }
        proved_safe.extend(&step.safe);
    }
    let first = match &groundwork[..] {
        [] | [_] => pages_of_steps(&groundwork, cancel),
        _ => {
            let technique = groundwork.iter().map(|step| step.technique).max();
            vec![ProofPage { technique, supposed: None, thought: Thought::Groundwork(groundwork) }]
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

#[cfg(test)]
mod tests {
    use minesweeper::generate::Puzzle;

    use super::*;

    #[test]
    fn the_mines_that_a_hint_rests_on_share_one_page() {
        let puzzle = Puzzle::parse(&["1 H - H 1", "- - 2 - -", "- - H - -"], None).unwrap();
        let pages =
            pages(&puzzle.explain(Cell::new(2, 2)).unwrap(), puzzle.size(), &Cancel::default());
        let thoughts = Vec::from_iter(pages.iter().map(|page| &page.thought));
        assert!(
            matches!(thoughts[..], [Thought::Groundwork(mines), Thought::Compare(_)] if mines.len() == 2)
        );
    }

    #[test]
    fn a_supposition_is_told_from_its_start_to_the_number_that_breaks() {
        let mut suppositions = 0;
        for seed in 0..20 {
            let mut supposed = None;
            for page in pages_of_steps(
                &Puzzle::generate(Technique::Chain, seed).steps(),
                &Cancel::default(),
            ) {
                if page.thought == Thought::Suppose {
                    supposed = page.supposed;
                    suppositions += 1;
                }
                assert_eq!(page.supposed, supposed);
                if let Thought::Broken(_) = page.thought {
                    let (cell, claim) = supposed.take().unwrap();
                    assert_eq!(page.proved(), [(cell, claim.opposite())]);
                }
            }
            assert_eq!(supposed, None);
        }
        assert!(suppositions > 5);
    }
}
