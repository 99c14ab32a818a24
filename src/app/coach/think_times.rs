//! How long proved moves take, by what proves them.

use std::collections::{BTreeMap, HashMap};

use minesweeper::solver::{Depth, Technique};

use super::clicks::{ClickKind, TimedClick, moves_of};

/// Times in milliseconds. They are counted by value, so that millions take little room.
#[derive(Clone, Debug, Default)]
pub struct Durations {
    counts: HashMap<u32, usize>,
}

impl Durations {
    fn add(&mut self, ms: u32) {
        *self.counts.entry(ms).or_default() += 1;
    }

    pub fn count(&self) -> usize {
        self.counts.values().sum()
    }

    pub fn median_ms(&self) -> Option<f64> {
        let sorted: BTreeMap<u32, usize> = self.counts.clone().into_iter().collect();
        let nth = |rank: usize| {
            let mut seen = 0;
            let found = sorted.iter().find(|&(_, count)| {
                seen += count;
                seen > rank
            });
            found.map(|(&ms, _)| f64::from(ms))
        };
        Some((nth(self.count().checked_sub(1)? / 2)? + nth(self.count() / 2)?) / 2.0)
    }
}

/// The time of a move is that since the opening move before it.
#[derive(Clone, Debug, Default)]
pub struct ThinkTimes {
    pub depths: BTreeMap<Depth, Durations>,
    pub techniques: BTreeMap<Technique, Durations>,
}

impl ThinkTimes {
    pub fn add(&mut self, game: &[TimedClick]) {
        for (_, clicks) in moves_of(game) {
            if let ClickKind::Proved { depth, technique } = clicks[clicks.len() - 1].kind {
                let ms = clicks.iter().map(|click| click.gap_ms).fold(0, u32::saturating_add);
                self.depths.entry(depth).or_default().add(ms);
                self.techniques.entry(technique).or_default().add(ms);
            }
        }
    }
}
