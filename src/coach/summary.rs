//! What review says of a whole game.

use std::cmp::Reverse;

use minesweeper::solver::{self, Grade, Verdict};
use minesweeper::{Game, Layout};

use super::figures::Figures;
use crate::cancel::Cancel;

const LONGEST_PAUSES: usize = 3;

/// A wait for a move.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pause {
    pub length_ms: u64,
    /// The step that ended it.
    pub step: usize,
}

pub struct Summary {
    pub figures: Figures,
    /// By step. Like ZiNi, left out past 256x256.
    pub verdicts: Option<Vec<(usize, Verdict)>>,
    pub zini: Option<usize>,
    /// Longest first.
    pub pauses: Vec<Pause>,
}

impl Summary {
    /// Grading stops short once it is cancelled.
    pub fn of(game: &Game, cancel: &Cancel) -> Self {
        let verdicts = solver::grade(game)
            .map(|verdicts| verdicts.into_iter().take_while(|_| !cancel.is_cancelled()).collect());
        Self {
            figures: Figures::of(game),
            verdicts,
            zini: game.layout().and_then(Layout::zini),
            pauses: longest_pauses(game),
        }
    }

    pub fn verdict(&self, step: usize) -> Option<&Verdict> {
        let verdicts = self.verdicts.as_ref()?;
        let found = verdicts.binary_search_by_key(&step, |&(index, _)| index).ok()?;
        Some(&verdicts[found].1)
    }

    /// Each graded step with its grade.
    pub fn grades(&self) -> impl DoubleEndedIterator<Item = (usize, Grade)> {
        self.verdicts.iter().flatten().map(|(step, verdict)| (*step, verdict.grade))
    }
}

fn longest_pauses(game: &Game) -> Vec<Pause> {
    let mut pauses = Vec::new();
    for (index, pair) in game.steps().windows(2).enumerate() {
        let length_ms = pair[1].time_ms - pair[0].time_ms;
        if length_ms > 0 {
            pauses.push(Pause { length_ms, step: index + 1 });
        }
    }
    pauses.sort_by_key(|pause| Reverse(pause.length_ms));
    pauses.truncate(LONGEST_PAUSES);
    pauses
}
