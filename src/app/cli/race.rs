//! `race`: a replay's board, played against that replay.

use std::path::Path;

use anyhow::{Result, ensure};

use super::look::Look;
use super::{launch, source};
use crate::ui::Route;

pub fn run(source: &Path, look: &Look) -> Result<()> {
    // A game is not given away for a race that cannot be run.
    ensure!(launch::has_screen(Some(source)), "a race needs a terminal");
    let source = source::read(source)?;
    launch::open_over_the_game(look, Route::GhostRace(source.game()?.clone()), source.has_aided)
}
