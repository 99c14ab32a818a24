//! A chart of lines and dots, with ticks at round values. ratatui's own `Chart` can only spread its
//! labels evenly, which months and round figures are not.

use jiff::tz::TimeZone;
use jiff::{Span, Timestamp, ToSpan};
use ratatui::layout::Rect;
use ratatui::symbols::Marker;
use ratatui::widgets::canvas::{self, Points};
use unicode_width::UnicodeWidthStr;

use crate::settings::{Charset, Role};
use crate::text::numbers;
use crate::ui::framework::Canvas;

/// The least room for each tick.
const TICK_COLUMNS: u16 = 11;
const TICK_ROWS: u16 = 3;
/// Each part takes a whole number of rows, so many parts would leave many rows unused.
const MOST_UPRIGHT_PARTS: u16 = 5;

pub struct Axis {
    bounds: [f64; 2],
    ticks: Vec<(f64, String)>,
}

pub struct Series<'a> {
    pub points: &'a [(f64, f64)],
    pub role: Role,
    pub is_line: bool,
}

/// The least of 1, 2 and 5 times a power of ten that cuts a length into at most so many parts.
pub fn round_step(length: f64, most_parts: f64) -> f64 {
    let least = (length / most_parts.max(1.0)).max(1e-3);
    let power = 10f64.powf(least.log10().floor());
    let steps = [1.0, 2.0, 5.0].map(|factor| factor * power);
    steps.into_iter().find(|&step| step >= least).unwrap_or(10.0 * power)
}

/// The range of some values without their outliers, by Tukey's fences.
pub fn usual_range(values: impl Iterator<Item = f64>) -> Option<[f64; 2]> {
    let mut values = Vec::from_iter(values);
    values.sort_unstable_by(f64::total_cmp);
    let lower_quartile = *values.get(values.len() / 4)?;
    let upper_quartile = values[values.len() - 1 - values.len() / 4];
    let reach = 1.5 * (upper_quartile - lower_quartile);
    let low = values.iter().find(|&&value| value >= lower_quartile - reach)?;
    let high = values.iter().rfind(|&&value| value <= upper_quartile + reach)?;
    Some([*low, *high])
}

impl Axis {
    /// An upright axis for an area, widened to round values.
    pub fn upright(range: [f64; 2], area: Rect, label: impl Fn(f64) -> String) -> Self {
        Self::round(range, (area.height / TICK_ROWS).min(MOST_UPRIGHT_PARTS), label)
    }

    pub fn level(range: [f64; 2], area: Rect, label: impl Fn(f64) -> String) -> Self {
        Self::round(range, area.width / TICK_COLUMNS, label)
    }

    fn round([low, high]: [f64; 2], most_parts: u16, label: impl Fn(f64) -> String) -> Self {
        let length = (high - low).max(high.abs() / 20.0);
        let step = round_step(length, most_parts.into());
        let first = (low / step).floor() as i64;
        let last = ((high / step).ceil() as i64).max(first + 1);
        let ticks = (first..=last).map(|index| index as f64 * step);
        let ticks = ticks.map(|value| (value, label(value))).collect();
        Self { bounds: [first as f64 * step, last as f64 * step], ticks }
    }

    /// A level axis of seconds since 1970, with ticks where local years, months, days or hours begin.
    pub fn dates([from, to]: [f64; 2], area: Rect, zone: &TimeZone) -> Self {
        let bounds = [from, to.max(from + 60.0)];
        let most_ticks = usize::from(area.width / TICK_COLUMNS).max(2);
        let steps = [
            (1.hour(), "%H:%M"),
            (6.hours(), "%m-%d %Hh"),
            (1.day(), "%m-%d"),
            (3.days(), "%m-%d"),
            (7.days(), "%m-%d"),
            (1.month(), "%Y-%m"),
            (3.months(), "%Y-%m"),
            (6.months(), "%Y-%m"),
            (1.year(), "%Y"),
            (5.years(), "%Y"),
        ];
        let ticks_by = |(step, format)| date_ticks(bounds, step, format, most_ticks, zone);
        let mut ticks = steps.into_iter().find_map(ticks_by).unwrap_or_default();
        if ticks.is_empty() {
            let moment = Timestamp::from_second(from as i64).unwrap_or_default();
            ticks.push((from, numbers::when(moment, zone)));
        }
        Self { bounds, ticks }
    }

    /// The place of a value among so many.
    fn place_of(&self, value: f64, places: u16) -> u16 {
        let share = (value - self.bounds[0]) / (self.bounds[1] - self.bounds[0]);
        (share * f64::from(places - 1)).round() as u16
    }
}

