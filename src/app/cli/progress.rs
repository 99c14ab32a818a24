//! `progress`: how each record group is going, and what to practise.

use std::collections::{BTreeMap, HashSet};
use std::io::Write;

use anyhow::{Context, Result};
use clap::builder::PossibleValuesParser;
use jiff::tz::TimeZone;
use serde::Serialize;

use super::filters::Filters;
use super::{json, source, table};
use crate::coach::{
    Advice, Durations, Finding, FocusReport, Form, Gain, Group, Month, Owner, PastGame, Period,
    Profile, ThinkTimes, Trend, Weakness, months, sum_of_bests,
};
use crate::history::History;
use crate::system;
use crate::text::{self, coaching, describe, numbers, t};
use crate::trainer::TrainingResult;

#[derive(clap::Args)]
pub struct ProgressOptions {
    /// Work on this weakness, on the board that you played last: a finding's kind or technique, or none
    #[arg(long, value_name = "NAME", ignore_case = true, hide_possible_values = true, value_parser = focus_names())]
    focus: Option<String>,
    /// Print JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    filters: Filters,
}

fn focus_names() -> PossibleValuesParser {
    PossibleValuesParser::new(Weakness::all().map(Weakness::name).chain([LOST_TO_GUESSES, "none"]))
}

/// The kind of the finding about needless guesses, where it rests on the games that they lost.
const LOST_TO_GUESSES: &str = "lost-to-needless-guesses";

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
    focus: Option<json::ListedFocus>,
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
            (Weakness::NeedlessGuesses, Gain::LostGames { .. }) => LOST_TO_GUESSES,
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
    focus: Option<FocusReport>,
}

impl Coached {
    fn read(
        history: &mut History,
        group: &Group,
        games: &[&PastGame],
        filters: &Filters,
    ) -> Result<Self> {
        let mut profile = history.profile(games)?;
        let mut evidence = history.evidence(games)?;
        if filters.chooses_by_outcome() {
            profile.losses.clear();
            evidence.attempts.clear();
        }
        Ok(Self { profile, advice: Advice::of(&evidence), focus: history.focus_report(group)? })
    }
}

pub fn run(out: &mut impl Write, options: &ProgressOptions) -> Result<()> {
    let filters = &options.filters;
    let mut history = source::analysed_history()?;
    let archive = history.archive()?;
    let mut games = filters.select(&archive)?;
    let mut forms = Form::all_of(games.iter().copied());
    for form in forms.iter_mut().filter(|_| filters.chooses_by_outcome()) {
        form.records.consistency = None;
    }
    games.retain(|game| game.entry.verdict().is_decided());
    if let Some(name) = &options.focus {
        choose_focus(&mut history, &name.to_lowercase(), &games)?;
    }
    if options.json {
        for form in &forms {
            let mut games = form.group.coached(games.iter().copied());
            let coached = Coached::read(&mut history, &form.group, &games, filters)?;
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
        print_group(out, &group, &Coached::read(&mut history, &group, &games, filters)?)?;
        let months = months(&games, &TimeZone::system());
        print_career(out, &history.career(&games)?.of_wins, &months)?;
    }
    Ok(())
}

/// The games must come oldest first.
fn choose_focus(history: &mut History, name: &str, games: &[&PastGame]) -> Result<()> {
    let lost_to_guesses = (name == LOST_TO_GUESSES).then_some(Weakness::NeedlessGuesses);
    let weakness = Weakness::from_name(name).or(lost_to_guesses);
    let own = games.iter().rev().filter(|game| game.owner == Owner::You);
    let mut boards = own.map(|game| Group::by_career(game).for_coaching());
    let chosen = match weakness {
        Some(_) => HashSet::from([boards.next().with_context(|| t!("focus-no-board"))?]),
        None => boards.collect(),
    };
    for board in chosen {
        history.queue_training(TrainingResult::Focus(board, weakness, system::now().timestamp));
    }
    history.write()?;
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
    let Coached { profile, advice, focus } = coached;
    let heading = coaching::advice_heading(advice);
    writeln!(out, "\n{}", t!("progress-practise", heading, board = describe::group(group)))?;
    if advice.findings.is_empty() {
        writeln!(out, "{}", coaching::no_findings(advice))?;
    }
    for (number, finding) in (1..).zip(&advice.findings) {
        writeln!(out, "{number}. {}", coaching::finding(finding))?;
    }
    if let Some(report) = focus {
        writeln!(out, "{}", text::focus::report(report, &TimeZone::system()))?;
    } else if let Some(first) = advice.findings.first().filter(|_| group.owner == Owner::You) {
        let size = group.kind.rules.size();
        let options =
            format!("{} --size {}x{}", first.weakness.name(), size.width(), size.height());
        writeln!(out, "{}", t!("focus-how", options))?;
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
    let Coached { profile, advice, focus } = coached;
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
        focus: focus.as_ref().map(json::ListedFocus::from),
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
