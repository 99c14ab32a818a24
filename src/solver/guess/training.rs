//! How `weights.txt` is made, by fitted value iteration on the solver's own games.
//!
//! At each guess, several candidates are opened on the true layout and played on by logic to the
//! next guess, whose value (exact, or the network's best rating) is the target. Because all are
//! tried on the same layout, luck largely cancels in their differences, and it is mainly the
//! differences that are fitted: they alone decide a move.

use std::collections::VecDeque;

use rustc_hash::FxHashMap;

use super::fitting::fit;
use super::lookahead::{Outcome, Rating};
use super::network::Network;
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
        for (rank, Rating { at: cell, value: rating, outcomes }) in
            candidates.into_iter().enumerate()
        {
            let mines =
                player.board.known.unknown_around(cell).filter(|&at| player.is_mine(at)).count();
            let mut after = Player {
                board: Board::new(player.board.known.clone()),
                numbers: player.numbers.clone(),
            };
            let seen = after.open(cell).then(|| {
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
            let surprise = seen.map_or(0.0, |(outcome, value)| value - outcomes[outcome].value);
            trials.push(Trial { outcomes, seen, target: rating + surprise });
        }
        lessons.extend((!trials.is_empty()).then_some(trials));
    }
}
