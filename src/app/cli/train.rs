//! `train`: the trainer, or one part of it.

use anyhow::{Result, ensure};
use minesweeper::solver::Technique;

use super::launch;
use super::look::Look;
use super::puzzle::technique_parser;
use crate::ui::{Mistakes, Route};

#[derive(clap::Args)]
pub struct TrainOptions {
    /// Go straight to puzzles of this technique
    #[arg(long, value_name = "NAME", ignore_case = true, value_parser = technique_parser(), group = "part")]
    technique: Option<Technique>,
    /// Go straight to the mistakes that are due
    #[arg(long, group = "part")]
    mistakes: bool,
    /// Go straight to today's puzzle
    #[arg(long, group = "part")]
    daily: bool,
    /// Go straight to the rush
    #[arg(long, group = "part")]
    rush: bool,
}

pub fn run(options: &TrainOptions, look: &Look) -> Result<()> {
    ensure!(
        launch::has_screen(None),
        "the trainer needs a terminal; `minesweeper --plain` has the lessons and puzzles line by line"
    );
    let route = match options.technique {
        Some(_) => Route::Puzzles(options.technique),
        None if options.mistakes => Route::Drills(Mistakes::Due),
        None if options.daily => Route::DailyPuzzle,
        None if options.rush => Route::Rush,
        None => Route::Trainer,
    };
    launch::open_over_the_game(look, route, false)
}
