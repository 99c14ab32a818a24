//! The depth of a cell and the steps that it rests on, at a cost that does not grow with the board.
//!
//! The position is held three times: bare, after the one-clue rule, and after both rules. These
//! follow a game from move to move. A cell's steps are sought near it, starting from the copy that
//! holds all lesser depths. The cells that those steps rest on are then proved in the same way, a
//! depth lower. Every search is rolled back.

use rustc_hash::FxHashSet;

use super::clue_groups::{GroupFinder, linked_clues};
use super::deduction::{Deduction, Inference};
use super::knowledge::{Checkpoint, Fact, Knowledge};
use super::patterns;
use super::stepper::Stepper;
use super::technique::{Depth, Technique};
use crate::{Cell, Error};

/// How many clues away from a cell the search for its steps goes, in turn.
const REACHES: [usize; 7] = [2, 4, 8, 16, 64, 256, usize::MAX];

/// What is proved of a cell, and what that takes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Proved {
    pub fact: Fact,
    pub depth: Depth,
}

/// The steps to a cell.
pub(crate) struct Derivation {
    /// The hardest step, flags aside.
    pub technique: Technique,
    pub steps: Vec<Deduction>,
    /// The mines that the steps take as known, row by row.
    pub mines: Vec<Cell>,
}

/// A step of a derivation that is being put together.
struct PlannedStep {
    step: Inference,
    depth: Depth,
    premises: Vec<usize>,
    is_needed: bool,
}

impl PlannedStep {
    fn new(known: &Knowledge, step: Inference, depth: Depth) -> Self {
        Self { premises: patterns::premises(known, &step), step, depth, is_needed: true }
    }
}

pub(crate) struct Explainer {
    bare: Knowledge,
    by_one_clue: Knowledge,
    by_two_clues: Knowledge,
    groups: GroupFinder,
    deepest: Depth,
}

impl Explainer {
    /// Proves cells as far as `deepest`, which is short of the mine count for a puzzle that has
    /// none. What `bare` has settled already is given.
    pub fn new(bare: Knowledge, deepest: Depth) -> Result<Self, Error> {
        let mut by_one_clue = bare.snapshot();
        by_one_clue.exhaust_one_clue_rule()?;
        let mut by_two_clues = by_one_clue.snapshot();
        by_two_clues.exhaust_rules()?;
        Ok(Self { bare, by_one_clue, by_two_clues, groups: GroupFinder::new(), deepest })
    }

    /// The position with nothing proved.
    pub fn bare(&self) -> &Knowledge {
        &self.bare
    }

    /// A copy of all that the two rules prove.
    pub fn snapshot(&mut self) -> Knowledge {
        self.by_two_clues.live_clues();
        self.by_two_clues.snapshot()
    }

    /// The work of all the explainer's counts so far.
    pub fn work(&self) -> usize {
        self.groups.work()
    }

    /// A covered cell that the two rules prove safe.
    pub fn any_safe_cell(&self) -> Option<usize> {
        let known = &self.by_two_clues;
        let unproved_safe = |known: &Knowledge| known.unknown as isize - known.mines_left;
        // The list keeps the cells that have opened since, so it is searched only if it must hold one.
        if unproved_safe(&self.bare) == unproved_safe(known) {
            return None;
        }
        known.safe.iter().copied().rfind(|&at| known.fact(at) == Fact::Safe)
    }

    fn layers(&mut self) -> [&mut Knowledge; 3] {
        [&mut self.bare, &mut self.by_one_clue, &mut self.by_two_clues]
    }

    /// Records the number of a safe cell. [`catch_up`](Self::catch_up) must follow the last.
    pub fn open(&mut self, at: usize, number: u8) {
        for known in self.layers() {
            known.open(at, number);
        }
    }

    pub fn catch_up(&mut self) -> Result<(), Error> {
        self.by_one_clue.exhaust_one_clue_rule()?;
        self.by_two_clues.exhaust_rules()
    }

    pub fn checkpoint(&mut self) -> [Checkpoint; 3] {
        self.layers().map(Knowledge::checkpoint)
    }

    pub fn roll_back(&mut self, checkpoints: [Checkpoint; 3]) {
        for (known, checkpoint) in self.layers().into_iter().zip(checkpoints) {
            known.roll_back(checkpoint);
        }
    }

