//! What the look-ahead asks of the network: the value of a position, and the cells worth rating.

use multiversion::multiversion;

use super::features::features;
use super::network::Network;
use super::network::{CELL, Pass, TRAITS};
use super::scene::{Scene, Surveyor};
use super::view::{Kind, Planes, View};
use crate::solver::count::Counter;
use crate::solver::knowledge::Knowledge;

/// A cell this much riskier than the safest is no candidate.
const RISK_MARGIN: f32 = 0.3;

/// A cell that might be the best guess.
pub(crate) struct Candidate {
    pub at: usize,
    /// The logarithm of the chance that it is, give or take a term that all candidates share.
    pub hunch: f32,
    #[cfg(test)]
    pub traits: [f32; TRAITS],
}

/// A network, with the buffers that it works in.
pub(crate) struct Judge<'a> {
    pub network: &'a Network,
    planes: Planes,
    surveyor: Surveyor,
    pub scene: Scene,
    pub pass: Pass,
}

impl<'a> Judge<'a> {
    pub fn new(network: &'a Network) -> Self {
        let (planes, surveyor, scene, pass) = Default::default();
        Self { network, planes, surveyor, scene, pass }
    }
}

// The two entry points are also compiled for wider registers, with all that they call inlined into
// them. Both versions do the same sums in the same order, so they give the same result.

/// The chance of winning from a position, where `known` holds all that `counter` proves.
#[multiversion(targets("x86_64+avx2+bmi1+bmi2+popcnt"))]
pub(crate) fn value(judge: &mut Judge, known: &Knowledge, counter: &Counter) -> f32 {
    let view = View::new(known, counter, &mut judge.planes);
    judge.surveyor.survey(&view, &mut judge.scene);
    judge.network.value(&judge.scene, &mut judge.pass)
}

/// The cells worth rating in a position with no safe cell, the most promising first.
#[multiversion(targets("x86_64+avx2+bmi1+bmi2+popcnt"))]
pub(crate) fn candidates(
    judge: &mut Judge,
    known: &Knowledge,
    counter: &Counter,
) -> Vec<Candidate> {
    let view = View::new(known, counter, &mut judge.planes);
    judge.surveyor.survey(&view, &mut judge.scene);
    judge.network.value(&judge.scene, &mut judge.pass);
    let shore = &judge.surveyor.islands.shore;
    let least = shore.iter().fold(1.0f32, |least, &(at, _)| least.min(view.mute[at]));
    let (mut candidates, mut has_bare) = (Vec::new(), false);
    for &(at, island) in shore.iter().filter(|&&(at, _)| view.mute[at] < least + RISK_MARGIN) {
        // Along a bare wall one cell is as good as another.
        let around = view.surroundings(at);
        let is_bare = Kind::Wall.of(around.neighbours).count_ones() == 3
            && Kind::Floating.of(around.neighbours).count_ones() == 5
            && Kind::Floating.of(around.ring) == 9;
        if is_bare && std::mem::replace(&mut has_bare, true) {
            continue;
        }
        // The hunch starts from the risk beyond the least, and learns to correct that.
        let excess = 20.0 * (view.mute[at] - least) / (1.0 - least);
        let (own, vector) = match judge.surveyor.node(at) {
            Some(node) => (judge.scene.nodes[node].features, judge.pass.cells[node]),
            None => (features(&view, at), [0.0; CELL]),
        };
        let traits = joined([&own, &judge.scene.islands[island], &vector, &[excess]]);
        let hunch = judge.network.hunch.apply(&traits).logit - excess;
        candidates.push(Candidate {
            at,
            hunch,
            #[cfg(test)]
            traits,
        });
    }
    candidates.sort_by(|a, b| b.hunch.total_cmp(&a.hunch));
    // Floating cells that look the same, such as the untouched corners, are rated once.
    candidates.dedup_by(|a, b| (a.hunch - b.hunch).abs() < 1e-5 && view.is(a.at, Kind::Floating));
    candidates
}

#[inline(always)]
fn joined(parts: [&[f32]; 4]) -> [f32; TRAITS] {
    let (mut whole, mut start) = ([0.0; TRAITS], 0);
    for part in parts {
        whole[start..][..part.len()].copy_from_slice(part);
        start += part.len();
    }
    whole
}
