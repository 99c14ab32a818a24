//! Fitting a network to trials, by gradient descent with Adam's step sizes.

use super::features::{FEATURES, Features};

use super::network::{Network, Pass};
use super::training::Trial;
use crate::game::Random;

const BATCH: usize = 128;
const RATE: f32 = 0.0012;
const DECAY: f32 = 0.08;
/// How much the values themselves count beside their differences. More makes a weaker player.
const LEVEL_WEIGHT: f32 = 0.01;
const BIAS: usize = FEATURES - 1;

/// A new network, fitted to the trials at each of many guesses.
pub(super) fn fit(lessons: &[Vec<Trial>], batches: usize, random: &mut Random) -> Network {
    let scale = Scale::of(lessons);
    let mut network =
        Network::of(std::iter::repeat_with(|| (random.below(2001) as f32 - 1000.0) * 1e-4));
    let mut moments = vec![(0.0, 0.0f32); network.weights().count()];
    for batch in 0..batches {
        let mut gradient = Network::of([]);
        (0..BATCH).for_each(|_| {
            learn(&network, &scale, &lessons[random.below(lessons.len())], &mut gradient)
        });
        let rate = RATE * (1.0 - batch as f32 / batches as f32).min(batch as f32 / 1000.0);
        for ((weight, slope), (mean, square)) in
            network.weights().zip(gradient.weights()).zip(&mut moments)
        {
            // The small terms keep idle weights out of the slow subnormal range.
            *mean += 0.1 * (*slope + 1e-20 - *mean);
            *square += 0.002 * (*slope * *slope + 1e-20 - *square);
            *weight -= rate * (*mean / (square.sqrt() + 1e-7) + DECAY * *weight);
        }
    }
    scale.fold_into(network)
}

/// Adds the gradient of one guess's squared errors: those of the ratings, less what they share,
/// and a little of those of the values themselves.
fn learn(network: &Network, scale: &Scale, trials: &[Trial], gradient: &mut Network) {
    let run = |trial: &Trial| {
        let features = trial.outcomes.iter().map(|outcome| scale.apply(&outcome.features));
        let passes: Vec<_> = features.map(|features| (features, network.pass(&features))).collect();
        let rating: f32 = trial
            .outcomes
            .iter()
            .zip(&passes)
            .map(|(outcome, (_, pass))| outcome.chance * pass.value)
            .sum();
        (passes, rating - trial.target)
    };
    let runs: Vec<_> = trials.iter().map(run).collect();
    let shared = runs.iter().map(|(_, error)| error).sum::<f32>() / runs.len() as f32;
    for (trial, (passes, error)) in trials.iter().zip(&runs) {
        for (index, (outcome, (features, pass))) in trial.outcomes.iter().zip(passes).enumerate() {
            let level =
                trial.seen.filter(|seen| seen.0 == index).map_or(0.0, |seen| pass.value - seen.1);
            propagate(
                network,
                features,
                pass,
                outcome.chance * (error - shared) + LEVEL_WEIGHT * level,
                gradient,
            );
        }
    }
}

fn propagate(
    network: &Network,
    features: &Features,
    pass: &Pass,
    error: f32,
    gradient: &mut Network,
) {
    let (first, second) = &pass.hidden;
    let at_output = [error * pass.value * (1.0 - pass.value)];
    let at_second = back(second, &at_output, &network.output, &mut gradient.output);
    let at_first = back(first, &at_second, &network.second, &mut gradient.second);
    for (row, feature) in gradient.first.iter_mut().zip(features) {
        row.iter_mut().zip(&at_first).for_each(|(sum, slope)| *sum += feature * slope);
    }
}

/// Adds a layer's gradient, and returns the slopes at the rectified layer before it.
fn back<const IN: usize, const OUT: usize>(
    inputs: &[f32; IN],
    slopes: &[f32; OUT],
    rows: &[[f32; OUT]; IN],
    gradient: &mut [[f32; OUT]; IN],
) -> [f32; IN] {
    let mut before = [0.0; IN];
    for input in (0..IN).filter(|&input| inputs[input] > 0.0) {
        gradient[input]
            .iter_mut()
            .zip(slopes)
            .for_each(|(sum, slope)| *sum += inputs[input] * slope);
        // Sums in eight lanes, which the compiler can vectorise.
        let mut lanes = [0.0; 8];
        (0..OUT).for_each(|unit| lanes[unit % 8] += rows[input][unit] * slopes[unit]);
        before[input] = lanes.iter().sum();
    }
    before
}

/// Brings each feature to mean 0 and variance 1, on which descent is much quicker.
struct Scale {
    means: Features,
    factors: Features,
}

impl Scale {
    fn of(lessons: &[Vec<Trial>]) -> Self {
        let sample: Vec<_> = lessons
            .iter()
            .take(5000)
            .flatten()
            .flat_map(|trial| &trial.outcomes)
            .map(|outcome| outcome.features)
            .collect();
        let mean = |of: &dyn Fn(&Features) -> f32| {
            sample.iter().map(of).sum::<f32>() / sample.len() as f32
        };
        let mut means: Features = std::array::from_fn(|feature| mean(&|all| all[feature]));
        means[BIAS] = 0.0;
        let factors = std::array::from_fn(|feature| {
            mean(&|all| (all[feature] - means[feature]).powi(2)).sqrt().max(0.05).recip()
        });
        Self { means, factors }
    }

    fn apply(&self, features: &Features) -> Features {
        std::array::from_fn(|feature| {
            (features[feature] - self.means[feature]) * self.factors[feature]
        })
    }

    /// The network that gives the same values for features as they come.
    fn fold_into(&self, mut network: Network) -> Network {
        for feature in (0..FEATURES).filter(|&feature| feature != BIAS) {
            let row = network.first[feature].map(|weight| weight * self.factors[feature]);
            network.first[BIAS]
                .iter_mut()
                .zip(row)
                .for_each(|(bias, weight)| *bias -= weight * self.means[feature]);
            network.first[feature] = row;
        }
        network
    }
}
