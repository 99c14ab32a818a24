//! `info`: the figures of a board or a replay.

use std::io::Write;
use std::path::Path;

use anyhow::Result;
use minesweeper::generate::Difficulty;
use minesweeper::{Layout, State};
use serde::Serialize;

use super::json::{self, Place};
use super::{error, source, table};
use crate::coach::Figures;
use crate::text::describe;
use crate::text::numbers::{self, or_dash};

#[derive(Serialize)]
struct BoardReport {
    width: usize,
    height: usize,
    mines: usize,
    layout: Vec<String>,
    start: Option<Place>,
    bbbv: usize,
    openings: usize,
    islands: usize,
    zini: Option<usize>,
    id: Option<String>,
    logic: Option<&'static str>,
    stalls: Option<usize>,
    #[serde(flatten)]
    game: Option<GameReport>,
}

#[derive(Serialize)]
struct GameReport {
    solved_bbbv: usize,
    time_ms: u64,
    won: bool,
    left: usize,
    right: usize,
    double: usize,
}

pub fn run(out: &mut impl Write, source: &Path, as_json: bool) -> Result<()> {
    let source = source::read(source)?;
    let layout = source.layout()?;
    let figures = source.game().map(Figures::of);
    if !layout.size().is_analysable() {
        error::note("ZiNi, the logic and the share code are left out past 256x256");
    }
    if as_json {
        return Ok(json::print(out, &report(layout, figures.as_ref()))?);
    }
    let difficulty = Difficulty::of(layout);
    let noun = if layout.mines() == 1 { "mine" } else { "mines" };
    let mut pairs = vec![
        ("Board", format!("{} with {} {noun}", layout.size(), layout.mines())),
        ("Start", or_dash(layout.start())),
        ("3BV", layout.bbbv().to_string()),
        ("Openings", layout.openings().to_string()),
        ("Islands", layout.islands().to_string()),
        ("ZiNi", or_dash(layout.zini())),
        ("Logic", or_dash(difficulty.map(Difficulty::name))),
        ("Stalls", or_dash(difficulty.map(|difficulty| difficulty.stalls))),
        ("Share code", or_dash(describe::share_code(layout))),
    ];
    if let Some(figures) = figures {
        let clicks = figures.clicks;
        pairs.extend([
            ("Result", describe::headline(figures.state)),
            ("Time", numbers::time(figures.time_ms)),
            ("Solved 3BV", figures.solved_bbbv.to_string()),
            ("3BV/s", or_dash(figures.speed().map(numbers::two_places))),
            (
                "Clicks",
                format!("{} left, {} right, {} double", clicks.left, clicks.right, clicks.double),
            ),
            ("Efficiency", or_dash(figures.efficiency().map(numbers::whole_percent))),
        ]);
    }
    Ok(table::print_pairs(out, pairs)?)
}

fn report(layout: &Layout, figures: Option<&Figures>) -> BoardReport {
    let difficulty = Difficulty::of(layout);
    BoardReport {
        width: layout.size().width(),
        height: layout.size().height(),
        mines: layout.mines(),
        layout: json::layout(layout),
        start: layout.start().map(json::place),
        bbbv: layout.bbbv(),
        openings: layout.openings(),
        islands: layout.islands(),
        zini: layout.zini(),
        id: describe::share_code(layout),
        logic: difficulty.map(Difficulty::name),
        stalls: difficulty.map(|difficulty| difficulty.stalls),
        game: figures.map(|figures| GameReport {
            solved_bbbv: figures.solved_bbbv,
            time_ms: figures.time_ms,
            won: figures.state == State::Won,
            left: figures.clicks.left,
            right: figures.clicks.right,
            double: figures.clicks.double,
        }),
    }
}
