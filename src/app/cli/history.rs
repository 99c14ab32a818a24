//! `history`: the games that the filters let through.

use std::io::Write;

use anyhow::Result;
use jiff::tz::TimeZone;
use serde::Serialize;

use super::filters::Filters;
use super::{json, source, table};
use crate::coach::{Archive, GameOrder, Metric, PastGame, grade_name};
use crate::session::Caveat;
use crate::text::{describe, printable, t};

const CSV_COLUMNS: &str = "\
    number,started,width,height,mines,first_click,no_guess,outcome,time_ms,bbbv,practice,\
    logic,guesses,imported,player,bbbv_per_second,efficiency,loss,\
    daily,paused,quick_flags,flags_placed,sets_bests,shape,match,place,rivals";

#[derive(clap::Args)]
pub struct HistoryOptions {
    /// The order; by time, speed or efficiency the best win comes first [default: by number]
    #[arg(long, ignore_case = true)]
    sort: Option<SortKey>,
    /// List no more than so many; by date they are the newest
    #[arg(long, value_name = "N")]
    limit: Option<usize>,
    /// How to print them
    #[arg(long, default_value = "table", ignore_case = true)]
    format: HistoryFormat,
    /// The same as --format json
    #[arg(long, conflicts_with = "format")]
    json: bool,
    #[command(flatten)]
    filters: Filters,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum SortKey {
    Date,
    Time,
    Speed,
    Efficiency,
    Bbbv,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum HistoryFormat {
    Table,
    Json,
    Csv,
}

#[derive(Serialize)]
pub struct ListedGame {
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
    daily: Option<String>,
    paused: bool,
    quick_flags: bool,
    flags_placed: Option<u32>,
    sets_bests: bool,
    r#match: Option<&'static str>,
    place: Option<usize>,
    rivals: Option<Vec<String>>,
}

impl From<&PastGame> for ListedGame {
    fn from(game: &PastGame) -> Self {
        let entry = &game.entry;
        let company = entry.company.as_deref();
        Self {
            number: game.number,
            started: format!("{:.0}", entry.started),
            kind: entry.kind.into(),
            outcome: entry.outcome.into(),
            time_ms: entry.time_ms,
            bbbv: game.bbbv,
            practice: !entry.verdict().is_ranked(),
            imported: entry.is_imported(),
            player: entry.player.clone(),
            bbbv_per_second: game.speed(),
            efficiency: game.efficiency(),
            loss: game.loss().map(grade_name),
            daily: entry.origin.daily_anywhere().map(|date| date.to_string()),
            paused: entry.verdict().has(Caveat::Paused),
            quick_flags: entry.verdict().has(Caveat::QuickFlags),
            flags_placed: game.tally.map(|tally| tally.flags_placed),
            sets_bests: game.sets_bests().is_some(),
            r#match: company.map(|company| if company.is_coop { "coop" } else { "race" }),
            place: company.and_then(|company| company.place),
            rivals: company.map(|company| company.rivals.clone()),
        }
    }
}

impl HistoryOptions {
    fn listed<'a>(&self, archive: &'a Archive) -> Result<Vec<&'a PastGame>> {
        let mut games = self.filters.select(archive)?;
        match self.sort {
            None => games.sort_by_key(|game| game.number),
            Some(SortKey::Date) => {}
            Some(SortKey::Time) => GameOrder::Best(Metric::Time).sort(&mut games),
            Some(SortKey::Speed) => GameOrder::Best(Metric::Speed).sort(&mut games),
            Some(SortKey::Efficiency) => GameOrder::Best(Metric::Efficiency).sort(&mut games),
            Some(SortKey::Bbbv) => GameOrder::Bbbv.sort(&mut games),
        }
        let count = self.limit.unwrap_or(usize::MAX).min(games.len());
        if matches!(self.sort, None | Some(SortKey::Date)) {
            games.drain(..games.len() - count);
        }
        games.truncate(count);
        Ok(games)
    }
}

pub fn run(out: &mut impl Write, options: &HistoryOptions) -> Result<()> {
    // All is read first, so that a slow reader of the output does not keep the file locked.
    let archive = source::analysed_history()?.archive()?;
    let games = options.listed(&archive)?;
    match if options.json { HistoryFormat::Json } else { options.format } {
        HistoryFormat::Table if games.is_empty() => {
            writeln!(out, "{}", options.filters.why_empty(t!("history-empty")))?
        }
        HistoryFormat::Table => {
            let rows =
                games.iter().copied().map(|game| describe::past_game(game, &TimeZone::system()));
            table::print(out, [describe::past_game_headings()].into_iter().chain(rows))?;
        }
        HistoryFormat::Json => {
            for game in games {
                json::print(out, &ListedGame::from(game))?;
            }
        }
        HistoryFormat::Csv => {
            writeln!(out, "{CSV_COLUMNS}")?;
            for game in games {
                out.write_all(&csv_line(game)?)?;
            }
        }
    }
    Ok(())
}

/// The line is written to memory, so that a closed pipe is the same error as everywhere.
fn csv_line(game: &PastGame) -> Result<Vec<u8>> {
    let object = serde_json::to_value(ListedGame::from(game))?;
    let mut line = csv::Writer::from_writer(Vec::new());
    line.write_record(CSV_COLUMNS.split(',').map(|column| csv_field(&object[column])))?;
    Ok(line.into_inner()?)
}

/// A spreadsheet would run text that begins like a formula, unless an apostrophe comes first.
fn csv_field(value: &serde_json::Value) -> String {
    match value {
        serde_json::Value::Null => String::new(),
        serde_json::Value::String(text) if text.trim_start().starts_with(['=', '+', '-', '@']) => {
            format!("'{}", printable(text))
        }
        serde_json::Value::String(text) => printable(text),
        serde_json::Value::Array(names) => csv_field(
            &Vec::from_iter(names.iter().filter_map(|name| name.as_str())).join("; ").into(),
        ),
        other => other.to_string(),
    }
}
