//! Where a player's time goes, and what ends their games.

use std::collections::{BTreeMap, HashMap};

use minesweeper::median;
use minesweeper::solver::{Depth, Grade, Technique};

use super::analysed::Thought;
use super::past::{PastGame, Tally};

/// Advice is about how somebody plays now, so it looks at no more games than this.
pub const RECENT_GAMES: usize = 200;

/// Times in milliseconds. They are counted by value, so that millions take little room.
#[derive(Clone, Debug, Default)]
pub struct Durations {
    counts: HashMap<u32, usize>,
    len: usize,
}

impl Durations {
    fn add(&mut self, ms: u32) {
        *self.counts.entry(ms).or_default() += 1;
        self.len += 1;
    }

    pub fn count(&self) -> usize {
        self.len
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
        Some((nth(self.len.checked_sub(1)? / 2)? + nth(self.len / 2)?) / 2.0)
    }
}

#[derive(Clone, Debug, Default)]
pub struct Profile {
    pub depths: BTreeMap<Depth, Durations>,
    pub techniques: BTreeMap<Technique, Durations>,
    /// By the grade of the fatal move, how long each lost game had lasted.
    pub losses: BTreeMap<Grade, Durations>,
    tallies: Vec<Tally>,
}

impl Profile {
    /// Counts a game, unless it has not been analysed.
    pub fn add(&mut self, game: &PastGame, thoughts: impl IntoIterator<Item = Thought>) {
        let Some(tally) = game.tally else { return };
        self.tallies.push(tally);
        if let Some(grade) = tally.loss {
            self.losses
                .entry(grade)
                .or_default()
                .add(game.entry.time_ms.try_into().unwrap_or(u32::MAX));
        }
        for thought in thoughts {
            self.depths.entry(thought.depth).or_default().add(thought.ms);
            self.techniques.entry(thought.technique).or_default().add(thought.ms);
        }
    }

    pub fn games(&self) -> usize {
        self.tallies.len()
    }

    /// The median over the games of one of their counts.
    pub fn median_of(&self, count: impl Fn(&Tally) -> u32) -> Option<f64> {
        median(self.tallies.iter().map(|tally| f64::from(count(tally))))
    }
}
