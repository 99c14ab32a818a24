//! Temporal-difference learning on the solver's own games.
//!
//! The network learns the value of every position along a game, with safe cells or without, from
//! the value of what follows it. Luck makes that a noisy teacher, so wherever it matters most the
//! luck is taken out: a guess, or a cell among few safe ones, teaches with its rating, which is the
//! exact mean over the numbers it could show. The exact search teaches the endgame.

use super::backpropagation::ReverseNetwork;
use crate::game::Random;
use crate::solver::guess::lookahead::{Breadth, Lookahead, Rating, informative_cells};
use crate::solver::guess::policy::{Policy, first_cell};
use crate::solver::guess::value::evaluator::{Candidate, candidates, value};
use crate::solver::guess::value::graph::CellGraph;
use crate::solver::guess::value::network::{Activations, Network};
use crate::solver::player::Player;
use crate::{FirstClick, Level, Rules, Size};

/// The most layouts that the exact search takes on in training.
const SEARCH_LIMIT: f64 = 200.0;
/// With no more safe cells than this, they are opened and rated one by one.
const FEW_SAFE: usize = 6;
/// The candidates rated at most guesses.
const USUAL_BREADTH: Breadth = Breadth { cells: 5, margin: 2.5, contender_share: 0.0 };
/// The candidates rated at one guess in eight, to teach the prior.
const PRIOR_CANDIDATES: usize = 20;
/// A rating this much lower, as a share, is taught as e times less likely to be the best.
const SOFTNESS: f32 = 0.004;
/// In this many guesses of a hundred, any of the best four is played.
const EXPLORING_PERCENT: usize = 30;

const CONSISTENT: &str = "a real game has a layout";

/// A position of a game, and how the game went on from it.
struct Sample {
    graph: CellGraph,
    activations: Activations,
    value: f32,
    /// The mean value after the next move, where it was worked out.
    expected: Option<f32>,
    weighting: Weighting,
}

#[derive(Clone, Copy)]
struct Weighting {
    /// How much a sample's error counts.
    weight: f32,
    /// How much of the next sample's error is passed back to it.
    trace: f32,
}

const GUESS: Weighting = Weighting { weight: 4.0, trace: 0.0 };
const ONE_SAFE: Weighting = Weighting { weight: 2.0, trace: 0.8 };
const ALL_SAFE: Weighting = Weighting { weight: 0.5, trace: 0.5 };

/// Plays one game, and sums the gradient of the network's errors in it.
pub(super) fn gradient_of_game(network: &Network, reverse: &ReverseNetwork, seed: u64) -> Network {
    let mut random = Random::new(!seed);
    let rules = random_rules(&mut random);
    let start = first_cell(rules);
    let mut game = TrainingGame {
        reverse,
        policy: Policy { search_limit: SEARCH_LIMIT, lookahead: Lookahead::new(network) },
        player: Player::new(&rules.deal(seed, start).expect("the start is on the board")),
        random,
        samples: Vec::new(),
        gradient: Network::default(),
    };
    let mut next = Some(game.player.index(start));
    while let Some(at) = next
        && game.player.open(at)
    {
        game.follow_logic();
        next = if game.player.has_won() { None } else { game.guess() };
        game.learn_from_samples();
    }
    game.gradient
}

/// Mostly Expert, and now and then a board of no level.
fn random_rules(random: &mut Random) -> Rules {
    let rules = match random.below(16) {
        0 => {
            let size = Size::known(6 + random.below(45), 6 + random.below(25));
            let percent_mines = 12 + random.below(12);
            Rules::new(size, size.area() * percent_mines / 100).expect("most cells are safe")
        }
        1..3 => Level::Beginner.rules(),
        3..6 => Level::Intermediate.rules(),
        _ => Level::Expert.rules(),
    };
    let first_click = if random.below(3) < 2 { FirstClick::Safe } else { FirstClick::Opening };
    rules.with_first_click(first_click)
}

struct TrainingGame<'a> {
    reverse: &'a ReverseNetwork,
    policy: Policy<'a>,
    player: Player,
    random: Random,
    /// The positions since the last guess.
    samples: Vec<Sample>,
    gradient: Network,
}

