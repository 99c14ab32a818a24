//! What there was to be seen while the player waited.

use minesweeper::Cell;
use minesweeper::solver::{Advice, Analysis, Position, Technique};

use crate::coach::{Pause, Summary};
use crate::session::Playback;
use crate::settings::{Glyph, Role};
use crate::text::{names, numbers, t};
use crate::ui::board::Highlight;
use crate::ui::framework::{Canvas, Context, Task};
use crate::ui::widgets::Message;

/// What was in sight at one step of the review.
#[derive(Default)]
pub struct AtAPause {
    step: Option<usize>,
    sight: Task<Option<Sight>>,
}

struct Sight {
    wait_ms: u64,
    safe: Vec<Cell>,
    /// The easiest of those near the last click, with what proves it.
    easiest: Option<(Cell, Technique)>,
}

impl AtAPause {
    pub fn follow(&mut self, playback: &Playback, summary: &Summary, cx: &mut Context) {
        self.sight.poll();
        let step = playback.step_index();
        let pause =
            summary.long_pauses().find(|pause| pause.step == step && !playback.is_playing());
        if self.step == pause.map(|pause| pause.step) {
            return;
        }
        *self = Self::default();
        let Some(&Pause { length_ms: wait_ms, .. }) = pause else { return };
        let steps = playback.shown().steps().iter();
        let last =
            steps.rev().find_map(|step| step.action.cell()).unwrap_or(playback.cell_in_question());
        let position = Position::near(playback.shown(), last);
        self.step = Some(step);
        self.sight = cx.compute(move |_| {
            let analysis = Analysis::of(&position).ok()?;
            let easiest = match analysis.advice(&[], last)? {
                Advice::Safe(explanation) => Some((explanation.cell, explanation.technique)),
                Advice::Guess(_) => None,
            };
            Some(Sight { wait_ms, safe: analysis.safe().collect(), easiest })
        });
    }

    pub fn highlights(&self) -> Vec<Highlight> {
        let Some(sight) = self.sight.found() else { return Vec::new() };
        let easiest =
            sight.easiest.map(|(cell, _)| Highlight::marked(cell, Role::Clue, Glyph::Start));
        easiest.into_iter().chain(sight.safe.iter().copied().map(Highlight::safe)).collect()
    }

    pub fn message(&self, canvas: &Canvas) -> Option<Message> {
        let sight = self.sight.found()?;
        let text = match sight.easiest {
            Some((_, technique)) => t!(
                "review-pause-safe",
                count = sight.safe.len(),
                mark = canvas.theme.glyph(Glyph::Start).to_string(),
                technique = names::technique(technique)
            ),
            None => t!("review-pause-nothing"),
        };
        let lead = t!("review-pause", seconds = numbers::seconds(sight.wait_ms));
        Some(Message::led(Role::Accent, lead, text))
    }
}
