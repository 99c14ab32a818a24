//! `history`: every game, oldest first.

use std::io::Write;

use anyhow::Result;
use serde::Serialize;

use super::args::HistoryFormat;
use super::{json, source, table};
use crate::session::{Entry, grade_name};
use crate::text::{describe, printable, t};

const CSV_COLUMNS: &str = "\
    number,started,width,height,mines,first_click,no_guess,outcome,time_ms,bbbv,practice,\
    logic,guesses,imported,player,bbbv_per_second,efficiency,loss";

#[derive(Serialize)]
struct Listed {
    number: i64,
    started: String,
    #[serde(flatten)]
    kind: json::Kind,
    outcome: &'static str,
    time_ms: u64,
    bbbv: Option<u32>,
    practice: bool,
    imported: bool,
    player: Option<String>,
    bbbv_per_second: Option<f64>,
    efficiency: Option<f64>,
    loss: Option<&'static str>,
}

impl From<&Entry> for Listed {
    fn from(entry: &Entry) -> Self {
        Self {
            number: entry.number,
            started: format!("{:.0}", entry.started),
            kind: entry.kind.into(),
            outcome: entry.outcome.into(),
            time_ms: entry.time_ms,
            bbbv: entry.bbbv,
            practice: entry.is_practice(),
            imported: entry.is_imported(),
            player: entry.player.clone(),
            bbbv_per_second: entry.speed(),
            efficiency: entry.efficiency(),
            loss: entry.loss().map(grade_name),
        }
    }
}

pub fn run(out: &mut impl Write, format: HistoryFormat) -> Result<()> {
    // All is read first, so that a slow reader of the output does not keep the file locked.
    let entries = source::read_analysed(|store| store.history())?;
    match format {
        HistoryFormat::Table if entries.is_empty() => writeln!(out, "{}", t!("history-empty"))?,
        HistoryFormat::Table => {
            let rows = entries.iter().map(describe::entry);
            table::print(out, [describe::entry_headings()].into_iter().chain(rows))?;
        }
        HistoryFormat::Json => {
            for entry in &entries {
                json::print(out, &Listed::from(entry))?;
            }
        }
        HistoryFormat::Csv => {
            // It writes to memory, so that a closed pipe is the same error as everywhere.
            let mut sheet = csv::Writer::from_writer(Vec::new());
            sheet.write_record(CSV_COLUMNS.split(','))?;
            for entry in &entries {
                let object = serde_json::to_value(Listed::from(entry))?;
                sheet.write_record(
                    CSV_COLUMNS.split(',').map(|column| csv_field(&object[column])),
                )?;
            }
            out.write_all(&sheet.into_inner()?)?;
        }
    }
    Ok(())
}

/// A spreadsheet would run text that begins like a formula, unless an apostrophe comes first.
fn csv_field(value: &serde_json::Value) -> String {
    match value {
        serde_json::Value::Null => String::new(),
        serde_json::Value::String(text) if text.trim_start().starts_with(['=', '+', '-', '@']) => {
            format!("'{}", printable(text))
        }
        serde_json::Value::String(text) => printable(text),
        other => other.to_string(),
    }
}
