//! `generate`: the boards that playing would give.

use std::io::Write;

use anyhow::Result;
use minesweeper::formats::{self, Content, Format};
use minesweeper::{Cell, Error, Layout};
use serde::Serialize;

use super::batch;
use super::board::{BoardOptions, parse_cell};
use super::error::BadOption;
use super::json::{self, Place};
use crate::cancel::Cancel;
use crate::session::Setup;
use crate::system;

#[derive(clap::Args)]
pub struct GenerateOptions {
    /// The cell opened first [default: the centre]
    #[arg(long, value_name = "ROW,COL", value_parser = parse_cell)]
    start: Option<Cell>,
    /// How many boards
    #[arg(long, value_name = "N", default_value_t = 1)]
    count: u64,
    /// How to print them
    #[arg(long, default_value = "text", ignore_case = true)]
    format: BoardFormat,
    #[command(flatten)]
    board: BoardOptions,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum BoardFormat {
    Text,
    Json,
    Id,
    Pttacg,
}

#[derive(Serialize)]
struct Generated {
    #[serde(flatten)]
    board: json::Board,
    seed: Option<String>,
    start: Option<Place>,
    layout: Vec<String>,
    bbbv: usize,
}

pub fn run(out: &mut impl Write, options: &GenerateOptions) -> Result<()> {
    let GenerateOptions { start, count, format, .. } = *options;
    let setup = batch::seeded(options.board.setup_to_show()?);
    if let Some(start) = start {
        check_start(&setup, start)?;
    }
    let deal = |setup: Setup| {
        let first = start.unwrap_or(setup.kind.rules.size().centre());
        let mut layout = setup.deal(first, system::seed(), &Cancel::default())?;
        if let Some(start) = start {
            layout = layout.with_start(start)?;
        }
        encode(layout, setup.origin().seed(), format)
    };
    let mut is_first = true;
    batch::run(&setup, count, None, deal, |boards| {
        for board in boards {
            let board = board?;
            if !std::mem::take(&mut is_first) && format == BoardFormat::Text {
                writeln!(out)?;
            }
            out.write_all(&board)?;
        }
        Ok(out.flush()?)
    })
}

fn check_start(setup: &Setup, start: Cell) -> Result<(), BadOption> {
    let size = setup.kind.rules.size();
    if !size.contains(start) {
        return Err(BadOption(format!("--start: {}", Error::OffBoard(start, size))));
    }
    match setup.fixed_layout().and_then(Layout::start) {
        Some(own) if own != start => Err(BadOption(format!("--start: this board starts at {own}"))),
        _ => Ok(()),
    }
}

fn encode(layout: Layout, seed: Option<u64>, format: BoardFormat) -> Result<Vec<u8>> {
    let format = match format {
        BoardFormat::Text => Format::Text,
        BoardFormat::Id => Format::Id,
        BoardFormat::Pttacg => Format::Pttacg,
        BoardFormat::Json => {
            let generated = Generated {
                board: json::board(layout.size(), layout.mines()),
                seed: seed.map(|seed| seed.to_string()),
                start: layout.start().map(json::place),
                layout: json::layout(&layout),
                bbbv: layout.bbbv(),
            };
            let mut line = Vec::new();
            json::print(&mut line, &generated)?;
            return Ok(line);
        }
    };
    Ok(formats::write(&Content::Layout(layout), format)?)
}
