//! Dealing no-guess boards, beside both peers.

use std::process::Command;

use minesweeper::generate::deal_no_guess;
use minesweeper::{Rules, Size};

use crate::measure::{mean, percentile, timed};

const TATHAM: &str = "/usr/games/sgt-mines";
const TURNS: u64 = 5;

pub fn require_tatham() {
    assert!(std::fs::exists(TATHAM).unwrap(), "install the peer: apt-get install sgt-puzzles");
}

pub fn run() {
    println!(
        "\nNo-guess board, mean ms  {:>9} {:>9} {:>10} {:>8} {:>8} {:>6}",
        "ours", "Tatham", "ms_toollib", "faster", "99% ms", "3BV"
    );
    for (width, height, mines, boards_per_turn) in [
        (9, 9, 10, 2000),
        (16, 16, 40, 500),
        (30, 16, 99, 200),
        (30, 16, 170, 20),
        (100, 100, 2000, 8),
    ] {
        compare(Rules::new(Size::new(width, height).unwrap(), mines).unwrap(), boards_per_turn);
    }
}

fn compare(rules: Rules, boards_per_turn: u64) {
    let mut our_times = Vec::new();
    let mut tatham_times = Vec::new();
    let mut toollib_times = Vec::new();
    let mut bbbvs = Vec::new();
    for turn in 0..TURNS {
        for seed in turn * boards_per_turn..(turn + 1) * boards_per_turn {
            let dealt = timed(|| deal_no_guess(rules, seed, rules.size().centre()).unwrap());
            our_times.push(dealt.millis);
            bbbvs.push(dealt.result.bbbv() as f64);
        }
        tatham_times.push(tatham_mean_millis(rules, boards_per_turn));
        // Its rejection sampler, the faster of its two, reaches only the levels.
        if rules.level().is_some() {
            toollib_times.extend((0..boards_per_turn).map(|_| toollib_millis(rules)));
        }
    }
    let name = format!("{}/{}", rules.size(), rules.mines());
    let ours = mean(&our_times);
    let tatham = mean(&tatham_times);
    let toollib = mean(&toollib_times);
    let faster = tatham.min(toollib) / ours;
    let toollib = if toollib.is_nan() { "-".into() } else { format!("{toollib:.3}") };
    let slow = percentile(&our_times, 0.99);
    let bbbv = mean(&bbbvs);
    println!(
        "{name:<24} {ours:>9.4} {tatham:>9.3} {toollib:>10} {faster:>7.1}x {slow:>8.2} {bbbv:>6.1}"
    );
}

/// The mean time that Tatham's Mines takes for a board, less the start of its process.
pub fn tatham_mean_millis(rules: Rules, boards: u64) -> f64 {
    (tatham_millis(rules, boards + 1) - tatham_millis(rules, 1)) / boards as f64
}

fn tatham_millis(rules: Rules, boards: u64) -> f64 {
    let mut command = Command::new(TATHAM);
    command.arg("--generate").arg(boards.to_string());
    command.arg(format!("{}n{}", rules.size(), rules.mines()));
    let run = timed(|| command.output().unwrap());
    assert!(run.result.status.success());
    run.millis
}

fn toollib_millis(rules: Rules) -> f64 {
    let size = rules.size();
    let start = size.centre();
    let run = timed(|| {
        ms_toollib::laymine_solvable(
            size.height(),
            size.width(),
            rules.mines(),
            start.row(),
            start.col(),
            1_000_000,
        )
    });
    let (_, is_solvable) = run.result;
    assert!(is_solvable);
    run.millis
}