    /// What the two rules prove of a covered cell.
    pub fn by_rules(&self, at: usize) -> Option<Proved> {
        let layers = [(&self.by_one_clue, Depth::OneClue), (&self.by_two_clues, Depth::TwoClues)];
        layers.into_iter().find_map(|(known, depth)| {
            let fact = known.fact(at);
            matches!(fact, Fact::Safe | Fact::Mine).then_some(Proved { fact, depth })
        })
    }

    /// What is proved of each of some covered cells. It counts their regions only if the rules
    /// leave a cell open, and the whole frontier only if that does.
    pub fn prove(&mut self, cells: &[usize]) -> Vec<Option<Proved>> {
        let mut proved: Vec<_> = cells.iter().map(|&at| self.by_rules(at)).collect();
        for depth in [Depth::ManyClues, Depth::MineCount] {
            let open = cells.iter().zip(&proved).filter(|(_, proved)| proved.is_none());
            let open: Vec<_> = open.map(|(&at, _)| at).collect();
            if open.is_empty() || depth > self.deepest {
                break;
            }
            let use_total = depth == Depth::MineCount;
            let mut clues = if use_total {
                self.by_two_clues.live_clues()
            } else {
                linked_clues(&self.by_two_clues, &open, usize::MAX)
            };
            clues.sort_unstable();
            self.groups.count(&self.by_two_clues, &clues, use_total);
            for (&at, proved) in cells.iter().zip(&mut proved) {
                *proved = proved.or_else(|| Some(Proved { fact: self.groups.fact(at)?, depth }));
            }
        }
        proved
    }

    /// The hardest step that a proved cell rests on.
    pub fn technique(&mut self, at: usize, proved: Proved) -> Option<Technique> {
        match proved {
            // These need no search, since their last step is the hardest of its depth.
            Proved { depth: Depth::OneClue, fact: Fact::Safe } => Some(Technique::AllSafe),
            Proved { depth: Depth::MineCount, .. } => Some(Technique::MineCount),
            _ => Some(self.derive(at, proved.depth, &FxHashSet::default())?.technique),
        }
    }

    /// The steps that a cell of this depth rests on, less those that only lead to `flagged` mines.
    pub fn derive(
        &mut self,
        at: usize,
        depth: Depth,
        flagged: &FxHashSet<usize>,
    ) -> Option<Derivation> {
        let mut plan = self.plan(&[at], depth)?;
        let derivation = self.replay_on_bare(&mut plan, flagged)?;
        if flagged.is_empty() {
            return Some(derivation);
        }
        mark_needed(&self.bare, &mut plan, &mut FxHashSet::from_iter([at]), flagged);
        Some(Derivation {
            technique: derivation.technique,
            ..self.replay_on_bare(&mut plan, flagged)?
        })
    }

    /// The steps that some proved cells rest on.
    pub fn steps_to_all(&mut self, cells: &[usize]) -> Option<Vec<Deduction>> {
        let depth = self.prove(cells).into_iter().flatten().map(|proved| proved.depth).max()?;
        let mut plan = self.plan(cells, depth)?;
        Some(self.replay_on_bare(&mut plan, &FxHashSet::default())?.steps)
    }

    /// The steps to some cells, of which the deepest has this depth.
    fn plan(&mut self, cells: &[usize], depth: Depth) -> Option<Vec<PlannedStep>> {
        self.groups.renew_budget();
        let mut wanted: FxHashSet<_> = cells.iter().copied().collect();
        let mut plan = Vec::new();
        for depth in Depth::ALL.into_iter().rev().filter(|&lower| lower <= depth) {
            let mut layer = self.search(depth, &wanted)?;
            mark_needed(&self.bare, &mut layer, &mut wanted, &FxHashSet::default());
            layer.retain(|planned| planned.is_needed);
            plan.splice(..0, layer);
        }
        Some(plan)
    }

    /// Steps of one depth that prove those of the `wanted` cells that no lesser depth proves.
    fn search(&mut self, depth: Depth, wanted: &FxHashSet<usize>) -> Option<Vec<PlannedStep>> {
        let known = match depth {
            Depth::OneClue => &mut self.bare,
            Depth::TwoClues => &mut self.by_one_clue,
            Depth::ManyClues | Depth::MineCount => &mut self.by_two_clues,
        };
        let targets: Vec<_> =
            wanted.iter().copied().filter(|&at| known.fact(at) == Fact::Unknown).collect();
        if targets.is_empty() {
            return Some(Vec::new());
        }
        let checkpoint = known.checkpoint();
        let plan = if depth == Depth::MineCount {
            mine_count_step(known, &mut self.groups, &targets)
        } else {
            steps_to_targets(known, &mut self.groups, depth, &targets)
        };
        known.roll_back(checkpoint);
        plan
    }

