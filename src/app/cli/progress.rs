//! `progress`: how each record group is going, and what to practise.

use std::collections::BTreeMap;
use std::io::Write;

use anyhow::Result;
use jiff::tz::TimeZone;
use serde::Serialize;

use super::filters::Filters;
use super::{json, source, table};
use crate::coach::{
    Durations, Finding, Form, Month, PastGame, Profile, RECENT_GAMES, Trend, Weakness, findings,
    months,
};
use crate::text::{coaching, describe, t};

#[derive(Serialize)]
struct GroupProgress {
    #[serde(flatten)]
    group: json::GroupKeys,
    games: usize,
    wins: usize,
    best_time_ms: Option<u64>,
    recent_median_time_ms: Option<u64>,
    trend: Option<f64>,
    trend_is_clear: bool,
    career_trend: Option<f64>,
    wins_in_last_100: Option<usize>,
    months: Vec<ListedMonth>,
    depths: BTreeMap<&'static str, Thinking>,
    techniques: BTreeMap<&'static str, Thinking>,
    advice: Vec<Advice>,
}

#[derive(Serialize)]
struct ListedMonth {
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

pub fn run(out: &mut impl Write, filters: &Filters, as_json: bool) -> Result<()> {
    let mut history = source::analysed_history()?;
    let archive = history.archive()?;
    let mut groups = Vec::new();
    for form in Form::all_of(filters.select(&archive)?.into_iter()) {
        let profile = history.profile(&form.group, RECENT_GAMES)?;
        let games: Vec<&PastGame> =
            archive.career(&form.group).filter(|game| game.entry.is_decided()).collect();
        let months = months(&games, &TimeZone::system());
        if as_json {
            let whole = history.profile(&form.group, usize::MAX)?;
            json::print(out, &report(&form, &whole, &profile, months))?;
        } else {
            groups.push((form, profile, months));
        }
    }
    if as_json {
        return Ok(());
    }
    if groups.is_empty() {
        return Ok(writeln!(out, "{}", filters.why_empty(t!("progress-empty")))?);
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
    writeln!(out, "\n{}", t!("progress-practise", board = describe::group(&form.group)))?;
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

fn report(form: &Form, whole: &Profile, recent: &Profile, months: Vec<Month>) -> GroupProgress {
    let records = &form.records;
    GroupProgress {
        group: (&form.group).into(),
        games: records.finished(),
        wins: records.wins.len(),
        best_time_ms: records.bests.time_ms,
        recent_median_time_ms: records.recent_median_ms(),
        trend: form.trend.map(|trend| trend.change),
        trend_is_clear: form.trend.is_some_and(|trend| trend.is_clear),
        career_trend: form.career_trend.and_then(Trend::clear_change),
        wins_in_last_100: records.consistency.as_ref().map(|known| known.lately().wins),
        months: months.into_iter().map(ListedMonth::from).collect(),
        depths: whole.depths.iter().map(|(depth, moves)| (depth.name(), moves.into())).collect(),
        techniques: whole
            .techniques
            .iter()
            .map(|(technique, moves)| (technique.name(), moves.into()))
            .collect(),
        advice: findings(recent).iter().map(Advice::from).collect(),
    }
}

impl From<Month> for ListedMonth {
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
