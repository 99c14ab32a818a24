//! The explanation of the move to come.

use minesweeper::Game;
use minesweeper::solver::{Explanation, Grade, Verdict};

use crate::session::HintQuestion;
use crate::text::t;
use crate::tui::board::Walk;
use crate::tui::context::Context;
use crate::tui::task::Task;

/// It belongs to one step of the review, and goes when that does.
#[derive(Default)]
pub struct Why {
    pub step: usize,
    /// It has been asked for, perhaps before the moves were graded.
    is_wanted: bool,
    finding: Task<Option<Explanation>>,
    pub walk: Option<Walk>,
}

impl Why {
    pub fn at(step: usize) -> Self {
        Self { step, ..Self::default() }
    }

    /// Begins the explanation, turns its page, or after the last puts it away.
    pub fn press(&mut self) {
        match &mut self.walk {
            Some(walk) if !walk.is_at_end() => walk.advance(),
            Some(_) => self.walk = None,
            None => self.is_wanted = true,
        }
    }

    /// Takes the game before the move, once the moves are graded.
    pub fn update(&mut self, game: &Game, verdict: Option<&Verdict>, cx: &mut Context) {
        match self.finding.take() {
            Some(Some(explanation)) => self.walk = Some(Walk::new(&explanation)),
            Some(None) => cx.tell(t!("review-nothing-to-explain")),
            None => {}
        }
        if !std::mem::take(&mut self.is_wanted) {
            return;
        }
        let Some(verdict) = verdict.filter(|verdict| verdict.grade != Grade::ForcedGuess) else {
            return cx.tell(t!("review-nothing-to-explain"));
        };
        // A guess proves nothing about its own cell, so then the better one is explained.
        let cells: Vec<_> = [verdict.cell].into_iter().chain(verdict.better).collect();
        let question = HintQuestion::about(game, verdict.cell);
        self.finding = cx.compute(move |_| question.explain(&cells));
    }
}
