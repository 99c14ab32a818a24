//! `generate`: the boards that playing would give.

use std::io::Write;

use anyhow::Result;
use minesweeper::formats::{self, Content, Format};
use minesweeper::{Cell, Error, Layout};
use serde_json::json;

use super::args::BoardFormat;
use super::board::BoardOptions;
use super::{BadOption, batch, output};
use crate::play::Setup;

pub fn run(
    out: &mut impl Write,
    options: &BoardOptions,
    start: Option<Cell>,
    count: u64,
    format: BoardFormat,
) -> Result<()> {
    let setup = batch::seeded(options.setup()?);
    let (size, own_start) = (setup.board.rules.size(), setup.layout.as_ref().map(Layout::start));
    match (start, own_start) {
        (Some(start), _) if !size.contains(start) => {
            Err(BadOption(format!("--start: {}", Error::OffBoard(start, size))))?
        }
        (Some(start), Some(Some(own))) if own != start => {
            Err(BadOption(format!("--start: this board starts at {own}")))?
        }
        _ => {}
    }
    let print = |setup: Setup| {
        let layout = start
            .into_iter()
            .try_fold(setup.deal(start.unwrap_or(size.centre()))?, Layout::with_start)?;
        text(layout, setup.seed(), format)
    };
    let mut is_first = true;
    batch::run(&setup, count, None, print, |boards| {
        for board in boards {
            let (board, is_parted) =
                (board?, !std::mem::take(&mut is_first) && format == BoardFormat::Text);
            out.write_all(&b"\n"[..usize::from(is_parted)])?;
            out.write_all(&board)?;
        }
        Ok(out.flush()?)
    })
}

fn text(layout: Layout, seed: Option<u64>, format: BoardFormat) -> Result<Vec<u8>> {
    let format = match format {
        BoardFormat::Text => Format::Text,
        BoardFormat::Id => Format::Id,
        BoardFormat::Pttacg => Format::Pttacg,
        BoardFormat::Json => {
            let board = json!({
                "width": layout.size().width(),
                "height": layout.size().height(),
                "mines": layout.mines(),
                "seed": seed.map(|seed| seed.to_string()),
                "start": layout.start().map(output::cell),
                "layout": output::layout(&layout),
                "bbbv": layout.bbbv(),
            });
            return Ok(format!("{board}\n").into_bytes());
        }
    };
    Ok(formats::write(&Content::Layout(layout), format)?)
}
