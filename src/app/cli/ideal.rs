//! `review --ideal` without a screen. It prints straight from the list of clicks, since a game of
//! them on the largest board would take hundreds of megabytes.

use std::io::Write;

use anyhow::Result;
use minesweeper::{LeastClicks, Move, bbbv_per_second, efficiency};
use serde::{Serialize, Serializer};
use serde_json::json;

use super::json::ListedMove;
use super::{error, json, table};
use crate::session::IDEAL_GAP_MS;
use crate::text::{describe, t};

/// A list that is written as it is worked out.
struct Streamed<I>(I);

impl<I: Iterator<Item: Serialize> + Clone> Serialize for Streamed<I> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0.clone())
    }
}

#[derive(Serialize)]
struct IdealGame<Moves, Clicks> {
    moves: Moves,
    /// Every click, flags included.
    clicks: Clicks,
    #[serde(flatten)]
    figures: serde_json::Value,
}

#[derive(Serialize)]
struct Click {
    action: &'static str,
    cell: json::Place,
}

fn click(action: Move) -> Option<Click> {
    let name = match action {
        Move::Open(_) => "open",
        Move::Chord(_) => "chord",
        _ => "flag",
    };
    Some(Click { action: name, cell: json::place(action.cell()?) })
}

pub fn print(out: &mut impl Write, least: &LeastClicks, as_json: bool) -> Result<()> {
    let bbbv = least.layout().bbbv();
    let zini = least.layout().zini();
    if !least.layout().size().is_analysable() {
        error::note(&t!("review-too-large"));
    }
    let clicks = least.moves().iter().copied().filter_map(click);
    if !as_json {
        // These are commands of line mode.
        for Click { action, cell: [row, col] } in clicks {
            writeln!(out, "{action} {row} {col}")?;
        }
        writeln!(out)?;
        return Ok(table::print_pairs(out, describe::ideal(least.count(), bbbv, zini))?);
    }
    let opens = (0..).step_by(IDEAL_GAP_MS as usize).zip(clicks.clone());
    let moves =
        opens.filter(|(_, click)| click.action != "flag").scan(0, |last_ms, (time_ms, click)| {
            let think_ms = time_ms - std::mem::replace(last_ms, time_ms);
            Some(ListedMove { time_ms, cell: click.cell, think_ms, ..ListedMove::default() })
        });
    let time_ms = least.count().saturating_sub(1) as u64 * IDEAL_GAP_MS;
    let figures = json!({
        "wasted_clicks": 0,
        "longest_pauses_ms": [],
        "bbbv_per_second": bbbv_per_second(bbbv, time_ms),
        "efficiency": efficiency(bbbv, least.count()),
        "zini": zini,
        "budget": null,
        "survival": null,
        "path": null,
        "splits": [],
    });
    Ok(json::print(out, &IdealGame { moves: Streamed(moves), clicks: Streamed(clicks), figures })?)
}
