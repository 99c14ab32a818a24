//! `sitting`: the games since the last long break.

use std::io::Write;

use anyhow::Result;
use jiff::tz::TimeZone;
use serde::Serialize;

use super::{json, source, table};
use crate::coach::SittingReport;
use crate::text::describe::Pair;
use crate::text::{focus, sitting, t};

#[derive(Serialize)]
struct ListedSitting {
    started: String,
    #[serde(flatten)]
    board: json::Board,
    games: usize,
    wins: usize,
    false_starts: usize,
    best_time_ms: Option<u64>,
    best_estimated_time_ms: Option<u64>,
    budget: Option<json::BudgetParts>,
    usual_budget: Option<json::BudgetParts>,
    moments: Vec<ListedMoment>,
}

#[derive(Serialize)]
struct ListedMoment {
    game: i64,
    step: usize,
    name: &'static str,
}

pub fn run(out: &mut impl Write, back: usize, as_json: bool) -> Result<()> {
    match source::analysed_history()?.sitting(back)? {
        Some(report) if as_json => json::print(out, &listed(&report))?,
        Some(report) => print(out, &report)?,
        None if as_json => {}
        None if back > 0 => writeln!(out, "{}", t!("sitting-none-so-early"))?,
        None => writeln!(out, "{}", t!("sitting-empty"))?,
    }
    Ok(())
}

fn listed(report: &SittingReport) -> ListedSitting {
    let sitting = &report.sitting;
    let rules = sitting.board.kind.rules;
    let mut moments = Vec::new();
    for example in &report.moments {
        let name = example.moment.weakness.name();
        moments.push(ListedMoment {
            game: example.game.number,
            step: example.moment.step + 1,
            name,
        });
    }
    ListedSitting {
        started: format!("{:.0}", sitting.games[0].entry.started),
        board: json::board(rules.size(), rules.mines()),
        games: sitting.games.len(),
        wins: sitting.wins(),
        false_starts: sitting.false_starts(),
        best_time_ms: sitting.best_time_ms(),
        best_estimated_time_ms: sitting.best_estimate_ms(),
        budget: report.budget.as_ref().map(json::budget),
        usual_budget: report.usual_budget.as_ref().map(json::budget),
        moments,
    }
}

fn print(out: &mut impl Write, report: &SittingReport) -> Result<()> {
    writeln!(out, "{}", sitting::title(&report.sitting, &TimeZone::system()))?;
    table::print_pairs(out, sitting::headlines(&report.sitting))?;
    if let Some(note) = &report.focus {
        writeln!(out, "{}", focus::note(note))?;
    }
    if report.budget.is_some() {
        writeln!(out)?;
        table::print(out, sitting::budgets(&sitting::mean_wins(report)))?;
    }
    let mut moments = Vec::new();
    for example in &report.moments {
        let (what, cost) = sitting::moment(example);
        moments.push((t!("sitting-move", what, step = example.moment.step + 1), cost));
    }
    print_list(out, &t!("sitting-moments"), moments)?;
    let feats = report.sitting.feats.iter().map(|(feat, game)| sitting::feat(*feat, game));
    print_list(out, &t!("sitting-feats"), feats.collect())?;
    let games = report.sitting.listed_games().map(|game| sitting::game(game, &report.sitting));
    print_list(out, &t!("sitting-all-games"), games.collect())?;
    Ok(writeln!(out, "\n{}", t!("sitting-how-to-look"))?)
}

fn print_list(out: &mut impl Write, heading: &str, pairs: Vec<Pair>) -> Result<()> {
    if !pairs.is_empty() {
        writeln!(out, "\n{heading}")?;
        table::print_pairs(out, pairs)?;
    }
    Ok(())
}