impl TrainingGame<'_> {
    /// Opens safe cells while there are any.
    fn follow_logic(&mut self) {
        loop {
            self.player.deducer.deduce().expect(CONSISTENT);
            let informative: Vec<_> = informative_cells(&self.player.deducer.known).collect();
            if self.player.has_won() || informative.is_empty() {
                self.open_all_safe();
                return;
            }
            if informative.len() <= FEW_SAFE {
                let at = informative[self.random.below(informative.len())];
                self.rate_and_open(at);
                continue;
            }
            self.record_sample(None, ALL_SAFE);
            self.open_all_safe();
            // Positions with plenty of safe cells teach little, so most are passed over.
            while self.player.deducer.known.safe.len() > FEW_SAFE && self.random.below(4) != 0 {
                self.open_all_safe();
            }
        }
    }

    fn rate_and_open(&mut self, at: usize) {
        let deducer = &mut self.player.deducer;
        deducer.clues = deducer.known.live_clues();
        if let Some(rating) = self.policy.lookahead.rate(deducer, at)
            && !rating.is_dead()
        {
            self.record_sample(Some(rating.value), ONE_SAFE);
        }
        self.player.deducer.known.safe.retain(|&safe| safe != at);
        self.player.open(at);
    }

    fn open_all_safe(&mut self) {
        for at in std::mem::take(&mut self.player.deducer.known.safe) {
            self.player.open(at);
        }
        while self.player.deducer.known.apply_next_rule().expect(CONSISTENT) {}
    }

    fn record_sample(&mut self, expected: Option<f32>, weighting: Weighting) {
        let evaluator = &mut self.policy.lookahead.evaluator;
        let deducer = &self.player.deducer;
        let value = value(evaluator, &deducer.known, &deducer.counter);
        let graph = evaluator.graph.clone();
        let activations = evaluator.activations.clone();
        self.samples.push(Sample { graph, activations, value, expected, weighting });
    }

    /// Records a position with no safe cell, and returns the cell to play unless the end is known.
    fn guess(&mut self) -> Option<usize> {
        self.player.deducer.complete().expect(CONSISTENT);
        let deducer = &self.player.deducer;
        if let Some(found) = self.policy.search(deducer) {
            self.record_sample(Some(found.win_chance as f32), GUESS);
            return None;
        }
        let unavoidable = self.policy.unavoidable(deducer);
        let ratings = match unavoidable.and_then(|at| self.policy.lookahead.rate(deducer, at)) {
            Some(rating) => vec![rating],
            None => self.rate_candidates(),
        };
        let Some(best) = ratings.first() else {
            self.samples.clear();
            return None;
        };
        self.record_sample(Some(best.value), GUESS);
        let is_exploring = self.random.below(100) < EXPLORING_PERCENT;
        let rank = if is_exploring { self.random.below(ratings.len().min(4)) } else { 0 };
        Some(ratings[rank].at)
    }

    /// Rates some candidates, best first.
    fn rate_candidates(&mut self) -> Vec<Rating> {
        let lookahead = &mut self.policy.lookahead;
        let deducer = &self.player.deducer;
        lookahead.work = 0;
        if self.random.below(8) != 0 {
            return lookahead.ratings(deducer, USUAL_BREADTH);
        }
        let all = candidates(&mut lookahead.evaluator, &deducer.known, &deducer.counter);
        let rated =
            all.iter().take(PRIOR_CANDIDATES).filter_map(|cell| lookahead.rate(deducer, cell.at));
        let mut ratings: Vec<_> = rated.filter(|rating| !rating.is_dead()).collect();
        ratings.sort_by(|a, b| b.value.total_cmp(&a.value));
        self.teach_prior(&all, &ratings);
        ratings
    }

    /// Moves the prior towards the ratings by cross-entropy, and further when more hangs on finding
    /// the best cell.
    fn teach_prior(&mut self, candidates: &[Candidate], ratings: &[Rating]) {
        let [best, second, ..] = ratings else { return };
        let behind = |rating: &Rating| 1.0 - (rating.value + 1e-9) / (best.value + 1e-9);
        let target = |rating: &Rating| (-behind(rating) / SOFTNESS).exp();
        let predicted = |cell: &Candidate| (cell.prior - candidates[0].prior).exp();
        let total_target: f32 = ratings.iter().map(target).sum();
        let total_predicted: f32 = candidates.iter().map(predicted).sum();
        let stake = (1.0 + 100.0 * behind(second)).min(5.0);
        for cell in candidates {
            let rating = ratings.iter().find(|rating| rating.at == cell.at);
            let error =
                predicted(cell) / total_predicted - rating.map_or(0.0, target) / total_target;
            let inputs = &cell.prior_inputs;
            let output = self.policy.lookahead.evaluator.network.prior.apply(inputs);
            self.reverse.prior.add_gradient(
                inputs,
                &output,
                stake * error,
                &mut self.gradient.prior,
            );
        }
    }

    /// Adds the gradients of the samples since the last guess, from the last to the first.
    fn learn_from_samples(&mut self) {
        let mut next_value = 1.0;
        let mut error = 0.0;
        for sample in self.samples.drain(..).rev() {
            let target = sample.expected.unwrap_or(next_value);
            error = target - sample.value + sample.weighting.trace * error;
            let times = -error * sample.weighting.weight;
            self.reverse.add_gradient(
                &sample.graph,
                &sample.activations,
                times,
                &mut self.gradient,
            );
            next_value = sample.value;
        }
    }
}
