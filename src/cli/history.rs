//! `history`: every game, oldest first.

use std::io::Write;

use anyhow::Result;
use serde_json::{Value, json};

use super::args::HistoryFormat;
use super::output;
use crate::play::describe;
use crate::settings::words::t;
use crate::store::{Entry, Store};

const COLUMNS: [&str; 11] = [
    "number",
    "started",
    "width",
    "height",
    "mines",
    "first_click",
    "no_guess",
    "outcome",
    "time_ms",
    "bbbv",
    "practice",
];

pub fn run(out: &mut impl Write, format: HistoryFormat) -> Result<()> {
    // All is read first, so that a slow reader of the output does not keep the file locked.
    let entries = Store::existing()?.map(|store| store.history()).transpose()?.unwrap_or_default();
    match format {
        HistoryFormat::Table if entries.is_empty() => writeln!(out, "{}", t!("history-empty"))?,
        HistoryFormat::Table => {
            let rows =
                [describe::entry_headings()].into_iter().chain(entries.iter().map(describe::entry));
            output::table(out, &rows.map(Vec::from).collect::<Vec<_>>())?;
        }
        HistoryFormat::Json => {
            entries.iter().try_for_each(|entry| writeln!(out, "{}", object(entry)))?
        }
        // Every field is a number or one of our own words, so none needs quoting.
        HistoryFormat::Csv => {
            writeln!(out, "{}", COLUMNS.join(","))?;
            let field = |value: &Value| {
                value.as_str().map_or_else(|| value.to_string().replace("null", ""), str::to_owned)
            };
            entries.iter().map(object).try_for_each(|object| {
                writeln!(out, "{}", COLUMNS.map(|column| field(&object[column])).join(","))
            })?;
        }
    }
    Ok(())
}

fn object(entry: &Entry) -> Value {
    output::merged([
        json!({"number": entry.number, "started": format!("{:.0}", entry.started)}),
        output::board(entry.board),
        json!({"outcome": <&str>::from(entry.outcome), "time_ms": entry.time_ms, "bbbv": entry.bbbv, "practice": entry.is_practice()}),
    ])
}
