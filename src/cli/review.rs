//! `review`: a game with its moves graded, on the full screen or as a list.

use std::io::Write;
use std::path::Path;

use anyhow::Result;
use minesweeper::{Game, Move};
use serde::Serialize;

use super::args::Look;
use super::board::BoardOptions;
use super::json::{self, Place};
use super::{error, launch, source, table};
use crate::cancel::Cancel;
use crate::coach::Summary;
use crate::text::explain::{self, Pointing};
use crate::text::{describe, numbers};
use crate::tui::Route;

#[derive(Serialize)]
struct Report {
    moves: Vec<GradedMove>,
    wasted_clicks: usize,
    longest_pauses_ms: Vec<u64>,
    bbbv_per_second: Option<f64>,
    efficiency: Option<f64>,
    zini: Option<usize>,
}

#[derive(Serialize)]
struct GradedMove {
    time_ms: u64,
    cell: Place,
    grade: Option<&'static str>,
    risk: Option<f64>,
    least_risk: Option<f64>,
    better: Option<Place>,
}

pub fn run(out: &mut impl Write, source: Option<&Path>, as_json: bool, look: &Look) -> Result<()> {
    let played = source.map_or_else(source::newest, source::read)?.into_played()?;
    if !as_json && launch::has_screen(source) {
        return launch::full_screen(look, &BoardOptions::default(), Some(Route::Review(played)));
    }
    let game = &played.game;
    let summary = Summary::of(game, &Cancel::default());
    if summary.verdicts.is_none() {
        error::note("grades and ZiNi are left out past 256x256");
    }
    if as_json {
        return Ok(json::print(out, &report(game, &summary))?);
    }
    let mut rows = Vec::new();
    for (step, verdict) in summary.verdicts.iter().flatten() {
        let time = numbers::time(game.steps()[*step].time_ms);
        let comment = explain::comment(verdict, Pointing::Coordinates);
        rows.push([(step + 1).to_string(), time, verdict.cell.to_string(), comment]);
    }
    table::print(out, rows)?;
    let figures = &summary.figures;
    writeln!(out, "\n{} {}\n", describe::headline(figures.state), describe::result(figures))?;
    Ok(table::print_pairs(out, describe::summary(&summary))?)
}

fn report(game: &Game, summary: &Summary) -> Report {
    let mut moves = Vec::new();
    for (index, step) in game.steps().iter().enumerate() {
        let (Move::Open(aimed_at) | Move::Chord(aimed_at)) = step.action else { continue };
        let verdict = summary.verdict(index);
        if step.changed {
            moves.push(GradedMove {
                time_ms: step.time_ms,
                cell: json::place(verdict.map_or(aimed_at, |verdict| verdict.cell)),
                grade: verdict.map(|verdict| json::grade(verdict.grade)),
                risk: verdict.map(|verdict| verdict.risk),
                least_risk: verdict.map(|verdict| verdict.least_risk),
                better: verdict.and_then(|verdict| verdict.better).map(json::place),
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
