//! Descent with momentum, where each matrix steps about equally far in every direction (the Muon
//! method). It learns faster than Adam here.

use super::backpropagation::add_layer_gradient;
use crate::solver::guess::value::network::{
    CELL_WIDTH, HEAD_WIDE, Layer, Matrix, Network, add_scaled,
};

/// The share of a new gradient in the momentum.
const NEW_SHARE: f32 = 0.1;
/// The pull of the weights towards zero.
const WEIGHT_DECAY: f32 = 0.02;

#[derive(Default)]
pub(super) struct Descent {
    momentum: Network,
}

impl Descent {
    pub fn step(
        &mut self,
        network: &mut Network,
        gradients: impl IntoIterator<Item = Network>,
        rate: f32,
    ) {
        for momentum in self.momentum.weights() {
            // The small term keeps idle weights out of the slow subnormal range.
            *momentum += 1e-20 - NEW_SHARE * *momentum;
        }
        for mut gradient in gradients {
            for (momentum, slopes) in self.momentum.matrices().zip(gradient.matrices()) {
                for (momentum, slope) in momentum.weights.iter_mut().zip(slopes.weights) {
                    *momentum += NEW_SHARE * *slope;
                }
            }
        }
        for (Matrix { weights, width }, momentum) in
            network.matrices().zip(self.momentum.matrices())
        {
            let steps = match width {
                1 => orthogonalise::<1>(momentum.weights),
                HEAD_WIDE => orthogonalise::<HEAD_WIDE>(momentum.weights),
                _ => orthogonalise::<CELL_WIDTH>(momentum.weights),
            };
            let scale = 0.2 * ((weights.len() / width) as f32).sqrt();
            for (weight, step) in weights.iter_mut().zip(steps) {
                *weight -= rate * (scale * step + WEIGHT_DECAY * *weight);
            }
        }
    }
}

/// A matrix with rows of `N`, with its singular values brought near 1 by Newton-Schulz iteration.
fn orthogonalise<const N: usize>(matrix: &[f32]) -> Vec<f32> {
    let norm = matrix.iter().map(|entry| entry * entry).sum::<f32>().sqrt() + 1e-12;
    let mut matrix: Vec<_> = matrix.iter().map(|entry| entry / norm + 1e-9).collect();
    let (rows, _) = matrix.as_chunks_mut::<N>();
    for _ in 0..5 {
        // Layers with no biases serve as square matrices. A gradient is a sum of outer products.
        let mut gram = Layer::<N, N>::default();
        for row in rows.iter() {
            add_layer_gradient(&mut gram, row, row);
        }
        gram.rows[N] = [0.0; N];
        let mut factor = Layer::<N, N>::default();
        for unit in 0..N {
            factor.rows[unit][unit] = 3.4445;
            add_scaled(&mut factor.rows[unit], gram.rows[unit], -4.775);
            add_scaled(&mut factor.rows[unit], gram.sums(&gram.rows[unit]), 2.0315);
        }
        for row in rows.iter_mut() {
            *row = factor.sums(row);
        }
    }
    matrix
}
