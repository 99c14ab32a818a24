//! A player's progress, and advice, in words.

use jiff::tz::TimeZone;
use strum::IntoEnumIterator;

use super::describe::{self, Pair};
use super::names;
use super::numbers::{self, brief, brief_seconds, or_dash, time, two_places, whole_percent};
use super::translate::t;
use crate::coach::{
    Advice, Durations, FEWEST_GAMES, Finding, Form, Gain, Metric, Moment, Month, Part, Period,
    Profile, TimeBudget, Today, Trend, Weakness,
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
        month.name(),
        month.wins.to_string(),
        measured(Metric::Time, month.time_ms),
        measured(Metric::Speed, month.speed),
        measured(Metric::Efficiency, month.efficiency),
    ]
}

pub fn finding(finding: &Finding) -> String {
    let often = brief(finding.times_a_game);
    match (finding.gain, finding.weakness) {
        (Gain::Time { ms }, weakness) => {
            let cost = brief_seconds(ms);
            match weakness {
                Weakness::SlowTechnique(technique) => {
                    let technique = names::technique(technique);
                    let each = two_places(ms / finding.times_a_game / 1000.0);
                    t!("finding-slow", technique, each, often, cost)
                }
                Weakness::Detours => t!("finding-detours", cost),
                Weakness::WastedClicks => t!("finding-wasted", often, cost),
                _ => t!("finding-pauses", often, cost),
            }
        }
        (Gain::LostGames { lost, games, win_rate, rise }, weakness) => {
            let cause = match weakness {
                Weakness::Blunders => t!("finding-blunders", lost, games),
                _ => t!("finding-guesses", lost, games),
            };
            with_win_rates(cause, win_rate, rise)
        }
        (Gain::Risk { share_lost, win_rate }, _) => {
            let cause = t!("finding-risks", often);
            match win_rate.zip(finding.gain.win_rate()) {
                Some((win_rate, rise)) => with_win_rates(cause, win_rate, rise),
                None => t!("finding-share-lost", cause, share = whole_percent(share_lost)),
            }
        }
    }
}

fn with_win_rates(cause: String, win_rate: f64, rise: f64) -> String {
    let without = whole_percent(win_rate + rise);
    if win_rate > 0.0 {
        t!("finding-win-rates", cause, without, now = whole_percent(win_rate))
    } else if rise > 0.0 {
        // Without a win, nothing tells how the ends of the games would go.
        t!("finding-win-rate-at-most", cause, without)
    } else {
        cause
    }
}

/// What a moment cost: its time, its risk, or the game.
pub fn cost(moment: Moment) -> String {
    if moment.is_fatal {
        t!("cost-the-game")
    } else if moment.weakness.is_about_losing() {
        t!("cost-risk", risk = whole_percent(moment.cost))
    } else {
        signed_seconds(moment.cost)
    }
}

/// The heading of the findings, which says what games they come from.
pub fn advice_heading(advice: &Advice) -> String {
    if advice.findings.is_empty() {
        t!("progress-advice")
    } else if advice.wins >= FEWEST_GAMES {
        t!("progress-advice-from-wins", count = advice.wins)
    } else {
        t!("progress-advice-from-games", count = advice.attempts)
    }
}

/// Seconds to a tenth, which may be below 0.
pub fn tenths(ms: f64) -> String {
    // Adding 0 turns a negative zero into a plain one.
    format!("{:.1}", (ms / 100.0).round() / 10.0 + 0.0)
}

pub fn signed_seconds(ms: f64) -> String {
    t!("seconds", seconds = tenths(ms))
}

/// A row for each part, and one for the whole: its name, its seconds, and what it means.
pub fn budget(budget: &TimeBudget) -> Vec<[String; 3]> {
    let row = |part| [names::part(part), signed_seconds(budget[part]), names::about_part(part)];
    let total = [t!("part-total"), signed_seconds(budget.total_ms()), String::new()];
    Part::iter().map(row).chain([total]).collect()
}

/// A row for each period of a career: when it began, the seconds of each part, and their sum.
pub fn periods(periods: &[Period], zone: &TimeZone) -> Vec<Vec<String>> {
    let mut headings = vec![t!("label-from")];
    headings.extend(Part::iter().map(names::part));
    headings.push(t!("part-total"));
    let mut rows = vec![headings];
    for Period { began, budget, .. } in periods {
        let mut row = vec![numbers::date(*began, zone)];
        row.extend(Part::iter().map(|part| tenths(budget[part])));
        row.push(tenths(budget.total_ms()));
        rows.push(row);
    }
    rows
}

/// What is said in place of findings.
pub fn no_findings(advice: &Advice) -> String {
    let missing = |games: usize| FEWEST_GAMES.saturating_sub(games);
    match (missing(advice.wins), missing(advice.attempts)) {
        (0, _) => t!("findings-none"),
        (wins, games) if wins <= games || games == 0 => t!("findings-too-few-wins", count = wins),
        (_, games) => t!("findings-too-few", count = games),
    }
}

/// How often a kind of move comes in a game, and how long it takes.
pub fn thinking(moves: &Durations, profile: &Profile) -> [String; 2] {
    let per_game = moves.count() as f64 / profile.games.len() as f64;
    let median = moves.median_ms().map(|ms| t!("seconds", seconds = two_places(ms / 1000.0)));
    [two_places(per_game), or_dash(median)]
}

/// Each technique that was used, by name, with its moves.
pub fn techniques(profile: &Profile) -> Vec<(String, &Durations)> {
    let techniques = profile.think_times.techniques.iter();
    techniques.map(|(&technique, moves)| (names::technique(technique), moves)).collect()
}

/// Each depth that was needed, by name, with its moves.
pub fn depths(profile: &Profile) -> Vec<(String, &Durations)> {
    profile.think_times.depths.iter().map(|(&depth, moves)| (names::depth(depth), moves)).collect()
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
    for (&grade, count) in &profile.losses {
        pairs.push((describe::part(describe::cause_of_loss(grade)), count.to_string()));
    }
    pairs
}

pub fn today(today: &Today) -> Vec<Pair> {
    vec![
        (t!("label-today"), format!("{}/{}", today.wins, today.games)),
        (describe::part(t!("label-speed")), or_dash(today.mean_speed.map(two_places))),
        (
            describe::part(t!("label-best-estimate")),
            or_dash(today.best_estimate_ms.map(numbers::seconds)),
        ),
    ]
}
