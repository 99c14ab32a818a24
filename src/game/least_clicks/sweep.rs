//! The cheapest set of chords, by dynamic programming along the board.
//!
//! The candidates are decided one at a time. All that the rest need to know of the decided ones is
//! a state: which mines and isolated numbers on the front are dealt with, and which undecided
//! candidates each group of chords would link to. There can be exponentially many states, but most
//! are dominated: a cheaper one is ahead by at least all that this one could yet save over it.
//! Dropping those costs the square of their number at each stage.

use std::cmp::Reverse;
use std::ops::Range;

use multiversion::multiversion;

use super::budget::{Halt, SearchBudget};
use super::conflicts::{Bits, Conflicts};
use super::front::{Front, SweepStage};
use super::problem::{Candidate, Problem};
use crate::game::bits::positions;
use crate::game::grid::Cell;

// What some work costs, in steps.
const STAGE_STEPS: usize = 8000;
const STATE_STEPS: usize = 400;
const RIVAL_STEPS: usize = 8;
const GROUP_STEPS: usize = 30;

#[derive(Clone)]
struct State {
    /// The clicks so far, less a constant. A group's open is counted from its first chord.
    clicks: i32,
    /// The mines that are flagged and the isolated numbers that are opened.
    done: Bits,
    /// The candidates that any group links to.
    linked: Bits,
    /// Where the state's groups are in [`States::groups`].
    groups: Range<usize>,
    /// Whether the state chords on the latest candidate.
    chords: bool,
    /// The index of the state's last chord in the trail.
    last_chord: Option<u32>,
}

/// The states after a stage.
#[derive(Default)]
struct States {
    states: Vec<State>,
    /// For each group of each state, the candidates that it links to.
    groups: Vec<Bits>,
}

/// A chord, in a list that the states with the same past share.
struct TrailEntry {
    stage: u32,
    previous: Option<u32>,
}

/// The chords of a cheapest set. `order` holds every candidate of the problem.
pub(super) fn cheapest(
    problem: &Problem,
    order: &[&Candidate],
    budget: &mut SearchBudget,
) -> Result<Vec<Cell>, Halt> {
    let start =
        State { clicks: 0, done: 0, linked: 0, groups: 0..0, chords: false, last_chord: None };
    let mut current = States { states: vec![start], groups: Vec::new() };
    let mut front = Front::new(problem, order);
    let mut trail = Vec::new();
    for (index, candidate) in (0..).zip(order) {
        budget.spend(STAGE_STEPS + 2 * STATE_STEPS * current.states.len())?;
        let stage = front.advance(candidate)?;
        current = current.after(&stage);
        current.drop_dominated(stage.isolated, &front.conflicts(), budget)?;
        for state in current.states.iter_mut().filter(|state| state.chords) {
            trail.push(TrailEntry { stage: index, previous: state.last_chord });
            state.last_chord = Some(trail.len() as u32 - 1);
        }
    }

    // The front is empty now, so only the cheapest state is left.
    let mut chords = Vec::new();
    let mut next = current.states[0].last_chord;
    while let Some(index) = next {
        let entry = &trail[index as usize];
        chords.push(order[entry.stage as usize].cell);
        next = entry.previous;
    }
    Ok(chords)
}

impl States {
    /// Every state with and without a chord on the stage's candidate.
    fn after(&self, stage: &SweepStage) -> Self {
        let mut next = Self::default();
        let mut groups = Vec::new();
        for state in &self.states {
            groups.clear();
            groups.extend(&self.groups[state.groups.clone()]);
            groups.extend(positions(stage.new_hubs).map(|position| 1 << position));
            for join in &stage.joins {
                for group in groups.iter_mut().filter(|group| **group & join.hub != 0) {
                    *group |= join.candidate;
                }
            }
            next.push(stage, State { chords: false, ..state.clone() }, &groups);

            // The chord takes an open, and saves one for each group that it joins.
            let mut clicks = state.clicks + 2 + (stage.mines & !state.done).count_ones() as i32;
            let mut merged = stage.links;
            for group in groups.extract_if(.., |group| *group & stage.own != 0) {
                merged |= group;
                clicks -= 1;
            }
            groups.push(merged);
            let done = state.done | stage.mines | stage.opens;
            next.push(stage, State { clicks, done, chords: true, ..state.clone() }, &groups);
        }
        next
    }

    /// Adds a state, without what leaves the front. An isolated number that leaves it unopened
    /// takes a click.
    fn push(&mut self, stage: &SweepStage, mut state: State, groups: &[Bits]) {
        state.clicks += (stage.leaving & stage.isolated & !state.done).count_ones() as i32;
        state.done &= !stage.leaving;
        let start = self.groups.len();
        let staying = groups.iter().map(|group| group & !stage.leaving);
        self.groups.extend(staying.filter(|&group| group != 0));
        state.groups = start..self.groups.len();
        state.linked = self.groups[start..].iter().fold(0, |all, group| all | group);
        self.states.push(state);
    }

