//! The verdicts on all the moves of a game.
//!
//! One [`Explainer`] follows the game, so a proved move costs what is near it and an undo costs what
//! it takes back.

use std::fmt;
use std::iter::Enumerate;

use super::deducer::Deducer;
use super::explainer::Explainer;
use super::knowledge::{Checkpoint, Knowledge};
use super::technique::Depth;
use super::verdict::Verdict;
use crate::{Cell, Game, Move, Step, Tile};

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
        replay: game.rewound(0),
        steps: game.steps().iter().enumerate(),
        explainer: Explainer::new(Knowledge::all_covered(size, game.mines()), Depth::MineCount)
            .ok()?,
        checkpoints: Vec::new(),
        seeks_best_guess: true,
    })
}

/// The iterator of [`grades`].
pub struct Grades<'a> {
    /// The game as it stood before the next of the `steps`.
    replay: Game,
    steps: Enumerate<std::slice::Iter<'a, Step>>,
    explainer: Explainer,
    /// For each move that changed the board and was not undone, where the explainer stood before it.
    checkpoints: Vec<[Checkpoint; 3]>,
    seeks_best_guess: bool,
}

impl Grades<'_> {
    /// Skips the search for the best guess, which is the dearest part of grading. Where
    /// [`Verdict::better`] would be a guess it is then `None`, and [`Verdict::is_best_guess`]
    /// holds only for a guess of least risk.
    #[must_use]
    pub fn without_best_guess(self) -> Self {
        Self { seeks_best_guess: false, ..self }
    }

    /// Plays a step, and judges it if it opens cells.
    fn play(&mut self, step: &Step) -> Option<Verdict> {
        if !step.changed {
            return None;
        }
        if step.action == Move::Undo {
            self.replay.repeat(step);
            self.explainer.roll_back(self.checkpoints.pop()?);
            return None;
        }
        let verdict = self.judge(&self.replay.targets(step.action));
        self.checkpoints.push(self.explainer.checkpoint());
        self.replay.repeat(step);
        self.read_new_numbers();
        verdict
    }

    fn judge(&mut self, cells: &[Cell]) -> Option<Verdict> {
        let first = *cells.first()?;
        if self.replay.start().is_some() || self.replay.opened() + self.replay.mines() == 0 {
            return Some(Verdict::protected(first));
        }
        let cells: Vec<_> = cells.iter().map(|&cell| self.explainer.bare().index(cell)).collect();
        Verdict::if_proved(&mut self.explainer, &cells).or_else(|| {
            let mut deducer = Deducer::new(self.explainer.snapshot());
            deducer.complete().ok()?;
            Verdict::unproved(&self.explainer, &deducer, &cells, self.seeks_best_guess)
        })
    }

    /// Tells the explainer the numbers that the last move showed.
    fn read_new_numbers(&mut self) {
        for cell in self.replay.last_opened() {
            if let Tile::Open(number) = self.replay.tile(cell) {
                self.explainer.open(self.explainer.bare().index(cell), number);
            }
        }
        let caught_up = self.explainer.catch_up();
        debug_assert!(caught_up.is_ok(), "a layout fits its own numbers");
    }
}

impl Iterator for Grades<'_> {
    type Item = (usize, Verdict);

    fn next(&mut self) -> Option<Self::Item> {
        while let Some((index, step)) = self.steps.next() {
            if let Some(verdict) = self.play(step) {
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
