//! Stripping a puzzle down to its pattern, for a learner who has not seen it before.

use super::diagram::{Diagram, PuzzleTile};
use super::framing::Frame;
use super::solved::Puzzle;
use crate::solver::Technique;

const MOST_NUMBERS: usize = 4;
const MOST_COVERED: usize = 8;
const LONGEST_SIDE: usize = 7;
const MOST_LINKS: usize = 2;

/// A puzzle of the same technique with nothing to spare, if that is small and has a plain proof.
pub(super) fn bare(puzzle: &Puzzle) -> Option<Puzzle> {
    let technique = puzzle.technique()?;
    let mut diagram = puzzle.diagram().clone();
    if !matches!(technique, Technique::AllSafe | Technique::Reduction) {
        take_off_given_mines(&mut diagram);
    }
    // Without its mines an easier step may come first.
    if !shows(&Puzzle::solve(diagram.clone()), technique) {
        return None;
    }
    for cell in diagram.size.cells() {
        if matches!(diagram.tile(cell), PuzzleTile::Number(_)) {
            let mut plainer = diagram.clone();
            plainer.set(cell, PuzzleTile::Blank);
            if shows(&Puzzle::solve(plainer.clone()), technique) {
                diagram = plainer;
            }
        }
    }
    let puzzle = Puzzle::solve(cropped(diagram)?);
    let proof = puzzle.steps().first()?.proof()?;
    let is_plain = shows(&puzzle, technique)
        && puzzle.diagram().live_clue_count() <= MOST_NUMBERS
        && puzzle.diagram().cells_with(PuzzleTile::Covered).count() <= MOST_COVERED
        && puzzle.size().width().max(puzzle.size().height()) <= LONGEST_SIDE
        && proof.link_count() <= MOST_LINKS
        && !proof.has_supposition();
    is_plain.then_some(puzzle)
}

/// Whether a puzzle begins with a technique, on some number, and has a cell to open if it can.
fn shows(puzzle: &Puzzle, technique: Technique) -> bool {
    puzzle.technique() == Some(technique)
        && puzzle.steps().first().is_some_and(|step| !step.clues.is_empty())
        && (technique == Technique::AllMines || !puzzle.safe().is_empty())
}

/// Makes each number show its need.
fn take_off_given_mines(diagram: &mut Diagram) {
    let mines: Vec<_> = diagram.cells_with(PuzzleTile::GivenMine).collect();
    for mine in mines {
        diagram.set(mine, PuzzleTile::Blank);
        for near in diagram.size.neighbours(mine) {
            if let PuzzleTile::Number(number) = diagram.tile(near) {
                diagram.set(near, PuzzleTile::Number(number - 1));
            }
        }
    }
}

/// Only the cells that a number, or the count of mines, bears on.
fn cropped(mut diagram: Diagram) -> Option<Diagram> {
    let has_count = diagram.mines_left.is_some();
    let is_number = |diagram: &Diagram, cell| matches!(diagram.tile(cell), PuzzleTile::Number(_));
    let mut centres = Vec::new();
    for cell in diagram.size.cells() {
        if is_number(&diagram, cell) || (has_count && diagram.tile(cell) == PuzzleTile::Covered) {
            centres.push(cell);
        } else if !diagram.size.neighbours(cell).any(|near| is_number(&diagram, near)) {
            diagram.set(cell, PuzzleTile::Blank);
        }
    }
    let known = diagram.knowledge();
    let centres: Vec<_> = centres.into_iter().map(|cell| known.index(cell)).collect();
    Some(Frame::around(&known, &centres)?.diagram(&known, has_count))
}
