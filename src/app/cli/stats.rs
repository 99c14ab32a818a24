//! `stats`: the records of each group.

use std::io::Write;

use anyhow::Result;
use serde::Serialize;

use super::filters::Filters;
use super::{json, source, table};
use crate::coach::{Group, Records};
use crate::text::{describe, t};

#[derive(Serialize)]
struct GroupStats {
    #[serde(flatten)]
    group: json::GroupKeys,
    played: usize,
    won: usize,
    lost: usize,
    aided: usize,
    abandoned: usize,
    false_starts: usize,
    win_rate: Option<f64>,
    forced_losses: Option<usize>,
    mistaken_losses: Option<usize>,
    best_time_ms: Option<u64>,
    best_bbbv_per_second: Option<f64>,
    best_quick_flags_time_ms: Option<u64>,
    streak: Option<usize>,
    best_streak: Option<usize>,
}

pub fn run(out: &mut impl Write, filters: &Filters, as_json: bool) -> Result<()> {
    let archive = source::analysed_history()?.archive()?;
    let mut all = Vec::new();
    for (group, games) in Group::sort(filters.select(&archive)?.into_iter(), Group::by_source) {
        all.push((group, filters.records(&games)));
    }
    all.retain(|(_, records)| records.played() > 0);
    if all.is_empty() && !as_json {
        writeln!(out, "{}", filters.why_empty(t!("stats-empty")))?;
    }
    for (index, (group, records)) in all.iter().enumerate() {
        if as_json {
            json::print(out, &report(group, records))?;
            continue;
        }
        if index > 0 {
            writeln!(out)?;
        }
        writeln!(out, "{}", describe::group(group))?;
        let pairs = describe::records(records).into_iter();
        table::print_pairs(out, pairs.map(|(label, figure)| (format!("  {label}"), figure)))?;
    }
    Ok(())
}

fn report(group: &Group, records: &Records) -> GroupStats {
    let consistency = records.consistency.as_ref();
    GroupStats {
        group: group.into(),
        played: records.played(),
        won: records.wins.len(),
        lost: records.lost,
        aided: records.aided,
        abandoned: records.abandoned,
        false_starts: records.false_starts,
        win_rate: consistency.and_then(|known| known.overall().rate()),
        forced_losses: consistency.map(|known| known.forced_losses),
        mistaken_losses: consistency.map(|known| known.mistaken_losses),
        best_time_ms: records.bests.time_ms,
        best_bbbv_per_second: records.bests.speed,
        best_quick_flags_time_ms: records.quick_flag_bests.time_ms,
        streak: consistency.map(|known| known.streak),
        best_streak: consistency.map(|known| known.best_streak),
    }
}
