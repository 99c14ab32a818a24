//! `progress`: how each record group is going, and what to practise.

use std::collections::BTreeMap;
use std::io::Write;

use anyhow::Result;
use jiff::tz::TimeZone;
use serde::Serialize;

use super::filters::Filters;
use super::{json, source, table};
use crate::coach::{
    Advice, Basis, Durations, Finding, Form, Gain, Group, Month, PastGame, Period, Profile,
    ThinkTimes, Trend, Weakness, months, sum_of_bests,
};
use crate::history::History;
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
    advice: Vec<ListedFinding>,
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
struct ListedFinding {
    text: String,
    technique: Option<&'static str>,
    kind: &'static str,
    cost_ms: Option<f64>,
    win_rate_gain: Option<f64>,
}

impl From<&Durations> for Thinking {
    fn from(moves: &Durations) -> Self {
        Self { moves: moves.count(), median_think_ms: moves.median_ms() }
    }
}

impl From<&Finding> for ListedFinding {
    fn from(finding: &Finding) -> Self {
        let kind = match (finding.weakness, finding.gain) {
            (Weakness::SlowTechnique(_), _) => "technique",
            (Weakness::NeedlessGuesses, Gain::LostGames { .. }) => "lost-to-needless-guesses",
            (weakness, _) => weakness.name(),
        };
        Self {
            text: coaching::finding(finding),
            technique: finding.weakness.technique().map(|technique| technique.name()),
            kind,
            cost_ms: finding.gain.time_ms(),
            win_rate_gain: finding.gain.win_rate(),
        }
    }
}

/// What the coach says of some games.
struct Coached {
    profile: Profile,
    advice: Advice,
}

impl Coached {
    fn read(history: &mut History, games: &[&PastGame], filters: &Filters) -> Result<Self> {
        let mut profile = history.profile(games)?;
        let mut evidence = history.evidence(games)?;
        if filters.chooses_by_outcome() {
            profile.losses.clear();
            evidence.attempts.clear();
        }
        Ok(Self { profile, advice: Advice::of(&evidence) })
    }
}

pub fn run(out: &mut impl Write, filters: &Filters, as_json: bool) -> Result<()> {
    let mut history = source::analysed_history()?;
    let archive = history.archive()?;
    let mut games = filters.select(&archive)?;
    let mut forms = Form::all_of(games.iter().copied());
    for form in forms.iter_mut().filter(|_| filters.chooses_by_outcome()) {
        form.records.consistency = None;
    }
    games.retain(|game| game.entry.verdict().is_decided());
    if as_json {
        for form in &forms {
            let mut games = form.group.coached(games.iter().copied());
            let coached = Coached::read(&mut history, &games, filters)?;
            games.retain(|game| Group::by_career(game) == form.group);
            let months = months(&games, &TimeZone::system());
            json::print(out, &report(form, &history.think_times(&games)?, &coached, months))?;
        }
        return Ok(());
    }
    print_forms(out, &forms, filters)?;
    for (group, games) in
        Group::sort(games.into_iter(), |game| Group::by_career(game).for_coaching())
    {
        print_group(out, &group, &Coached::read(&mut history, &games, filters)?)?;
        let months = months(&games, &TimeZone::system());
        print_career(out, &history.periods(&games, Basis::Wins)?, &months)?;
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

fn print_group(out: &mut impl Write, group: &Group, coached: &Coached) -> Result<()> {
    let Coached { profile, advice } = coached;
    let heading = coaching::advice_heading(advice);
    writeln!(out, "\n{}", t!("progress-practise", heading, board = describe::group(group)))?;
    if advice.findings.is_empty() {
        writeln!(out, "{}", coaching::no_findings(advice))?;
    }
    for (number, finding) in (1..).zip(&advice.findings) {
        writeln!(out, "{number}. {}", coaching::finding(finding))?;
    }
    if let Some(budget) = &profile.budget {
        writeln!(out, "\n{}", t!("progress-budget", count = profile.wins))?;
        table::print(out, coaching::budget(budget))?;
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

fn report(form: &Form, whole: &ThinkTimes, coached: &Coached, months: Vec<Month>) -> GroupProgress {
    let Coached { profile, advice } = coached;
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
        budget: profile.budget.as_ref().map(json::budget),
        survival: profile.survival,
        months: months.into_iter().map(ListedMonth::from).collect(),
        depths: whole.depths.iter().map(|(depth, moves)| (depth.name(), moves.into())).collect(),
        techniques: whole
            .techniques
            .iter()
            .map(|(technique, moves)| (technique.name(), moves.into()))
            .collect(),
        advice: advice.findings.iter().map(ListedFinding::from).collect(),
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
