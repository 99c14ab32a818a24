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

/// These bring sums over neighbours and over islands to about the size of 1.
pub(crate) const LINK_SCALE: f32 = 0.5;
pub(crate) const POOL_SCALE: f32 = 0.25;

/// A row of weights for each input, and then one of biases.
#[derive(Clone)]
pub(crate) struct Layer<const IN: usize, const OUT: usize>(pub Vec<[f32; OUT]>);

impl<const IN: usize, const OUT: usize> Default for Layer<IN, OUT> {
    fn default() -> Self {
        Self(vec![[0.0; OUT]; IN + 1])
    }
}

impl<const IN: usize, const OUT: usize> Layer<IN, OUT> {
    #[inline(always)]
    pub fn sums(&self, inputs: &[f32; IN]) -> [f32; OUT] {
        let mut sums = self.0[IN];
        for (&input, row) in inputs.iter().zip(&self.0) {
            add(&mut sums, *row, input);
        }
        sums
    }

    #[inline(always)]
    fn rectified(&self, inputs: &[f32; IN]) -> [f32; OUT] {
        let mut sums = self.sums(inputs);
        raise(&mut sums, [0.0; OUT]);
        sums
    }

    fn matrix(&mut self) -> (&mut [f32], usize) {
        (self.0.as_flattened_mut(), OUT)
    }
}

/// The terms come by value, or the compiler could not tell that they lie apart from the sums.
#[inline(always)]
pub(crate) fn add<const N: usize>(sums: &mut [f32], terms: [f32; N], scale: f32) {
    sums[..N].iter_mut().zip(terms).for_each(|(sum, term)| *sum += scale * term);
}

#[inline(always)]
fn raise<const N: usize>(peaks: &mut [f32], others: [f32; N]) {
    for (peak, other) in peaks[..N].iter_mut().zip(others) {
        *peak = if *peak > other { *peak } else { other };
    }
}

/// Three layers that end in one number.
#[derive(Clone, Default)]
pub(crate) struct Head<const IN: usize>(
    pub Layer<IN, HEAD_WIDE>,
    pub Layer<HEAD_WIDE, HEAD_NARROW>,
    pub Layer<HEAD_NARROW, 1>,
);

/// What the layers of a [`Head`] made of some inputs.
#[derive(Clone)]
pub(crate) struct HeadOutput {
    #[cfg_attr(not(test), expect(dead_code, reason = "only training looks inside"))]
    pub hidden: ([f32; HEAD_WIDE], [f32; HEAD_NARROW]),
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
        let wide = self.0.rectified(inputs);
        let narrow = self.1.rectified(&wide);
        HeadOutput { hidden: (wide, narrow), logit: self.2.sums(&narrow)[0] }
    }

    fn matrices(&mut self) -> [(&mut [f32], usize); 3] {
        [self.0.matrix(), self.1.matrix(), self.2.matrix()]
    }
}

/// Layers in pairs are for an unknown cell and for a safe one.
#[derive(Clone, Default)]
pub(crate) struct Network {
    pub(crate) cell: [Layer<CELL_FEATURES, CELL_WIDTH>; 2],
    pub(crate) mix: [[Layer<{ 2 * CELL_WIDTH }, CELL_WIDTH>; 2]; MIXING_ROUNDS],
    pub(crate) island: Head<POOLED_WIDTH>,
    /// Picks the cells that are worth looking ahead from.
    pub(crate) prior: Head<PRIOR_INPUTS>,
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
    /// The one that `training.rs` made.
    pub fn shipped() -> &'static Self {
        static SHIPPED: LazyLock<Network> = LazyLock::new(|| {
            let mut network = Network::default();
            let weights = include_str!("weights.txt").split_whitespace().flat_map(str::parse);
            let slots = network.matrices().flat_map(|(slots, _)| slots);
            slots.zip(weights).for_each(|(slot, weight)| *slot = weight);
            network
        });
        &SHIPPED
    }

    /// Each layer's weights, and the length of its rows.
    pub(crate) fn matrices(&mut self) -> impl Iterator<Item = (&mut [f32], usize)> {
        let Self { cell, mix, island, prior } = self;
        let cells =
            cell.iter_mut().map(Layer::matrix).chain(mix.iter_mut().flatten().map(Layer::matrix));
        cells.chain(island.matrices()).chain(prior.matrices())
    }

    #[inline(always)]
    pub(crate) fn value(&self, graph: &CellGraph, pass: &mut Activations) -> f32 {
        let Activations { gathered, cells, pooled, islands } = pass;
        cells.clear();
        for node in &graph.nodes {
            cells.push(self.cell[usize::from(node.is_safe)].rectified(&node.features));
        }
        for (mix, gathered) in self.mix.iter().zip(gathered) {
            gathered.clear();
            gathered.resize(cells.len(), [0.0; _]);
            for &(a, b) in &graph.links {
                add(&mut gathered[a][CELL_WIDTH..], cells[b], LINK_SCALE);
                add(&mut gathered[b][CELL_WIDTH..], cells[a], LINK_SCALE);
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
            add(pools, *cell, POOL_SCALE);
            raise(&mut pools[CELL_WIDTH..], *cell);
        }
        islands.clear();
        for (pooled, features) in pooled.iter_mut().zip(&graph.islands) {
            pooled[4 * CELL_WIDTH..].copy_from_slice(features);
            islands.push(self.island.apply(pooled));
        }
        islands.iter().map(HeadOutput::chance).product()
    }
}
