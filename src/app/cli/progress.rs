//! `progress`: how each record group is going, and what to practise.

use std::collections::BTreeMap;
use std::io::Write;

use anyhow::Result;
use serde::Serialize;

use super::{json, source, table};
use crate::coach::{
    Durations, Finding, Form, Month, Profile, RECENT_GAMES, Weakness, findings, months,
};
use crate::store::{Store, StoreError};
use crate::text::{coaching, describe, t};

#[derive(Serialize)]
struct Report {
    #[serde(flatten)]
    group: json::GroupKeys,
    games: usize,
    wins: usize,
    best_time_ms: Option<u64>,
    recent_median_time_ms: Option<u64>,
    trend: Option<f64>,
    wins_in_last_100: Option<usize>,
    months: Vec<MonthReport>,
    depths: BTreeMap<&'static str, Thinking>,
    techniques: BTreeMap<&'static str, Thinking>,
    advice: Vec<Advice>,
}

#[derive(Serialize)]
struct MonthReport {
    month: String,
    games: usize,
    wins: usize,
    median_time_ms: Option<f64>,
    median_bbbv_per_second: Option<f64>,
    median_efficiency: Option<f64>,
}

#[derive(Serialize)]
struct Thinking {
    moves: usize,
    median_think_ms: Option<f64>,
}

#[derive(Serialize)]
struct Advice {
    text: String,
    technique: Option<&'static str>,
}

impl From<&Durations> for Thinking {
    fn from(moves: &Durations) -> Self {
        Self { moves: moves.count(), median_think_ms: moves.median_ms() }
    }
}

impl From<&Finding> for Advice {
    fn from(finding: &Finding) -> Self {
        let technique = match finding.weakness {
            Weakness::SlowTechnique { technique, .. } => Some(technique.name()),
            Weakness::WastedClicks { .. } | Weakness::Losses { .. } => None,
        };
        Self { text: coaching::finding(finding), technique }
    }
}

pub fn run(out: &mut impl Write, as_json: bool) -> Result<()> {
    if as_json {
        let reports: Vec<Report> = source::read_analysed(|store| {
            store.forms()?.iter().map(|form| report(store, form)).collect()
        })?;
        for report in reports {
            json::print(out, &report)?;
        }
        return Ok(());
    }
    let groups = source::read_analysed(|store| {
        let mut groups = Vec::new();
        for form in store.forms()? {
            let profile = store.profile(form.group, RECENT_GAMES)?;
            let months = months(&store.finished_games(form.group)?);
            groups.push((form, profile, months));
        }
        Ok(groups)
    })?;
    if groups.is_empty() {
        return Ok(writeln!(out, "{}", t!("progress-empty"))?);
    }
    let rows = groups.iter().map(|(form, ..)| coaching::form(form));
    table::print(out, [coaching::form_headings()].into_iter().chain(rows))?;
    writeln!(out, "{}", t!("progress-key"))?;
    for (form, profile, months) in &groups {
        print_group(out, form, profile, months)?;
    }
    Ok(())
}

fn print_group(
    out: &mut impl Write,
    form: &Form,
    profile: &Profile,
    months: &[Month],
) -> Result<()> {
    writeln!(out, "\n{}", t!("progress-practise", board = describe::group(form.group)))?;
    let findings = findings(profile);
    if findings.is_empty() {
        writeln!(out, "{}", coaching::no_findings(profile))?;
    }
    for (number, finding) in (1..).zip(&findings) {
        writeln!(out, "{number}. {}", coaching::finding(finding))?;
    }
    if !profile.techniques.is_empty() {
        writeln!(out, "\n{}", t!("progress-sample", count = profile.games()))?;
        let headings = coaching::thinking_headings(t!("label-technique"));
        table::print(out, [headings].into_iter().chain(coaching::techniques(profile)))?;
        let headings = coaching::thinking_headings(t!("label-depth"));
        table::print(out, [headings].into_iter().chain(coaching::depths(profile)))?;
        table::print_pairs(out, coaching::waste(profile))?;
    }
    writeln!(out)?;
    Ok(table::print(
        out,
        [coaching::month_headings()].into_iter().chain(months.iter().map(coaching::month)),
    )?)
}

fn report(store: &Store, form: &Form) -> Result<Report, StoreError> {
    let whole = store.profile(form.group, form.games)?;
    let recent = store.profile(form.group, RECENT_GAMES)?;
    Ok(Report {
        group: form.group.into(),
        games: form.games,
        wins: form.wins,
        best_time_ms: form.best_ms,
        recent_median_time_ms: form.recent_median_ms(),
        trend: form.trend(),
        wins_in_last_100: form.last_games().map(|(wins, _)| wins),
        months: months(&store.finished_games(form.group)?)
            .into_iter()
            .map(MonthReport::from)
            .collect(),
        depths: whole.depths.iter().map(|(depth, moves)| (depth.name(), moves.into())).collect(),
        techniques: whole
            .techniques
            .iter()
            .map(|(technique, moves)| (technique.name(), moves.into()))
            .collect(),
        advice: findings(&recent).iter().map(Advice::from).collect(),
    })
}

impl From<Month> for MonthReport {
    fn from(month: Month) -> Self {
        Self {
            month: month.name,
            games: month.games,
            wins: month.wins,
            median_time_ms: month.time_ms,
            median_bbbv_per_second: month.speed,
            median_efficiency: month.efficiency,
        }
    }
}
