//! `progress`: how each record group is going, and what to practise.

use std::collections::BTreeMap;
use std::io::Write;

use anyhow::Result;
use serde::Serialize;

use super::{json, source, table};
use crate::coach::{
    Durations, Finding, Form, Metric, Profile, RECENT_GAMES, Weakness, findings, months,
};
use crate::session::Entry;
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
    let groups: Vec<(Profile, Form)> = source::read_analysed(|store| {
        let with_profile = |form: Form| Ok((store.profile(form.group, RECENT_GAMES)?, form));
        store.forms()?.into_iter().map(with_profile).collect()
    })?;
    if groups.is_empty() {
        return Ok(writeln!(out, "{}", t!("progress-empty"))?);
    }
    let rows = groups.iter().map(|(_, form)| coaching::form(form));
    table::print(out, [coaching::form_headings()].into_iter().chain(rows))?;
    writeln!(out, "{}", t!("progress-key"))?;
    for (profile, form) in &groups {
        print_group(out, profile, form)?;
    }
    Ok(())
}

fn print_group(out: &mut impl Write, profile: &Profile, form: &Form) -> Result<()> {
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
        table::print_pairs(out, coaching::waste(profile))?;
    }
    Ok(())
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
        months: month_reports(&store.finished_games(form.group)?),
        depths: whole.depths.iter().map(|(depth, moves)| (depth.name(), moves.into())).collect(),
        techniques: whole
            .techniques
            .iter()
            .map(|(technique, moves)| (technique.name(), moves.into()))
            .collect(),
        advice: findings(&recent).iter().map(Advice::from).collect(),
    })
}

fn month_reports(games: &[Entry]) -> Vec<MonthReport> {
    let mut reports = Vec::new();
    for month in months(games) {
        let median = |metric: Metric| metric.median(month.games.iter().copied());
        reports.push(MonthReport {
            month: month.start.strftime("%Y-%m").to_string(),
            games: month.games.len(),
            wins: month.wins(),
            median_time_ms: median(Metric::Time),
            median_bbbv_per_second: median(Metric::Speed),
            median_efficiency: median(Metric::Efficiency),
        });
    }
    reports
}
