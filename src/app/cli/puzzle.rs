//! `puzzle`: fresh puzzles, or those of a game's mistakes.

use std::io::Write;
use std::path::PathBuf;

use anyhow::Result;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use minesweeper::Cell;
use minesweeper::generate::Puzzle;
use minesweeper::solver::{Depth, Technique};
use serde::Serialize;

use super::json::{self, Place};
use super::{error, source, table};
use crate::cancel::Cancel;
use crate::system;
use crate::text::numbers::or_dash;
use crate::text::t;
use crate::trainer::daily_puzzle;

#[derive(clap::Args)]
pub struct PuzzleOptions {
    /// A replay file, -, or a number in the history
    #[arg(conflicts_with = "seed")]
    source: Option<PathBuf>,
    /// Only puzzles of this technique
    #[arg(long, value_name = "NAME", ignore_case = true, value_parser = technique_parser())]
    technique: Option<Technique>,
    /// Make them from this seed; each further puzzle takes the next
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    seed: Option<u64>,
    /// The puzzle of a day, today unless given as YYYY-MM-DD
    #[arg(long, value_name = "DATE", conflicts_with_all = ["source", "technique", "seed", "count"])]
    daily: Option<Option<jiff::civil::Date>>,
    /// How many [default: one, or all of a game's]
    #[arg(long, value_name = "N")]
    count: Option<usize>,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct ListedPuzzle {
    rows: Vec<String>,
    shape: &'static str,
    mines_left: Option<usize>,
    safe: Vec<Place>,
    mined: Vec<Place>,
    technique: Option<&'static str>,
    depth: Option<&'static str>,
    rating: u32,
}

pub fn technique_parser() -> impl TypedValueParser<Value = Technique> {
    PossibleValuesParser::new(Technique::ALL.iter().map(|technique| technique.name()))
        .try_map(|name| Technique::from_name(&name.to_lowercase()).ok_or("no such technique"))
}

pub fn run(out: &mut impl Write, options: &PuzzleOptions) -> Result<()> {
    let PuzzleOptions { technique, seed, count, json: as_json, .. } = *options;
    if let Some(date) = options.daily {
        return print(out, &daily_puzzle(date.unwrap_or(system::now().today)), as_json);
    }
    let Some(source) = &options.source else {
        let first_seed = seed.unwrap_or_else(system::seed);
        for index in 0..count.unwrap_or(1) {
            let seed = first_seed.wrapping_add(index as u64);
            let in_turn = Technique::ALL[(seed % Technique::ALL.len() as u64) as usize];
            print(out, &Puzzle::generate(technique.unwrap_or(in_turn), seed), as_json)?;
        }
        return Ok(());
    };
    let mut mistakes = source::read(source)?.game()?.mistakes(&Cancel::default());
    mistakes.retain(|mistake| technique.is_none() || mistake.puzzle.technique() == technique);
    if mistakes.is_empty() {
        error::note(&t!("printed-no-mistake"));
    }
    for mistake in mistakes.iter().take(count.unwrap_or(usize::MAX)) {
        print(out, &mistake.puzzle, as_json)?;
    }
    Ok(())
}

fn print(out: &mut impl Write, puzzle: &Puzzle, as_json: bool) -> Result<()> {
    let places = |cells: &[Cell]| cells.iter().copied().map(json::place).collect();
    let report = ListedPuzzle {
        rows: puzzle.rows(),
        shape: puzzle.size().shape().name(),
        mines_left: puzzle.mines_left(),
        safe: places(puzzle.safe()),
        mined: places(puzzle.mined()),
        technique: puzzle.technique().map(Technique::name),
        depth: puzzle.depth().map(Depth::name),
        rating: puzzle.rating(),
    };
    if as_json {
        return Ok(json::print(out, &report)?);
    }
    table::print_grid(out, puzzle.size(), 1, |cell| {
        report.rows[cell.row()][cell.col()..=cell.col()].to_owned()
    })?;
    let listed = |cells: &[Cell]| cells.iter().map(Cell::to_string).collect::<Vec<_>>().join("  ");
    let pairs = [
        (t!("printed-mines-left"), or_dash(report.mines_left)),
        (t!("label-technique"), or_dash(report.technique)),
        (t!("printed-rating"), report.rating.to_string()),
        (t!("printed-safe"), listed(puzzle.safe())),
        (t!("printed-mines"), listed(puzzle.mined())),
    ];
    table::print_pairs(out, pairs)?;
    Ok(writeln!(out)?)
}
