//! Where the time of some games went, in parts that add up to it.

use std::ops::{Index, IndexMut};

use strum::EnumCount;

#[derive(
    Clone, Copy, Debug, PartialEq, strum::EnumCount, strum::EnumIter, strum::IntoStaticStr,
)]
#[strum(serialize_all = "snake_case")]
pub enum Part {
    /// Each click that opened something, at the player's pace for a simple move to the next cell.
    Clicking,
    /// What longer distances add, to clicks of every kind.
    Travel,
    Flags,
    /// The delay that clicks which did nothing caused.
    Wasted,
    /// What moves past one clue take beyond simple moves of the same distance and flagging.
    Patterns,
    Pauses,
    /// The rest, which may be below 0.
    Other,
}

/// Milliseconds a game.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct TimeBudget([f64; Part::COUNT]);

impl TimeBudget {
    /// `None` if there are no budgets.
    pub fn mean(budgets: impl IntoIterator<Item = Self>) -> Option<Self> {
        let budgets = Vec::from_iter(budgets);
        let count = budgets.len() as f64;
        let sum = |part: usize| budgets.iter().map(|budget| budget.0[part]).sum::<f64>();
        let mut mean = Self(std::array::from_fn(|part| sum(part) / count));
        // Harder moves that happened to be quick are noise, and no gain.
        mean[Part::Other] += mean[Part::Patterns].min(0.0);
        mean[Part::Patterns] = mean[Part::Patterns].max(0.0);
        (count > 0.0).then_some(mean)
    }

    pub fn total_ms(&self) -> f64 {
        self.0.iter().sum()
    }
}

impl Index<Part> for TimeBudget {
    type Output = f64;

    fn index(&self, part: Part) -> &f64 {
        &self.0[part as usize]
    }
}

impl IndexMut<Part> for TimeBudget {
    fn index_mut(&mut self, part: Part) -> &mut f64 {
        &mut self.0[part as usize]
    }
}
