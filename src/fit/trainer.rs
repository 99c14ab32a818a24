//! Learning a batch of games at a time.

use super::backpropagation::ReverseNetwork;
use super::descent::Descent;
use super::self_play::gradient_of_game;
use super::weights::Weights;
use crate::solver::guess::value::network::Network;

/// The gradient of the network's errors in one game.
pub struct Gradient {
    slopes: Network,
}

/// Weights that are being fitted.
pub struct Trainer {
    network: Network,
    reverse: ReverseNetwork,
    descent: Descent,
}

impl Trainer {
    /// Starts from these weights.
    pub fn new(weights: Weights) -> Self {
        let network = weights.network;
        Self { reverse: ReverseNetwork::of(&network), network, descent: Descent::default() }
    }

    /// Plays the game of a seed with the weights as they are.
    pub fn play(&self, seed: u64) -> Gradient {
        Gradient { slopes: gradient_of_game(&self.network, &self.reverse, seed) }
    }

    /// Takes one step of descent for a batch of games.
    pub fn learn(&mut self, batch: Vec<Gradient>, rate: f32) {
        let gradients = batch.into_iter().map(|gradient| gradient.slopes);
        self.descent.step(&mut self.network, gradients, rate);
        self.reverse = ReverseNetwork::of(&self.network);
    }

    /// The weights as they now are.
    pub fn into_weights(self) -> Weights {
        Weights { network: self.network }
    }
}
