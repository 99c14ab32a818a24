//! `simulate`: the solver's win rate.

use std::io::Write;
use std::num::NonZeroUsize;
use std::time::Instant;

use anyhow::Result;
use minesweeper::solver;
use serde::Serialize;

use super::board::BoardOptions;
use super::{batch, json};
use crate::session::Setup;

#[derive(Serialize)]
struct Report {
    games: u64,
    wins: u64,
    win_rate: f64,
    interval: [f64; 2],
    seed: Option<String>,
    seconds: f64,
}

pub fn run(
    out: &mut impl Write,
    options: &BoardOptions,
    games: u64,
    threads: Option<NonZeroUsize>,
    as_json: bool,
) -> Result<()> {
    let setup = batch::seeded(options.setup()?);
    let started = Instant::now();
    let start = solver::best_start(setup.kind.rules);
    let mut wins = 0;
    let play = |setup: Setup| Ok(solver::play(&setup.deal(start)?));
    batch::run(&setup, games, threads, play, |results| {
        for is_won in results {
            wins += u64::from(is_won?);
        }
        Ok(())
    })?;
    let win_rate = wins as f64 / games as f64;
    let interval = wilson(wins as f64, games as f64);
    let seconds = started.elapsed().as_secs_f64();
    let seed = setup.origin().seed().map(|seed| seed.to_string());
    if as_json {
        return Ok(json::print(out, &Report { games, wins, win_rate, interval, seed, seconds })?);
    }
    let [rate, low, high] =
        [win_rate, interval[0], interval[1]].map(|share| format!("{:.2}%", share * 100.0));
    let noun = if games == 1 { "game" } else { "games" };
    writeln!(out, "Won {wins} of {games} {noun}: {rate} (95% interval {low} to {high})")?;
    let seed = seed.map_or(String::new(), |seed| format!(", from seed {seed}"));
    Ok(writeln!(out, "{seconds:.2} s, {:.0} games a second{seed}", games as f64 / seconds)?)
}

/// Wilson's 95% score interval.
fn wilson(wins: f64, games: f64) -> [f64; 2] {
    const Z: f64 = 1.959_963_984_540_054;
    let half = Z * (wins * (games - wins) / games + Z * Z / 4.0).sqrt();
    let [low, high] = [-half, half].map(|half| (wins + Z * Z / 2.0 + half) / (games + Z * Z));
    // Rounding must not push an end past the rate, or past 0 or 1.
    [low.clamp(0.0, wins / games), high.clamp(wins / games, 1.0)]
}
