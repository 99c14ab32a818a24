//! Wins over time, and by how long they took.

use jiff::Timestamp;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::symbols::Marker;
use ratatui::text::Line;
use ratatui::widgets::{Axis, Bar, BarChart, Chart, Dataset, GraphType};

use super::detail::{Plot, Points};
use crate::coach::Metric;
use crate::settings::Role;
use crate::text::{coaching, numbers, t};
use crate::ui::framework::{Canvas, Target};
use crate::ui::widgets::paragraph;

/// The fewest rows in which a chart is worth drawing beside others.
const CHART_ROWS: u16 = 11;
const LEAST_CHART_ROWS: u16 = 7;
/// The share of the worst wins that may lie off a chart, so that one idle game cannot flatten it.
const OUTLIERS: f64 = 0.03;

/// Draws every plot where there is room, or else the chosen one.
pub fn trends(canvas: &mut Canvas, area: Rect, plots: &[Plot], chosen: usize) {
    let shows_all = area.height >= CHART_ROWS * plots.len() as u16;
    let shown = if shows_all { 0..plots.len() } else { chosen..chosen + 1 };
    let places: Vec<Rect> =
        area.layout_vec(&Layout::vertical(vec![Constraint::Fill(1); shown.len()]).spacing(1));
    for (index, place) in shown.zip(places) {
        let top = Rect { height: place.height.min(1), ..place };
        let mut x = top.x;
        for (other, plot) in
            plots.iter().enumerate().filter(|&(other, _)| other == index || !shows_all)
        {
            let role = if other == index { Role::Good } else { Role::Muted };
            let name = canvas.span(role, coaching::metric(plot.metric));
            x = canvas.button(top, x, name, Target::Row { index: other, then: None }) + 3;
        }
        legend(canvas, top, &plots[index]);
        trend(canvas, paragraph::below(place, 1), &plots[index]);
    }
}

pub fn trend_if_room(canvas: &mut Canvas, area: Rect, plot: &Plot) {
    if area.height >= LEAST_CHART_ROWS && plot.wins.len() > 1 {
        canvas.line(area, 0, canvas.span(Role::Good, coaching::metric(plot.metric)));
        legend(canvas, area, plot);
        trend(canvas, paragraph::below(area, 1), plot);
    }
}

/// The lines of a plot, each with its name, and with a mark that tells it without colour.
fn lines(plot: &Plot) -> [(&Points, Role, Marker, String); 2] {
    [
        (
            &plot.with_flags,
            Role::Accent,
            Marker::Braille,
            format!("⠤⠤ {}", t!("progress-flagging")),
        ),
        (
            &plot.without_flags,
            Role::Good,
            Marker::Custom('o'),
            format!("oo {}", t!("progress-no-flags")),
        ),
    ]
}

fn legend(canvas: &mut Canvas, row: Rect, plot: &Plot) {
    let mut legend = Line::default();
    for (_, role, _, name) in lines(plot).into_iter().filter(|(points, ..)| !points.is_empty()) {
        legend += canvas.span(role, format!("  {name}"));
    }
    canvas.line(row, 0, legend.right_aligned());
}

/// The bounds of some values, but for a share of the lowest and a share of the highest.
fn bounds(values: impl Iterator<Item = f64>, left_out: [f64; 2]) -> Option<[f64; 2]> {
    let mut values: Vec<f64> = values.collect();
    values.sort_by(f64::total_cmp);
    let [lowest, highest] = left_out.map(|share| (values.len() as f64 * share) as usize);
    let low = *values.get(lowest)?;
    let high = values[values.len() - 1 - highest];
    Some(if high > low { [low, high] } else { [low - 0.5, high + 0.5] })
}

fn trend(canvas: &mut Canvas, area: Rect, plot: &Plot) {
    let dates = bounds(plot.wins.iter().map(|&(date, _)| date), [0.0; 2]);
    let worst = if plot.metric == Metric::Time { [0.0, OUTLIERS] } else { [OUTLIERS, 0.0] };
    let values = bounds(plot.wins.iter().map(|&(_, value)| value), worst);
    let Some((dates, values)) = dates.zip(values).filter(|_| plot.wins.len() > 1) else {
        return canvas.line(area, 1, canvas.span(Role::Muted, t!("stats-no-charts")));
    };
    let axis = |[low, high]: [f64; 2], label: &dyn Fn(f64) -> String| {
        let labels = [low, (low + high) / 2.0, high].map(label);
        Axis::default().bounds([low, high]).labels(labels).style(canvas.theme.style(Role::Muted))
    };
    let date = |seconds: f64| {
        Timestamp::from_second(seconds as i64).map_or_else(|_| String::new(), numbers::date)
    };
    let value = |value: f64| match plot.metric {
        Metric::Time => t!("seconds", seconds = numbers::seconds(value as u64)),
        metric => coaching::measure(metric, value),
    };
    let singles = Dataset::default().data(&plot.wins).marker(Marker::Custom('.'));
    let mut datasets = vec![singles.style(canvas.theme.style(Role::Muted))];
    for (points, role, marker, _) in lines(plot) {
        let line = Dataset::default().data(points).marker(marker).graph_type(GraphType::Line);
        datasets.push(line.style(canvas.theme.style(role)));
    }
    let chart = Chart::new(datasets)
        .x_axis(axis(dates, &date))
        .y_axis(axis(values, &value))
        .style(canvas.theme.style(Role::Screen));
    canvas.render(area, chart);
}

/// How many wins took how many seconds.
pub fn distribution(canvas: &mut Canvas, area: Rect, times_ms: &[u64]) {
    let seconds = times_ms.iter().map(|&ms| ms as f64 / 1000.0);
    let Some([low, high]) = bounds(seconds.clone(), [0.0, OUTLIERS]).filter(|_| times_ms.len() > 1)
    else {
        return canvas.line(area, 0, canvas.span(Role::Muted, t!("stats-no-charts")));
    };
    let most_bars = f64::from((area.width / 5).max(2));
    let mut round_steps =
        (0..).flat_map(|power| [1.0, 2.0, 5.0].map(|step| step * 10f64.powi(power)));
    let bars_of = |step: f64| (high / step).floor() - (low.max(0.0) / step).floor() + 1.0;
    let step = round_steps.find(|&step| bars_of(step) <= most_bars).unwrap_or(1.0);
    let mut counts = vec![0; bars_of(step) as usize];
    let low = (low.max(0.0) / step).floor() * step;
    for seconds in seconds {
        let bar = ((seconds - low) / step) as usize;
        let last = counts.len() - 1;
        counts[bar.min(last)] += 1;
    }
    let mut bars = Vec::new();
    for (index, &count) in counts.iter().enumerate() {
        let open_end = if index + 1 == counts.len() { "+" } else { "" };
        bars.push(Bar::with_label(format!("{}{open_end}", low + step * index as f64), count));
    }
    let chart = BarChart::new(bars)
        .bar_width(4)
        .bar_style(canvas.theme.style(Role::Accent))
        .value_style(canvas.theme.style(Role::Selected))
        .label_style(canvas.theme.style(Role::Muted));
    canvas.line(area, 0, canvas.span(Role::Muted, t!("stats-distribution")));
    canvas.render(paragraph::below(area, 1), chart);
}
