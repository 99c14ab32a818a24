//! The solver playing, slowly enough to be watched.

use std::time::{Duration, Instant};

use minesweeper::solver::Advice;
use minesweeper::{Cell, Game, Mark, Move, Tile};

use crate::session::{HintAnswer, Round};
use crate::settings::Role;
use crate::ui::board::Highlight;
use crate::ui::framework::{Context, Task};

const PACE: Duration = Duration::from_millis(110);

pub struct Autoplay {
    /// When the next move may be made.
    due: Instant,
    hint: Task<Option<HintAnswer>>,
}

impl Autoplay {
    pub fn new(now: Instant) -> Self {
        Self { due: now + PACE, hint: Task::default() }
    }

    /// Near the cursor, on a board too large to see whole, there may be nothing to do.
    pub fn is_stuck(&self) -> bool {
        matches!(self.hint.get(), Some(None))
    }

    pub fn has_failed(&self) -> bool {
        self.hint.has_failed()
    }

    pub fn update(&mut self, round: &Round, cursor: Cell, cx: &mut Context) {
        self.hint.poll();
        if self.hint.get().is_none() && !self.hint.is_pending() && !self.has_failed() {
            let question = round.hint_question(cursor);
            self.hint = cx.compute(move |_| question.answer());
        }
    }

    pub fn deadline(&self) -> Option<Instant> {
        self.hint.found().map(|_| self.due)
    }

    /// Flags the mines that the hint rests on one by one, which is easier to watch, and then
    /// opens the cell.
    pub fn take_due_moves(&mut self, game: &Game, now: Instant) -> Vec<Move> {
        let Some(hint) = self.hint.found().filter(|_| self.due <= now) else { return Vec::new() };
        self.due = now + PACE;
        if let Advice::Safe(explanation) = &hint.advice {
            for &mine in &explanation.mines {
                if game.tile(mine) != Tile::Covered(Mark::Flag) {
                    return vec![Move::Mark(mine, Mark::Flag)];
                }
            }
        }
        let moves = hint.moves();
        self.hint = Task::default();
        moves
    }

    /// The numbers that its next move rests on.
    pub fn highlights(&self) -> Vec<Highlight> {
        let mut highlights = Vec::new();
        if let Some(HintAnswer { advice: Advice::Safe(explanation), .. }) = self.hint.found() {
            for clue in explanation.steps.iter().flat_map(|step| &step.clues) {
                highlights.push(Highlight::new(clue.cell, Role::Clue));
            }
        }
        highlights
    }
}
