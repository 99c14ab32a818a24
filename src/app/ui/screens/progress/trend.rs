//! Wins over time.

use jiff::civil::Date;
use jiff::tz::TimeZone;
use minesweeper::median;
use ratatui::layout::{Constraint, Layout, Rect};
use ratatui::text::Line;

use super::detail::{Plot, Points};
use crate::coach::Metric;
use crate::settings::Role;
use crate::text::{coaching, numbers, t};
use crate::ui::framework::{Canvas, Target};
use crate::ui::widgets::chart::{self, Axis, Series};
use crate::ui::widgets::paragraph;

/// The fewest rows in which a chart is worth drawing beside others, and at all.
const CHART_ROWS: u16 = 13;
const LEAST_CHART_ROWS: u16 = 8;
/// A point of a line is the median of at least so many wins, and stands for at least so many columns.
const WINS_A_POINT: usize = 10;
const COLUMNS_A_POINT: u16 = 3;
/// Behind the lines there is at most one single win for so many characters.
const CHARACTERS_A_DOT: usize = 5;
const SHORTEST_SPAN_SECONDS: f64 = 3600.0;

/// The dates in view, as seconds since 1970. `None` is the whole career.
#[derive(Clone, Copy, Default)]
pub struct Zoom(Option<[f64; 2]>);

impl Zoom {
    fn span(self, whole: [f64; 2]) -> [f64; 2] {
        self.0.unwrap_or(whole)
    }

    pub fn to(first: Date, last: Date, zone: &TimeZone) -> Self {
        let start_of = |date: Date| Some(zone.to_timestamp(date.into()).ok()?.as_second() as f64);
        Self(start_of(first).zip(last.tomorrow().ok().and_then(start_of)).map(Into::into))
    }

    /// Multiplies the span by `scale` with its end fixed, and then moves it by a share of itself.
    pub fn change(&mut self, whole: [f64; 2], scale: f64, shift: f64) {
        let [from, to] = self.span(whole);
        let length = ((to - from) * scale).max(SHORTEST_SPAN_SECONDS);
        let end = (to + shift * length).max(whole[0] + length).min(whole[1]);
        self.0 = (length < whole[1] - whole[0]).then_some([end - length, end]);
    }
}

/// Draws every plot where there is room, or else the chosen one.
pub fn draw_all(canvas: &mut Canvas, area: Rect, plots: &[Plot], chosen: usize, zoom: Zoom) {
    let shows_all = area.height >= CHART_ROWS * plots.len() as u16;
    let shown = if shows_all { 0..plots.len() } else { chosen..chosen + 1 };
    let rows = Layout::vertical(vec![Constraint::Fill(1); shown.len()]).spacing(1);
    for (index, place) in shown.zip(area.layout_vec(&rows)) {
        let top = Rect { height: place.height.min(1), ..place };
        let mut x = top.x;
        for (other, plot) in
            plots.iter().enumerate().filter(|&(other, _)| other == index || !shows_all)
        {
            let role = if other == index { Role::Good } else { Role::Muted };
            let name = canvas.span(role, coaching::metric(plot.metric));
            x = canvas.button(top, x, name, Target::Row { index: other, then: None }) + 3;
        }
        draw(canvas, place, x, &plots[index], zoom);
    }
}

pub fn draw_if_room(canvas: &mut Canvas, area: Rect, plot: &Plot) {
    if area.height >= LEAST_CHART_ROWS && plot.with_flags.len() + plot.without_flags.len() > 1 {
        let name = canvas.span(Role::Good, coaching::metric(plot.metric));
        let legend_from = area.x + name.width() as u16;
        canvas.line(area, 0, name);
        draw(canvas, area, legend_from, plot, Zoom::default());
    }
}

fn within(points: &Points, [from, to]: [f64; 2]) -> &[(f64, f64)] {
    &points[points.partition_point(|win| win.0 < from)..points.partition_point(|win| win.0 <= to)]
}

/// The medians of runs of equally many wins.
fn smoothed(wins: &[(f64, f64)], most_points: usize) -> Points {
    let runs = (wins.len() / WINS_A_POINT).clamp(2, most_points.max(2)).min(wins.len());
    let mut line = Points::new();
    for index in 0..runs {
        let run = &wins[wins.len() * index / runs..wins.len() * (index + 1) / runs];
        line.extend(median(run.iter().map(|win| win.0)).zip(median(run.iter().map(|win| win.1))));
    }
    line
}

/// The first row has the legend, from the column `legend_from` on.
fn draw(canvas: &mut Canvas, area: Rect, legend_from: u16, plot: &Plot, zoom: Zoom) {
    let chart_area = paragraph::below(area, 1);
    let span = zoom.span(plot.span().unwrap_or_default());
    let wins = [&plot.with_flags, &plot.without_flags].map(|wins| within(wins, span));
    let count = wins[0].len() + wins[1].len();
    let every = count * CHARACTERS_A_DOT / (chart_area.area() as usize + 1) + 1;
    let dots = Points::from_iter(wins.into_iter().flatten().copied().step_by(every));
    let range = chart::usual_range(dots.iter().map(|win| win.1)).filter(|_| count > 1);
    let Some([mut low, mut high]) = range else {
        paragraph::draw(canvas, paragraph::below(area, 2), Role::Muted, &t!("stats-no-charts"));
        return;
    };

    let lines = wins.map(|wins| smoothed(wins, usize::from(area.width / COLUMNS_A_POINT)));
    let names = [(Role::Five, t!("progress-flagging")), (Role::One, t!("progress-no-flags"))];
    let mut series = vec![Series { points: &dots, role: Role::Muted, is_line: false }];
    let mut legend = Line::default();
    for ((line, (role, name)), wins) in lines.iter().zip(names).zip(wins) {
        // A handful of wins of one style among many is no line.
        if wins.len() >= (2 * WINS_A_POINT).min(count.div_ceil(2)) {
            series.push(Series { points: line, role, is_line: true });
            legend += canvas.span(role, format!("  ── {name}"));
            low = line.iter().map(|point| point.1).fold(low, f64::min);
            high = line.iter().map(|point| point.1).fold(high, f64::max);
        }
    }
    if usize::from(legend_from) + legend.width() <= area.right().into() {
        canvas.line(area, 0, legend.right_aligned());
    }
    let label = |value: f64| match plot.metric {
        Metric::Time => t!("seconds", seconds = numbers::plain(value / 1000.0)),
        metric => coaching::measure(metric, value),
    };
    let upright = Axis::upright([low, high], chart_area, label);
    let dates = Axis::dates(span, chart_area, canvas.player.zone());
    chart::draw(canvas, chart_area, &dates, &upright, &series);
}
