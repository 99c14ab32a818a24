//! How `weights.txt` is made, by fitted value iteration on the solver's own games.
//!
//! At each guess, several candidates are opened on the true layout and played on by logic to the
//! next guess, whose value (exact, or the network's best rating) is the target. Because all are
//! tried on the same layout, luck largely cancels in their differences, and it is mainly the
//! differences that are fitted: they alone decide a move.

use rustc_hash::FxHashMap;

use super::fitting::fit;
use super::lookahead::{Outcome, Rating};
use super::network::Network;
use super::{Lookahead, Policy, Why, first_cell};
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
pub(super) struct Trial {
    pub outcomes: Vec<Outcome>,
    /// The outcome that came true and the value it led to, unless the cell was a mine.
    pub seen: Option<(usize, f32)>,
    /// The candidate's rating, corrected by how far the network was off for what was seen.
    pub target: f32,
}

/// A position that needs a guess, with its value and its candidates, best first.
#[derive(Clone)]
struct Stall {
    value: f32,
    candidates: Vec<Rating>,
}

fn stall(player: &mut Player, policy: &mut Policy) -> Stall {
    let board = &mut player.board;
    board.complete().unwrap();
    if let Some((_, chance)) = policy.search(board) {
        return Stall { value: chance as f32, candidates: Vec::new() };
    }
    let candidates = match policy.unavoidable(board) {
        Some(at) => {
            policy.lookahead.candidates(board);
            Vec::from_iter(policy.lookahead.rate(board, at, policy.network))
        }
        None => policy.lookahead.ratings(board, policy.network, usize::MAX),
    };
    Stall { value: candidates.first().map_or(0.5, |best| best.value), candidates }
}

/// The outcome that opening a cell would have, unless it is a mine.
fn shown(player: &Player, at: usize, outcomes: &[Outcome]) -> Option<usize> {
    let mines = player.board.known.unknown_around(at).filter(|&near| player.is_mine(near)).count();
    outcomes.iter().position(|outcome| usize::from(outcome.mines) == mines && !player.is_mine(at))
}

/// Plays one game, and adds the trials at each of its guesses.
fn play(seed: u64, network: &Network, lessons: &mut Vec<Vec<Trial>>) {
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
        for (rank, Rating { at: cell, value: rating, outcomes }) in
            candidates.into_iter().enumerate()
        {
            let mut after = Player {
                board: Board::new(player.board.known.clone()),
                numbers: player.numbers.clone(),
            };
            let seen = shown(&player, cell, &outcomes).map(|outcome| {
                after.open(cell);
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
            let surprise = seen.map_or(0.0, |(outcome, value)| value - outcomes[outcome].value);
            trials.push(Trial { outcomes, seen, target: rating + surprise });
        }
        lessons.extend((!trials.is_empty()).then_some(trials));
    }
}

/// An unbiased estimate of the wins in a game of Expert, with about a third of the variance of
/// playing it. The exact search's chance stands for the endgame, and each guess adds its rating and
/// takes off the value of what it showed, which on average is nothing but cancels its luck.
fn expected_wins(seed: u64, policy: &mut Policy) -> f64 {
    let rules = Level::Expert.rules().with_first_click(FirstClick::Safe);
    let mut player = Player::new(&rules.deal(seed, first_cell(rules)).unwrap());
    let (mut at, mut correction) = (player.board.known.index(first_cell(rules)), 0.0);
    while player.open(at) {
        if player.follow_logic() {
            return correction + 1.0;
        }
        player.board.complete().unwrap();
        let choice = policy.choose(&player.board).unwrap();
        if let Why::Endgame { wins } = choice.why {
            return correction + wins;
        }
        at = choice.at;
        policy.lookahead.candidates(&player.board);
        let rating = policy.lookahead.rate(&player.board, at, policy.network).unwrap();
        let shown =
            shown(&player, at, &rating.outcomes).map_or(0.0, |index| rating.outcomes[index].value);
        correction += f64::from(rating.value - shown);
    }
    correction
}

/// One round of value iteration, from the weights as they are.
#[test]
#[ignore = "takes half an hour and 7 GiB, and rewrites weights.txt"]
#[allow(clippy::disallowed_methods, clippy::disallowed_macros)]
fn train() {
    let mut lessons = Vec::new();
    (FIRST_SEED..FIRST_SEED + 700_000)
        .for_each(|seed| play(seed, Network::trained(), &mut lessons));
    let network = fit(&lessons, 130_000, &mut Random::new(5));
    let [old, new] = [Network::trained(), &network].map(|network| {
        let mut policy = Policy { network, ..Policy::default() };
        (0..100_000).map(|seed| expected_wins(seed, &mut policy)).sum::<f64>() / 1000.0
    });
    println!("Expert: {old:.3}% before, {new:.3}% after");
    assert!(new > old, "the old weights stay");
    let row = |row: &[f32]| {
        row.iter().map(|weight| format!("{weight:.4}")).collect::<Vec<_>>().join(" ") + "\n"
    };
    let rows = network
        .first
        .iter()
        .map(|first| row(first))
        .chain(network.second.iter().map(|second| row(second)));
    let text = rows.collect::<String>() + &row(network.output.as_flattened());
    std::fs::write(concat!(env!("CARGO_MANIFEST_DIR"), "/src/solver/guess/weights.txt"), text)
        .unwrap();
}

#[test]
fn the_shipped_weights_know_a_good_position_from_a_bad_one() {
    let mut lessons = Vec::new();
    (0..150).for_each(|seed| play(seed, Network::trained(), &mut lessons));
    let seen = || {
        lessons.iter().flatten().filter_map(|trial| {
            trial.seen.map(|(index, value)| (trial.outcomes[index].value, value))
        })
    };
    let mean = seen().map(|(_, value)| value).sum::<f32>() / seen().count() as f32;
    let error = |guess: &dyn Fn(f32) -> f32| {
        seen().map(|(rated, value)| (guess(rated) - value).powi(2)).sum::<f32>()
    };
    assert!(error(&|rated| rated) < 0.6 * error(&|_| mean));
}
