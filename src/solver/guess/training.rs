//! How `weights.txt` is made, by fitted value iteration on the solver's own games.
//!
//! At each guess, several candidates are opened on the true layout and played on by logic to the
//! next guess, whose value (exact, or the network's best rating) is the target. Because all are
//! tried on the same layout, luck largely cancels in their differences, and it is mainly the
//! differences that are fitted: they alone decide a move.

use std::collections::VecDeque;

use rustc_hash::FxHashMap;

use super::features::{FEATURES, Features};
use super::lookahead::{Outcome, Rating};
use super::network::{HIDDEN, Network};
use super::{Lookahead, Policy, first_cell, knob};
use crate::game::Random;
use crate::solver::board::Board;
use crate::solver::knowledge::Fact;
use crate::solver::player::Player;
use crate::{FirstClick, Level};

/// Training games are dealt from here on, far from the seeds of any reported rate.
const FIRST_SEED: u64 = 1 << 40;
/// Candidates tried at each guess: the best two, and others at random.
const TRIED: usize = 4;

/// One candidate, tried on the true layout.
struct Trial {
    outcomes: Vec<Outcome>,
    /// The outcome that came true and the value it led to, unless the cell was a mine.
    seen: Option<(usize, f32)>,
    /// The candidate's rating, corrected by how far the network was off for what was seen.
    target: f32,
}

/// A position that needs a guess, with its value and its candidates, best first.
#[derive(Clone)]
struct Stall {
    value: f32,
    candidates: Vec<(Rating, Vec<Outcome>)>,
}

fn stall(player: &mut Player, policy: &mut Policy) -> Stall {
    let board = &mut player.board;
    board.complete().unwrap();
    if let Some((_, chance)) = policy.search(board) {
        return Stall { value: chance as f32, candidates: Vec::new() };
    }
    let cells = policy.lookahead.candidates(board);
    let forced = policy.unavoidable(board);
    let mut candidates = Vec::new();
    for at in forced.map_or(cells, |at| vec![at]) {
        let rating = policy.lookahead.rate(board, at, policy.network);
        candidates.extend(rating.map(|rating| (rating, policy.lookahead.outcomes.clone())));
    }
    if candidates.iter().any(|(_, outcomes)| outcomes.len() > 1) {
        candidates.retain(|(_, outcomes)| outcomes.len() > 1);
    }
    candidates.sort_by(|a, b| b.0.value.total_cmp(&a.0.value));
    Stall { value: candidates.first().map_or(0.5, |best| best.0.value), candidates }
}

/// Plays one game, and adds the trials at each of its guesses.
fn play(seed: u64, network: &Network, lessons: &mut VecDeque<Vec<Trial>>) {
    let mut random = Random::new(!seed);
    let level = Level::ALL[[0, 1, 1, 2, 2, 2][random.below(6)]];
    let rules = level
        .rules()
        .with_first_click([FirstClick::Safe, FirstClick::Opening][random.below(3) / 2]);
    let mut policy = Policy { network, search_limit: 500.0, lookahead: Lookahead::default() };
    let mut player = Player::new(&rules.deal(seed, first_cell(rules)).unwrap());
    player.open(player.board.known.index(first_cell(rules)));
    let mut next = (!player.follow_logic()).then(|| (stall(&mut player, &mut policy), player));
    while let Some((Stall { mut candidates, .. }, player)) = next.take() {
        while candidates.len() > TRIED {
            candidates.remove(
                2 + random.below(candidates.len() - 2).max(random.below(candidates.len() - 2)),
            );
        }
        let mut reached: FxHashMap<Vec<usize>, Stall> = FxHashMap::default();
        let mut trials = Vec::new();
        for (rank, (rating, outcomes)) in candidates.into_iter().enumerate() {
            let mines = player
                .board
                .known
                .unknown_around(rating.at)
                .filter(|&at| player.is_mine(at))
                .count();
            let mut after = Player {
                board: Board::new(player.board.known.clone()),
                numbers: player.numbers.clone(),
            };
            let seen = after.open(rating.at).then(|| {
                let outcome = outcomes
                    .iter()
                    .position(|outcome| usize::from(outcome.mines) == mines)
                    .unwrap();
                if after.follow_logic() {
                    return (outcome, 1.0);
                }
                let key = after.board.known.all(Fact::Unknown).collect();
                let stall = reached.entry(key).or_insert_with(|| stall(&mut after, &mut policy));
                if rank == 0 {
                    next = Some((stall.clone(), after));
                }
                (outcome, stall.value)
            });
            let surprise = seen
                .map_or(0.0, |(outcome, value)| value - network.value(&outcomes[outcome].features));
            trials.push(Trial { outcomes, seen, target: rating.value + surprise });
        }
        lessons.extend((!trials.is_empty()).then_some(trials));
    }
}

/// Gradient descent with Adam's step sizes.
struct Fitter {
    network: Network,
    gradient: Network,
    mean: Network,
    square: Network,
}

impl Fitter {
    fn add_gradient(
        &mut self,
        features: &Features,
        hidden: &[f32; HIDDEN],
        value: f32,
        error: f32,
    ) {
        let slope = error * value * (1.0 - value);
        let back: [f32; HIDDEN] = std::array::from_fn(|unit| {
            slope * self.network.0[FEATURES][unit] * f32::from(hidden[unit] > 0.0)
        });
        for (row, feature) in self.gradient.0.iter_mut().zip(features) {
            row.iter_mut().zip(back).for_each(|(sum, back)| *sum += feature * back);
        }
        self.gradient.0[FEATURES]
            .iter_mut()
            .zip(hidden)
            .for_each(|(sum, unit)| *sum += slope * unit);
    }

