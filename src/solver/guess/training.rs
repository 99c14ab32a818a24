//! How `weights.txt` is made: temporal-difference learning on the solver's own games.
//!
//! The network learns the value of every position along a game, with safe cells or without, from
//! the value of what follows it. Luck makes that a noisy teacher, so wherever it matters most the
//! luck is taken out: a guess, or a cell among few safe ones, teaches with its rating, which is the
//! exact mean over the numbers it could show. The exact search teaches the endgame.

use rayon::prelude::*;

use super::fitting::{Descent, Reverse};
use super::value::evaluator::{Candidate, candidates, value};
use super::value::graph::CellGraph;
use super::value::network::{Activations, Network};
use crate::game::Random;
use crate::solver::guess::lookahead::{Breadth, Lookahead, Rating, informative_cells};
use crate::solver::guess::policy::{Policy, Why, first_cell};
use crate::solver::player::Player;
use crate::{FirstClick, Level, Rules, Size};

/// Training games are dealt from here on, far from the seeds of any reported rate.
const FIRST_SEED: u64 = 1 << 40;
/// The games in a batch, the batches in a run, and its first rate of descent.
const BATCH: u64 = 32;
const BATCHES: u64 = 40_000;
const RATE: f32 = 0.001;
const TUNING_GAMES: u64 = 200_000;

/// With no more safe cells than this, they are opened and rated one by one.
const FEW_SAFE: usize = 6;
/// The candidates rated at most guesses. At one in eight, many more are, to teach the prior.
const USUAL: Breadth = Breadth { cells: 5, margin: 2.5 };
const SURVEYED: usize = 20;
/// A rating this much lower, as a share, is taught as e times less likely to be the best.
const SOFTNESS: f32 = 0.004;
/// In this many guesses of a hundred, any of the best four is played.
const EXPLORING: usize = 30;

/// A position of a game, and how the game went on from it.
struct Step {
    graph: CellGraph,
    pass: Activations,
    value: f32,
    /// The mean value after the next move, where it was worked out.
    expected: Option<f32>,
    lesson: Lesson,
}

/// How much a step's error counts, and how much of the next step's error is passed back to it.
#[derive(Clone, Copy)]
struct Lesson {
    weight: f32,
    trace: f32,
}

const GUESS: Lesson = Lesson { weight: 4.0, trace: 0.0 };
const ONE_SAFE: Lesson = Lesson { weight: 2.0, trace: 0.8 };
const ALL_SAFE: Lesson = Lesson { weight: 0.5, trace: 0.5 };

/// Plays one game, and sums the gradient of the network's errors in it.
struct Learner<'a> {
    reverse: &'a Reverse,
    policy: Policy<'a>,
    player: Player,
    random: Random,
    steps: Vec<Step>,
    gradient: Network,
}

/// Mostly Expert, and now and then a board of no level.
fn rules(random: &mut Random) -> Rules {
    let rules = match random.below(16) {
        0 => {
            let size = Size::new(6 + random.below(45), 6 + random.below(25)).unwrap();
            Rules::new(size, size.area() * (12 + random.below(12)) / 100).unwrap()
        }
        1..3 => Level::Beginner.rules(),
        3..6 => Level::Intermediate.rules(),
        _ => Level::Expert.rules(),
    };
    rules.with_first_click([FirstClick::Safe, FirstClick::Opening][random.below(3) / 2])
}

impl<'a> Learner<'a> {
    fn play(network: &'a Network, reverse: &'a Reverse, seed: u64) -> Network {
        let mut random = Random::new(!seed);
        let rules = rules(&mut random);
        let player = Player::new(&rules.deal(seed, first_cell(rules)).unwrap());
        let mut next = Some(player.deducer.known.index(first_cell(rules)));
        let policy = Policy { search_limit: 200.0, lookahead: Lookahead::new(network) };
        let (steps, gradient) = Default::default();
        let mut learner = Self { reverse, policy, player, random, steps, gradient };
        while next.is_some_and(|at| learner.player.open(at)) {
            next = learner.follow_logic().then(|| learner.guess()).flatten();
            learner.learn();
        }
        learner.gradient
    }

