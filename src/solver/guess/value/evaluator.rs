//! What the look-ahead asks of the network: the value of a position, and the cells worth rating.

use multiversion::multiversion;

use super::features::features;
use super::graph::{CellGraph, GraphBuilder};
use super::islands::ShoreCell;
use super::network::Network;
use super::network::{Activations, CELL_WIDTH, PRIOR_INPUTS};
use super::odds_map::{CellKind, OddsMap, OddsPlanes};
use crate::solver::count::LayoutCounter;
use crate::solver::knowledge::Knowledge;

/// A cell this much riskier than the safest is no candidate.
const RISK_MARGIN: f32 = 0.3;

/// A cell that might be the best guess.
pub(crate) struct Candidate {
    pub at: usize,
    /// The logarithm of the chance that the cell is the best guess, give or take a term that all
    /// candidates share.
    pub prior: f32,
    #[cfg(feature = "fit-weights")]
    pub prior_inputs: [f32; PRIOR_INPUTS],
}

/// A network, with the buffers that it works in.
pub(crate) struct Evaluator<'a> {
    pub network: &'a Network,
    planes: OddsPlanes,
    builder: GraphBuilder,
    pub graph: CellGraph,
    pub activations: Activations,
}

impl<'a> Evaluator<'a> {
    pub fn new(network: &'a Network) -> Self {
        Self {
            network,
            planes: OddsPlanes::default(),
            builder: GraphBuilder::default(),
            graph: CellGraph::default(),
            activations: Activations::default(),
        }
    }
}

// The two entry points are also compiled for wider registers, with all that they call inlined into
// them. Both versions do the same sums in the same order, so they give the same result.

/// The chance of winning from a position, where `known` holds all that `counter` proves.
#[multiversion(targets("x86_64+avx2+bmi1+bmi2+popcnt"))]
pub(crate) fn value(evaluator: &mut Evaluator, known: &Knowledge, counter: &LayoutCounter) -> f32 {
    let map = OddsMap::new(known, counter, &mut evaluator.planes);
    evaluator.builder.build(&map, &mut evaluator.graph);
    evaluator.network.value(&evaluator.graph, &mut evaluator.activations)
}

/// The cells worth rating in a position with no safe cell, the most promising first.
#[multiversion(targets("x86_64+avx2+bmi1+bmi2+popcnt"))]
pub(crate) fn candidates(
    evaluator: &mut Evaluator,
    known: &Knowledge,
    counter: &LayoutCounter,
) -> Vec<Candidate> {
    let map = OddsMap::new(known, counter, &mut evaluator.planes);
    evaluator.builder.build(&map, &mut evaluator.graph);
    evaluator.network.value(&evaluator.graph, &mut evaluator.activations);
    let shore = &evaluator.builder.islands.shore;
    let least = shore.iter().fold(1.0f32, |least, cell| least.min(map.no_number[cell.at]));
    let mut candidates = Vec::new();
    let mut has_bare = false;
    for &ShoreCell { at, island } in
        shore.iter().filter(|cell| map.no_number[cell.at] < least + RISK_MARGIN)
    {
        // Along a bare wall one cell is as good as another.
        let around = map.surroundings(at);
        let is_bare = CellKind::Wall.of(around.neighbours).count_ones() == 3
            && CellKind::Floating.of(around.neighbours).count_ones() == 5
            && CellKind::Floating.of(around.ring) == 9;
        if is_bare && has_bare {
            continue;
        }
        has_bare |= is_bare;
        // The prior starts from the risk beyond the least, and learns to correct that.
        let excess = 20.0 * (map.no_number[at] - least) / (1.0 - least);
        let (own, vector) = match evaluator.builder.node(at) {
            Some(node) => (evaluator.graph.nodes[node].features, evaluator.activations.cells[node]),
            None => (features(&map, at), [0.0; CELL_WIDTH]),
        };
        let prior_inputs =
            concatenate([&own, &evaluator.graph.islands[island], &vector, &[excess]]);
        let prior = evaluator.network.prior.apply(&prior_inputs).logit - excess;
        candidates.push(Candidate {
            at,
            prior,
            #[cfg(feature = "fit-weights")]
            prior_inputs,
        });
    }
    candidates.sort_by(|a, b| b.prior.total_cmp(&a.prior));
    // Floating cells that look the same, such as the untouched corners, are rated once.
    candidates
        .dedup_by(|a, b| (a.prior - b.prior).abs() < 1e-5 && map.is(a.at, CellKind::Floating));
    candidates
}

#[inline(always)]
fn concatenate(parts: [&[f32]; 4]) -> [f32; PRIOR_INPUTS] {
    let mut whole = [0.0; PRIOR_INPUTS];
    let mut start = 0;
    for part in parts {
        whole[start..][..part.len()].copy_from_slice(part);
        start += part.len();
    }
    whole
}
