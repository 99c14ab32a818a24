//! Gradients of the network, and descent along them.

use super::value::graph::CellGraph;
use super::value::network::{
    Activations, CELL_WIDTH, HEAD_NARROW, HEAD_WIDE, Head, HeadOutput, LINK_SCALE, Layer,
    MIXING_ROUNDS, Network, POOL_SCALE, POOLED_WIDTH, PRIOR_INPUTS, add,
};
use crate::game::Random;

/// The share of a new gradient in the running mean, and the pull of the weights towards zero.
const FRESH: f32 = 0.1;
const DECAY: f32 = 0.02;

impl<const IN: usize, const OUT: usize> Layer<IN, OUT> {
    /// As a gradient: adds that of one use of the layer.
    fn record(&mut self, inputs: &[f32; IN], &slopes: &[f32; OUT]) {
        self.0.iter_mut().zip(inputs).for_each(|(row, &input)| add(row, slopes, input));
        add(&mut self.0[IN], slopes, 1.0);
    }

    /// The layer that carries slopes back through this one.
    fn reversed(&self) -> Layer<OUT, IN> {
        let column = |out| std::array::from_fn(|input| self.0[input][out]);
        Layer((0..OUT).map(column).chain([[0.0; IN]]).collect())
    }
}

/// The slopes before a rectifier that gave these outputs.
fn gated<const N: usize>(mut slopes: [f32; N], outputs: &[f32]) -> [f32; N] {
    slopes
        .iter_mut()
        .zip(&outputs[..N])
        .for_each(|(slope, &output)| *slope *= f32::from(output > 0.0));
    slopes
}

/// A [`Head`] run backwards.
pub(crate) struct ReverseHead<const IN: usize>(
    Layer<HEAD_WIDE, IN>,
    Layer<HEAD_NARROW, HEAD_WIDE>,
    Layer<1, HEAD_NARROW>,
);

impl<const IN: usize> ReverseHead<IN> {
    fn of(head: &Head<IN>) -> Self {
        Self(head.0.reversed(), head.1.reversed(), head.2.reversed())
    }

    /// Adds a multiple of the gradient of a logit, and returns the slopes at the inputs.
    pub fn add(
        &self,
        inputs: &[f32; IN],
        output: &HeadOutput,
        times: f32,
        gradient: &mut Head<IN>,
    ) -> [f32; IN] {
        let (wide, narrow) = &output.hidden;
        let at_narrow = gated(self.2.sums(&[times]), narrow);
        let at_wide = gated(self.1.sums(&at_narrow), wide);
        gradient.2.record(narrow, &[times]);
        gradient.1.record(wide, &at_narrow);
        gradient.0.record(inputs, &at_wide);
        self.0.sums(&at_wide)
    }
}

/// A network run backwards.
pub(crate) struct Reverse {
    mix: [[Layer<CELL_WIDTH, { 2 * CELL_WIDTH }>; 2]; MIXING_ROUNDS],
    island: ReverseHead<POOLED_WIDTH>,
    pub prior: ReverseHead<PRIOR_INPUTS>,
}

impl Reverse {
    pub fn of(Network { mix, island, prior, .. }: &Network) -> Self {
        Self {
            mix: mix.each_ref().map(|pair| pair.each_ref().map(Layer::reversed)),
            island: ReverseHead::of(island),
            prior: ReverseHead::of(prior),
        }
    }

