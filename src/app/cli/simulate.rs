//! `simulate`: the solver's win rate.

use std::io::Write;
use std::num::{NonZeroU64, NonZeroUsize};
use std::time::Instant;

use anyhow::Result;
use minesweeper::generate::Guesses;
use minesweeper::solver::{self, Analysis, Position};
use minesweeper::{Cell, Error, Game, Move, State};
use serde::Serialize;

use super::board::BoardOptions;
use super::{batch, json};
use crate::cancel::Cancel;
use crate::session::Setup;
use crate::system;
use crate::text::{numbers, t};

#[derive(clap::Args)]
pub struct SimulateOptions {
    /// How many games
    #[arg(long, value_name = "N")]
    games: NonZeroU64,
    /// How many threads; the result does not depend on it [default: one a core]
    #[arg(long, value_name = "N")]
    threads: Option<NonZeroUsize>,
    /// Print JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    board: BoardOptions,
}

#[derive(Serialize)]
struct SimulationResult {
    games: u64,
    wins: u64,
    win_rate: f64,
    interval: [f64; 2],
    seed: Option<String>,
    seconds: f64,
}

pub fn run(out: &mut impl Write, options: &SimulateOptions) -> Result<()> {
    let games = options.games.get();
    let setup = batch::seeded(options.board.setup_to_show()?);
    let started = Instant::now();
    let start = solver::best_start(setup.kind.rules);
    let mut wins = 0;
    let play = |setup: Setup| Ok(is_won(&setup, start)?);
    batch::run(&setup, games, options.threads, play, |results| {
        for is_won in results {
            wins += u64::from(is_won?);
        }
        Ok(())
    })?;
    let win_rate = wins as f64 / games as f64;
    let interval = wilson(wins as f64, games as f64);
    let seconds = started.elapsed().as_secs_f64();
    let seed = setup.origin().seed().map(|seed| seed.to_string());
    if options.json {
        let result = SimulationResult { games, wins, win_rate, interval, seed, seconds };
        return Ok(json::print(out, &result)?);
    }
    let [rate, low, high] =
        [win_rate, interval[0], interval[1]].map(|share| format!("{:.2}%", share * 100.0));
    let won = t!("simulate-won", wins, count = games, rate, low, high);
    let pace = format!("{:.0}", games as f64 / seconds);
    let mut took = t!("simulate-took", seconds = numbers::two_places(seconds), pace);
    if let Some(seed) = seed {
        took = t!("simulate-seed", took, seed);
    }
    Ok(writeln!(out, "{won}\n{took}")?)
}

/// Plays one game. Where the mines can move it takes the slower way, through the rules.
fn is_won(setup: &Setup, start: Cell) -> Result<bool, Error> {
    let layout = setup.deal(start, system::seed(), &Cancel::default())?;
    if setup.kind.guesses == Guesses::Luck {
        return Ok(solver::play(&layout));
    }
    let seed = setup.origin().seed().unwrap_or_default();
    let mut game = Game::on(layout);
    let mut cells = vec![start];
    while !cells.is_empty() {
        for action in cells.into_iter().map(Move::Open) {
            if let Some(layout) = setup.kind.guesses.rule_on(&game, action, seed).layout() {
                game.move_mines(layout.clone())?;
            }
            game.apply(action, 0)?;
        }
        if game.state().is_over() {
            break;
        }
        let analysis = Analysis::of(&Position::of(&game))?;
        cells = analysis.safe().chain(analysis.best_guess().map(|guess| guess.cell)).collect();
    }
    Ok(game.state() == State::Won)
}

/// Wilson's 95% score interval.
fn wilson(wins: f64, games: f64) -> [f64; 2] {
    const Z: f64 = 1.959_963_984_540_054;
    let half = Z * (wins * (games - wins) / games + Z * Z / 4.0).sqrt();
    let [low, high] = [-half, half].map(|half| (wins + Z * Z / 2.0 + half) / (games + Z * Z));
    // Rounding must not push an end past the rate, or past 0 or 1.
    [low.clamp(0.0, wins / games), high.clamp(wins / games, 1.0)]
}
