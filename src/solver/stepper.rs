//! Finding the steps of one depth, always the easiest that can be taken next.
//!
//! The search starts from knowledge in which every lesser depth is exhausted. There is a queue for
//! steps of one, two and three clues, and each is looked at only when those before it are empty. A
//! clue is examined again only when one of its cells is proved, so the cost grows with the steps
//! taken.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use rustc_hash::{FxHashMap, FxHashSet};

use super::clue_groups::{GroupFinder, linked_clues};
use super::deduction::Inference;
use super::knowledge::{Fact, Knowledge};
use super::patterns;
use super::technique::{Depth, Technique};

/// The order of the steps in a queue, by its fields in turn.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Rank {
    misses_targets: bool,
    technique: Technique,
    /// The steps taken before this one was found. Taking old finds first keeps proofs shallow.
    found_after: usize,
    premises: usize,
    clue: usize,
}

#[derive(Default)]
struct Queue {
    changed: Vec<usize>,
    found: BinaryHeap<Reverse<Rank>>,
}

pub(crate) struct Stepper {
    depth: Depth,
    /// The queues for steps of one clue, then two, then three, as far as the depth allows.
    queues: Vec<Queue>,
    taken: usize,
    /// The cells that are wanted. With none, all are.
    targets: FxHashSet<usize>,
    /// If set, only these clues are examined.
    allowed: Option<FxHashSet<usize>>,
    /// What the regions prove by counting, and the cells to seek chains for, the next one last.
    counted: FxHashMap<usize, Fact>,
    goals: Vec<usize>,
}

impl Stepper {
    /// Takes every step of a depth short of the mine count.
    pub fn for_all(known: &mut Knowledge, depth: Depth, groups: &mut GroupFinder) -> Self {
        let mut stepper = Self::new(depth, &[]);
        let clues = known.live_clues();
        stepper.start(known, clues, groups);
        stepper
    }

    /// Heads for some cells of a depth short of the mine count. It examines no clue until it is
    /// [widened](Self::widen).
    pub fn for_targets(depth: Depth, targets: &[usize]) -> Self {
        Self { allowed: Some(FxHashSet::default()), ..Self::new(depth, targets) }
    }

    fn new(depth: Depth, targets: &[usize]) -> Self {
        let most_clues = match depth {
            Depth::OneClue => 1,
            Depth::TwoClues => 2,
            Depth::ManyClues | Depth::MineCount => 3,
        };
        Self {
            depth,
            queues: (0..most_clues).map(|_| Queue::default()).collect(),
            taken: 0,
            targets: targets.iter().copied().collect(),
            allowed: None,
            counted: FxHashMap::default(),
            goals: Vec::new(),
        }
    }

    /// Whether every target is proved.
    pub fn has_arrived(&self) -> bool {
        self.targets.is_empty()
    }

    /// Allows the clues within `reach` links of the targets that are left.
    pub fn widen(&mut self, known: &Knowledge, reach: usize, groups: &mut GroupFinder) {
        let targets: Vec<_> = self.targets.iter().copied().collect();
        let mut clues = linked_clues(known, &targets, reach);
        if let Some(allowed) = &mut self.allowed {
            clues.retain(|&clue| allowed.insert(clue));
        }
        clues.sort_unstable();
        self.start(known, clues, groups);
    }

    fn start(&mut self, known: &Knowledge, mut clues: Vec<usize>, groups: &mut GroupFinder) {
        if self.depth == Depth::ManyClues {
            groups.count(known, &clues, false);
            self.counted = groups.facts(known).into_iter().collect();
            self.goals = self.counted.keys().copied().collect();
            if !self.targets.is_empty() {
                self.goals.retain(|at| self.targets.contains(at));
            }
            self.goals.sort_unstable_by_key(|&at| Reverse(at));
            // Only a region that proves something has a step in it.
            clues = linked_clues(known, &self.goals, usize::MAX);
        }
        // The lesser depths are exhausted, so only the last queue can find a step at first. A
        // clue that is allowed late, though, may have been changed by the steps before.
        let first = if self.taken == 0 { self.queues.len() - 1 } else { 0 };
        for queue in &mut self.queues[first..] {
            queue.changed.extend(&clues);
        }
    }

