//! A diagram together with its answer.

use rustc_hash::FxHashSet;

use super::diagram::{Diagram, PuzzleError, PuzzleTile};
use super::rating;
use crate::solver::deducer::Deducer;
use crate::solver::explainer::Explainer;
use crate::solver::knowledge::Fact;
use crate::solver::{Deduction, Depth, Explanation, Technique};
use crate::{Cell, Shape, Size};

/// A small position with a wall around it, in which the task is to mark all that can be proved.
/// A puzzle holds no layout, so only proof can solve it.
///
/// ```
/// use minesweeper::Cell;
/// use minesweeper::generate::Puzzle;
/// use minesweeper::solver::Technique;
///
/// let puzzle = Puzzle::parse(&["HHH", "11-"], None)?;
/// assert_eq!(puzzle.technique(), Some(Technique::OneOne));
/// assert_eq!(puzzle.safe(), [Cell::new(0, 2)]);
/// assert_eq!(Puzzle::generate(Technique::Hole, 7).technique(), Some(Technique::Hole));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    diagram: Diagram,
    steps: Vec<Deduction>,
    safe: Vec<Cell>,
    mined: Vec<Cell>,
    technique: Option<Technique>,
    rating: u32,
}

impl Puzzle {
    /// Reads up to 24x14 cells from rows of digits, `H`, `F` and `-`, which spaces may separate.
    /// `mines_left` counts the mines among the `H`. It may be that nothing can be proved.
    pub fn parse(rows: &[impl AsRef<str>], mines_left: Option<usize>) -> Result<Self, PuzzleError> {
        Self::parse_on(Shape::Square, rows, mines_left)
    }

    /// Reads a puzzle of any shape, from the rows and the count that [`parse`](Self::parse) takes.
    pub fn parse_on(
        shape: Shape,
        rows: &[impl AsRef<str>],
        mines_left: Option<usize>,
    ) -> Result<Self, PuzzleError> {
        Diagram::parse(shape, rows, mines_left).map(Self::solve)
    }

    /// Works out the answer to a diagram that some layout fits.
    pub(super) fn solve(diagram: Diagram) -> Self {
        let steps: Vec<_> = diagram.steps().collect();
        let mut safe: Vec<_> = steps.iter().flat_map(|step| &step.safe).copied().collect();
        let mut mined: Vec<_> = steps.iter().flat_map(|step| &step.mined).copied().collect();
        safe.sort_unstable();
        mined.sort_unstable();
        // Steps take the two halves of the one-clue rule in any order, so the first may not be it.
        let mut known = diagram.knowledge();
        let mut clues = known.live_clues().into_iter();
        let technique = if clues.any(|clue| known.one_clue_fact(clue) == Some(Fact::Mine)) {
            Some(Technique::AllMines)
        } else {
            steps.first().map(|step| step.technique)
        };
        let rating = rating::estimate(&diagram, &steps);
        Self { diagram, steps, safe, mined, technique, rating }
    }

    /// The puzzle's rows, as [`parse`](Self::parse) reads them.
    pub fn rows(&self) -> Vec<String> {
        self.diagram.rows()
    }

    /// The puzzle's width and height.
    pub fn size(&self) -> Size {
        self.diagram.size
    }

    /// What a cell shows. Beyond the edge all is [`PuzzleTile::Blank`], which is what a wall means.
    pub fn tile(&self, cell: Cell) -> PuzzleTile {
        if self.size().contains(cell) { self.diagram.tile(cell) } else { PuzzleTile::Blank }
    }

    /// The mines among the covered cells, if the puzzle tells.
    pub fn mines_left(&self) -> Option<usize> {
        self.diagram.mines_left
    }

    /// Every covered cell that is proved safe, row by row.
    pub fn safe(&self) -> &[Cell] {
        &self.safe
    }

    /// Every covered cell that is proved to be a mine, row by row.
    pub fn mined(&self) -> &[Cell] {
        &self.mined
    }

    /// The easiest step that can be taken at once. `None` if nothing can be proved, which happens
    /// only in a puzzle that was parsed.
    pub fn technique(&self) -> Option<Technique> {
        self.technique
    }

