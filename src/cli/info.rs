//! `info`: the figures of a board or a replay.

use std::io::Write;
use std::path::Path;

use anyhow::Result;
use minesweeper::formats::Content;
use minesweeper::{Game, Layout, State};
use serde_json::{Value, json};

use super::{output, source};
use crate::play::describe::{self, Figures};

pub fn run(out: &mut impl Write, source: &Path, json: bool) -> Result<()> {
    let content = source::content(source)?;
    let layout = source::layout_of(&content, source)?;
    let game = if let Content::Game(game) = &content { Some(game) } else { None };
    if !layout.size().is_analysable() {
        output::note("ZiNi and the share code are left out past 256x256");
    }
    if json {
        return Ok(writeln!(
            out,
            "{}",
            output::merged([board_json(layout)].into_iter().chain(game.map(game_json)))
        )?);
    }
    let or_dash = |text: Option<String>| text.unwrap_or("-".into());
    let mut rows = vec![
        ("Board", format!("{} with {} mines", layout.size(), layout.mines())),
        ("Start", or_dash(layout.start().map(|cell| cell.to_string()))),
        ("3BV", layout.bbbv().to_string()),
        ("Openings", layout.openings().to_string()),
        ("Islands", layout.islands().to_string()),
        ("ZiNi", or_dash(layout.zini().map(|zini| zini.to_string()))),
        ("Share code", or_dash(describe::share_code(layout))),
    ];
    if let Some((figures, clicks)) = game.map(|game| (Figures::of(game), game.clicks())) {
        rows.extend([
            ("Result", figures.headline()),
            ("Time", describe::time(figures.time_ms)),
            ("Solved 3BV", figures.solved.to_string()),
            ("3BV/s", figures.speed_text()),
            (
                "Clicks",
                format!("{} left, {} right, {} double", clicks.left, clicks.right, clicks.double),
            ),
            ("Efficiency", figures.efficiency_text()),
        ]);
    }
    Ok(output::table(
        out,
        &rows.into_iter().map(|(label, value)| vec![label.into(), value]).collect::<Vec<_>>(),
    )?)
}

fn board_json(layout: &Layout) -> Value {
    json!({
        "width": layout.size().width(),
        "height": layout.size().height(),
        "mines": layout.mines(),
        "layout": output::layout(layout),
        "start": layout.start().map(output::cell),
        "bbbv": layout.bbbv(),
        "openings": layout.openings(),
        "islands": layout.islands(),
        "zini": layout.zini(),
        "id": describe::share_code(layout),
    })
}

fn game_json(game: &Game) -> Value {
    let clicks = game.clicks();
    json!({
        "solved_bbbv": game.solved_bbbv(),
        "time_ms": game.time_ms(),
        "won": game.state() == State::Won,
        "left": clicks.left,
        "right": clicks.right,
        "double": clicks.double,
    })
}
