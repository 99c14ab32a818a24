//! A small graph network that turns a [`CellGraph`] into a chance of winning.
//!
//! Each node's features become a vector, which is mixed with the sum of its neighbours'. The
//! vectors of an island's safe and unknown cells are pooled, by sum and by maximum, and give the
//! chance of clearing that island. The chance of winning is the product over the islands.

use std::sync::LazyLock;

use super::features::CELL_FEATURES;
use super::graph::{CellGraph, ISLAND_FEATURES};

pub(crate) const CELL_WIDTH: usize = 32;
pub(crate) const MIXING_ROUNDS: usize = 2;
pub(crate) const POOLED_WIDTH: usize = 4 * CELL_WIDTH + ISLAND_FEATURES;
pub(crate) const HEAD_WIDE: usize = 64;
pub(crate) const HEAD_NARROW: usize = 32;
pub(crate) const PRIOR_INPUTS: usize = CELL_FEATURES + ISLAND_FEATURES + CELL_WIDTH + 1;

/// The scales that bring sums over neighbours and over islands to about the size of 1.
pub(crate) const LINK_SCALE: f32 = 0.5;
pub(crate) const POOL_SCALE: f32 = 0.25;

#[derive(Clone)]
pub(crate) struct Layer<const IN: usize, const OUT: usize> {
    /// A row of weights for each input, and then one of biases.
    pub rows: Vec<[f32; OUT]>,
}

/// The weights of a layer of any shape.
pub(crate) struct Matrix<'a> {
    pub weights: &'a mut [f32],
    /// The length of a row.
    #[cfg_attr(not(feature = "fit-weights"), expect(dead_code, reason = "only fitting needs it"))]
    pub width: usize,
}

impl<const IN: usize, const OUT: usize> Default for Layer<IN, OUT> {
    fn default() -> Self {
        Self { rows: vec![[0.0; OUT]; IN + 1] }
    }
}

impl<const IN: usize, const OUT: usize> Layer<IN, OUT> {
    #[inline(always)]
    pub fn sums(&self, inputs: &[f32; IN]) -> [f32; OUT] {
        let mut sums = self.rows[IN];
        for (&input, row) in inputs.iter().zip(&self.rows) {
            add_scaled(&mut sums, *row, input);
        }
        sums
    }

    #[inline(always)]
    fn rectified(&self, inputs: &[f32; IN]) -> [f32; OUT] {
        let mut sums = self.sums(inputs);
        raise_to(&mut sums, [0.0; OUT]);
        sums
    }

    fn matrix(&mut self) -> Matrix<'_> {
        Matrix { weights: self.rows.as_flattened_mut(), width: OUT }
    }
}

/// Adds a multiple of each term to its sum. The terms come by value, or the compiler could not tell
/// that they lie apart from the sums.
#[inline(always)]
pub(crate) fn add_scaled<const N: usize>(sums: &mut [f32], terms: [f32; N], scale: f32) {
    for (sum, term) in sums[..N].iter_mut().zip(terms) {
        *sum += scale * term;
    }
}

#[inline(always)]
fn raise_to<const N: usize>(peaks: &mut [f32], others: [f32; N]) {
    for (peak, other) in peaks[..N].iter_mut().zip(others) {
        *peak = if *peak > other { *peak } else { other };
    }
}

/// Three layers that end in one number.
#[derive(Clone, Default)]
pub(crate) struct Head<const IN: usize> {
    pub wide: Layer<IN, HEAD_WIDE>,
    pub narrow: Layer<HEAD_WIDE, HEAD_NARROW>,
    pub logit: Layer<HEAD_NARROW, 1>,
}

/// What the layers of a [`Head`] made of some inputs.
#[derive(Clone)]
#[cfg_attr(not(feature = "fit-weights"), expect(dead_code, reason = "only fitting looks inside"))]
pub(crate) struct HeadOutput {
    pub wide: [f32; HEAD_WIDE],
    pub narrow: [f32; HEAD_NARROW],
    pub logit: f32,
}

impl HeadOutput {
    pub fn chance(&self) -> f32 {
        1.0 / (1.0 + (-self.logit).exp())
    }
}

