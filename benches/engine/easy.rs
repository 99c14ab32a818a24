//! What the one-clue rule on rows of bits gains over the solver's own, when easy boards are dealt.
//!
//! A row of bits holds 64 cells. So a board that is 65 wide is dealt by the solver's rule, and the
//! same board turned on its side by the bits.

use minesweeper::generate::{Logic, deal_with_logic};
use minesweeper::{Rules, Size};

use crate::measure::fastest_of;

const BOARDS: u64 = 200;
const MINES: usize = 170;
const RUNS: usize = 3;

pub fn run() {
    let by_bits = mean_millis(Size::new(16, 65).unwrap());
    let by_solver = mean_millis(Size::new(65, 16).unwrap());
    println!(
        "\nAn easy 16x65 board: {by_bits:.3} ms by bits; {by_solver:.3} ms by the solver; {:.1}x faster",
        by_solver / by_bits
    );
}

fn mean_millis(size: Size) -> f64 {
    let rules = Rules::new(size, MINES).unwrap();
    let deal = |seed| deal_with_logic(rules, Logic::Easy, seed, size.centre()).unwrap();
    fastest_of(RUNS, || (0..BOARDS).map(deal).collect::<Vec<_>>()) / BOARDS as f64
}
