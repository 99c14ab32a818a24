//! The solver playing, slowly enough to be watched.

use std::time::{Duration, Instant};

use minesweeper::solver::Hint;
use minesweeper::{Cell, Move};

use crate::settings::Role;
use crate::tui::board::Highlight;
use crate::tui::context::Context;
use crate::tui::task::Task;

const PACE: Duration = Duration::from_millis(110);

pub struct Autoplay {
    /// When it may next move.
    due: Instant,
    finding: Task<Option<Hint>>,
    next: Option<Hint>,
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
            self.finding = cx.compute(move |_| question.next_move());
        }
    }

    pub fn deadline(&self) -> Option<Instant> {
        self.next.as_ref().map(|_| self.due)
    }

    pub fn take_due_moves(&mut self, now: Instant) -> Vec<Move> {
        let Some(hint) = self.next.take_if(|_| self.due <= now) else { return Vec::new() };
        self.due = now + PACE;
        hint.moves()
    }

    /// The numbers that its next move rests on.
    pub fn highlights(&self) -> Vec<Highlight> {
        let clues = self.next.iter().flat_map(|hint| &hint.clues);
        clues.map(|&cell| Highlight::new(cell, Role::Clue)).collect()
    }
}
