//! `review`: a game with its moves graded, on the full screen or as a list.

use std::io::Write;
use std::path::Path;

use anyhow::{Context, Result};
use jiff::tz::TimeZone;
use minesweeper::solver::{Depth, Technique};
use minesweeper::{Layout, Move};
use serde::Serialize;

use super::json::{self, ListedMove};
use super::look::Look;
use super::{error, ideal, launch, source, table};
use crate::cancel::Cancel;
use crate::coach::{Summary, grade_name, think_ms};
use crate::session::PlayedGame;
use crate::text::explain::{self, Pointing};
use crate::text::{coaching, describe, numbers, t};
use crate::ui::{ReviewStart, Route};

#[derive(Serialize)]
struct ReviewedGame {
    moves: Vec<ListedMove>,
    wasted_clicks: usize,
    longest_pauses_ms: Vec<u64>,
    bbbv_per_second: Option<f64>,
    efficiency: Option<f64>,
    zini: Option<usize>,
    budget: Option<json::BudgetParts>,
    survival: Option<f64>,
    path: Option<f64>,
    splits: Vec<Option<f64>>,
}

pub fn run(
    out: &mut impl Write,
    source: Option<&Path>,
    is_ideal: bool,
    as_json: bool,
    look: &Look,
) -> Result<()> {
    let read = source.map_or_else(source::newest, source::read)?;
    let has_screen = !as_json && launch::has_screen(source);
    let played = if is_ideal {
        let least = read.layout()?.least_clicks().context("the board has no safe cell")?;
        if !has_screen {
            return ideal::print(out, &least, as_json);
        }
        PlayedGame::ideal(&least)
    } else {
        read.game()?.clone()
    };
    if has_screen {
        let route = Route::Review(played, ReviewStart::Usual);
        return launch::open_over_the_game(look, route, read.has_aided);
    }
    let game = &played.game;
    let summary = Summary::of_played(&played, &Cancel::default());
    if summary.moves.is_none() {
        error::note(&t!("review-too-large"));
    }
    if as_json {
        return Ok(json::print(out, &report(&played, &summary))?);
    }
    if let Some(credit) = describe::credit(&played.credit, &TimeZone::system()) {
        writeln!(out, "{credit}\n")?;
    }
    let least = game.layout().filter(|layout| layout.size().is_analysable());
    let least = least.and_then(Layout::least_clicks);
    let mut rows = Vec::new();
    for graded in summary.moves.iter().flatten() {
        let time = numbers::time(game.steps()[graded.step].time_ms);
        let cell = graded.judged.verdict.cell.to_string();
        let comment = explain::comment(graded, Pointing::Coordinates);
        let comment = describe::by_rival(&played, graded.step, comment);
        rows.push([(graded.step + 1).to_string(), time, cell, comment]);
    }
    table::print(out, rows)?;
    let figures = &summary.figures;
    writeln!(out, "\n{} {}\n", describe::headline(figures.state), describe::result(figures))?;
    let mut pairs = describe::summary(&summary, least.as_ref());
    pairs.extend(describe::travel(&summary, &played));
    if !summary.pauses.is_empty() {
        pairs.extend([Default::default(), (t!("label-pauses"), String::new())]);
        pairs.extend(summary.pauses.iter().map(describe::pause));
    }
    table::print_pairs(out, pairs)?;
    if let Some(budget) = &summary.budget {
        writeln!(out)?;
        table::print(out, coaching::budget(budget))?;
    }
    Ok(())
}

fn report(played: &PlayedGame, summary: &Summary) -> ReviewedGame {
    let game = &played.game;
    let mut moves = Vec::new();
    for (index, step) in game.steps().iter().enumerate() {
        let (Move::Open(aimed_at) | Move::Chord(aimed_at)) = step.action else { continue };
        let verdict = summary.graded(index).map(|graded| &graded.judged.verdict);
        if step.changed {
            moves.push(ListedMove {
                time_ms: step.time_ms,
                cell: json::place(verdict.map_or(aimed_at, |verdict| verdict.cell)),
                grade: verdict.map(|verdict| grade_name(verdict.grade)),
                risk: verdict.map(|verdict| verdict.risk),
                least_risk: verdict.map(|verdict| verdict.least_risk),
                better: verdict.and_then(|verdict| verdict.better).map(json::place),
                depth: verdict.and_then(|verdict| verdict.depth).map(Depth::name),
                technique: verdict.and_then(|verdict| verdict.technique).map(Technique::name),
                think_ms: think_ms(game, index),
                rival: played.rival_at(index).map(str::to_owned),
            });
        }
    }
    ReviewedGame {
        moves,
        wasted_clicks: summary.figures.wasted_clicks(),
        longest_pauses_ms: summary.pauses.iter().map(|pause| pause.length_ms).collect(),
        bbbv_per_second: summary.figures.speed(),
        efficiency: summary.figures.efficiency(),
        zini: summary.zini,
        budget: summary.budget.as_ref().map(json::budget),
        survival: summary.survival(),
        path: played.path_length(),
        splits: summary.splits.clone(),
    }
}
