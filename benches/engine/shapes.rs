//! The other shapes beside the square: how often logic clears a level, and what dealing and odds cost.

use minesweeper::generate::{Difficulty, deal_no_guess};
use minesweeper::solver::Analysis;
use minesweeper::{Level, Rules, Shape};

use crate::measure::{fastest_of, timed};
use crate::no_guess::tatham_mean_millis;
use crate::odds::half_played;

const BOARDS: u64 = 5000;
const DEALS: u64 = 500;
const POSITIONS: usize = 500;

pub fn run() {
    let tatham = tatham_mean_millis(Level::Expert.rules(), DEALS);
    println!("\nShapes; Tatham deals a square Expert board in {tatham:.2} ms");
    for shape in Shape::ALL {
        print!("{:<7}", shape.name());
        for rules in Level::ALL.map(|level| level.rules_on(shape)) {
            print!(" {:>3} mines, {:>4.1}% by logic;", rules.mines(), 100.0 * share_cleared(rules));
        }
        let rules = Level::Expert.rules_on(shape);
        let deal = |seed| deal_no_guess(rules, seed, rules.size().centre()).unwrap();
        let deal_ms = timed(|| Vec::from_iter((0..DEALS).map(deal))).millis / DEALS as f64;
        let positions =
            Vec::from_iter((0..).filter_map(|seed| half_played(rules, seed)).take(POSITIONS));
        let all_ms = fastest_of(3, || {
            positions.iter().filter(|position| Analysis::of(position).is_ok()).count()
        });
        println!(" no-guess {deal_ms:.2} ms; odds {:.0} us", all_ms * 1e3 / POSITIONS as f64);
    }
}

/// The share of random boards, opened in the middle, that logic alone clears.
fn share_cleared(rules: Rules) -> f64 {
    let is_cleared = |&seed: &u64| {
        let layout = rules.deal(seed, rules.size().centre()).unwrap();
        Difficulty::of(&layout).is_some_and(|difficulty| difficulty.logic.is_some())
    };
    (0..BOARDS).filter(is_cleared).count() as f64 / BOARDS as f64
}
