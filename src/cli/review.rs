//! `review`: a game with its moves graded, on the full screen or as a list.

use std::io::Write;
use std::path::Path;

use anyhow::Result;
use minesweeper::solver::{Depth, Technique};
use minesweeper::{Game, Move};
use serde::Serialize;

use super::args::Look;
use super::board::BoardOptions;
use super::json::{self, Place};
use super::{error, launch, source, table};
use crate::cancel::Cancel;
use crate::coach::{Summary, think_ms};
use crate::text::explain::{self, Pointing};
use crate::text::{describe, numbers, t};
use crate::tui::Route;

#[derive(Serialize)]
struct Report {
    moves: Vec<ListedMove>,
    wasted_clicks: usize,
    longest_pauses_ms: Vec<u64>,
    bbbv_per_second: Option<f64>,
    efficiency: Option<f64>,
    zini: Option<usize>,
}

#[derive(Serialize)]
struct ListedMove {
    time_ms: u64,
    cell: Place,
    grade: Option<&'static str>,
    risk: Option<f64>,
    least_risk: Option<f64>,
    better: Option<Place>,
    depth: Option<&'static str>,
    technique: Option<&'static str>,
    think_ms: u64,
}

pub fn run(out: &mut impl Write, source: Option<&Path>, as_json: bool, look: &Look) -> Result<()> {
    let played = source.map_or_else(source::newest, source::read)?.into_played()?;
    if !as_json && launch::has_screen(source) {
        return launch::full_screen(look, &BoardOptions::default(), Some(Route::Review(played)));
    }
    let game = &played.game;
    let summary = Summary::of(game, &Cancel::default());
    if summary.moves.is_none() {
        error::note("grades and ZiNi are left out past 256x256");
    }
    if as_json {
        return Ok(json::print(out, &report(game, &summary))?);
    }
    let mut rows = Vec::new();
    for graded in summary.moves.iter().flatten() {
        let time = numbers::time(game.steps()[graded.step].time_ms);
        let cell = graded.judged.verdict.cell.to_string();
        let comment = explain::comment(graded, Pointing::Coordinates);
        rows.push([(graded.step + 1).to_string(), time, cell, comment]);
    }
    table::print(out, rows)?;
    let figures = &summary.figures;
    writeln!(out, "\n{} {}\n", describe::headline(figures.state), describe::result(figures))?;
    let mut pairs = describe::summary(&summary);
    if !summary.pauses.is_empty() {
        pairs.extend([Default::default(), (t!("label-pauses"), String::new())]);
        pairs.extend(summary.pauses.iter().map(describe::pause));
    }
    Ok(table::print_pairs(out, pairs)?)
}

fn report(game: &Game, summary: &Summary) -> Report {
    let mut moves = Vec::new();
    for (index, step) in game.steps().iter().enumerate() {
        let (Move::Open(aimed_at) | Move::Chord(aimed_at)) = step.action else { continue };
        let verdict = summary.graded(index).map(|graded| &graded.judged.verdict);
        if step.changed {
            moves.push(ListedMove {
                time_ms: step.time_ms,
                cell: json::place(verdict.map_or(aimed_at, |verdict| verdict.cell)),
                grade: verdict.map(|verdict| json::grade(verdict.grade)),
                risk: verdict.map(|verdict| verdict.risk),
                least_risk: verdict.map(|verdict| verdict.least_risk),
                better: verdict.and_then(|verdict| verdict.better).map(json::place),
                depth: verdict.and_then(|verdict| verdict.depth).map(Depth::name),
                technique: verdict.and_then(|verdict| verdict.technique).map(Technique::name),
                think_ms: think_ms(game, index),
            });
        }
    }
    Report {
        moves,
        wasted_clicks: summary.figures.wasted_clicks(),
        longest_pauses_ms: summary.pauses.iter().map(|pause| pause.length_ms).collect(),
        bbbv_per_second: summary.figures.speed(),
        efficiency: summary.figures.efficiency(),
        zini: summary.zini,
    }
}
