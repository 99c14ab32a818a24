//! `race`: a replay's board, played against that replay.

use std::path::Path;

use anyhow::{Result, ensure};

use super::args::Look;
use super::board::BoardOptions;
use super::{launch, source};
use crate::ui::Route;

pub fn run(source: &Path, look: &Look) -> Result<()> {
    let played = source::read(source)?.into_played()?;
    ensure!(launch::has_screen(Some(source)), "a race needs a terminal");
    launch::full_screen(look, &BoardOptions::default(), Some(Route::Race(played)))
}
