//! Analysing the history's new games, a batch at a time, while a screen that needs them is open.

use crate::text::t;
use crate::ui::framework::{Context, Reading};

pub struct Analyser {
    /// How many games a batch took, and how many are left.
    batch: Reading<(usize, usize)>,
    has_finished_a_batch: bool,
    left: usize,
}

fn next_batch(cx: &mut Context) -> Reading<(usize, usize)> {
    cx.read(|store| Ok((store.analyse_some()?, store.unanalysed()?)))
}

impl Analyser {
    pub fn start(cx: &mut Context) -> Self {
        Self { batch: next_batch(cx), has_finished_a_batch: false, left: 0 }
    }

    /// Tells whether the screen should read its games again: after the first batch, which has the
    /// newest, and after the last.
    pub fn update(&mut self, cx: &mut Context) -> bool {
        let Some(answer) = self.batch.take() else { return false };
        // A history that cannot be written is still worth reading, without the new figures.
        let (analysed, left) = answer.unwrap_or_default();
        self.left = left;
        if left > 0 {
            self.batch = next_batch(cx);
        }
        let is_first = !std::mem::replace(&mut self.has_finished_a_batch, true);
        analysed > 0 && (is_first || left == 0)
    }

    pub fn status(&self) -> Option<String> {
        (self.left > 0).then(|| t!("analysing", count = self.left))
    }
}
