//! All the steps of a position, easiest depth first.

use super::analysis::Analysis;
use super::clue_groups::GroupFinder;
use super::deduction::Deduction;
use super::knowledge::Knowledge;
use super::stepper::Stepper;
use super::technique::Depth;

impl Analysis {
    /// Every step, easiest depth first. A step follows from its clues and the steps before it, and
    /// every proved cell is in exactly one. They are found as they are asked for, so the millions
    /// of a huge board need not be in memory at once.
    pub fn steps(&self) -> impl Iterator<Item = Deduction> + use<> {
        Steps::new(Knowledge::of(&self.position), Depth::MineCount)
    }
}

pub(crate) struct Steps {
    known: Knowledge,
    groups: GroupFinder,
    stepper: Stepper,
    depth: Depth,
    deepest: Depth,
}

impl Steps {
    /// The steps as far as `deepest`, from knowledge that some layout fits. What it has settled
    /// already is given, as the mines and the hidden numbers of a puzzle are.
    pub fn new(mut known: Knowledge, deepest: Depth) -> Self {
        let mut groups = GroupFinder::new();
        let stepper = Stepper::for_all(&mut known, Depth::OneClue, &mut groups);
        Self { known, groups, stepper, depth: Depth::OneClue, deepest }
    }

    /// The last step, which proves all that takes the mine count.
    fn by_mine_count(&mut self) -> Option<Deduction> {
        let clues = self.known.live_clues();
        self.groups.count(&self.known, &clues, true);
        let goals: Vec<_> = self.groups.facts(&self.known).into_iter().map(|(at, _)| at).collect();
        self.groups.renew_budget();
        let step = self.groups.mine_count(&mut self.known, &goals)?;
        Some(step.to_deduction(&self.known, Depth::MineCount))
    }
}

impl Iterator for Steps {
    type Item = Deduction;

    fn next(&mut self) -> Option<Deduction> {
        loop {
            if let Some(step) = self.stepper.find(&self.known, &mut self.groups) {
                let deduction = step.to_deduction(&self.known, self.depth);
                self.stepper.take(&mut self.known, &step);
                return Some(deduction);
            }
            if self.depth == self.deepest {
                return None;
            }
            self.depth = Depth::ALL[self.depth as usize + 1];
            if self.depth == Depth::MineCount {
                return self.by_mine_count();
            }
            self.stepper = Stepper::for_all(&mut self.known, self.depth, &mut self.groups);
        }
    }
}
