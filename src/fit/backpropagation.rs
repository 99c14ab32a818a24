//! Gradients of the network. A gradient has a slope for each weight, so it is itself a `Network`.

use crate::solver::guess::value::graph::CellGraph;
use crate::solver::guess::value::network::{
    Activations, CELL_WIDTH, HEAD_NARROW, HEAD_WIDE, Head, HeadOutput, LINK_SCALE, Layer,
    MIXING_ROUNDS, Network, POOL_SCALE, POOLED_WIDTH, PRIOR_INPUTS, add_scaled,
};

/// Adds the gradient of one use of a layer, from its inputs and the slopes at its sums.
pub(super) fn add_layer_gradient<const IN: usize, const OUT: usize>(
    gradient: &mut Layer<IN, OUT>,
    inputs: &[f32; IN],
    &slopes: &[f32; OUT],
) {
    for (row, &input) in gradient.rows.iter_mut().zip(inputs) {
        add_scaled(row, slopes, input);
    }
    add_scaled(&mut gradient.rows[IN], slopes, 1.0);
}

/// The layer that carries slopes back through this one.
fn transposed<const IN: usize, const OUT: usize>(layer: &Layer<IN, OUT>) -> Layer<OUT, IN> {
    let column = |out| std::array::from_fn(|input| layer.rows[input][out]);
    let no_biases = [0.0; IN];
    Layer { rows: (0..OUT).map(column).chain([no_biases]).collect() }
}

/// The slopes before a rectifier that gave these outputs.
fn before_rectifier<const N: usize>(mut slopes: [f32; N], outputs: &[f32]) -> [f32; N] {
    for (slope, &output) in slopes.iter_mut().zip(&outputs[..N]) {
        *slope *= f32::from(output > 0.0);
    }
    slopes
}

/// A [`Head`] run backwards.
pub(super) struct ReverseHead<const IN: usize> {
    wide: Layer<HEAD_WIDE, IN>,
    narrow: Layer<HEAD_NARROW, HEAD_WIDE>,
    logit: Layer<1, HEAD_NARROW>,
}

impl<const IN: usize> ReverseHead<IN> {
    fn of(head: &Head<IN>) -> Self {
        Self {
            wide: transposed(&head.wide),
            narrow: transposed(&head.narrow),
            logit: transposed(&head.logit),
        }
    }

    /// Adds a multiple of the gradient of a logit, and returns the slopes at the inputs.
    pub fn add_gradient(
        &self,
        inputs: &[f32; IN],
        output: &HeadOutput,
        times: f32,
        gradient: &mut Head<IN>,
    ) -> [f32; IN] {
        let at_narrow = before_rectifier(self.logit.sums(&[times]), &output.narrow);
        let at_wide = before_rectifier(self.narrow.sums(&at_narrow), &output.wide);
        add_layer_gradient(&mut gradient.logit, &output.narrow, &[times]);
        add_layer_gradient(&mut gradient.narrow, &output.wide, &at_narrow);
        add_layer_gradient(&mut gradient.wide, inputs, &at_wide);
        self.wide.sums(&at_wide)
    }
}

/// A network run backwards.
pub(super) struct ReverseNetwork {
    mix: [[Layer<CELL_WIDTH, { 2 * CELL_WIDTH }>; 2]; MIXING_ROUNDS],
    island: ReverseHead<POOLED_WIDTH>,
    pub prior: ReverseHead<PRIOR_INPUTS>,
}

impl ReverseNetwork {
    pub fn of(network: &Network) -> Self {
        Self {
            mix: network.mix.each_ref().map(|pair| pair.each_ref().map(transposed)),
            island: ReverseHead::of(&network.island),
            prior: ReverseHead::of(&network.prior),
        }
    }

    /// Adds a multiple of the gradient of the logarithm of a graph's value.
    pub fn add_gradient(
        &self,
        graph: &CellGraph,
        activations: &Activations,
        times: f32,
        gradient: &mut Network,
    ) {
        // Go back through each island's head.
        let mut at_pools = Vec::new();
        for (output, pooled) in activations.islands.iter().zip(&activations.pooled) {
            let at_logit = times * (1.0 - output.chance());
            at_pools.push(self.island.add_gradient(pooled, output, at_logit, &mut gradient.island));
        }

        // Go back through the pooling. A peak's slope goes to the cell that set it.
        let mut at_cells = Vec::with_capacity(graph.nodes.len());
        for (node, cell) in graph.nodes.iter().zip(&activations.cells) {
            let start = usize::from(node.is_safe) * 2 * CELL_WIDTH;
            let (at_sums, at_peaks) = at_pools[node.island][start..].split_at(CELL_WIDTH);
            let peaks = &activations.pooled[node.island][start + CELL_WIDTH..];
            let at_cell: [f32; CELL_WIDTH] = std::array::from_fn(|unit| {
                POOL_SCALE * at_sums[unit] + f32::from(cell[unit] == peaks[unit]) * at_peaks[unit]
            });
            at_cells.push(before_rectifier(at_cell, cell));
        }

        // Go back through the rounds of mixing.
        for (round, gathered) in activations.gathered.iter().enumerate().rev() {
            let mut at_neighbours = Vec::with_capacity(gathered.len());
            for ((node, inputs), at_cell) in graph.nodes.iter().zip(gathered).zip(&mut at_cells) {
                let layer = usize::from(node.is_safe);
                add_layer_gradient(&mut gradient.mix[round][layer], inputs, at_cell);
                let slopes = self.mix[round][layer].sums(at_cell);
                let (halves, _) = slopes.as_chunks::<CELL_WIDTH>();
                *at_cell = halves[0];
                at_neighbours.push(halves[1]);
            }
            for &(a, b) in &graph.links {
                add_scaled(&mut at_cells[a], at_neighbours[b], LINK_SCALE);
                add_scaled(&mut at_cells[b], at_neighbours[a], LINK_SCALE);
            }
            for (slopes, inputs) in at_cells.iter_mut().zip(gathered) {
                *slopes = before_rectifier(*slopes, inputs);
            }
        }

        for (node, slopes) in graph.nodes.iter().zip(&at_cells) {
            let layer = &mut gradient.cell[usize::from(node.is_safe)];
            add_layer_gradient(layer, &node.features, slopes);
        }
    }
}
