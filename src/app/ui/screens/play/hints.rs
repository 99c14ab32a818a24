//! A hint, told press by press: where to look, then the cell with each step to it, then the move.

use minesweeper::solver::{Advice, Deduction, Depth, Explanation, Technique};
use minesweeper::{Cell, Move, Size};

use crate::session::{HintAnswer, HintQuestion};
use crate::settings::{Action, Role};
use crate::text::{explain, steps, t};
use crate::ui::board::{BoardPane, Highlight, Walk};
use crate::ui::framework::{Canvas, Context, Task};
use crate::ui::widgets::Message;

#[derive(Default)]
pub struct HintFlow {
    finding: Task<Option<(HintAnswer, Option<Walk>)>>,
    answer: Option<HintAnswer>,
    /// The proof of a safe cell, until the player asks for it.
    proof: Option<Walk>,
    stage: HintStage,
}

#[derive(Default)]
enum HintStage {
    #[default]
    Nudge,
    Steps(Walk),
    Guess,
}

/// The step that takes the most finding.
fn hardest_step(explanation: &Explanation) -> Option<&Deduction> {
    explanation.steps.iter().max_by_key(|step| step.technique)
}

fn clues_to_look_at(advice: &Advice) -> Vec<Cell> {
    let Advice::Safe(explanation) = advice else { return Vec::new() };
    // No one step of the simplest kind shows where to begin, so all of their numbers are pointed at.
    let mut clues = Vec::new();
    match hardest_step(explanation) {
        Some(step) if step.depth > Depth::OneClue => clues.extend(&step.clues),
        _ => clues.extend(explanation.steps.iter().flat_map(|step| &step.clues)),
    }
    clues.into_iter().map(|clue| clue.cell).collect()
}

impl HintFlow {
    pub fn ask(question: HintQuestion, size: Size, cx: &mut Context) -> Self {
        let finding = cx.compute(move |cancel| {
            let answer = question.answer()?;
            let proof = match &answer.advice {
                Advice::Safe(explanation) => Walk::new(explanation, size, cancel),
                Advice::Guess(_) => None,
            };
            Some((answer, proof))
        });
        Self { finding, ..Self::default() }
    }

    pub fn is_finding(&self) -> bool {
        self.finding.is_pending()
    }

    pub fn is_shown(&self) -> bool {
        self.answer.is_some()
    }

    /// The proof, while its pages are shown.
    pub fn walk(&self) -> Option<&Walk> {
        match &self.stage {
            HintStage::Steps(walk) => Some(walk),
            HintStage::Nudge | HintStage::Guess => None,
        }
    }

    /// The technique that is being told.
    pub fn technique(&self) -> Option<Technique> {
        match (&self.stage, &self.answer.as_ref()?.advice) {
            (HintStage::Steps(walk), _) => walk.technique(),
            (_, Advice::Safe(explanation)) => hardest_step(explanation).map(|step| step.technique),
            (_, Advice::Guess(_)) => None,
        }
    }

    pub fn update(&mut self, board: &mut BoardPane, cx: &mut Context) {
        let Some(found) = self.finding.take() else { return };
        let Some((answer, proof)) = found else { return cx.tell(t!("hint-none")) };
        let clues = clues_to_look_at(&answer.advice);
        board.reveal(clues.first().copied().unwrap_or(answer.advice.cell()));
        self.proof = proof.map(|walk| walk.with_wrong_flag(answer.is_flagged).suited_to(cx));
        self.answer = Some(answer);
    }

    /// Shows more, or at the last press returns the moves to make.
    pub fn advance(&mut self, board: &mut BoardPane) -> Vec<Move> {
        let Some(answer) = &self.answer else { return Vec::new() };
        match &mut self.stage {
            HintStage::Nudge => {
                board.move_cursor(answer.advice.cell());
                self.stage = self.proof.take().map_or(HintStage::Guess, HintStage::Steps);
            }
            HintStage::Steps(walk) if !walk.is_at_end() => walk.advance(),
            HintStage::Steps(_) | HintStage::Guess => return answer.moves(),
        }
        Vec::new()
    }

    pub fn go_back(&mut self) {
        if let HintStage::Steps(walk) = &mut self.stage {
            walk.go_back();
        }
    }

    /// What the next press does.
    pub fn label(&self) -> String {
        match &self.stage {
            _ if !self.is_shown() => t!("bar-hint"),
            HintStage::Nudge => t!("bar-answer"),
            HintStage::Steps(walk) if !walk.is_at_end() => t!("bar-next-step"),
            HintStage::Steps(_) | HintStage::Guess => t!("bar-do-it"),
        }
    }

    pub fn highlights(&self) -> Vec<Highlight> {
        let Some(answer) = &self.answer else { return Vec::new() };
        match &self.stage {
            HintStage::Nudge => {
                let clues = clues_to_look_at(&answer.advice).into_iter();
                clues.map(|cell| Highlight::new(cell, Role::Clue)).collect()
            }
            HintStage::Steps(walk) => walk.highlights(),
            HintStage::Guess => vec![Highlight::guess(answer.advice.cell())],
        }
    }

    pub fn messages(&self, canvas: &Canvas) -> Vec<Message> {
        let Some(answer) = &self.answer else { return Vec::new() };
        match (&self.stage, &answer.advice) {
            (HintStage::Steps(walk), _) => walk.messages(canvas.theme),
            (HintStage::Guess, &Advice::Guess(guess)) => {
                let reason = explain::hinted_guess(answer, guess);
                vec![Message::led(Role::Accent, t!("hint-guess"), reason)]
            }
            _ => {
                let text =
                    t!("nudge", nudge = nudge(answer, canvas), key = canvas.key(Action::Hint));
                vec![Message::led(Role::Accent, t!("hint-lead"), text)]
            }
        }
    }
}

fn nudge(answer: &HintAnswer, canvas: &Canvas) -> String {
    match &answer.advice {
        Advice::Guess(_) if answer.is_exact => t!("nudge-guess"),
        Advice::Guess(_) => t!("nudge-guess-estimate"),
        Advice::Safe(_) if answer.is_flagged => t!("nudge-wrong-flag"),
        Advice::Safe(explanation) => hardest_step(explanation).map_or_else(String::new, |step| {
            let clues = clues_to_look_at(&answer.advice).len();
            if step.depth == Depth::TwoClues && !canvas.player.sees_technique_names(canvas.settings)
            {
                t!("nudge-compare")
            } else {
                steps::nudge(step.technique, clues)
            }
        }),
    }
}