    /// Adds a multiple of the gradient of the logarithm of a graph's value.
    pub fn value(&self, graph: &CellGraph, pass: &Activations, times: f32, gradient: &mut Network) {
        let mut at_pools = Vec::new();
        for (output, pooled) in pass.islands.iter().zip(&pass.pooled) {
            let at_logit = times * (1.0 - output.chance());
            at_pools.push(self.island.add(pooled, output, at_logit, &mut gradient.island));
        }
        let mut at_cells = vec![[0.0; CELL_WIDTH]; graph.nodes.len()];
        for ((node, cell), at_cell) in graph.nodes.iter().zip(&pass.cells).zip(&mut at_cells) {
            let start = usize::from(node.is_safe) * 2 * CELL_WIDTH;
            let (at_sums, at_peaks) =
                at_pools[node.island][start..][..2 * CELL_WIDTH].split_at(CELL_WIDTH);
            let peaks = &pass.pooled[node.island][start + CELL_WIDTH..][..CELL_WIDTH];
            for unit in 0..CELL_WIDTH {
                at_cell[unit] = POOL_SCALE * at_sums[unit]
                    + f32::from(cell[unit] == peaks[unit]) * at_peaks[unit];
            }
            *at_cell = gated(*at_cell, cell);
        }
        for (round, gathered) in pass.gathered.iter().enumerate().rev() {
            let mut at_neighbours = Vec::with_capacity(gathered.len());
            for ((node, gathered), at_cell) in graph.nodes.iter().zip(gathered).zip(&mut at_cells) {
                gradient.mix[round][usize::from(node.is_safe)].record(gathered, at_cell);
                let slopes = self.mix[round][usize::from(node.is_safe)].sums(at_cell);
                let (halves, _) = slopes.as_chunks::<CELL_WIDTH>();
                *at_cell = halves[0];
                at_neighbours.push(halves[1]);
            }
            for &(a, b) in &graph.links {
                add(&mut at_cells[a], at_neighbours[b], LINK_SCALE);
                add(&mut at_cells[b], at_neighbours[a], LINK_SCALE);
            }
            at_cells
                .iter_mut()
                .zip(gathered)
                .for_each(|(slopes, own)| *slopes = gated(*slopes, own));
        }
        for (node, slopes) in graph.nodes.iter().zip(&at_cells) {
            gradient.cell[usize::from(node.is_safe)].record(&node.features, slopes);
        }
    }
}

impl Network {
    /// An untrained one.
    pub(crate) fn random(random: &mut Random) -> Self {
        let mut network = Self::default();
        for (weights, width) in network.matrices() {
            let reach =
                if width == 1 { 0.05 } else { (3.0 * width as f32 / weights.len() as f32).sqrt() };
            weights.fill_with(|| (random.below(2001) as f32 / 1000.0 - 1.0) * reach);
        }
        network
    }
}

/// Descent with momentum, where each matrix steps about equally far in every direction (the Muon
/// method). It learns faster than Adam here.
#[derive(Default)]
pub(crate) struct Descent {
    means: Network,
}

impl Descent {
    pub fn step(&mut self, network: &mut Network, gradients: &mut [Network], rate: f32) {
        // The small term keeps idle weights out of the slow subnormal range.
        self.means
            .matrices()
            .flat_map(|(means, _)| means)
            .for_each(|mean| *mean += 1e-20 - FRESH * *mean);
        for gradient in gradients {
            for ((means, _), (slopes, _)) in self.means.matrices().zip(gradient.matrices()) {
                means.iter_mut().zip(slopes).for_each(|(mean, slope)| *mean += FRESH * *slope);
            }
        }
        for ((weights, width), (means, _)) in network.matrices().zip(self.means.matrices()) {
            let step = match width {
                1 => orthogonal::<1>(means),
                HEAD_WIDE => orthogonal::<HEAD_WIDE>(means),
                _ => orthogonal::<CELL_WIDTH>(means),
            };
            let scale = 0.2 * ((weights.len() / width) as f32).sqrt();
            weights
                .iter_mut()
                .zip(step)
                .for_each(|(weight, step)| *weight -= rate * (scale * step + DECAY * *weight));
        }
    }
}

/// A matrix with rows of `N`, with its singular values brought near 1 by Newton-Schulz iteration.
fn orthogonal<const N: usize>(matrix: &[f32]) -> Vec<f32> {
    let norm = matrix.iter().map(|entry| entry * entry).sum::<f32>().sqrt() + 1e-12;
    let mut matrix: Vec<_> = matrix.iter().map(|entry| entry / norm + 1e-9).collect();
    let (rows, _) = matrix.as_chunks_mut::<N>();
    for _ in 0..5 {
        let (mut gram, mut factor) = (Layer::<N, N>::default(), Layer::<N, N>::default());
        rows.iter().for_each(|row| gram.record(row, row));
        gram.0[N] = [0.0; N];
        for unit in 0..N {
            factor.0[unit][unit] = 3.4445;
            add(&mut factor.0[unit], gram.0[unit], -4.775);
            add(&mut factor.0[unit], gram.sums(&gram.0[unit]), 2.0315);
        }
        rows.iter_mut().for_each(|row| *row = factor.sums(row));
    }
    matrix
}
