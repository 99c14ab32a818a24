//! `info`: the figures of a board or a replay.

use std::io::Write;
use std::path::Path;

use anyhow::Result;
use minesweeper::generate::Difficulty;
use minesweeper::{Layout, LeastClicks, State};
use serde::Serialize;

use super::json::{self, Place};
use super::{error, source, table};
use crate::coach::Figures;
use crate::session::Credit;
use crate::text::numbers::{self, or_dash};
use crate::text::{describe, printable};

#[derive(Serialize)]
struct BoardInfo {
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
    least_clicks: Option<usize>,
    least_clicks_exact: bool,
    #[serde(flatten)]
    game: Option<GameInfo>,
}

#[derive(Serialize)]
struct GameInfo {
    solved_bbbv: usize,
    time_ms: u64,
    won: bool,
    left: usize,
    right: usize,
    double: usize,
    date: Option<String>,
    player: Option<String>,
    estimated_time_ms: Option<u64>,
    stnb: Option<f64>,
    rqp: Option<f64>,
    correctness: Option<f64>,
    throughput: Option<f64>,
}

pub fn run(out: &mut impl Write, source: &Path, as_json: bool) -> Result<()> {
    let source = source::read(source)?;
    let layout = source.layout()?;
    let figures = source.played().map(|played| Figures::of(&played.game));
    let credit = source.played().map(|played| played.credit.clone()).unwrap_or_default();
    if !layout.size().is_analysable() {
        error::note("ZiNi, the logic and the share code are left out past 256x256");
    }
    let least = layout.least_clicks();
    if as_json {
        return Ok(json::print(out, &report(layout, least.as_ref(), figures.as_ref(), &credit))?);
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
        ("Least clicks", or_dash(least.as_ref().map(describe::least_clicks))),
        ("Logic", or_dash(difficulty.map(Difficulty::name))),
        ("Stalls", or_dash(difficulty.map(|difficulty| difficulty.stalls))),
        ("Share code", or_dash(describe::share_code(layout))),
    ];
    if let Some(figures) = figures {
        let clicks = figures.clicks;
        pairs.extend([
            ("Date", or_dash(credit.started.map(numbers::date))),
            ("Player", or_dash(credit.player.as_deref().map(printable))),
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
    let pairs = pairs.into_iter().map(|(label, figure)| (label.to_owned(), figure));
    Ok(table::print_pairs(out, pairs.chain(figures.iter().flat_map(describe::community_figures)))?)
}

fn report(
    layout: &Layout,
    least: Option<&LeastClicks>,
    figures: Option<&Figures>,
    credit: &Credit,
) -> BoardInfo {
    let difficulty = Difficulty::of(layout);
    BoardInfo {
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
        least_clicks: least.map(LeastClicks::count),
        least_clicks_exact: least.is_some_and(LeastClicks::is_exact),
        game: figures.map(|figures| GameInfo {
            solved_bbbv: figures.solved_bbbv,
            time_ms: figures.time_ms,
            won: figures.state == State::Won,
            left: figures.clicks.left,
            right: figures.clicks.right,
            double: figures.clicks.double,
            date: credit.started.map(numbers::date),
            player: credit.player.clone(),
            estimated_time_ms: figures.estimated_time_ms(),
            stnb: figures.stnb(),
            rqp: figures.rqp(),
            correctness: figures.correctness(),
            throughput: figures.throughput(),
        }),
    }
}
