//! `info`: the figures of a board or a replay.

use std::io::Write;
use std::path::Path;

use anyhow::Result;
use jiff::Timestamp;
use jiff::tz::TimeZone;
use minesweeper::generate::Difficulty;
use minesweeper::{Clicks, Layout, LeastClicks, State};
use serde::Serialize;

use super::json::{self, Place};
use super::{error, source, table};
use crate::coach::Figures;
use crate::session::Credit;
use crate::text::numbers::{self, or_dash};
use crate::text::{describe, names, printable, t};

#[derive(Serialize)]
struct BoardInfo {
    #[serde(flatten)]
    board: json::Board,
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
        error::note(&t!("info-too-large"));
    }
    if !layout.size().shape().is_classic() {
        error::note(&t!("info-no-zini"));
    }
    let least = layout.least_clicks();
    if as_json {
        return Ok(json::print(out, &report(layout, least.as_ref(), figures.as_ref(), &credit))?);
    }
    let difficulty = Difficulty::of(layout);
    let board = t!("info-board", size = layout.size().to_string(), count = layout.mines());
    let mut pairs = vec![
        (t!("label-board"), board),
        (t!("setting-shape"), names::choice(layout.size().shape().name())),
        (t!("info-start"), or_dash(layout.start())),
        (t!("label-bbbv"), layout.bbbv().to_string()),
        (t!("info-openings"), layout.openings().to_string()),
        (t!("info-islands"), layout.islands().to_string()),
        (t!("label-zini"), or_dash(layout.zini())),
        (t!("info-least-clicks"), or_dash(least.as_ref().map(describe::least_clicks))),
        (t!("info-logic"), or_dash(difficulty.map(Difficulty::name))),
        (t!("info-stalls"), or_dash(difficulty.map(|difficulty| difficulty.stalls))),
        (t!("info-share-code"), or_dash(describe::share_code(layout))),
    ];
    if let Some(figures) = figures {
        let Clicks { left, right, double, .. } = figures.clicks;
        pairs.extend([
            (t!("info-date"), or_dash(credit.started.map(local_date))),
            (t!("label-player"), or_dash(credit.player.as_deref().map(printable))),
            (t!("label-result"), describe::headline(figures.state)),
            (t!("label-time"), numbers::time(figures.time_ms)),
            (t!("info-solved-bbbv"), figures.solved_bbbv.to_string()),
            (t!("label-speed"), or_dash(figures.speed().map(numbers::two_places))),
            (t!("label-clicks"), t!("info-clicks", left, right, double)),
            (t!("label-efficiency"), or_dash(figures.efficiency().map(numbers::whole_percent))),
        ]);
        pairs.extend(describe::community_figures(&figures));
    }
    Ok(table::print_pairs(out, pairs)?)
}

fn report(
    layout: &Layout,
    least: Option<&LeastClicks>,
    figures: Option<&Figures>,
    credit: &Credit,
) -> BoardInfo {
    let difficulty = Difficulty::of(layout);
    BoardInfo {
        board: json::board(layout.size(), layout.mines()),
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
            date: credit.started.map(local_date),
            player: credit.player.clone(),
            estimated_time_ms: figures.estimated_time_ms(),
            stnb: figures.stnb(),
            rqp: figures.rqp(),
            correctness: figures.correctness(),
            throughput: figures.throughput(),
        }),
    }
}

fn local_date(moment: Timestamp) -> String {
    numbers::date(moment, &TimeZone::system())
}