    /// Takes the needed steps again on the bare position, so that each is told as it looks to one
    /// who knows only the steps before it. Of the others, only the flagged mines are known.
    fn replay_on_bare(
        &mut self,
        plan: &mut [PlannedStep],
        flagged: &FxHashSet<usize>,
    ) -> Option<Derivation> {
        let known = &mut self.bare;
        let checkpoint = known.checkpoint();
        let mut steps = Vec::new();
        let mut mines = Vec::new();
        for planned in plan {
            if !planned.is_needed {
                for &at in planned.step.mined.iter().filter(|at| flagged.contains(at)) {
                    known.settle(at, Fact::Mine);
                }
            } else if let Some(step) = patterns::with_less_known(known, &planned.step) {
                *planned = PlannedStep::new(known, step, planned.depth);
                let taken_off = planned.step.clues.iter();
                let taken_off = taken_off.flat_map(|&clue| known.around_with(clue, Fact::Mine));
                let used = planned.premises.iter().copied().chain(taken_off);
                mines.extend(used.filter(|&at| known.fact(at) == Fact::Mine));
                steps.push(planned.step.to_deduction(known, planned.depth));
                planned.step.apply(known);
            }
        }
        known.roll_back(checkpoint);
        mines.sort_unstable();
        mines.dedup();
        let technique = steps.iter().map(|step| step.technique).max()?;
        Some(Derivation {
            technique,
            steps,
            mines: mines.into_iter().map(|at| known.cell(at)).collect(),
        })
    }
}

/// Takes steps of one depth, ever farther from the targets, until all of them are proved.
fn steps_to_targets(
    known: &mut Knowledge,
    groups: &mut GroupFinder,
    depth: Depth,
    targets: &[usize],
) -> Option<Vec<PlannedStep>> {
    let mut stepper = Stepper::for_targets(depth, targets);
    let mut plan = Vec::new();
    // A chain is a last resort, so its whole region is searched for anything easier.
    let reaches: &[usize] = if depth == Depth::ManyClues { &[usize::MAX] } else { &REACHES };
    for &reach in reaches {
        stepper.widen(known, reach, groups);
        while let Some(step) = stepper.find(known, groups) {
            let planned = PlannedStep::new(known, step, depth);
            stepper.take(known, &planned.step);
            plan.push(planned);
            if stepper.has_arrived() {
                return Some(plan);
            }
        }
    }
    None
}

/// The step that proves the targets by the mine count, once all the numbers have had their say.
fn mine_count_step(
    known: &mut Knowledge,
    groups: &mut GroupFinder,
    targets: &[usize],
) -> Option<Vec<PlannedStep>> {
    let clues = known.live_clues();
    groups.count(known, &clues, false);
    for (at, fact) in groups.facts(known) {
        known.settle(at, fact);
    }
    let targets: Vec<_> =
        targets.iter().copied().filter(|&at| known.fact(at) == Fact::Unknown).collect();
    let step = groups.mine_count(known, &targets)?;
    Some(vec![PlannedStep::new(known, step, Depth::MineCount)])
}

/// Marks the steps that the `wanted` cells rest on, and leaves in `wanted` what those steps rest on
/// in turn. A `flagged` mine needs no step.
fn mark_needed(
    bare: &Knowledge,
    plan: &mut [PlannedStep],
    wanted: &mut FxHashSet<usize>,
    flagged: &FxHashSet<usize>,
) {
    let mines = plan.iter().flat_map(|planned| &planned.step.mined);
    let given: FxHashSet<_> = mines.copied().filter(|at| flagged.contains(at)).collect();
    for planned in plan.iter_mut().rev() {
        planned.is_needed = planned.step.cells().any(|at| wanted.contains(&at));
        if !planned.is_needed {
            continue;
        }
        for at in planned.step.cells() {
            wanted.remove(&at);
        }
        // The one-clue rule settles all that is left around its clue, whatever came before it.
        if planned.step.technique <= Technique::AllSafe {
            for at in bare.around(planned.step.clues[0]) {
                wanted.remove(&at);
            }
        }
        wanted.extend(planned.premises.iter().filter(|at| !given.contains(at)));
    }
}