    fn learn(&mut self, trials: &[Trial], level_weight: f32) {
        let forward = |outcome: &Outcome| {
            let hidden = self.network.hidden(&outcome.features);
            (hidden, self.network.output(&hidden))
        };
        let passes: Vec<Vec<_>> =
            trials.iter().map(|trial| trial.outcomes.iter().map(forward).collect()).collect();
        let error = |(trial, pass): (&Trial, &Vec<(_, f32)>)| {
            trial
                .outcomes
                .iter()
                .zip(pass)
                .map(|(outcome, (_, value))| outcome.chance * value)
                .sum::<f32>()
                - trial.target
        };
        let errors: Vec<_> = trials.iter().zip(&passes).map(error).collect();
        let shared = errors.iter().sum::<f32>() / errors.len() as f32;
        for ((trial, pass), error) in trials.iter().zip(&passes).zip(errors) {
            for (index, (outcome, (hidden, value))) in trial.outcomes.iter().zip(pass).enumerate() {
                let level =
                    trial.seen.filter(|seen| seen.0 == index).map_or(0.0, |seen| value - seen.1);
                self.add_gradient(
                    &outcome.features,
                    hidden,
                    *value,
                    outcome.chance * (error - shared) + level_weight * level,
                );
            }
        }
    }

    fn step(&mut self, rate: f32) {
        for (row, unit) in (0..=FEATURES).flat_map(|row| (0..HIDDEN).map(move |unit| (row, unit))) {
            let gradient = std::mem::take(&mut self.gradient.0[row][unit]);
            let (mean, square) = (&mut self.mean.0[row][unit], &mut self.square.0[row][unit]);
            *mean += 0.1 * (gradient - *mean);
            *square += 0.002 * (gradient * gradient - *square);
            let weight = &mut self.network.0[row][unit];
            *weight -= rate * (*mean / (square.sqrt() + 1e-6) + 0.01 * *weight);
        }
    }

    fn fit(
        &mut self,
        lessons: &VecDeque<Vec<Trial>>,
        batches: usize,
        level_weight: f32,
        random: &mut Random,
    ) {
        for batch in 0..batches {
            (0..128).for_each(|_| self.learn(&lessons[random.below(lessons.len())], level_weight));
            self.step(0.004 * (1.0 - batch as f32 / batches as f32));
        }
    }
}

/// The mean target of the trial that a network rates best, less that of the safest trial.
fn edge_over_safest<'a>(
    network: &Network,
    lessons: impl ExactSizeIterator<Item = &'a Vec<Trial>>,
) -> f32 {
    let count = lessons.len() as f32;
    let pick = |trials: &[Trial], value: &dyn Fn(&Features) -> f32| {
        let rate = |trial: &Trial| {
            trial.outcomes.iter().map(|o| o.chance * value(&o.features)).sum::<f32>()
        };
        trials.iter().max_by(|a, b| rate(a).total_cmp(&rate(b))).unwrap().target
    };
    lessons.map(|trials| pick(trials, &|f| network.value(f)) - pick(trials, &|_| 1.0)).sum::<f32>()
        / count
}

fn text(network: &Network) -> String {
    network.0.map(|row| row.map(|weight| format!("{weight:.4}")).join(" ") + "\n").concat()
}

#[test]
#[ignore = "takes half an hour, and prints new weights"]
fn train() {
    let mut random = Random::new(1);
    let zero = || Network([[0.0; HIDDEN]; FEATURES + 1]);
    let network =
        Network(zero().0.map(|row| row.map(|_| (random.below(2001) as f32 - 1000.0) * 2e-4)));
    let mut fitter = Fitter { network, gradient: zero(), mean: zero(), square: zero() };
    let (mut lessons, mut seeds) = (VecDeque::new(), FIRST_SEED..);
    for (round, games) in
        [2, 2, 2, 3, 3, 4, 6, 10, 15, 25, 40, 60, 80, 100, 100, 100, 100, 100, 100]
            .map(|n| n * 1000)
            .into_iter()
            .enumerate()
    {
        let old = lessons.len();
        let t = std::time::Instant::now();
        seeds.by_ref().take(games).for_each(|seed| play(seed, &fitter.network, &mut lessons));
        let edge = edge_over_safest(&fitter.network, lessons.range(old..));
        let new = lessons.len() - old;
        eprintln!("round {round} games {games} lessons {new} edge {edge:.5} {:?}", t.elapsed());
        lessons.drain(
            ..lessons.len().saturating_sub(
                new * if round < 6 {
                    1
                } else if round < 12 {
                    2
                } else {
                    8
                },
            ),
        );
        fitter.fit(&lessons, 1000 + lessons.len() / 40, knob("LAMBDA", 0.1) as f32, &mut random);
        eprintln!("  fitted {} {:?}", lessons.len(), t.elapsed());
        std::fs::write(format!("/tmp/lab/net{round}.txt"), text(&fitter.network)).unwrap();
    }
    println!("{}", text(&fitter.network));
}