    /// Opens safe cells while there are any, and tells whether a guess is then needed.
    fn follow_logic(&mut self) -> bool {
        loop {
            self.player.deducer.deduce().unwrap();
            let known = &self.player.deducer.known;
            let informative_cells: Vec<_> = informative_cells(known).collect();
            if self.player.has_won() || informative_cells.is_empty() {
                self.open_safe();
                return !self.player.has_won();
            }
            if informative_cells.len() <= FEW_SAFE {
                let at = informative_cells[self.random.below(informative_cells.len())];
                let deducer = &mut self.player.deducer;
                deducer.clues = deducer.known.live_clues();
                let rating = self.policy.lookahead.rate(deducer, at);
                if let Some(rating) = rating.filter(|rating| !rating.is_dead()) {
                    self.note(Some(rating.value), ONE_SAFE);
                }
                self.player.deducer.known.safe.retain(|&safe| safe != at);
                self.player.open(at);
                continue;
            }
            self.note(None, ALL_SAFE);
            self.open_safe();
            // Positions with plenty of safe cells teach little, so most are passed over.
            while self.player.deducer.known.safe.len() > FEW_SAFE && self.random.below(4) != 0 {
                self.open_safe();
            }
        }
    }

    fn open_safe(&mut self) {
        for at in std::mem::take(&mut self.player.deducer.known.safe) {
            self.player.open(at);
        }
        while self.player.deducer.known.apply_next_rule().unwrap() {}
    }

    fn note(&mut self, expected: Option<f32>, lesson: Lesson) {
        let (evaluator, deducer) = (&mut self.policy.lookahead.evaluator, &self.player.deducer);
        let value = value(evaluator, &deducer.known, &deducer.counter);
        let (graph, pass) = (evaluator.graph.clone(), evaluator.pass.clone());
        self.steps.push(Step { graph, pass, value, expected, lesson });
    }

    /// Notes a position with no safe cell, and returns the cell to play unless the end is known.
    fn guess(&mut self) -> Option<usize> {
        self.player.deducer.complete().unwrap();
        let (policy, deducer) = (&mut self.policy, &self.player.deducer);
        if let Some((_, chance)) = policy.search(deducer) {
            self.note(Some(chance as f32), GUESS);
            return None;
        }
        let unavoidable =
            policy.unavoidable(deducer).and_then(|at| policy.lookahead.rate(deducer, at));
        let ratings = unavoidable.map_or_else(|| self.rate_candidates(), |rating| vec![rating]);
        let Some(best) = ratings.first() else {
            self.steps.clear();
            return None;
        };
        self.note(Some(best.value), GUESS);
        let is_exploring = self.random.below(100) < EXPLORING;
        Some(ratings[if is_exploring { self.random.below(ratings.len().min(4)) } else { 0 }].at)
    }

    /// Rates some candidates, best first.
    fn rate_candidates(&mut self) -> Vec<Rating> {
        let (lookahead, deducer) = (&mut self.policy.lookahead, &self.player.deducer);
        lookahead.work = 0;
        if self.random.below(8) != 0 {
            return lookahead.ratings(deducer, USUAL);
        }
        let all = candidates(&mut lookahead.evaluator, &deducer.known, &deducer.counter);
        let rated = all.iter().take(SURVEYED).filter_map(|cell| lookahead.rate(deducer, cell.at));
        let mut ratings: Vec<_> = rated.filter(|rating| !rating.is_dead()).collect();
        ratings.sort_by(|a, b| b.value.total_cmp(&a.value));
        self.teach_prior(&all, &ratings);
        ratings
    }

    /// By cross-entropy, and the more as more hangs on finding the best cell.
    fn teach_prior(&mut self, candidates: &[Candidate], ratings: &[Rating]) {
        let [best, second, ..] = ratings else { return };
        let behind = |rating: &Rating| 1.0 - (rating.value + 1e-9) / (best.value + 1e-9);
        let due = |rating: &Rating| (-behind(rating) / SOFTNESS).exp();
        let given = |cell: &Candidate| (cell.prior - candidates[0].prior).exp();
        let (all_due, all_given): (f32, f32) =
            (ratings.iter().map(due).sum(), candidates.iter().map(given).sum());
        let stake = (1.0 + 100.0 * behind(second)).min(5.0);
        for cell in candidates {
            let due = ratings.iter().find(|rating| rating.at == cell.at).map_or(0.0, due);
            let error = given(cell) / all_given - due / all_due;
            let output = self.policy.lookahead.evaluator.network.prior.apply(&cell.prior_inputs);
            self.reverse.prior.add(
                &cell.prior_inputs,
                &output,
                stake * error,
                &mut self.gradient.prior,
            );
        }
    }

