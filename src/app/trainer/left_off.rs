//! Where the player left a lesson or a puzzle, so that it comes back as it was.

use minesweeper::Shape;
use minesweeper::generate::Puzzle;
use serde::{Deserialize, Serialize};

use super::attempt::Attempt;
use super::demonstration::MadeMoves;
use super::lesson_run::LessonPlace;
use crate::session::Marks;

/// The history holds it as JSON, so a field may be added but never renamed. The default is the start.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct LeftOff {
    pub(super) lesson: LessonPlace,
    pub(super) moves: MadeMoves,
    pub(super) puzzle: Option<LeftPuzzle>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct LeftPuzzle {
    shape: String,
    rows: Vec<String>,
    mines_left: Option<usize>,
    marks: Marks,
    is_nudged: bool,
}

impl LeftPuzzle {
    pub fn of(attempt: &Attempt) -> Self {
        let puzzle = attempt.puzzle();
        Self {
            shape: puzzle.size().shape().name().to_owned(),
            rows: puzzle.rows(),
            mines_left: puzzle.mines_left(),
            marks: Marks(attempt.marks().clone()),
            is_nudged: attempt.is_nudged(),
        }
    }

    pub fn puzzle(&self) -> Option<Puzzle> {
        Puzzle::parse_on(Shape::from_name(&self.shape)?, &self.rows, self.mines_left).ok()
    }

    /// Makes the marks again, if the attempt is at this puzzle.
    pub fn restore(&self, attempt: &mut Attempt) {
        let size = attempt.puzzle().size();
        if attempt.puzzle().rows() != self.rows {
            return;
        }
        for (&cell, &claim) in self.marks.0.iter().filter(|&(&cell, _)| size.contains(cell)) {
            attempt.claim(cell, claim);
        }
        if self.is_nudged {
            attempt.ask_for_help();
        }
    }
}
