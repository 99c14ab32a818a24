//! Rulings that move the mines, in whole Expert games.

use minesweeper::generate::{Guesses, Ruling};
use minesweeper::solver::{Analysis, Position};
use minesweeper::{Game, Level, Move, State};

use crate::measure::{mean, percentile, timed};

const GAMES: u64 = 1000;

pub fn run() {
    let mut to_safe = Vec::new();
    let mut to_mine = Vec::new();
    let mut proved = Vec::new();
    for seed in 0..GAMES {
        let rules = Level::Expert.rules();
        let start = rules.size().centre();
        let mut game = Game::on(rules.deal(seed, start).unwrap());
        game.apply(Move::Open(start), 0).unwrap();
        while game.state() == State::Playing {
            let analysis = Analysis::of(&Position::of(&game)).unwrap();
            // Each position is tried with one guess: the last cell that is not proved.
            let is_unproved = |&cell: &_| analysis.odds(cell).is_some_and(|odds| odds % 1.0 != 0.0);
            let guess = rules.size().cells().filter(is_unproved).last();
            let mut moves: Vec<_> = analysis.safe().collect();
            if moves.is_empty() {
                moves.extend(guess);
            } else if let Some(guess) = guess {
                let tried = rule(&mut game.clone(), Move::Open(guess), seed);
                if matches!(tried.1, Ruling::Mine(Some(_))) {
                    to_mine.push(tried.0);
                }
            }
            for cell in moves {
                if game.targets(Move::Open(cell)).is_empty() {
                    continue;
                }
                match rule(&mut game, Move::Open(cell), seed) {
                    (millis, Ruling::Safe(Some(_))) => to_safe.push(millis),
                    (millis, Ruling::Stands) => proved.push(millis),
                    _ => {}
                }
                game.apply(Move::Open(cell), 0).unwrap();
            }
        }
        assert_eq!(game.state(), State::Won);
    }
    println!(
        "\n{:<32} {:>7} {:>8} {:>8} {:>8}",
        "Ruling on Expert", "count", "mean ms", "99%", "most"
    );
    for (name, times) in [
        ("Forced guess, re-dealt safe", to_safe),
        ("Needless guess, re-dealt a mine", to_mine),
        ("Proved move", proved),
    ] {
        let slow = percentile(&times, 0.99);
        let slowest = percentile(&times, 1.0);
        println!("{name:<32} {:>7} {:>8.3} {slow:>8.3} {slowest:>8.3}", times.len(), mean(&times));
    }
}

/// Rules on a move and moves the mines, and tells how many milliseconds both took.
fn rule(game: &mut Game, action: Move, seed: u64) -> (f64, Ruling) {
    let run = timed(|| {
        let ruling = Guesses::Strict.rule_on(game, action, seed);
        if let Some(layout) = ruling.layout() {
            game.move_mines(layout.clone()).unwrap();
        }
        ruling
    });
    (run.millis, run.result)
}
