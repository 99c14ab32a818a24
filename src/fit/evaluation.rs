//! How often some weights win.

use super::weights::Weights;
use crate::solver::guess::lookahead::Lookahead;
use crate::solver::guess::policy::{Policy, Why, first_cell};
use crate::solver::player::Player;
use crate::{FirstClick, Level};

/// An unbiased estimate of the wins in a game of Expert, with about a third of the variance of
/// playing it. The exact search's chance stands for the endgame, and each guess adds its rating and
/// takes off the value of what it showed, which on average is nothing but cancels its luck.
pub fn expected_wins(weights: &Weights, seed: u64) -> f64 {
    let rules = Level::Expert.rules().with_first_click(FirstClick::Safe);
    let start = first_cell(rules);
    let mut policy = Policy { lookahead: Lookahead::new(&weights.network), ..Policy::default() };
    let mut player = Player::new(&rules.deal(seed, start).expect("the start is on the board"));
    let mut at = player.index(start);
    let mut correction = 0.0;
    while player.open(at) {
        if player.follow_logic() {
            return correction + 1.0;
        }
        player.deducer.complete().expect("a real game has a layout");
        let choice = policy.choose(&player.deducer).expect("a cell is still unknown");
        if let Why::Endgame { wins } = choice.why {
            return correction + wins;
        }
        at = choice.at;
        let rating = policy.lookahead.rate(&player.deducer, at).expect("Expert fits the budget");
        let shown = rating.outcomes.iter().find(|outcome| outcome.number == player.numbers[at]);
        correction += f64::from(rating.value - shown.map_or(0.0, |outcome| outcome.value));
    }
    correction
}
