//! Gradients against finite differences, and that learning moves the right way.

use super::backpropagation::ReverseNetwork;
use super::descent::Descent;
use super::trainer::Trainer;
use super::weights::Weights;
use crate::Level;
use crate::solver::guess::tests::{positions, value_of};
use crate::solver::guess::value::evaluator::{Evaluator, value};
use crate::solver::guess::value::network::{Activations, Network};

#[test]
fn gradients_match_finite_differences() {
    let mut network = Weights::random(3).network;
    let position = positions(Level::Expert, 1).swap_remove(20);
    let mut evaluator = Evaluator::new(&network);
    value(&mut evaluator, &position.known, &position.counter);
    let Evaluator { graph, activations, .. } = evaluator;
    let mut gradient = Network::default();
    ReverseNetwork::of(&network).add_gradient(&graph, &activations, 1.0, &mut gradient);
    let mut checked = 0;
    for (layer, matrix) in gradient.matrices().enumerate() {
        let slopes = matrix.weights;
        let steepest =
            (0..slopes.len()).max_by(|&a, &b| slopes[a].abs().total_cmp(&slopes[b].abs())).unwrap();
        let mut nudged = |by: f32| {
            network.matrices().nth(layer).unwrap().weights[steepest] += by;
            network.value(&graph, &mut Activations::default()).ln()
        };
        let slope = slopes[steepest];
        let measured = (nudged(1e-3) - nudged(-2e-3)) / 2e-3;
        nudged(1e-3);
        assert!(
            (measured - slope).abs() <= 0.1 * slope.abs(),
            "layer {layer}: {measured}, {slope}"
        );
        checked += usize::from(slope != 0.0);
    }
    assert_eq!(checked, 9, "all but the prior's layers");
}

#[test]
fn descent_fits_a_new_network_to_given_values() {
    let mut network = Weights::random(1).network;
    let mut descent = Descent::default();
    let positions = positions(Level::Beginner, 1);
    let targets = [(&positions[0], 0.9), (&positions[positions.len() - 1], 0.1)];
    for step in 0..40 {
        let reverse = ReverseNetwork::of(&network);
        let mut evaluator = Evaluator::new(&network);
        let mut gradient = Network::default();
        for (position, target) in targets {
            let error = value(&mut evaluator, &position.known, &position.counter) - target;
            reverse.add_gradient(&evaluator.graph, &evaluator.activations, error, &mut gradient);
        }
        descent.step(&mut network, [gradient], 0.0002 * (40 - step) as f32);
    }
    for (position, target) in targets {
        let value = value_of(&network, position);
        assert!((value - target).abs() < 0.1, "{value} for {target}");
    }
}

#[test]
fn a_batch_of_games_teaches_a_new_network_that_beginner_is_easy() {
    let positions = positions(Level::Beginner, 3);
    let total_value = |weights: &Weights| -> f32 {
        positions.iter().map(|position| value_of(&weights.network, position)).sum()
    };
    let untrained = Weights::random(1);
    let before = total_value(&untrained);
    let mut trainer = Trainer::new(untrained);
    let batch = (0..32).map(|seed| trainer.play(seed)).collect();
    trainer.learn(batch, 0.002);
    let after = total_value(&trainer.into_weights());
    assert!(after > before, "{before} to {after}");
}

#[test]
fn the_shipped_weights_are_written_as_they_were_read() {
    let file = include_str!("../solver/guess/value/weights.txt").replace('\r', "");
    assert!(Weights::shipped().into_text() == file);
}
