//! A small network that turns [`Features`] into a chance of winning.

use std::sync::LazyLock;

use super::features::{FEATURES, Features};

pub(super) const FIRST: usize = 64;
pub(super) const SECOND: usize = 32;

/// Two rectified layers and a logistic output. Each layer has a row of weights for each input.
/// The last feature is always 1, and serves for biases.
#[derive(Clone)]
pub(super) struct Network {
    pub first: [[f32; FIRST]; FEATURES],
    pub second: [[f32; SECOND]; FIRST],
    pub output: [[f32; 1]; SECOND],
}

/// What each layer made of some features.
pub(super) struct Pass {
    #[cfg_attr(not(test), expect(dead_code, reason = "only training looks inside"))]
    pub hidden: ([f32; FIRST], [f32; SECOND]),
    pub value: f32,
}

impl Network {
    /// The one that `training.rs` made.
    pub fn trained() -> &'static Self {
        static TRAINED: LazyLock<Network> = LazyLock::new(|| {
            Network::of(include_str!("weights.txt").split_whitespace().flat_map(str::parse))
        });
        &TRAINED
    }

    /// Takes the weights layer by layer and row by row; any that are missing are 0.
    pub fn of(weights: impl IntoIterator<Item = f32>) -> Self {
        let mut network = Self { first: [[0.0; _]; _], second: [[0.0; _]; _], output: [[0.0]; _] };
        network.weights().zip(weights).for_each(|(slot, weight)| *slot = weight);
        network
    }

    pub fn weights(&mut self) -> impl Iterator<Item = &mut f32> {
        let layers = [
            self.first.as_flattened_mut(),
            self.second.as_flattened_mut(),
            self.output.as_flattened_mut(),
        ];
        layers.into_iter().flatten()
    }

    pub fn pass(&self, features: &Features) -> Pass {
        let first = layer(features, &self.first).map(|sum| sum.max(0.0));
        let second = layer(&first, &self.second).map(|sum| sum.max(0.0));
        let [sum] = layer(&second, &self.output);
        Pass { hidden: (first, second), value: 1.0 / (1.0 + (-sum).exp()) }
    }
}

fn layer<const IN: usize, const OUT: usize>(
    inputs: &[f32; IN],
    rows: &[[f32; OUT]; IN],
) -> [f32; OUT] {
    let mut sums = [0.0; OUT];
    for (input, row) in inputs.iter().zip(rows) {
        sums.iter_mut().zip(row).for_each(|(sum, weight)| *sum += input * weight);
    }
    sums
}
