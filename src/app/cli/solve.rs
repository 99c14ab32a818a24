//! `solve`: what follows from a position.

use std::io::Write;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use minesweeper::formats::{self, View};
use minesweeper::generate::PuzzleTile;
use minesweeper::solver::{Analysis, ClueSource, Deduction, Link};
use minesweeper::{Cell, Shape};
use serde::Serialize;
use serde_json::{Value, json};

use super::json::{self, Place};
use super::{source, table};
use crate::cancel::Cancel;
use crate::proof::pages;
use crate::text::{explain, steps, t};

#[derive(Serialize)]
struct SolvedPosition {
    exact: bool,
    probabilities: Vec<Vec<Option<f64>>>,
    safe: Vec<Place>,
    mined: Vec<Place>,
    best: Option<Place>,
    steps: Vec<ListedStep>,
}

#[derive(Serialize)]
struct ListedStep {
    technique: &'static str,
    depth: &'static str,
    clues: Vec<Place>,
    safe: Vec<Place>,
    mined: Vec<Place>,
    proof: Option<Vec<Value>>,
}

fn listed_link(link: &Link) -> Value {
    json::link(link, |source| match source {
        ClueSource::Number { cell, .. } => json!(json::place(cell)),
        ClueSource::MineCount => json!("mines"),
    })
}

impl From<Deduction> for ListedStep {
    fn from(step: Deduction) -> Self {
        Self {
            proof: step.proof().map(|proof| proof.links.iter().map(listed_link).collect()),
            technique: step.technique.name(),
            depth: step.depth.name(),
            clues: step.clues.iter().map(|clue| json::place(clue.cell)).collect(),
            safe: step.safe.into_iter().map(json::place).collect(),
            mined: step.mined.into_iter().map(json::place).collect(),
        }
    }
}

fn analyse(path: &Path, shape: Option<Shape>) -> Result<(View, Analysis)> {
    let mut view = formats::read_view(&source::bytes(path)?)?;
    if let Some(shape) = shape {
        let own = view.size.shape();
        ensure!(own.is_classic() || own == shape, t!("solve-other-shape", shape = own.name()));
        view.size = view.size.with_shape(shape)?;
    }
    let analysis = Analysis::of(&view.position())?;
    Ok((view, analysis))
}

pub fn run(out: &mut impl Write, path: &Path, shape: Option<Shape>, as_json: bool) -> Result<()> {
    let (view, analysis) = analyse(path, shape).with_context(|| source::name(path))?;
    // Without a count of mines, the odds rest on a density that is only assumed.
    let exact = analysis.is_exact() && view.mines.is_some();
    let guess = analysis.best_guess();
    let best = guess.map(|guess| guess.cell).or_else(|| analysis.safe().next());
    if as_json {
        let report = SolvedPosition {
            exact,
            probabilities: json::rows(view.size, |cell| analysis.odds(cell)),
            safe: analysis.safe().map(json::place).collect(),
            mined: analysis.mines().map(json::place).collect(),
            best: best.map(json::place),
            steps: analysis.steps().map(ListedStep::from).collect(),
        };
        return Ok(json::print(out, &report)?);
    }
    table::print_grid(out, view.size, 4, |cell| {
        let pointer = if Some(cell) == best { ">" } else { "" };
        format!("{pointer}{}", mark(&view, &analysis, cell))
    })?;
    let safe = analysis.safe().count();
    let mines = analysis.mines().count();
    let odds = if exact { t!("solve-exact") } else { t!("solve-estimates") };
    writeln!(out, "\n{} {odds}", t!("solve-proved", safe, mined = mines))?;
    let best_move = match (guess, best) {
        (Some(guess), _) => {
            t!("solve-guess", cell = guess.cell.to_string(), reason = explain::guess(guess, exact))
        }
        (None, Some(safe)) => t!("solve-safe", cell = safe.to_string()),
        (None, None) => t!("solve-done"),
    };
    writeln!(out, "{best_move}")?;
    if let Some(explanation) = best.and_then(|best| analysis.explain(best, &[])) {
        for sentence in steps::by_ear(&pages(&explanation, view.size, &Cancel::default())) {
            writeln!(out, "{sentence}")?;
        }
    }
    Ok(())
}

fn mark(view: &View, analysis: &Analysis, cell: Cell) -> String {
    match (view.tile(cell), analysis.odds(cell).unwrap_or(0.0)) {
        (PuzzleTile::Blank, _) => "-".into(),
        (PuzzleTile::Number(0), _) => ".".into(),
        (PuzzleTile::Number(number), _) => number.to_string(),
        (_, 0.0) => "ok".into(),
        (_, 1.0) => "*".into(),
        (_, odds) => format!("{:.0}%", (odds * 100.0).clamp(1.0, 99.0)),
    }
}
