//! The puzzle about one cell of a position.

use super::diagram::PuzzleTile;
use super::framing::{Frame, MOST_ANSWERS, number_to_hide, unknown_cells_and_clues};
use super::solved::Puzzle;
use crate::solver::knowledge::{Fact, Knowledge};
use crate::solver::{Analysis, Deduction, Depth, Explanation, Position, Technique};
use crate::{Cell, Size};

/// The least that is shown around the steps that matter.
const SMALLEST_CUT: Size = Size::known(9, 7);

impl Puzzle {
    /// The part of a position that proves the cell `around`, or if that is not proved, the safe cell
    /// nearest to it. It begins at the hardest step, and what leads up to that is given.
    ///
    /// `None` if there is no such cell, or the puzzle would be larger than 24x14, ask for more than
    /// 10 cells, or have no safe cell though it takes more than `all-mines`.
    pub fn cut(position: &Position, around: Cell) -> Option<Self> {
        Self::cut_with_corner(position, around).map(|(puzzle, _)| puzzle)
    }

    /// The puzzle that [`cut`](Self::cut) gives, with the cell of the board that is its top left.
    pub(super) fn cut_with_corner(position: &Position, around: Cell) -> Option<(Self, Cell)> {
        // A puzzle has walls, so where edges join, they are first moved away from the cell.
        let size = position.size();
        let Some(centred) = position.centred_on(around) else {
            return Self::cut_as_it_lies(position, around);
        };
        let (puzzle, corner) = Self::cut_as_it_lies(&centred, size.centre())?;
        Some((puzzle, size.turned(corner, size.centre(), around)))
    }

    fn cut_as_it_lies(position: &Position, around: Cell) -> Option<(Self, Cell)> {
        let analysis = Analysis::of(position).ok()?;
        let explanation = analysis.explain(around, &[]).or_else(|| {
            let nearest = analysis.safe().min_by_key(|cell| cell.distance_squared(around))?;
            analysis.explain(nearest, &[])
        })?;
        let steps = &explanation.steps;
        // The steps of one clue are all as easy, so only the last is of interest.
        let hardest = match explanation.depth {
            Depth::OneClue => steps.len() - 1,
            _ => steps.iter().rposition(|step| step.technique == explanation.technique)?,
        };
        let mut known = with_easier_cells_given(position, &analysis, &explanation);
        // Where the way from the hardest step to the cell is too long, more of it is given.
        for (index, step) in steps.iter().enumerate() {
            if index >= hardest
                && let Some(puzzle) = frame_steps(&known, &steps[index..], explanation.cell)
            {
                return Some(puzzle);
            }
            give(&mut known, &step.safe, Fact::Safe);
            give(&mut known, &step.mined, Fact::Mine);
        }
        None
    }
}

/// The position with every cell of a lesser depth settled. One clue has no lesser depth, and is
/// given the mines that a player would have flagged on the way.
fn with_easier_cells_given(
    position: &Position,
    analysis: &Analysis,
    explanation: &Explanation,
) -> Knowledge {
    let mut known = Knowledge::of(position);
    let is_easier = |step: &Deduction| step.depth < explanation.depth.max(Depth::TwoClues);
    for step in analysis.steps().take_while(is_easier) {
        if step.depth < explanation.depth {
            give(&mut known, &step.safe, Fact::Safe);
        }
        if !step.mined.contains(&explanation.cell) {
            give(&mut known, &step.mined, Fact::Mine);
        }
    }
    known
}

fn give(known: &mut Knowledge, cells: &[Cell], fact: Fact) {
    for &cell in cells {
        if let Some(at) = known.find(cell).filter(|&at| known.fact(at) == Fact::Unknown) {
            known.settle(at, fact);
        }
    }
}

/// A puzzle in which these steps lead to the `goal`, and its corner on the board.
fn frame_steps(known: &Knowledge, steps: &[Deduction], goal: Cell) -> Option<(Puzzle, Cell)> {
    let technique = steps.iter().map(|step| step.technique).max()?;
    let has_count = technique == Technique::MineCount;
    if has_count && known.beyond > 0 {
        return None;
    }
    let clues = steps.iter().flat_map(|step| &step.clues);
    let clues: Vec<_> = clues.filter_map(|clue| known.find(clue.cell)).collect();
    let mut shown = if has_count { unknown_cells_and_clues(known) } else { Vec::new() };
    shown.extend(&clues);
    let frame = Frame::around(known, &shown)?
        .grown(SMALLEST_CUT, known.grid.window.sides, |added| added / 2)
        .in_step_with_the_rows(known)?;
    let keep: Vec<_> = clues.iter().map(|&at| frame.place(known, at)).collect();
    let mut diagram = frame.diagram(known, has_count);
    diagram.check().ok()?;
    while let Some(cell) = number_to_hide(&diagram, technique, &keep) {
        diagram.set(cell, PuzzleTile::Blank);
    }
    let puzzle = Puzzle::solve(diagram);
    let is_good = puzzle.proves(frame.place(known, known.find(goal)?))
        && puzzle.answer_count() <= MOST_ANSWERS
        && (puzzle.technique() == Some(Technique::AllMines) || !puzzle.safe().is_empty());
    is_good.then(|| (puzzle, frame.corner(known)))
}