    /// The next step, which the caller must [`take`](Self::take) before asking again.
    pub fn find(&mut self, known: &Knowledge, groups: &mut GroupFinder) -> Option<Inference> {
        (0..self.queues.len())
            .find_map(|queue| self.pop(known, queue))
            .or_else(|| self.chain(known, groups))
    }

    pub fn take(&mut self, known: &mut Knowledge, step: &Inference) {
        step.apply(known);
        self.taken += 1;
        // The step's own clues may have another step in them, even if none of their cells changed.
        let mut changed = step.clues.clone();
        for at in step.cells() {
            self.targets.remove(&at);
            changed.extend(known.around_with(at, Fact::Clue));
        }
        changed.retain(|&clue| known.states[clue].unknown != 0);
        for queue in &mut self.queues {
            queue.changed.extend(&changed);
        }
    }

    fn pop(&mut self, known: &Knowledge, queue: usize) -> Option<Inference> {
        let mut changed = std::mem::take(&mut self.queues[queue].changed);
        if queue == 2 {
            // Three clues are found from the middle one, which may be beside the one that changed.
            let cells: Vec<_> = changed.iter().flat_map(|&at| known.unknown_around(at)).collect();
            changed = linked_clues(known, &cells, 1);
        }
        changed.sort_unstable();
        changed.dedup();
        for clue in changed {
            if self.allowed.as_ref().is_none_or(|allowed| allowed.contains(&clue))
                && let Some((rank, _)) = self.best_at(known, queue, clue)
            {
                self.queues[queue].found.push(Reverse(rank));
            }
        }
        while let Some(Reverse(then)) = self.queues[queue].found.pop() {
            let Some((now, step)) = self.best_at(known, queue, then.clue) else { continue };
            if (now.misses_targets, now.technique) <= (then.misses_targets, then.technique) {
                return Some(step);
            }
            self.queues[queue].found.push(Reverse(now));
        }
        None
    }

    /// The best step of a queue's kind that a clue has a part in.
    fn best_at(&self, known: &Knowledge, queue: usize, clue: usize) -> Option<(Rank, Inference)> {
        let ranked = |step: Inference| {
            let has_targets = !self.targets.is_empty();
            let rank = Rank {
                misses_targets: !step.cells().any(|at| self.targets.contains(&at)),
                // Both halves of the one-clue rule rank alike.
                technique: step.technique.max(Technique::AllSafe),
                found_after: self.taken,
                premises: if has_targets { patterns::premises(known, &step).len() } else { 0 },
                clue,
            };
            (rank, step)
        };
        // A partner that is not allowed yet may still have a one-clue step waiting.
        let needs_both =
            |step: &Inference| step.clues.iter().all(|&at| known.one_clue_fact(at).is_none());
        match queue {
            _ if known.states[clue].unknown == 0 => None,
            0 => patterns::one_clue(known, clue).map(ranked),
            1 => {
                let steps = patterns::two_clues(known, clue).filter(needs_both);
                steps.map(ranked).min_by_key(|&(rank, _)| rank)
            }
            _ => {
                let steps = patterns::three_clues(known, clue).into_iter();
                steps.map(ranked).min_by_key(|&(rank, _)| rank)
            }
        }
    }

    /// A chain towards the next goal. Past the budget it is the goal's whole region.
    fn chain(&mut self, known: &Knowledge, groups: &mut GroupFinder) -> Option<Inference> {
        while self.goals.pop_if(|at| known.fact(*at) != Fact::Unknown).is_some() {}
        let goal = *self.goals.last()?;
        let region = linked_clues(known, &[goal], usize::MAX);
        groups.chain(known, &region, goal).or_else(|| {
            let cells: FxHashSet<_> =
                region.iter().flat_map(|&clue| known.unknown_around(clue)).collect();
            let facts = cells.into_iter().filter_map(|at| Some((at, *self.counted.get(&at)?)));
            Some(Inference::of_group(Technique::Chain, region, facts.collect(), false))
        })
    }
}