    /// Takes the steps since the last guess, from the last to the first.
    fn learn(&mut self) {
        let (mut next, mut surprise) = (1.0, 0.0);
        for step in self.steps.drain(..).rev() {
            surprise = step.expected.unwrap_or(next) - step.value + step.lesson.trace * surprise;
            self.reverse.value(
                &step.graph,
                &step.pass,
                -surprise * step.lesson.weight,
                &mut self.gradient,
            );
            next = step.value;
        }
    }
}

/// Takes a step for each batch of games, at a rate that falls from `rate` to nothing. The result
/// does not depend on the number of threads.
pub(crate) fn learn(network: &mut Network, batches: u64, rate: f32) {
    let mut descent = Descent::default();
    for batch in 0..batches {
        let (reverse, first) = (Reverse::of(network), FIRST_SEED + batch * BATCH);
        let games = (first..first + BATCH).into_par_iter();
        let mut gradients: Vec<_> =
            games.map(|seed| Learner::play(network, &reverse, seed)).collect();
        let share = (1.0 - batch as f32 / batches as f32).min((batch + 1) as f32 / 50.0);
        descent.step(network, &mut gradients, rate * share);
    }
}

/// An unbiased estimate of the wins in a game of Expert, with about a third of the variance of
/// playing it. The exact search's chance stands for the endgame, and each guess adds its rating and
/// takes off the value of what it showed, which on average is nothing but cancels its luck.
fn expected_wins(network: &Network, seed: u64) -> f64 {
    let rules = Level::Expert.rules().with_first_click(FirstClick::Safe);
    let mut policy = Policy { lookahead: Lookahead::new(network), ..Policy::default() };
    let mut player = Player::new(&rules.deal(seed, first_cell(rules)).unwrap());
    let (mut at, mut correction) = (player.deducer.known.index(first_cell(rules)), 0.0);
    while player.open(at) {
        if player.follow_logic() {
            return correction + 1.0;
        }
        player.deducer.complete().unwrap();
        let choice = policy.choose(&player.deducer).unwrap();
        if let Why::Endgame { wins } = choice.why {
            return correction + wins;
        }
        at = choice.at;
        let rating = policy.lookahead.rate(&player.deducer, at).unwrap();
        let shown = rating.outcomes.iter().find(|outcome| outcome.number == player.numbers[at]);
        correction += f64::from(rating.value - shown.map_or(0.0, |outcome| outcome.value));
    }
    correction
}

/// Goes on from the weights as they are, or begins afresh if their file is empty, and keeps the
/// result if it wins more on the tuning seeds.
#[test]
#[ignore = "takes two hours of CPU time, and rewrites weights.txt"]
#[allow(clippy::disallowed_methods, clippy::disallowed_macros)]
fn train() {
    let mut network = Network::shipped().clone();
    if include_str!("value/weights.txt").is_empty() {
        network = Network::random(&mut Random::new(1));
    }
    learn(&mut network, BATCHES, RATE);
    let [old, new] = [Network::shipped(), &network].map(|network| {
        let wins = (0..TUNING_GAMES).into_par_iter().map(|seed| expected_wins(network, seed));
        100.0 * wins.sum::<f64>() / TUNING_GAMES as f64
    });
    println!("Expert: {old:.2}% before, {new:.2}% after");
    assert!(new > old, "the old weights stay");
    let line = |row: &[f32]| {
        row.iter().map(|weight| format!("{weight:.4}")).collect::<Vec<_>>().join(" ") + "\n"
    };
    let rows = network.matrices().flat_map(|(weights, width)| weights.chunks(width.max(32)));
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/src/solver/guess/value/weights.txt");
    std::fs::write(path, rows.map(line).collect::<String>()).unwrap();
}