/// `None` if they would be more than `most`.
fn date_ticks(
    bounds: [f64; 2],
    step: Span,
    format: &str,
    most: usize,
    zone: &TimeZone,
) -> Option<Vec<(f64, String)>> {
    let day = zone.to_datetime(Timestamp::from_second(bounds[0] as i64).ok()?).date();
    let is_long = step.get_months() > 0 || step.get_years() > 0;
    let origin = if is_long { day.first_of_year() } else { day }.at(0, 0, 0, 0);
    let mut ticks = Vec::new();
    for moment in origin.series(step) {
        let seconds = zone.to_timestamp(moment).ok()?.as_second() as f64;
        if seconds > bounds[1] || ticks.len() > most {
            break;
        } else if seconds >= bounds[0] {
            ticks.push((seconds, moment.strftime(format).to_string()));
        }
    }
    (ticks.len() <= most).then_some(ticks)
}

/// A dot that lies off the chart is left out, and a line runs along its edge.
pub fn draw(canvas: &mut Canvas, area: Rect, x: &Axis, y: &Axis, all_series: &[Series]) {
    let margin = y.ticks.iter().map(|(_, label)| label.width()).max().unwrap_or(0) as u16 + 2;
    if area.width < margin + 4 || area.height < 4 {
        return;
    }
    // Ticks are a whole number of rows apart, so that equal steps look equal.
    let parts = y.ticks.len() as u16 - 1;
    let most_rows = area.height - 2;
    let rows = if most_rows > parts { (most_rows - 1) / parts * parts + 1 } else { most_rows };
    let plot = Rect::new(area.x + margin, area.y + most_rows - rows, area.width - margin, rows);
    // A tick is in the middle of its row, which is a dot and a half from the outermost dots.
    let overhang = (y.bounds[1] - y.bounds[0]) / f64::from(rows - 1) * 1.5 / 4.0;
    draw_axes(canvas, area, plot, x, y);
    let theme = canvas.theme;
    let dot = if theme.charset == Charset::Unicode { Marker::Braille } else { Marker::Custom('.') };
    let paint = |context: &mut canvas::Context| {
        for &Series { points, role, is_line } in all_series {
            let color = theme.style(role).fg.unwrap_or_default();
            context.marker(if is_line { Marker::Braille } else { dot });
            context.draw(&Points { coords: points, color });
            let held = |value: f64| value.clamp(y.bounds[0], y.bounds[1]);
            for pair in points.windows(2).filter(|_| is_line) {
                let [(x1, y1), (x2, y2)] = [pair[0], pair[1]];
                context.draw(&canvas::Line::new(x1, held(y1), x2, held(y2), color));
            }
            context.layer();
        }
    };
    let picture = canvas::Canvas::default()
        .x_bounds(x.bounds)
        .y_bounds([y.bounds[0] - overhang, y.bounds[1] + overhang])
        .background_color(theme.style(Role::Screen).bg.unwrap_or_default())
        .paint(paint);
    canvas.render(plot, picture);
}

fn draw_axes(canvas: &mut Canvas, area: Rect, plot: Rect, x: &Axis, y: &Axis) {
    let mut put = |column: u16, row: u16, role: Role, text: &str| {
        let place = Rect::new(column, row, text.width() as u16, 1).intersection(area);
        canvas.render(place, canvas.span(role, text));
    };
    for row in plot.top()..plot.bottom() {
        put(plot.x - 1, row, Role::Border, "│");
    }
    for (value, label) in &y.ticks {
        let row = plot.bottom() - 1 - y.place_of(*value, plot.height);
        put(plot.x - 2 - label.width() as u16, row, Role::Muted, label);
        put(plot.x - 1, row, Role::Border, "┤");
    }
    put(plot.x - 1, plot.bottom(), Role::Border, &format!("└{}", "─".repeat(plot.width.into())));
    let mut free_from = area.x;
    for (value, label) in &x.ticks {
        let column = plot.x + x.place_of(*value, plot.width);
        let width = label.width() as u16;
        let start = column.saturating_sub(width / 2).min(area.right().saturating_sub(width));
        put(column, plot.bottom(), Role::Border, "┬");
        if start >= free_from {
            put(start, plot.bottom() + 1, Role::Muted, label);
            free_from = start + width + 2;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_idle_game_does_not_set_the_scale() {
        let times = [58.0, 60.0, 61.0, 63.0, 64.0, 66.0, 70.0, 3600.0];
        assert_eq!(usual_range(times.into_iter()), Some([58.0, 70.0]));
        let axis = Axis::round([58.0, 70.0], 4, |value| value.to_string());
        assert_eq!(Vec::from_iter(axis.ticks.iter().map(|tick| tick.0)), [55.0, 60.0, 65.0, 70.0]);
    }
}
