//! A hint, told in three presses: the numbers, then the cell and the reason, then the move.

use minesweeper::Move;
use minesweeper::solver::{Hint, Reason};

use crate::session::HintQuestion;
use crate::settings::{Action, Glyph, Role};
use crate::text::explain::{self, Pointing};
use crate::text::t;
use crate::tui::board::{BoardPane, Highlight};
use crate::tui::canvas::Canvas;
use crate::tui::context::Context;
use crate::tui::task::Task;
use crate::tui::widgets::footer::Message;

#[derive(Default)]
pub struct HintFlow {
    finding: Task<Option<Hint>>,
    hint: Option<Hint>,
    shows_answer: bool,
}

impl HintFlow {
    pub fn ask(question: HintQuestion, cx: &mut Context) -> Self {
        Self { finding: cx.compute(move |_| question.answer()), ..Self::default() }
    }

    pub fn is_finding(&self) -> bool {
        self.finding.is_pending()
    }

    pub fn is_shown(&self) -> bool {
        self.hint.is_some()
    }

    pub fn update(&mut self, board: &mut BoardPane, cx: &mut Context) {
        match self.finding.take() {
            Some(Some(hint)) => {
                board.reveal(hint.clues.first().copied().unwrap_or(hint.cell));
                self.hint = Some(hint);
            }
            Some(None) => cx.tell(t!("hint-none")),
            None => {}
        }
    }

    /// Shows more, or at the last press returns the moves to make.
    pub fn advance(&mut self, board: &mut BoardPane) -> Vec<Move> {
        let Some(hint) = &self.hint else { return Vec::new() };
        board.reveal(hint.cell);
        if std::mem::replace(&mut self.shows_answer, true) { hint.moves() } else { Vec::new() }
    }

    pub fn highlights(&self) -> Vec<Highlight> {
        let Some(hint) = &self.hint else { return Vec::new() };
        let clue = |&cell| Highlight::new(cell, Role::Clue);
        let (role, glyph) = match hint.reason {
            Reason::Guess(_) => (Role::Guess, Glyph::Question),
            _ if hint.is_mine => (Role::Danger, Glyph::Danger),
            _ if hint.is_flagged => (Role::WrongFlag, Glyph::WrongFlag),
            _ => (Role::Safe, Glyph::Safe),
        };
        let answer = Highlight::marked(hint.cell, role, glyph);
        hint.clues.iter().map(clue).chain(self.shows_answer.then_some(answer)).collect()
    }

    pub fn message(&self, canvas: &Canvas) -> Option<Message> {
        let hint = self.hint.as_ref()?;
        if !self.shows_answer {
            let nudge = t!("nudge", nudge = explain::nudge(hint), key = canvas.key(Action::Hint));
            return Some(Message::led(Role::Accent, t!("hint-lead"), nudge));
        }
        let role = match hint.reason {
            Reason::Guess(_) => Role::Accent,
            _ if hint.is_mine || hint.is_flagged => Role::Bad,
            _ => Role::Good,
        };
        let reason = explain::reason(hint, canvas.session.round().game(), Pointing::Highlight);
        Some(Message::led(role, explain::headline(hint), reason))
    }
}
