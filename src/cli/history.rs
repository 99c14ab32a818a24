//! `history`: every game, oldest first.

use std::io::Write;

use anyhow::Result;
use serde::Serialize;

use super::args::HistoryFormat;
use super::{json, source, table};
use crate::session::Entry;
use crate::text::{describe, t};

const CSV_COLUMNS: &str = "number,started,width,height,mines,first_click,no_guess,outcome,time_ms,bbbv,practice,logic,guesses";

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
        }
    }
}

pub fn run(out: &mut impl Write, format: HistoryFormat) -> Result<()> {
    // All is read first, so that a slow reader of the output does not keep the file locked.
    let entries = source::read_history(|store| store.history())?;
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
            writeln!(out, "{CSV_COLUMNS}")?;
            for entry in &entries {
                let object = serde_json::to_value(Listed::from(entry))?;
                let fields = CSV_COLUMNS.split(',').map(|column| csv_field(&object[column]));
                writeln!(out, "{}", fields.collect::<Vec<_>>().join(","))?;
            }
        }
    }
    Ok(())
}

/// Every field is a number or one of our own words, so none needs quoting.
fn csv_field(value: &serde_json::Value) -> String {
    match value {
        serde_json::Value::Null => String::new(),
        serde_json::Value::String(text) => text.clone(),
        other => other.to_string(),
    }
}
