//! Generating a puzzle of each technique, and cutting puzzles from games.

use std::collections::BTreeSet;

use minesweeper::generate::{Puzzle, PuzzleRequest};
use minesweeper::solver::Technique;
use minesweeper::{Game, Level};

use crate::grading::won;
use crate::measure::{fastest_of, mean, percentile, timed};

const PUZZLES: u64 = 200;
const BARE_PUZZLES: u64 = 50;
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

    bare_puzzles();
    puzzles_near_ratings();

    let games: Vec<_> =
        (0..GAMES).map(|seed| with_pauses(&won(Level::Expert.rules(), seed))).collect();
    let cut = || games.iter().map(|game| Puzzle::of_mistakes(game).len()).sum::<usize>();
    println!(
        "The pauses of {GAMES} Expert games: {} puzzles in {:.0} ms",
        cut(),
        fastest_of(RUNS, cut)
    );
}

fn bare_puzzles() {
    println!("Bare puzzles, {BARE_PUZZLES} of a technique");
    for &technique in Technique::ALL {
        let request = PuzzleRequest::new(technique).bare();
        let runs: Vec<_> = (0..BARE_PUZZLES).map(|seed| timed(|| request.generate(seed))).collect();
        let millis: Vec<_> = runs.iter().map(|run| run.millis).collect();
        let ratings: Vec<_> = runs.iter().map(|run| f64::from(run.result.rating())).collect();
        println!(
            "  {}: mean {:.1} ms, slowest {:.0} ms; rated {:.0} to {:.0}",
            technique.name(),
            mean(&millis),
            percentile(&millis, 1.0),
            percentile(&ratings, 0.0),
            percentile(&ratings, 1.0)
        );
    }
}

fn puzzles_near_ratings() {
    let mut millis = Vec::new();
    let mut misses = Vec::new();
    for rating in (600..=2200).step_by(4) {
        let run = timed(|| Puzzle::near_rating(rating, Technique::MineCount, rating.into()));
        millis.push(run.millis);
        misses.push(f64::from(run.result.rating().abs_diff(rating)));
    }
    println!(
        "A puzzle near a rating from 600 to 2200: off by {:.0} on average, {:.0} at most; mean {:.1} ms, slowest {:.0} ms",
        mean(&misses),
        percentile(&misses, 1.0),
        mean(&millis),
        percentile(&millis, 1.0)
    );
}

/// A copy of a game with a long wait before every twentieth move.
fn with_pauses(game: &Game) -> Game {
    let mut slow = game.rewound(0);
    for (index, step) in game.steps().iter().enumerate() {
        slow.apply(step.action, step.time_ms + index as u64 / 20 * 10_000).unwrap();
    }
    slow
}
