//! `progress`: how each record group is going, and what to practise.

use std::collections::BTreeMap;
use std::io::Write;

use anyhow::Result;
use jiff::tz::TimeZone;
use serde::Serialize;

use super::filters::Filters;
use super::{json, source, table};
use crate::coach::{
    Durations, Finding, Form, Group, Month, Period, Profile, ThinkTimes, Trend, Weakness, findings,
    months, sum_of_bests,
};
use crate::text::{coaching, describe, numbers, t};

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
    budget: Option<json::BudgetParts>,
    survival: Option<f64>,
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
    kind: &'static str,
    cost_ms: f64,
}

impl From<&Durations> for Thinking {
    fn from(moves: &Durations) -> Self {
        Self { moves: moves.count(), median_think_ms: moves.median_ms() }
    }
}

impl Advice {
    fn new(finding: &Finding, profile: &Profile) -> Self {
        let technique = match finding.weakness {
            Weakness::SlowTechnique(technique) => Some(technique.name()),
            _ => None,
        };
        let text = coaching::finding(finding, profile);
        Self { text, technique, kind: finding.weakness.name(), cost_ms: finding.cost_ms }
    }
}

pub fn run(out: &mut impl Write, filters: &Filters, as_json: bool) -> Result<()> {
    let mut history = source::analysed_history()?;
    let archive = history.archive()?;
    let mut forms = Vec::new();
    let mut games_of_forms = Vec::new();
    for (group, mut games) in Group::sort(filters.select(&archive)?.into_iter(), Group::by_career) {
        let Some(form) = Form::of(group, &games) else { continue };
        forms.push(Form { records: filters.records(&games), ..form });
        games.retain(|game| game.entry.verdict().is_decided());
        games_of_forms.push(games);
    }
    if !as_json {
        print_forms(out, &forms, filters)?;
    }
    for (form, games) in forms.iter().zip(&games_of_forms) {
        let mut profile = history.profile(games)?;
        profile.losses.retain(|_, _| form.records.consistency.is_some());
        let months = months(games, &TimeZone::system());
        if as_json {
            json::print(out, &report(form, &history.think_times(games)?, &profile, months))?;
        } else {
            print_group(out, form, &profile)?;
            print_career(out, &history.periods(games)?, &months)?;
        }
    }
    Ok(())
}

fn print_forms(out: &mut impl Write, forms: &[Form], filters: &Filters) -> Result<()> {
    if forms.is_empty() {
        return Ok(writeln!(out, "{}", filters.why_empty(t!("progress-empty")))?);
    }
    let rows = forms.iter().map(coaching::form);
    table::print(out, [coaching::form_headings()].into_iter().chain(rows))?;
    writeln!(out, "{}", t!("progress-key"))?;
    if let Some(sum_ms) = sum_of_bests(forms) {
        writeln!(out, "{}", t!("progress-sum", time = numbers::time(sum_ms)))?;
    }
    Ok(())
}

fn print_group(out: &mut impl Write, form: &Form, profile: &Profile) -> Result<()> {
    writeln!(out, "\n{}", t!("progress-practise", board = describe::group(&form.group)))?;
    let findings = findings(profile);
    if findings.is_empty() {
        writeln!(out, "{}", coaching::no_findings(profile))?;
    }
    for (number, finding) in (1..).zip(&findings) {
        writeln!(out, "{number}. {}", coaching::finding(finding, profile))?;
    }
    if let Some(accounts) = &profile.accounts {
        writeln!(out, "\n{}", t!("progress-budget", count = profile.wins.len()))?;
        table::print(out, coaching::budget(&accounts.budget))?;
    }
    if !profile.think_times.techniques.is_empty() {
        writeln!(out, "\n{}", t!("progress-sample", count = profile.games.len()))?;
        for (heading, kinds) in [
            (t!("label-technique"), coaching::techniques(profile)),
            (t!("label-depth"), coaching::depths(profile)),
        ] {
            let mut rows = vec![[heading, t!("label-a-game"), t!("label-median")]];
            for (name, moves) in kinds {
                let [often, median] = coaching::thinking(moves, profile);
                rows.push([name, often, median]);
            }
            table::print(out, rows)?;
        }
        table::print_pairs(out, coaching::waste(profile))?;
    }
    Ok(())
}

fn print_career(out: &mut impl Write, periods: &[Period], months: &[Month]) -> Result<()> {
    if periods.len() > 1 {
        writeln!(out, "\n{}", t!("progress-career"))?;
        table::print(out, coaching::periods(periods, &TimeZone::system()))?;
    }
    writeln!(out)?;
    let rows = months.iter().map(coaching::month);
    Ok(table::print(out, [coaching::month_headings()].into_iter().chain(rows))?)
}

fn report(form: &Form, whole: &ThinkTimes, recent: &Profile, months: Vec<Month>) -> GroupProgress {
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
        budget: recent.accounts.as_ref().map(|accounts| json::budget(&accounts.budget)),
        survival: recent.survival,
        months: months.into_iter().map(ListedMonth::from).collect(),
        depths: whole.depths.iter().map(|(depth, moves)| (depth.name(), moves.into())).collect(),
        techniques: whole
            .techniques
            .iter()
            .map(|(technique, moves)| (technique.name(), moves.into()))
            .collect(),
        advice: findings(recent).iter().map(|finding| Advice::new(finding, recent)).collect(),
    }
}

impl From<Month> for ListedMonth {
    fn from(month: Month) -> Self {
        Self {
            month: month.name(),
            games: month.games,
            wins: month.wins,
            median_time_ms: month.time_ms,
            median_bbbv_per_second: month.speed,
            median_efficiency: month.efficiency,
        }
    }
}
