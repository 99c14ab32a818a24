//! Whole games of Expert, and the time that one guess takes.

use minesweeper::solver::{self, Analysis, Position};
use minesweeper::{FirstClick, Game, Layout, Level, Move};

use crate::measure::{percentile, timed};

const GAMES: u64 = 5000;
const GAMES_WITH_TIMED_GUESSES: u64 = 1000;

pub fn run() {
    let rules = Level::Expert.rules().with_first_click(FirstClick::Safe);
    let deal = |seed| rules.deal(seed, solver::best_start(rules)).unwrap();
    let games = timed(|| (0..GAMES).filter(|&seed| solver::play(&deal(seed))).count());
    let per_second = GAMES as f64 * 1e3 / games.millis;
    let guesses: Vec<_> = (0..GAMES_WITH_TIMED_GUESSES).map(deal).flat_map(guess_times).collect();
    let median = percentile(&guesses, 0.5);
    let slow = percentile(&guesses, 0.99);
    let slowest = percentile(&guesses, 1.0);
    println!(
        "\nExpert games a second: {per_second:.0}; a guess: median {median:.2} ms, 99% {slow:.1} ms, slowest {slowest:.1} ms"
    );
}

/// Plays a board, and returns the milliseconds that each guess took to choose.
fn guess_times(layout: Layout) -> Vec<f64> {
    let mut times = Vec::new();
    let mut game = Game::on(layout);
    let mut cells: Vec<_> = game.start().into_iter().collect();
    loop {
        for cell in cells {
            game.apply(Move::Open(cell), 0).unwrap();
        }
        if game.state().is_over() {
            return times;
        }
        let analysis = Analysis::of(&Position::of(&game)).unwrap();
        cells = analysis.safe().collect();
        let choice = timed(|| analysis.best_guess());
        if let Some(guess) = choice.result {
            times.push(choice.millis);
            cells.push(guess.cell);
        }
    }
}
