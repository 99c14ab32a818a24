//! Why one cell is safe or a mine, and the hint that leads to a cell that can be opened.

use rustc_hash::FxHashSet;

use super::analysis::{Analysis, Guess};
use super::deduction::Deduction;
use super::explainer::{Explainer, Proved};
use super::knowledge::{Fact, Knowledge};
use super::proof::Effort;
use super::technique::{Depth, Technique};
use crate::Cell;

/// How many of the nearest safe cells a hint compares for the shortest explanation.
const CANDIDATES: usize = 12;
/// How many safe cells a hint compares where they take the mine count, whose explanations span the
/// board and are much alike.
const MINE_COUNT_CANDIDATES: usize = 4;

/// Why a cell is safe, or a mine.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Explanation {
    /// The cell that is explained.
    pub cell: Cell,
    /// Whether the cell is a mine, and not safe.
    pub is_mine: bool,
    /// What it takes to prove the cell, flags aside.
    pub depth: Depth,
    /// The hardest step that the cell rests on, flags aside.
    pub technique: Technique,
    /// The steps that the cell rests on, in order, less those that only lead to flagged mines.
    /// There is at least one, and the last proves the cell.
    pub steps: Vec<Deduction>,
    /// The mines that some step takes as known, row by row. Each is flagged, or is proved by an
    /// earlier step.
    pub mines: Vec<Cell>,
}

/// A hint that leads to a cell that can be opened.
#[derive(Clone, Debug, PartialEq)]
pub enum Advice {
    /// A safe cell, and why it is.
    Safe(Explanation),
    /// No cell is proved safe, and this is the best guess.
    Guess(Guess),
}

impl Advice {
    /// The cell to open. The player may have flagged it.
    pub fn cell(&self) -> Cell {
        match self {
            Self::Safe(explanation) => explanation.cell,
            Self::Guess(guess) => guess.cell,
        }
    }
}

impl Analysis {
    /// Why a covered cell is safe or a mine, if it is proved. The player's `flags` only spare the
    /// steps to mines that they rightly mark. Each call reads the whole position once.
    pub fn explain(&self, cell: Cell, flags: &[Cell]) -> Option<Explanation> {
        let known = &self.deducer.known;
        let at =
            known.find(cell).filter(|&at| matches!(known.fact(at), Fact::Safe | Fact::Mine))?;
        let mut explainer = self.explainer()?;
        let proved = explainer.prove(&[at])[0]?;
        Explanation::of(&mut explainer, at, proved, &indices(known, flags))
    }

    /// A safe cell with its explanation, or else the best guess. `None` if only mines are covered.
    ///
    /// A safe cell under one of the player's `flags` comes first, since it misleads all else that
    /// they do. Then comes the least depth, and then, among the cells nearest to `cursor`, the
    /// explanation that is easiest to read: comparisons before suppositions, then the fewest
    /// clues, and then the nearest together.
    pub fn advice(&self, flags: &[Cell], cursor: Cell) -> Option<Advice> {
        let known = &self.deducer.known;
        if known.safe.is_empty() {
            return self.best_guess().map(Advice::Guess);
        }
        let flagged = indices(known, flags);
        let mut cells = known.safe.clone();
        if cells.iter().any(|at| flagged.contains(at)) {
            cells.retain(|at| flagged.contains(at));
        }
        let mut explainer = self.explainer()?;
        if cells.iter().any(|&at| explainer.by_rules(at).is_some()) {
            cells.retain(|&at| explainer.by_rules(at).is_some());
        }
        let proved = explainer.prove(&cells);
        let easiest = proved.iter().flatten().copied().min_by_key(|proved| proved.depth)?;
        let cells = cells.into_iter().zip(proved).filter(|&(_, proved)| proved == Some(easiest));
        let mut cells: Vec<_> = cells.map(|(at, _)| at).collect();
        cells.sort_by_cached_key(|&at| (known.cell(at).distance_squared(cursor), at));
        let is_mine_count = easiest.depth == Depth::MineCount;
        cells.truncate(if is_mine_count { MINE_COUNT_CANDIDATES } else { CANDIDATES });
        let explanations = cells
            .into_iter()
            .filter_map(|at| Explanation::of(&mut explainer, at, easiest, &flagged));
        easiest_to_read(explanations.collect()).map(Advice::Safe)
    }

    /// An explainer for the position. It is always `Some`, since the position was found to be
    /// possible.
    pub(super) fn explainer(&self) -> Option<Explainer> {
        Explainer::new(Knowledge::of(&self.position), Depth::MineCount).ok()
    }
}

impl Explanation {
    pub(crate) fn of(
        explainer: &mut Explainer,
        at: usize,
        proved: Proved,
        flagged: &FxHashSet<usize>,
    ) -> Option<Self> {
        let derivation = explainer.derive(at, proved.depth, flagged)?;
        Some(Self {
            cell: explainer.bare().cell(at),
            is_mine: proved.fact == Fact::Mine,
            depth: proved.depth,
            technique: derivation.technique,
            steps: derivation.steps,
            mines: derivation.mines,
        })
    }

    fn clue_count(&self) -> usize {
        self.steps.iter().map(|step| step.clues.len()).sum()
    }

    fn least_effort(&self) -> Effort {
        self.steps.iter().map(|step| Effort::at_least(step.clues.len())).sum()
    }

    fn effort(&self) -> Effort {
        let of_step = |step: &Deduction| {
            if step.technique < Technique::ThreeClues {
                return Effort::at_least(step.clues.len());
            }
            let is_last = step.safe.contains(&self.cell);
            let proof = if is_last { step.proof_of(&[self.cell]) } else { step.proof() };
            proof.map_or(Effort::UNPROVED, |proof| Effort::of(&proof.links))
        };
        self.steps.iter().map(of_step).sum()
    }
}

/// Proofs are slow to find, so an explanation is passed over if its clues alone make it too long.
fn easiest_to_read(mut explanations: Vec<Explanation>) -> Option<Explanation> {
    explanations.sort_by_key(|found| (found.clue_count(), found.technique));
    let mut easiest: Option<(Effort, Explanation)> = None;
    for found in explanations {
        if easiest.as_ref().is_some_and(|(effort, _)| *effort < found.least_effort()) {
            continue;
        }
        let effort = found.effort();
        if easiest.as_ref().is_none_or(|(least, _)| effort < *least) {
            easiest = Some((effort, found));
        }
    }
    easiest.map(|(_, explanation)| explanation)
}

fn indices(known: &Knowledge, cells: &[Cell]) -> FxHashSet<usize> {
    cells.iter().filter_map(|&cell| known.find(cell)).collect()
}
