//! A one-layer network that turns [`Features`] into a chance of winning.

use std::sync::LazyLock;

use super::features::{FEATURES, Features};

pub(super) const HIDDEN: usize = 32;

/// A row of weights for each feature, then a row for the output. `training.rs` makes them.
#[derive(Clone)]
pub(super) struct Network(pub [[f32; HIDDEN]; FEATURES + 1]);

impl Network {
    pub fn trained() -> &'static Self {
        static TRAINED: LazyLock<Network> = LazyLock::new(|| {
            let text = std::env::var("NET").map_or(include_str!("weights.txt").to_owned(), |p| {
                std::fs::read_to_string(p).unwrap()
            });
            let mut weights = text.split_whitespace().map(|weight| weight.parse().unwrap_or(0.0));
            Network(
                [[0; HIDDEN]; FEATURES + 1].map(|row| row.map(|_| weights.next().unwrap_or(0.0))),
            )
        });
        &TRAINED
    }

    pub fn hidden(&self, features: &Features) -> [f32; HIDDEN] {
        let mut sums = [0.0f32; HIDDEN];
        for (feature, row) in features.iter().zip(&self.0) {
            sums.iter_mut().zip(row).for_each(|(sum, weight)| *sum += feature * weight);
        }
        sums.map(|sum| sum.max(0.0))
    }

    pub fn output(&self, hidden: &[f32; HIDDEN]) -> f32 {
        let sum: f32 =
            hidden.iter().zip(&self.0[FEATURES]).map(|(unit, weight)| unit * weight).sum();
        1.0 / (1.0 + (-sum).exp())
    }

    pub fn value(&self, features: &Features) -> f32 {
        self.output(&self.hidden(features))
    }
}
