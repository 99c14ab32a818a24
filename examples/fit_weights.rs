//! Fits the weights of the solver's network. `docs/reference/solver.md` tells how to run it.

#![allow(clippy::disallowed_methods, clippy::disallowed_types, clippy::disallowed_macros)]

use std::fs::File;
use std::io::Write;
use std::num::NonZeroU64;
use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::Parser;
use minesweeper::fit::{Trainer, Weights, expected_wins};
use rayon::prelude::*;

/// Training games are dealt from here on, far from the seeds of any reported rate.
const FIRST_SEED: u64 = 1 << 40;
const GAMES_PER_BATCH: u64 = 32;
/// The rate of descent rises over this many batches, and then falls to nothing.
const WARM_UP_BATCHES: f32 = 50.0;
const PEAK_RATE: f32 = 0.001;

/// Fits the solver's weights on its own games, and compares them with the shipped ones.
#[derive(Parser)]
struct Options {
    /// The file to write, which must not exist yet
    output: PathBuf,
    /// The batches of 32 games to learn from
    #[arg(long, default_value_t = 40_000)]
    batches: u64,
    /// The games of Expert on which the old and the new weights are compared
    #[arg(long, default_value = "200000")]
    games: NonZeroU64,
    /// Start from random weights instead of the shipped ones
    #[arg(long)]
    from_scratch: bool,
}

fn main() -> Result<()> {
    let options = Options::parse();
    // A bad path should fail now, and not after hours of work.
    let mut output = File::create_new(&options.output)
        .with_context(|| format!("cannot create {:?}", options.output))?;
    let start = if options.from_scratch { Weights::random(1) } else { Weights::shipped() };
    let fitted = fit(start, options.batches);
    output.write_all(fitted.clone().into_text().as_bytes())?;

    let games = options.games.get();
    println!("Expert, shipped weights: {:.2}%", win_percent(&Weights::shipped(), games));
    println!("Expert, new weights: {:.2}%", win_percent(&fitted, games));
    Ok(())
}

/// Each batch is collected in the order of its seeds, so the threads cannot change the result.
fn fit(start: Weights, batches: u64) -> Weights {
    let mut trainer = Trainer::new(start);
    for batch in 0..batches {
        let first_seed = FIRST_SEED + batch * GAMES_PER_BATCH;
        let seeds = first_seed..first_seed + GAMES_PER_BATCH;
        let gradients = seeds.into_par_iter().map(|seed| trainer.play(seed)).collect();
        let rising = (batch + 1) as f32 / WARM_UP_BATCHES;
        let falling = 1.0 - batch as f32 / batches as f32;
        trainer.learn(gradients, PEAK_RATE * rising.min(falling));
        if (batch + 1) % 1000 == 0 {
            eprintln!("{} of {batches} batches", batch + 1);
        }
    }
    trainer.into_weights()
}

fn win_percent(weights: &Weights, games: u64) -> f64 {
    let wins: f64 = (0..games).into_par_iter().map(|seed| expected_wins(weights, seed)).sum();
    100.0 * wins / games as f64
}