    /// The hardest technique that a player meets in its steps or in the explanation of any cell.
    /// A pattern that shows only after mines are taken off takes [`Technique::Reduction`] too.
    pub fn hardest_technique(&self) -> Option<Technique> {
        let explanations =
            self.safe.iter().chain(&self.mined).filter_map(|&cell| self.explain(cell));
        let steps = explanations.flat_map(|explanation| explanation.steps).chain(self.steps());
        let needed_for = |step: Deduction| {
            let is_disguised = step.technique > Technique::AllSafe
                && step.clues.iter().any(|clue| clue.need < clue.number);
            if is_disguised { step.technique.max(Technique::Reduction) } else { step.technique }
        };
        steps.map(needed_for).max()
    }

    /// The few cells that are the puzzle's point, row by row: those that the first link of its
    /// hardest step proves. The other cells lead up to them or follow from them. It is empty only
    /// if nothing can be proved.
    pub fn point(&self) -> Vec<Cell> {
        let Some(step) = self.steps.iter().rev().max_by_key(|step| step.technique) else {
            return Vec::new();
        };
        let first_link = step.proof().and_then(|proof| proof.links.into_iter().next());
        let mut cells = match first_link {
            Some(link) => link.proved().into_iter().map(|(cell, _)| cell).collect(),
            None => [&step.safe[..], &step.mined[..]].concat(),
        };
        cells.sort_unstable();
        cells
    }

    /// The depth of the easiest cell, wherever there is a technique.
    pub fn depth(&self) -> Option<Depth> {
        self.steps.first().map(|step| step.depth)
    }

    /// An estimate of the puzzle's difficulty on the Glicko scale, from 500 to 2600. It comes from
    /// the hardest step, the number of steps and clues, and the numbers that only distract.
    pub fn rating(&self) -> u32 {
        self.rating
    }

    /// About the mean rating of the puzzles that are generated for a technique.
    pub fn typical_rating(technique: Technique) -> u32 {
        rating::typical(technique)
    }

    /// The whole solution, as [`Analysis::steps`](crate::solver::Analysis::steps) tells it.
    pub fn steps(&self) -> Vec<Deduction> {
        self.steps.clone()
    }

    /// Why a covered cell is safe or a mine, if it is proved.
    pub fn explain(&self, cell: Cell) -> Option<Explanation> {
        if !self.proves(cell) {
            return None;
        }
        let mut explainer =
            Explainer::new(self.diagram.knowledge(), self.diagram.deepest()).ok()?;
        let at = explainer.bare().index(cell);
        let proved = explainer.prove(&[at])[0]?;
        Explanation::of(&mut explainer, at, proved, &FxHashSet::default())
    }

    /// The covered cells that are mines, row by row, in a layout that fits all that is shown and
    /// in which a covered cell is as asked. `None` if it is proved otherwise, or is not covered.
    pub fn counterexample(&self, cell: Cell, is_mine: bool) -> Option<Vec<Cell>> {
        let ruled_out = if is_mine { &self.safe } else { &self.mined };
        let is_possible = self.tile(cell) == PuzzleTile::Covered && !ruled_out.contains(&cell);
        if is_possible { self.diagram.layout_with(cell, is_mine) } else { None }
    }

    /// The chance that a covered cell is a mine. Only a puzzle that tells the count of mines has
    /// odds.
    pub fn risk(&self, cell: Cell) -> Option<f64> {
        if self.mines_left().is_none() || self.tile(cell) != PuzzleTile::Covered {
            return None;
        }
        let mut deducer = Deducer::new(self.diagram.knowledge());
        deducer.complete().ok()?;
        Some(deducer.risk(deducer.known.index(cell)))
    }

    /// A copy of the puzzle, with the same rating, in one of eight orientations. Bit 0 swaps left
    /// and right, bit 1 top and bottom, and bit 2 then rows and columns, unless that would make it
    /// more than 14 rows high. Higher bits are ignored.
    #[must_use]
    pub fn turned(&self, orientation: u8) -> Self {
        Self { rating: self.rating, ..Self::solve(self.diagram.turned(orientation)) }
    }

    pub(super) fn diagram(&self) -> &Diagram {
        &self.diagram
    }

    pub(super) fn proves(&self, cell: Cell) -> bool {
        self.safe.contains(&cell) || self.mined.contains(&cell)
    }

    pub(super) fn answer_count(&self) -> usize {
        self.safe.len() + self.mined.len()
    }
}
