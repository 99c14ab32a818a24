//! `train`: the trainer, or one part of it.

use anyhow::{Result, ensure};
use minesweeper::solver::Technique;

use super::launch;
use super::look::Look;
use crate::ui::{Mistakes, Route};

pub fn run(
    technique: Option<Technique>,
    mistakes: bool,
    daily: bool,
    rush: bool,
    look: &Look,
) -> Result<()> {
    ensure!(
        launch::has_screen(None),
        "the trainer needs a terminal; `minesweeper --plain` has the lessons and puzzles line by line"
    );
    let route = match technique {
        Some(_) => Route::Puzzles(technique),
        None if mistakes => Route::Drills(Mistakes::Due),
        None if daily => Route::DailyPuzzle,
        None if rush => Route::Rush,
        None => Route::Trainer,
    };
    launch::open_over_the_game(look, route, false)
}
