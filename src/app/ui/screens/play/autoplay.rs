//! The solver playing, slowly enough to be watched.

use std::time::{Duration, Instant};

use minesweeper::solver::Advice;
use minesweeper::{Cell, Game, Mark, Move, Tile};

use crate::session::HintAnswer;
use crate::settings::Role;
use crate::ui::board::Highlight;
use crate::ui::framework::{Context, Task};

const PACE: Duration = Duration::from_millis(110);

pub struct Autoplay {
    /// When it may next move.
    due: Instant,
    finding: Task<Option<HintAnswer>>,
    next: Option<HintAnswer>,
    /// Near the cursor, on a board too large to see whole, there may be nothing to do.
    is_stuck: bool,
}

impl Autoplay {
    pub fn new(now: Instant) -> Self {
        Self { due: now + PACE, finding: Task::default(), next: None, is_stuck: false }
    }

    pub fn is_stuck(&self) -> bool {
        self.is_stuck
    }

    pub fn update(&mut self, cursor: Cell, cx: &mut Context) {
        if let Some(found) = self.finding.take() {
            self.is_stuck = found.is_none();
            self.next = found;
        }
        if self.next.is_none() && !self.finding.is_pending() && !self.is_stuck {
            let question = cx.session.round().hint_question(cursor);
            self.finding = cx.compute(move |_| question.answer());
        }
    }

    pub fn deadline(&self) -> Option<Instant> {
        self.next.as_ref().map(|_| self.due)
    }

    /// It flags the mines that its hint rests on one by one, which is easier to watch, and then
    /// opens the cell.
    pub fn take_due_moves(&mut self, game: &Game, now: Instant) -> Vec<Move> {
        let Some(hint) = self.next.take_if(|_| self.due <= now) else { return Vec::new() };
        self.due = now + PACE;
        if let Advice::Safe(explanation) = &hint.advice {
            for &mine in &explanation.mines {
                if game.tile(mine) != Tile::Covered(Mark::Flag) {
                    self.next = Some(hint);
                    return vec![Move::Mark(mine, Mark::Flag)];
                }
            }
        }
        hint.moves()
    }

    /// The numbers that its next move rests on.
    pub fn highlights(&self) -> Vec<Highlight> {
        let mut highlights = Vec::new();
        if let Some(HintAnswer { advice: Advice::Safe(explanation), .. }) = &self.next {
            for clue in explanation.steps.iter().flat_map(|step| &step.clues) {
                highlights.push(Highlight::new(clue.cell, Role::Clue));
            }
        }
        highlights
    }
}
