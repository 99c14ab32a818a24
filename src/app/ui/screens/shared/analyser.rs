//! Analysing the history's new games, a batch at a time, while a screen that needs them is open.

use std::collections::VecDeque;

use crate::session::GameKey;
use crate::text::{errors, t};
use crate::ui::framework::{Context, Reading};

pub struct Analyser {
    /// The games that are left once the present batch is done.
    left: Reading<VecDeque<GameKey>>,
    count_left: usize,
    batches_begun: usize,
}

impl Analyser {
    pub fn start(cx: &mut Context) -> Self {
        Self {
            left: cx.try_history(|history, _| history.unanalysed()),
            count_left: 0,
            batches_begun: 0,
        }
    }

    /// Tells whether the screen should read its games again: after the first batch, which has the
    /// newest, and after the last.
    pub fn update(&mut self, cx: &mut Context) -> bool {
        let Some(answer) = self.left.take() else { return false };
        // A history that cannot be written is still worth reading, without the new figures.
        let mut left = answer.unwrap_or_else(|error| {
            // Before any batch it is reading that has failed, which the screen shows by itself.
            if self.batches_begun > 0 {
                let why = errors::history(&error, cx.player.history_file());
                cx.warn(t!("not-analysed", why));
            }
            VecDeque::new()
        });
        let is_worth_reading =
            self.batches_begun == 1 || (self.batches_begun > 1 && left.is_empty());
        self.count_left = left.len();
        if !left.is_empty() {
            self.batches_begun += 1;
            self.left = cx.try_history(move |history, cancel| {
                history.analyse_some(&mut left, cancel)?;
                Ok(left)
            });
        }
        is_worth_reading
    }

    pub fn status(&self) -> Option<String> {
        (self.count_left > 0 && self.left.is_pending())
            .then(|| t!("analysing", count = self.count_left))
    }
}
