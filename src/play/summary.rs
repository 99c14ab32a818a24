//! What review says of a whole game.

use minesweeper::solver::{self, Grade, Verdict};
use minesweeper::{Game, Layout};

use super::describe::{self, Figures};
use super::explain;
use crate::settings::words::t;

const GRADES: [Grade; 4] =
    [Grade::Proved, Grade::ForcedGuess, Grade::NeedlessGuess, Grade::Blunder];

pub struct Summary {
    pub figures: Figures,
    /// By step. Like ZiNi, left out past 256x256.
    pub verdicts: Option<Vec<(usize, Verdict)>>,
    pub zini: Option<usize>,
    /// The longest waits for a move: their milliseconds and the step that ended them.
    pub pauses: Vec<(u64, usize)>,
}

impl Summary {
    pub fn of(game: &Game) -> Self {
        let mut pauses: Vec<_> = game
            .steps()
            .windows(2)
            .map(|pair| pair[1].time_ms - pair[0].time_ms)
            .zip(1..)
            .collect();
        pauses.retain(|&(ms, _)| ms > 0);
        pauses.sort_by_key(|&(ms, _)| std::cmp::Reverse(ms));
        pauses.truncate(3);
        Self {
            figures: Figures::of(game),
            verdicts: solver::grade(game),
            zini: game.layout().and_then(Layout::zini),
            pauses,
        }
    }

    pub fn verdict(&self, step: usize) -> Option<&Verdict> {
        let verdicts = self.verdicts.as_ref()?;
        Some(&verdicts[verdicts.binary_search_by_key(&step, |&(index, _)| index).ok()?].1)
    }

    /// Labels and values, with an empty pair between kinds.
    pub fn rows(&self) -> Vec<(String, String)> {
        let figures = &self.figures;
        let count = |grade| {
            self.verdicts
                .as_ref()
                .map(|all| all.iter().filter(|(_, verdict)| verdict.grade == grade).count())
        };
        let or_dash = |count: Option<usize>| count.map_or("-".into(), |count| count.to_string());
        let mut rows =
            Vec::from(GRADES.map(|grade| (explain::grade(grade), or_dash(count(grade)))));
        rows.extend([
            Default::default(),
            (t!("label-bbbv"), figures.bbbv_text()),
            (t!("label-speed"), figures.speed_text()),
            (t!("label-efficiency"), figures.efficiency_text()),
            (t!("label-zini"), or_dash(self.zini)),
            (t!("label-clicks"), figures.clicks.to_string()),
            (t!("label-wasted"), figures.wasted.to_string()),
        ]);
        if !self.pauses.is_empty() {
            rows.extend([Default::default(), (t!("label-pauses"), String::new())]);
            rows.extend(
                self.pauses
                    .iter()
                    .map(|&(ms, step)| (t!("label-move", number = step + 1), describe::time(ms))),
            );
        }
        rows
    }
}
