//! Generating a puzzle of each technique, and cutting puzzles from games.

use std::collections::BTreeSet;

use minesweeper::generate::Puzzle;
use minesweeper::solver::Technique;
use minesweeper::{Game, Level};

use crate::grading::won;
use crate::measure::{fastest_of, mean, percentile};

const PUZZLES: u64 = 200;
const GAMES: u64 = 20;
const RUNS: usize = 3;

pub fn run() {
    println!("\nGenerating {PUZZLES} puzzles of a technique");
    for &technique in Technique::ALL {
        let time = |seed| fastest_of(RUNS, || Puzzle::generate(technique, seed));
        let millis: Vec<_> = (0..PUZZLES).map(time).collect();
        let puzzles: Vec<_> = (0..PUZZLES).map(|seed| Puzzle::generate(technique, seed)).collect();
        let different: BTreeSet<_> = puzzles.iter().map(Puzzle::rows).collect();
        let ratings: Vec<_> = puzzles.iter().map(|puzzle| f64::from(puzzle.rating())).collect();
        println!(
            "  {}: mean {:.2} ms, slowest {:.1} ms; {} differ; rated {:.0} to {:.0}, mean {:.0}",
            technique.name(),
            mean(&millis),
            percentile(&millis, 1.0),
            different.len(),
            percentile(&ratings, 0.0),
            percentile(&ratings, 1.0),
            mean(&ratings)
        );
    }

    let games: Vec<_> =
        (0..GAMES).map(|seed| with_pauses(&won(Level::Expert.rules(), seed))).collect();
    let cut = || games.iter().map(|game| Puzzle::of_mistakes(game).len()).sum::<usize>();
    println!(
        "The pauses of {GAMES} Expert games: {} puzzles in {:.0} ms",
        cut(),
        fastest_of(RUNS, cut)
    );
}

/// The same game with a long wait before every twentieth move.
fn with_pauses(game: &Game) -> Game {
    let mut slow = game.rewound(0);
    for (index, step) in game.steps().iter().enumerate() {
        slow.apply(step.action, step.time_ms + index as u64 / 20 * 10_000).unwrap();
    }
    slow
}
