//! `solve`: what follows from a position.

use std::io::Write;
use std::path::Path;

use anyhow::{Context, Result, bail};
use minesweeper::Cell;
use minesweeper::formats::{self, Content, Format};
use minesweeper::solver::{Analysis, Position};
use serde::Serialize;

use super::{output, source};
use crate::play::explain;

/// Not a `json!` value, which would take a gigabyte for the odds of the largest board.
#[derive(Serialize)]
struct Report {
    exact: bool,
    probabilities: Vec<Vec<Option<f64>>>,
    safe: Vec<[usize; 2]>,
    mined: Vec<[usize; 2]>,
    best: Option<[usize; 2]>,
}

fn analyse(path: &Path) -> Result<(Position, Analysis)> {
    let Content::Position(position) = formats::read(&source::bytes(path)?, Format::Mine)? else {
        bail!("it is not a position")
    };
    let analysis = Analysis::of(&position)?;
    Ok((position, analysis))
}

pub fn run(out: &mut impl Write, path: &Path, json: bool) -> Result<()> {
    let (position, analysis) = analyse(path).with_context(|| source::name(path))?;
    let (guess, exact) = (analysis.best_guess(), analysis.is_exact());
    let best = guess.map(|guess| guess.cell).or_else(|| analysis.safe().next());
    if json {
        let probabilities = output::rows(position.size(), |cell| analysis.odds(cell));
        let (safe, mined) = (
            analysis.safe().map(output::cell).collect(),
            analysis.mines().map(output::cell).collect(),
        );
        let report = Report { exact, probabilities, safe, mined, best: best.map(output::cell) };
        serde_json::to_writer(&mut *out, &report).map_err(std::io::Error::from)?;
        return Ok(writeln!(out)?);
    }
    let text = |cell: Cell| match (position.number(cell), analysis.odds(cell).unwrap_or(0.0)) {
        (Some(0), _) => ".".into(),
        (Some(number), _) => number.to_string(),
        (_, 0.0) => "ok".into(),
        (_, 1.0) => "*".into(),
        (_, odds) => format!("{:.0}%", (odds * 100.0).clamp(1.0, 99.0)),
    };
    output::grid(out, position.size(), 4, |cell| {
        format!("{}{}", if Some(cell) == best { ">" } else { "" }, text(cell))
    })?;
    let (safe, mines) = (analysis.safe().count(), analysis.mines().count());
    let odds =
        if exact { "exact odds" } else { "estimates, since exact counting passed its budget" };
    writeln!(out, "\n{safe} safe (ok), {mines} proved to be mines (*); percentages are {odds}.")?;
    match (guess, best) {
        (Some(guess), _) => {
            writeln!(out, "Best move (>): {}; {}", guess.cell, explain::guess(guess, exact))?
        }
        (None, Some(safe)) => writeln!(out, "Best move (>): {safe}, which is safe.")?,
        (None, None) => writeln!(out, "Nothing is left to open.")?,
    }
    Ok(())
}
