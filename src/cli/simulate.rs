//! `simulate`: the solver's win rate.

use std::io::Write;
use std::num::NonZeroUsize;
use std::time::Instant;

use anyhow::Result;
use minesweeper::solver;
use serde_json::json;

use super::batch;
use super::board::BoardOptions;
use crate::play::Setup;

pub fn run(
    out: &mut impl Write,
    options: &BoardOptions,
    games: u64,
    threads: Option<NonZeroUsize>,
    json: bool,
) -> Result<()> {
    let setup = batch::seeded(options.setup()?);
    let (began, start, mut wins) = (Instant::now(), solver::best_start(setup.board.rules), 0);
    let play = |setup: Setup| Ok(solver::play(&setup.deal(start)?));
    batch::run(&setup, games, threads, play, |results| {
        results.into_iter().try_for_each(|won| won.map(|won| wins += u64::from(won)))
    })?;
    let (rate, interval, seconds) =
        (wins as f64 / games as f64, wilson(wins, games), began.elapsed().as_secs_f64());
    let seed = setup.seed().map(|seed| seed.to_string());
    if json {
        let report = json!({"games": games, "wins": wins, "win_rate": rate, "interval": interval, "seed": seed, "seconds": seconds});
        return Ok(writeln!(out, "{report}")?);
    }
    let [rate, low, high] =
        [rate, interval[0], interval[1]].map(|share| format!("{:.2}%", share * 100.0));
    writeln!(out, "Won {wins} of {games} games: {rate} (95% interval {low} to {high})")?;
    let seed = seed.map_or(String::new(), |seed| format!(", from seed {seed}"));
    Ok(writeln!(out, "{seconds:.2} s, {:.0} games a second{seed}", games as f64 / seconds)?)
}

/// Wilson's 95% score interval.
fn wilson(wins: u64, games: u64) -> [f64; 2] {
    const Z: f64 = 1.959_963_984_540_054;
    let (wins, games) = (wins as f64, games as f64);
    let half = Z * (wins * (games - wins) / games + Z * Z / 4.0).sqrt();
    let [low, high] = [-half, half].map(|half| (wins + Z * Z / 2.0 + half) / (games + Z * Z));
    // Rounding must not push an end past the rate, or past 0 or 1.
    [low.clamp(0.0, wins / games), high.clamp(wins / games, 1.0)]
}