    fn drop_dominated(
        &mut self,
        isolated: Bits,
        conflicts: &Conflicts,
        budget: &mut SearchBudget,
    ) -> Result<(), Halt> {
        // A state is compared only with those before it, so the likely winners go first.
        self.states.sort_by_cached_key(|state| {
            let assets = (state.done | state.linked).count_ones();
            (state.clicks, Reverse(assets), Reverse(state.groups.len()))
        });
        let dominance = Dominance { groups: &self.groups, isolated, conflicts };
        self.states = undominated(&self.states, &dominance, budget)?;
        Ok(())
    }
}

/// The states that no earlier one dominates.
///
/// A rival must be ahead by at least a click for each asset that it lacks, among any assets that
/// can pay off together. Two such sets rule out nearly every rival by a count of bits.
#[multiversion(targets("x86_64+avx2+bmi1+popcnt", "x86_64+popcnt"))]
fn undominated(
    states: &[State],
    dominance: &Dominance,
    budget: &mut SearchBudget,
) -> Result<Vec<State>, Halt> {
    let mut kept: Vec<State> = Vec::new();
    let mut kept_assets: Vec<Bits> = Vec::new();
    let mut kept_clicks: Vec<i32> = Vec::new();
    for state in states {
        let links = dominance.conflicts.some_together(state.linked);
        let with_links = links | (state.done & !dominance.conflicts.with_any(links));
        let mut steps = 0;
        let mut is_dominated = false;
        // The rivals are tried in batches, without a branch, so that the counting is vectorised.
        let mut end = kept.len();
        while end > 0 && !is_dominated {
            let start = end.saturating_sub(Bits::BITS as usize);
            let mut hopeful: Bits = 0;
            let batch = kept_assets[start..end].iter().zip(&kept_clicks[start..end]);
            for (index, (assets, clicks)) in batch.enumerate() {
                let lacked = (with_links & !assets).count_ones() as i32;
                hopeful |= Bits::from(clicks + lacked <= state.clicks) << index;
            }
            steps += end - start;
            for index in positions(hopeful) {
                steps += RIVAL_STEPS;
                let rival = &kept[start + index];
                let lacked = (state.done & !rival.done).count_ones() as i32;
                let lead = state.clicks - rival.clicks - lacked;
                if lead >= 0 && dominance.lead_holds(lead, rival, state, &mut steps) {
                    is_dominated = true;
                    break;
                }
            }
            end = start;
        }
        budget.spend(steps)?;
        if !is_dominated {
            kept.push(state.clone());
            kept_assets.push(state.done | state.linked);
            kept_clicks.push(state.clicks);
        }
    }
    Ok(kept)
}

/// What it takes to compare the groups of two states.
struct Dominance<'a> {
    groups: &'a [Bits],
    isolated: Bits,
    conflicts: &'a Conflicts,
}

impl Dominance<'_> {
    /// Whether `rival` ends no worse than `state` after any later chords. `lead` is what is left of
    /// its lead when it has paid for every flag and isolated number that only `state` has.
    ///
    /// Each group of `state` is matched with any number of the rival's, since groups that are apart
    /// can save as many opens as they would together. The links that the matches lack come off the
    /// lead, as far as they can be had together. A group that is matched again costs a click.
    #[inline(always)]
    fn lead_holds(&self, mut lead: i32, rival: &State, state: &State, steps: &mut usize) -> bool {
        let rival_groups = &self.groups[rival.groups.clone()];
        let mut paid_for = state.done & !rival.done & self.isolated;
        // Groups past the bits of a word go unmatched, which can only keep a state too many.
        let mut unmatched: Bits = !Bits::MAX.unbounded_shl(rival_groups.len() as u32);
        for &group in &self.groups[state.groups.clone()] {
            *steps += GROUP_STEPS;
            let mut lacking = group;
            if let Some(index) = positions(unmatched).find(|&i| group & !rival_groups[i] == 0) {
                unmatched ^= 1 << index;
                continue;
            }
            for index in positions(unmatched) {
                if rival_groups[index] & lacking != 0 {
                    lacking &= !rival_groups[index];
                    unmatched ^= 1 << index;
                }
            }
            if lacking == 0 {
                continue;
            }
            let nearby = paid_for & self.conflicts.with_any(lacking);
            let most = self.conflicts.most_together(lacking | nearby, steps);
            let loss = most - nearby.count_ones() as i32;
            if loss > 1 && rival_groups.iter().any(|other| lacking & !other == 0) {
                lead -= 1;
            } else {
                lead -= loss;
                paid_for &= !nearby;
            }
            if lead < 0 {
                return false;
            }
        }
        true
    }
}