impl<const IN: usize> Head<IN> {
    #[inline(always)]
    pub fn apply(&self, inputs: &[f32; IN]) -> HeadOutput {
        let wide = self.wide.rectified(inputs);
        let narrow = self.narrow.rectified(&wide);
        HeadOutput { wide, narrow, logit: self.logit.sums(&narrow)[0] }
    }

    fn matrices(&mut self) -> [Matrix<'_>; 3] {
        [self.wide.matrix(), self.narrow.matrix(), self.logit.matrix()]
    }
}

/// The network's layers. Where they come in pairs, the first is for an unknown cell and the second
/// for a safe one.
#[derive(Clone, Default)]
pub(crate) struct Network {
    pub cell: [Layer<CELL_FEATURES, CELL_WIDTH>; 2],
    pub mix: [[Layer<{ 2 * CELL_WIDTH }, CELL_WIDTH>; 2]; MIXING_ROUNDS],
    pub island: Head<POOLED_WIDTH>,
    /// Picks the cells that are worth looking ahead from.
    pub prior: Head<PRIOR_INPUTS>,
}

/// What the layers made of a graph.
#[derive(Clone, Default)]
pub(crate) struct Activations {
    /// For each round and node, its vector beside the sum of its neighbours'.
    pub gathered: [Vec<[f32; 2 * CELL_WIDTH]>; MIXING_ROUNDS],
    pub cells: Vec<[f32; CELL_WIDTH]>,
    /// For each island, the sums and the peaks of its unknown and its safe cells, and its features.
    pub pooled: Vec<[f32; POOLED_WIDTH]>,
    pub islands: Vec<HeadOutput>,
}

impl Network {
    /// The network in `weights.txt`.
    pub fn shipped() -> &'static Self {
        static SHIPPED: LazyLock<Network> = LazyLock::new(|| {
            let mut network = Network::default();
            let weights = include_str!("weights.txt").split_whitespace().flat_map(str::parse);
            for (slot, weight) in network.weights().zip(weights) {
                *slot = weight;
            }
            network
        });
        &SHIPPED
    }

    /// The layers, in the order of `weights.txt`.
    pub fn matrices(&mut self) -> impl Iterator<Item = Matrix<'_>> {
        let Self { cell, mix, island, prior } = self;
        let cells =
            cell.iter_mut().map(Layer::matrix).chain(mix.iter_mut().flatten().map(Layer::matrix));
        cells.chain(island.matrices()).chain(prior.matrices())
    }

    /// Every weight, in the order of `weights.txt`.
    pub fn weights(&mut self) -> impl Iterator<Item = &mut f32> {
        self.matrices().flat_map(|matrix| matrix.weights)
    }

    #[inline(always)]
    pub fn value(&self, graph: &CellGraph, activations: &mut Activations) -> f32 {
        let Activations { gathered, cells, pooled, islands } = activations;
        cells.clear();
        for node in &graph.nodes {
            cells.push(self.cell[usize::from(node.is_safe)].rectified(&node.features));
        }
        for (mix, gathered) in self.mix.iter().zip(gathered) {
            gathered.clear();
            gathered.resize(cells.len(), [0.0; _]);
            for &(a, b) in &graph.links {
                add_scaled(&mut gathered[a][CELL_WIDTH..], cells[b], LINK_SCALE);
                add_scaled(&mut gathered[b][CELL_WIDTH..], cells[a], LINK_SCALE);
            }
            for ((cell, gathered), node) in cells.iter_mut().zip(gathered).zip(&graph.nodes) {
                gathered[..CELL_WIDTH].copy_from_slice(cell);
                *cell = mix[usize::from(node.is_safe)].rectified(gathered);
            }
        }
        pooled.clear();
        pooled.resize(graph.islands.len(), [0.0; _]);
        for (cell, node) in cells.iter().zip(&graph.nodes) {
            let pools = &mut pooled[node.island][usize::from(node.is_safe) * 2 * CELL_WIDTH..];
            add_scaled(pools, *cell, POOL_SCALE);
            raise_to(&mut pools[CELL_WIDTH..], *cell);
        }
        islands.clear();
        for (pooled, features) in pooled.iter_mut().zip(&graph.islands) {
            pooled[4 * CELL_WIDTH..].copy_from_slice(features);
            islands.push(self.island.apply(pooled));
        }
        islands.iter().map(HeadOutput::chance).product()
    }
}
