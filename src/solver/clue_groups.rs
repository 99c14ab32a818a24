//! What a group of clues proves by counting, and groups from which no clue can be left out.

use rustc_hash::FxHashSet;

use super::count::LayoutCounter;
use super::deduction::Inference;
use super::frontier::FLOATING;
use super::knowledge::{Fact, Knowledge};
use super::technique::Technique;

/// The work that shrinking groups may take for one answer, in graph edges and cells looked at.
const BUDGET: usize = 4 << 20;

/// The clues linked to some unknown cells through other unknown cells, nearest first. A `reach`
/// of 1 gives those that touch the cells, and 2 adds those that share a cell with them.
pub(crate) fn linked_clues(known: &Knowledge, cells: &[usize], reach: usize) -> Vec<usize> {
    let mut seen = FxHashSet::with_capacity_and_hasher(64, Default::default());
    let mut clues = Vec::new();
    let mut ring: Vec<_> = cells.iter().copied().filter(|&at| seen.insert(at)).collect();
    for _ in 0..reach {
        let first_new = clues.len();
        for at in ring.drain(..) {
            clues.extend(known.around_with(at, Fact::Clue).filter(|&clue| seen.insert(clue)));
        }
        for &clue in &clues[first_new..] {
            ring.extend(known.unknown_around(clue).filter(|&at| seen.insert(at)));
        }
        if ring.is_empty() {
            break;
        }
    }
    clues
}

/// The clues in order of their distance from a cell.
pub(crate) fn nearest_first(known: &Knowledge, clues: &[usize], at: usize) -> Vec<usize> {
    let mut clues = clues.to_vec();
    clues.sort_by_cached_key(|&clue| known.cell(clue).distance_squared(known.cell(at)));
    clues
}

/// What a group of clues is to prove.
#[derive(Clone, Copy)]
enum Claim<'a> {
    AllOf(&'a [usize]),
    AnyCell,
    /// The claim that no layout fits.
    Contradiction,
}

/// Clues that prove something together.
struct ClueGroup {
    clues: Vec<usize>,
    /// Whether it is certain that no clue can be left out.
    is_minimal: bool,
}

pub(crate) struct GroupFinder {
    counter: LayoutCounter,
    /// Whether the last count found a layout. A part of a possible position always has one.
    is_counted: bool,
    budget: usize,
}

impl GroupFinder {
    pub fn new() -> Self {
        Self { counter: LayoutCounter::default(), is_counted: false, budget: BUDGET }
    }

    pub fn renew_budget(&mut self) {
        self.budget = BUDGET;
    }

    /// The work of all the finder's counts so far.
    pub fn work(&self) -> usize {
        self.counter.work
    }

    /// Counts the layouts of these clues alone, whatever is left of the budget.
    pub fn count(&mut self, known: &Knowledge, clues: &[usize], use_total: bool) {
        self.is_counted = self.counter.prepare(known, clues, None, use_total).is_ok()
            && self.counter.weigh(0).is_some();
    }

    /// What the last count proved of an unknown cell.
    pub fn fact(&self, at: usize) -> Option<Fact> {
        if self.is_counted { self.counter.odds_at(at).fact() } else { None }
    }

    /// All that the last count proved.
    pub fn facts(&self, known: &Knowledge) -> Vec<(usize, Fact)> {
        let with_fact = |at| Some((at, self.fact(at)?));
        let counter = &self.counter;
        if self.is_counted && counter.floating > 0 && counter.odds[FLOATING].fact().is_some() {
            known.cells_with(Fact::Unknown).filter_map(with_fact).collect()
        } else {
            counter.frontier.cells.iter().copied().filter_map(with_fact).collect()
        }
    }

    /// Whether clues prove a claim. `None` if it cannot be told within the budget.
    fn proves(
        &mut self,
        known: &Knowledge,
        clues: &[usize],
        claim: Claim,
        use_total: bool,
    ) -> Option<bool> {
        if self.budget == 0 {
            return None;
        }
        self.count(known, clues, use_total);
        let frontier = &self.counter.frontier;
        let convolution = if use_total { frontier.regions.len().pow(2) } else { 0 };
        let goals = if let Claim::AllOf(cells) = claim { cells.len() } else { 0 };
        let work = frontier.work + convolution + clues.len() + goals;
        self.budget = self.budget.saturating_sub(work);
        let is_proved = |&at: &usize| self.fact(at).is_some();
        let proves = match claim {
            Claim::AllOf(cells) => cells.iter().all(is_proved),
            Claim::AnyCell => frontier.cells.iter().any(is_proved),
            Claim::Contradiction => !self.is_counted,
        };
        (proves || frontier.dropped.is_empty()).then_some(proves)
    }

    /// Takes the first of `nearest_first`, doubling them until they prove the claim, and then
    /// shrinks that group. `None` if they do not, or the budget ends first.
    fn smallest(
        &mut self,
        known: &Knowledge,
        nearest_first: &[usize],
        claim: Claim,
        use_total: bool,
    ) -> Option<ClueGroup> {
        let mut size = nearest_first.len().min(4);
        while self.proves(known, &nearest_first[..size], claim, use_total) != Some(true) {
            if size == nearest_first.len() {
                return None;
            }
            size = nearest_first.len().min(2 * size);
        }
        Some(self.shrink(known, nearest_first[..size].to_vec(), claim, use_total))
    }

    /// Drops each clue that is not needed, the last first. One pass is enough, since a clue that
    /// a group needs is needed by every part of it.
    fn shrink(
        &mut self,
        known: &Knowledge,
        mut clues: Vec<usize>,
        claim: Claim,
        use_total: bool,
    ) -> ClueGroup {
        let mut is_minimal = true;
        for index in (0..clues.len()).rev() {
            let clue = clues.remove(index);
            let proves = self.proves(known, &clues, claim, use_total);
            if proves != Some(true) {
                clues.insert(index, clue);
            }
            is_minimal &= proves.is_some();
        }
        ClueGroup { clues, is_minimal }
    }

    /// A chain on the way to a cell that its region proves: no part of it proves anything.
    /// `None` if the budget ends before one is found.
    pub fn chain(&mut self, known: &Knowledge, region: &[usize], goal: usize) -> Option<Inference> {
        self.budget = self.budget.saturating_sub(region.len());
        let group = self.smallest(known, region, Claim::AllOf(&[goal]), false)?;
        let group = self.shrink(known, group.clues, Claim::AnyCell, false);
        self.count(known, &group.clues, false);
        Some(Inference::of_group(
            Technique::Chain,
            group.clues,
            self.facts(known),
            group.is_minimal,
        ))
    }

    /// As few as it can find of some clues that no layout fits. The first are preferred.
    pub fn contradicting(
        &mut self,
        known: &Knowledge,
        clues: Vec<usize>,
        use_total: bool,
    ) -> Vec<usize> {
        self.smallest(known, &clues, Claim::Contradiction, use_total)
            .map_or(clues, |group| group.clues)
    }

    /// The step that proves the `goals` by the mine count, with as few of the clues as it can.
    pub fn mine_count(&mut self, known: &mut Knowledge, goals: &[usize]) -> Option<Inference> {
        let all = known.live_clues();
        let nearest_first = nearest_first(known, &all, *goals.first()?);
        let group = self.smallest(known, &nearest_first, Claim::AllOf(goals), true);
        let group = group.unwrap_or(ClueGroup { clues: all, is_minimal: false });
        self.count(known, &group.clues, true);
        let facts = self.facts(known);
        Some(Inference::of_group(Technique::MineCount, group.clues, facts, group.is_minimal))
    }
}
