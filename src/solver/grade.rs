//! The verdicts on all the moves of a game.
//!
//! One [`Explainer`] follows the game, so a proved move costs what is near it and an undo costs what
//! it takes back. Any other move counts the whole board, for as long as the budget lasts.

use std::fmt;
use std::iter::Enumerate;

use super::analysis::Analysis;
use super::deducer::Deducer;
use super::explainer::{Explainer, Proved};
use super::forced::Forced;
use super::guess::policy::Policy;
use super::knowledge::{Checkpoint, Fact, Knowledge};
use super::position::Position;
use super::technique::{Depth, Technique};
use super::verdict::{Grade, Verdict};
use crate::{Cell, Game, Move, Step, Tile};

/// The work that the counts for one game may take, in graph edges and cells. It is some seconds.
const BUDGET: usize = 100 << 20;
/// What a search for the best guess is taken to cost.
const BEST_GUESS_WORK: usize = 1 << 18;
/// The side of the square around a move by which it is judged once the budget is spent.
const NEARBY_SIDE: usize = 13;

/// The verdict on every move that opened a cell, with its index in [`Game::steps`]. `None` past
/// 256x256.
pub fn grade(game: &Game) -> Option<Vec<(usize, Verdict)>> {
    grades(game).map(Iterator::collect)
}

/// The verdict on every move that opened a cell, as [`grade`] lists them, but each is worked out
/// only when it is asked for.
///
/// A game with very many guesses on a large board passes a fixed budget of work. From then on, a
/// move that the two simple rules do not prove is judged by the 13x13 cells around it, and its
/// verdict is not [exact](Verdict::is_exact).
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
        has_undo: game.steps().iter().any(|step| step.action == Move::Undo),
        policy: Some(Policy::default()),
        budget: BUDGET,
    })
}

/// The iterator of [`grades`].
pub struct Grades<'a> {
    /// The game as it stood before the next of the `steps`.
    replay: Game,
    steps: Enumerate<std::slice::Iter<'a, Step>>,
    explainer: Explainer,
    /// For each move that changed the board and was not undone, where the explainer stood before it.
    /// They cost a journal, so they are kept only for a game that has an undo.
    checkpoints: Vec<[Checkpoint; 3]>,
    has_undo: bool,
    /// What seeks the best guess, if that is sought. Its buffers serve the whole game.
    policy: Option<Policy<'static>>,
    /// The work that is left.
    budget: usize,
}

impl Grades<'_> {
    /// Skips the search for the best guess, which is the dearest part of grading. Where
    /// [`Verdict::better`] would be a guess it is then `None`, and [`Verdict::is_best_guess`]
    /// holds only for a guess of least risk.
    #[must_use]
    pub fn without_best_guess(self) -> Self {
        Self { policy: None, ..self }
    }

    #[cfg(test)]
    pub(super) fn with_no_budget(self) -> Self {
        Self { budget: 0, ..self }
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
        if self.has_undo {
            self.checkpoints.push(self.explainer.checkpoint());
        }
        self.replay.repeat(step);
        self.read_new_numbers();
        verdict
    }

    fn judge(&mut self, cells: &[Cell]) -> Option<Verdict> {
        let first = *cells.first()?;
        if self.replay.start().is_some() || self.replay.opened() + self.replay.mines() == 0 {
            return Some(Verdict::protected(first));
        }
        // Most moves are of this kind, and need no search and no list.
        let by_one_clue = Some(Proved { fact: Fact::Safe, depth: Depth::OneClue });
        let index = |cell: Cell| self.explainer.bare().index(cell);
        if cells.iter().all(|&cell| self.explainer.by_rules(index(cell)) == by_one_clue) {
            let technique = Some(Technique::AllSafe);
            return Some(Verdict {
                depth: Some(Depth::OneClue),
                technique,
                ..Verdict::protected(first)
            });
        }
        let indices: Vec<_> = cells.iter().copied().map(index).collect();
        let is_simple = |&at: &usize| {
            self.explainer.by_rules(at).is_some_and(|proved| proved.fact == Fact::Safe)
        };
        if self.budget == 0 && !indices.iter().all(is_simple) {
            return self.judge_nearby(cells);
        }
        let work_before = self.explainer.work();
        let verdict = Verdict::if_proved(&mut self.explainer, &indices);
        self.spend(self.explainer.work() - work_before);
        verdict.or_else(|| self.judge_unproved(&indices))
    }

    fn judge_unproved(&mut self, cells: &[usize]) -> Option<Verdict> {
        let mut deducer = Deducer::new(self.explainer.snapshot());
        deducer.complete().ok()?;
        let verdict = Verdict::unproved(&self.explainer, &deducer, cells, self.policy.as_mut())?;
        // Each cell of a chord takes a count of its own. The search is paid for even if it is
        // skipped, so that grades do not depend on it.
        let count_work = deducer.counter.work + deducer.known.states.len();
        let search_work = if deducer.known.safe.is_empty() { BEST_GUESS_WORK } else { 0 };
        self.spend(cells.len() * count_work + search_work);
        Some(verdict)
    }

    fn spend(&mut self, work: usize) {
        self.budget = self.budget.saturating_sub(work);
    }

    /// An estimate of the verdict, at a cost that does not grow with the board.
    fn judge_nearby(&self, cells: &[Cell]) -> Option<Verdict> {
        let position = Position::within(&self.replay, cells[cells.len() / 2], NEARBY_SIDE);
        let mut verdict = Verdict::in_position(&Analysis::of(&position).ok()?, cells, false)?;
        verdict.is_exact = false;
        if verdict.forced == Some(Forced::NothingSafe)
            && let Some(safe) = self.explainer.any_safe_cell()
        {
            verdict.grade = Grade::NeedlessGuess;
            verdict.forced = None;
            verdict.is_best_guess = false;
            verdict.least_risk = 0.0;
            verdict.better = Some(self.explainer.bare().cell(safe));
        }
        Some(verdict)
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
