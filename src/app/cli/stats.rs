//! `stats`: the records of each group.

use std::io::Write;

use anyhow::Result;
use serde::Serialize;

use super::{json, source, table};
use crate::session::{Group, Records};
use crate::text::{describe, t};

#[derive(Serialize)]
struct Report {
    #[serde(flatten)]
    group: json::GroupKeys,
    played: usize,
    won: usize,
    lost: usize,
    aided: usize,
    abandoned: usize,
    win_rate: Option<f64>,
    forced_losses: usize,
    mistaken_losses: usize,
    best_time_ms: Option<u64>,
    best_bbbv_per_second: Option<f64>,
    streak: usize,
    best_streak: usize,
}

pub fn run(out: &mut impl Write, as_json: bool) -> Result<()> {
    let all = source::read_history(|store| store.all_records())?;
    if all.is_empty() && !as_json {
        writeln!(out, "{}", t!("stats-empty"))?;
    }
    for (index, (group, records)) in all.iter().enumerate() {
        if as_json {
            json::print(out, &report(*group, records))?;
            continue;
        }
        if index > 0 {
            writeln!(out)?;
        }
        writeln!(out, "{}", describe::group(*group))?;
        let pairs = describe::records(*group, records).into_iter();
        table::print_pairs(out, pairs.map(|(label, figure)| (format!("  {label}"), figure)))?;
    }
    Ok(())
}

fn report(group: Group, records: &Records) -> Report {
    Report {
        group: group.into(),
        played: records.played(),
        won: records.wins.len(),
        lost: records.lost,
        aided: records.aided,
        abandoned: records.abandoned,
        win_rate: records.win_rate(group),
        forced_losses: records.forced_losses,
        mistaken_losses: records.mistaken_losses,
        best_time_ms: records.bests.time_ms,
        best_bbbv_per_second: records.bests.speed,
        streak: records.streak,
        best_streak: records.best_streak,
    }
}
