//! The explanation of the move to come.

use minesweeper::Cell;
use minesweeper::solver::Verdict;

use crate::session::{HintQuestion, Playback};
use crate::text::t;
use crate::ui::board::Walk;
use crate::ui::framework::{Context, Task};

/// An explanation belongs to one step of the review, and goes when that does.
#[derive(Default)]
pub struct Why {
    pub step: usize,
    /// The explanation has been asked for, perhaps before the moves were graded.
    is_wanted: bool,
    finding: Task<Option<Walk>>,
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

    /// To be called once the moves are graded.
    pub fn update(&mut self, playback: &Playback, verdict: Option<&Verdict>, cx: &mut Context) {
        match self.finding.take() {
            Some(Some(walk)) => self.walk = Some(walk.suited_to(cx)),
            Some(None) => cx.tell(t!("review-nothing-to-explain")),
            None => {}
        }
        if !std::mem::take(&mut self.is_wanted) {
            return;
        }
        // A guess proves nothing about its own cell, so then the better one is explained. A flag
        // has no verdict, but its cell may well be proved.
        let cells: Vec<Cell> = match verdict {
            Some(verdict) => [verdict.cell].into_iter().chain(verdict.better).collect(),
            None => vec![playback.cell_in_question()],
        };
        let question = HintQuestion::about(playback.shown(), cells[0]);
        let size = playback.shown().size();
        self.finding =
            cx.compute(move |cancel| Walk::new(&question.explain(&cells)?, size, cancel));
    }
}
