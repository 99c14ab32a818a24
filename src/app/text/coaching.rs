//! A player's progress, and advice, in words.

use minesweeper::solver::Grade;

use super::describe::{self, Pair};
use super::names;
use super::numbers::{or_dash, seconds, time, two_places, whole_percent};
use super::translate::t;
use crate::coach::{
    Durations, FEWEST_GAMES, Finding, Form, Metric, Month, Profile, Trend, Weakness,
};

pub fn form_headings() -> Vec<String> {
    vec![
        t!("label-board"),
        t!("label-finished"),
        t!("label-best"),
        t!("label-recent"),
        t!("label-trend"),
        t!("label-career"),
        t!("label-last-games"),
    ]
}

pub fn form(form: &Form) -> Vec<String> {
    let records = &form.records;
    let lately = records.consistency.as_ref().map(|consistency| consistency.lately());
    vec![
        describe::group(&form.group),
        records.finished().to_string(),
        or_dash(records.bests.time_ms.map(time)),
        or_dash(records.recent_median_ms().map(time)),
        or_dash(form.trend.map(trend)),
        or_dash(form.career_trend.map(trend)),
        or_dash(lately.map(|count| format!("{}/{}", count.wins, count.games))),
    ]
}

fn trend(trend: Trend) -> String {
    match trend.clear_change() {
        None => t!("trend-unclear"),
        Some(change @ ..0.0) => t!("trend-faster", share = whole_percent(-change)),
        Some(change) => t!("trend-slower", share = whole_percent(change)),
    }
}

pub fn metric(metric: Metric) -> String {
    match metric {
        Metric::Time => t!("label-time"),
        Metric::Speed => t!("label-speed"),
        Metric::Efficiency => t!("label-efficiency"),
    }
}

pub fn measure(metric: Metric, value: f64) -> String {
    match metric {
        Metric::Time => time(value.round() as u64),
        Metric::Speed => two_places(value),
        Metric::Efficiency => whole_percent(value),
    }
}

pub fn month_headings() -> Vec<String> {
    vec![
        t!("label-month"),
        t!("label-wins"),
        t!("label-median"),
        t!("label-speed"),
        t!("label-efficiency-short"),
    ]
}

pub fn month(month: &Month) -> Vec<String> {
    let measured = |metric, value: Option<f64>| or_dash(value.map(|value| measure(metric, value)));
    vec![
        month.name.clone(),
        month.wins.to_string(),
        measured(Metric::Time, month.time_ms),
        measured(Metric::Speed, month.speed),
        measured(Metric::Efficiency, month.efficiency),
    ]
}

pub fn finding(finding: &Finding) -> String {
    let cost = seconds(finding.cost_ms as u64);
    let precise = |ms: f64| two_places(ms / 1000.0);
    match finding.weakness {
        Weakness::SlowTechnique { technique, ms, simple_ms } => {
            let technique = names::technique(technique);
            t!(
                "finding-slow",
                technique = technique,
                time = precise(ms),
                simple = precise(simple_ms),
                cost = cost
            )
        }
        Weakness::WastedClicks { wasted, clicks } => {
            t!("finding-wasted", wasted = wasted.round(), clicks = clicks.round(), cost = cost)
        }
        Weakness::Losses { grade: Grade::Blunder, lost, games } => {
            t!("finding-blunders", lost = lost, games = games)
        }
        Weakness::Losses { lost, games, .. } => t!("finding-guesses", lost = lost, games = games),
    }
}

/// What is said in place of findings.
pub fn no_findings(profile: &Profile) -> String {
    match FEWEST_GAMES.saturating_sub(profile.games()) {
        0 => t!("findings-none"),
        missing => t!("findings-too-few", count = missing),
    }
}

pub fn thinking_headings(first: String) -> Vec<String> {
    vec![first, t!("label-a-game"), t!("label-median")]
}

/// How often a kind of move comes in a game, and how long it takes.
fn thinking(name: String, moves: &Durations, profile: &Profile) -> Vec<String> {
    let per_game = moves.count() as f64 / profile.games() as f64;
    let median = moves.median_ms().map(|ms| t!("seconds", seconds = two_places(ms / 1000.0)));
    vec![name, two_places(per_game), or_dash(median)]
}

pub fn depths(profile: &Profile) -> Vec<Vec<String>> {
    profile
        .depths
        .iter()
        .map(|(&depth, moves)| thinking(names::depth(depth), moves, profile))
        .collect()
}

pub fn techniques(profile: &Profile) -> Vec<Vec<String>> {
    let rows = profile.techniques.iter();
    rows.map(|(&technique, moves)| thinking(names::technique(technique), moves, profile)).collect()
}

/// The clicks of the median game, and what ends the lost ones.
pub fn waste(profile: &Profile) -> Vec<Pair> {
    let rounded = |count: Option<f64>| or_dash(count.map(f64::round));
    let mut pairs = vec![
        (t!("label-clicks-a-game"), rounded(profile.median_of(|tally| tally.clicks))),
        (
            describe::part(t!("label-wasted")),
            rounded(profile.median_of(|tally| tally.wasted_clicks)),
        ),
    ];
    if !profile.losses.is_empty() {
        pairs.extend([Pair::default(), (t!("label-lost-to"), String::new())]);
    }
    for (&grade, games) in &profile.losses {
        pairs.push((describe::part(describe::cause_of_loss(grade)), games.count().to_string()));
    }
    pairs
}
