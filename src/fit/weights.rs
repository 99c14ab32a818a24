//! A network's weights, and their text.

use crate::game::Random;
use crate::solver::guess::value::network::{Matrix, Network};

/// A layer with one output is written this many weights to a line.
const MIN_LINE: usize = 32;

/// The weights of the network that values positions.
#[derive(Clone)]
pub struct Weights {
    pub(super) network: Network,
}

impl Weights {
    /// The weights that the solver plays with.
    pub fn shipped() -> Self {
        Self { network: Network::shipped().clone() }
    }

    /// Untrained weights, scaled so that each layer keeps the size of its inputs.
    pub fn random(seed: u64) -> Self {
        let mut random = Random::new(seed);
        let mut network = Network::default();
        for Matrix { weights, width } in network.matrices() {
            let reach =
                if width == 1 { 0.05 } else { (3.0 * width as f32 / weights.len() as f32).sqrt() };
            weights.fill_with(|| (random.below(2001) as f32 / 1000.0 - 1.0) * reach);
        }
        Self { network }
    }

    /// The weights in the format of `weights.txt`.
    pub fn into_text(mut self) -> String {
        let mut text = String::new();
        for Matrix { weights, width } in self.network.matrices() {
            for row in weights.chunks(width.max(MIN_LINE)) {
                let numbers: Vec<_> = row.iter().map(|weight| format!("{weight:.4}")).collect();
                text += &numbers.join(" ");
                text.push('\n');
            }
        }
        text
    }
}
