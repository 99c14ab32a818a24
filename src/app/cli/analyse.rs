//! `analyse`: the analysis board, on a position, a game, or nothing.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use minesweeper::{Game, Move};

use super::look::Look;
use super::{launch, source};
use crate::text::t;
use crate::trainer::Sketch;
use crate::ui::Route;

pub fn run(source: Option<&Path>, look: &Look) -> Result<()> {
    let (sketch, has_aided) = match source {
        Some(source) => read(source)?,
        None => (Sketch::empty(source::history().last_kind()?.unwrap_or_default().rules), false),
    };
    let sketch = sketch.context(t!("analysis-too-large"))?;
    ensure!(launch::has_screen(source), t!("analysis-needs-a-terminal"));
    launch::open_over_the_game(look, Route::Analysis(sketch, None), has_aided)
}

/// The sketch, and whether reading it has made a ranked game aided.
fn read(path: &Path) -> Result<(Option<Sketch>, bool)> {
    let read = if source::is_stdin(path) || path.exists() {
        let bytes = source::bytes(path).with_context(|| source::name(path))?;
        if let Ok(sketch) = Sketch::read(&bytes) {
            return Ok((sketch, false));
        }
        source::of_bytes(path, &bytes)?
    } else {
        source::read(path)?
    };
    if let Some(played) = read.played() {
        return Ok((Sketch::of_game(&played.game), read.has_aided));
    }
    let layout = read.layout()?;
    let mut game = Game::on(layout.clone());
    if let Some(start) = layout.start() {
        game.apply(Move::Open(start), 0)?;
    }
    Ok((Sketch::of_game(&game), read.has_aided))
}
