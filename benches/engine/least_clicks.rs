//! The least clicks on the three levels, which must be exact, and on boards past the budget.

use minesweeper::{Layout, Level, Rules, Size};

use crate::measure::{mean, percentile, timed};

const BOARDS: u64 = 500;

pub fn run() {
    for level in [Level::Beginner, Level::Intermediate, Level::Expert] {
        measure_level(level);
    }
    for side in [64, 256, 4096] {
        measure_large(side);
    }
}

fn deal(rules: Rules, seed: u64) -> Layout {
    rules.deal(seed, rules.size().centre()).unwrap()
}

fn measure_level(level: Level) {
    let mut millis = Vec::new();
    let mut below_zini = Vec::new();
    for seed in 0..BOARDS {
        let layout = deal(level.rules(), seed);
        let least = timed(|| layout.least_clicks().unwrap());
        assert!(least.result.is_exact(), "{level:?} with seed {seed} is past the budget");
        millis.push(least.millis);
        below_zini.push((layout.zini().unwrap() - least.result.count()) as f64);
    }
    let [median, slow, slowest] = [0.5, 0.99, 1.0].map(|share| percentile(&millis, share));
    println!(
        "Least clicks, {level:?}: median {median:.2} ms; 99% in {slow:.1} ms; slowest {slowest:.1} ms; {:.1} below ZiNi",
        mean(&below_zini)
    );
}

/// A square board with a mine in every fifth cell, about as in Expert.
fn measure_large(side: usize) {
    let size = Size::new(side, side).unwrap();
    let layout = deal(Rules::new(size, size.area() / 5).unwrap(), 0);
    let least = timed(|| layout.least_clicks().unwrap());
    let zini = layout.zini().map_or("unknown".to_owned(), |zini| zini.to_string());
    println!(
        "Least clicks, {size}: {:.0} ms; {} clicks; exact: {}; ZiNi {zini}; 3BV {}",
        least.millis,
        least.result.count(),
        least.result.is_exact(),
        layout.bbbv()
    );
}
