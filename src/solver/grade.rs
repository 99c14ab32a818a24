//! The verdicts on all the moves of a game.
//!
//! One [`Prover`] follows the game, so a proved move costs what is near it and an undo costs what
//! it takes back.

use std::fmt;
use std::iter::Enumerate;

use super::deducer::Deducer;
use super::knowledge::{Checkpoint, Fact, Knowledge};
use super::prover::Prover;
use super::technique::Depth;
use super::verdict::Verdict;
use crate::{Cell, Game, Layout, Mark, Move, Step};

/// The verdict on every move that opened a cell, with its index in [`Game::steps`]. `None` past
/// 256x256.
pub fn grade(game: &Game) -> Option<Vec<(usize, Verdict)>> {
    grades(game).map(Iterator::collect)
}

/// The same as [`grade`], but each verdict is worked out only when it is asked for.
pub fn grades(game: &Game) -> Option<Grades<'_>> {
    let size = game.size();
    if !size.is_analysable() {
        return None;
    }
    Some(Grades {
        game,
        steps: game.steps().iter().enumerate(),
        prover: Prover::new(Knowledge::all_covered(size, game.mines()), Depth::MineCount).ok()?,
        flagged: vec![false; size.area()],
        standing: Vec::new(),
        seeks_best_guess: true,
    })
}

/// The iterator of [`grades`].
pub struct Grades<'a> {
    game: &'a Game,
    steps: Enumerate<std::slice::Iter<'a, Step>>,
    prover: Prover,
    flagged: Vec<bool>,
    /// How to take back each move that changed the board and was not undone.
    standing: Vec<Undo>,
    seeks_best_guess: bool,
}

enum Undo {
    Opening([Checkpoint; 3]),
    Mark { index: usize, was_flagged: bool },
}

impl Grades<'_> {
    /// Skips the search for the best guess, which is the dearest part of grading. Where
    /// [`Verdict::better`] would be a guess it is then `None`, and [`Verdict::is_best_guess`]
    /// holds only for a guess of least risk.
    #[must_use]
    pub fn without_best_guess(self) -> Self {
        Self { seeks_best_guess: false, ..self }
    }

    fn index(&self, cell: Cell) -> usize {
        self.prover.bare().index(cell)
    }

    fn can_open(&self, cell: Cell) -> bool {
        self.prover.bare().fact(self.index(cell)) == Fact::Unknown
            && !self.flagged[self.game.size().index(cell)]
    }

    /// Plays a move that changed the board, and judges it if it opened cells.
    fn play(&mut self, action: Move) -> Option<Verdict> {
        let size = self.game.size();
        let cells = match action {
            Move::Open(cell) => vec![cell],
            Move::Chord(cell) => {
                size.neighbours(cell).filter(|&near| self.can_open(near)).collect()
            }
            Move::Mark(cell, mark) => {
                let index = size.index(cell);
                self.standing.push(Undo::Mark { index, was_flagged: self.flagged[index] });
                self.flagged[index] = mark == Mark::Flag;
                return None;
            }
            Move::Undo => {
                match self.standing.pop()? {
                    Undo::Opening(checkpoints) => self.prover.roll_back(checkpoints),
                    Undo::Mark { index, was_flagged } => self.flagged[index] = was_flagged,
                }
                return None;
            }
            Move::Miss(_) => return None,
        };
        let layout = self.game.layout()?;
        let verdict = self.judge(layout, &cells);
        self.standing.push(Undo::Opening(self.prover.checkpoint()));
        self.open(layout, cells);
        verdict
    }

    fn judge(&mut self, layout: &Layout, cells: &[Cell]) -> Option<Verdict> {
        let is_first = self.prover.bare().unknown == layout.size().area();
        if is_first && (layout.start().is_some() || layout.mines() == 0) {
            return cells.first().copied().map(Verdict::protected);
        }
        let cells: Vec<_> = cells.iter().map(|&cell| self.index(cell)).collect();
        Verdict::if_proved(&mut self.prover, &cells).or_else(|| {
            let mut deducer = Deducer::new(self.prover.snapshot());
            deducer.complete().ok()?;
            Verdict::unproved(&self.prover, &deducer, &cells, self.seeks_best_guess)
        })
    }

    /// Opens the safe ones among `cells`, with their cascades.
    fn open(&mut self, layout: &Layout, mut cells: Vec<Cell>) {
        while let Some(cell) = cells.pop() {
            let number = layout.grid()[layout.size().index(cell)];
            if number == Layout::MINE || !self.can_open(cell) {
                continue;
            }
            self.prover.open(self.index(cell), number);
            if number == 0 {
                cells.extend(layout.size().neighbours(cell));
            }
        }
        let caught_up = self.prover.catch_up();
        debug_assert!(caught_up.is_ok(), "the numbers of one layout cannot contradict each other");
    }
}

impl Iterator for Grades<'_> {
    type Item = (usize, Verdict);

    fn next(&mut self) -> Option<Self::Item> {
        while let Some((index, step)) = self.steps.next() {
            if step.changed
                && let Some(verdict) = self.play(step.action)
            {
                return Some((index, verdict));
            }
        }
        None
    }
}

impl fmt::Debug for Grades<'_> {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Grades").field("steps_left", &self.steps.len()).finish_non_exhaustive()
    }
}
