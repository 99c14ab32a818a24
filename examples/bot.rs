//! A bot that plays through the engine alone: `cargo run --example bot --no-default-features`.

#![allow(clippy::disallowed_macros)]

use minesweeper::solver::{Analysis, Position, best_start};
use minesweeper::{Error, Game, Level, Move, State};

fn main() -> Result<(), Error> {
    let rules = Level::Intermediate.rules();
    for seed in 0..10 {
        let mut game = Game::on(rules.deal(seed, best_start(rules))?);
        let (mut next, mut guesses) = (game.start(), 0);
        while let Some(cell) = next {
            game.apply(Move::Open(cell), 0)?;
            if game.state().is_over() {
                break;
            }
            let analysis = Analysis::of(&Position::of(&game))?;
            guesses += usize::from(analysis.least_risk() > 0.0);
            next = analysis.best_move();
        }
        let result = if game.state() == State::Won { "won" } else { "lost" };
        println!("seed {seed}: {result}, {} moves, {guesses} guessed", game.steps().len());
    }
    Ok(())
}
