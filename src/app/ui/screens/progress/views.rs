//! The views of progress that are made of words, figures and bars.

use ratatui::layout::{Constraint, Layout, Rect};

use super::detail::{BestAt, Detail};
use crate::coach::{Durations, Form, Metric, Month, Period, Profile, Records, sum_of_bests};
use crate::settings::Role;
use crate::text::{coaching, describe, numbers, t};
use crate::ui::framework::Canvas;
use crate::ui::widgets::bars::{self, Bar};
use crate::ui::widgets::{
    Item, Row, Selection, TextRow, TextTable, budget, chart, list, pairs, paragraph, wrap,
};

const TREND_COLUMN: usize = 4;
/// Past this, a label and its figure are too far apart to be read together.
const WIDEST_LIST: u16 = 48;
/// Two things stand side by side from this width on.
const TWO_COLUMNS: u16 = 70;

/// Two areas, side by side if there is room, and else the first with so many rows above the second.
fn halves(area: Rect, first_rows: usize) -> [Rect; 2] {
    if area.width < TWO_COLUMNS {
        return [area, paragraph::below(area, first_rows + 1)];
    }
    let first = Constraint::Length((area.width / 2 - 2).min(WIDEST_LIST));
    area.layout(&Layout::horizontal([first, Constraint::Fill(1)]).spacing(4))
}

/// The table of all groups. It returns the rows that are left.
pub fn boards(canvas: &mut Canvas, area: Rect, forms: &[Form], chosen: usize) -> Rect {
    let sum = sum_of_bests(forms).map(|sum_ms| t!("progress-sum", time = numbers::time(sum_ms)));
    let notes = Vec::from_iter(sum.into_iter().chain([t!("progress-key")])).join("\n");
    let note_rows = wrap(&notes, area.width).len() as u16 + 1;
    let has_notes = area.height >= note_rows + 4;
    let room = area.height - if has_notes { note_rows } else { 0 };
    let place = Rect { height: room.min(forms.len().min(room.into()) as u16 + 1), ..area };
    let row = |index: usize| {
        let is_faster =
            forms[index].trend.is_some_and(|trend| trend.is_clear && trend.change < 0.0);
        let emphasis = is_faster.then_some((TREND_COLUMN, Role::Good));
        TextRow { texts: coaching::form(&forms[index]), emphasis }
    };
    let headings = coaching::form_headings();
    let table = TextTable { headings, word_columns: &[0], dispensable: &[1, 6, 4, 5, 3] };
    let first = table.draw_page(canvas, place, forms.len(), chosen, row);
    list::draw_page_bar(canvas, place, first, forms.len() + 1);
    let rest = paragraph::below(area, usize::from(place.height) + 1);
    if has_notes { paragraph::draw(canvas, rest, Role::Muted, &notes) } else { Rect::ZERO }
}

/// `rows` is how many are in view. It returns the rows that are left, as the next two do.
pub fn time(
    canvas: &mut Canvas,
    area: Rect,
    profile: &Profile,
    periods: &[Period],
    rows: u16,
) -> Rect {
    let Some(mean) = &profile.budget else {
        return paragraph::draw(canvas, area, Role::Muted, &t!("progress-no-wins"));
    };
    let heading = t!("progress-budget", count = profile.wins);
    let mut rest = paragraph::draw(canvas, area, Role::Good, &heading);
    rest = budget::draw(canvas, rest, mean);
    if periods.len() < 2 {
        return rest;
    }
    rest = paragraph::next_heading(canvas, rest, &t!("progress-career"));
    let mut figures = coaching::periods(periods, canvas.player.zone());
    let headings = figures.remove(0);
    TextTable { headings, word_columns: &[0], dispensable: &[7, 3, 4, 6, 5] }
        .draw(canvas, rest, figures);
    rest = paragraph::below(rest, periods.len() + 1);

    // The same again as a picture, where it would be in view.
    let rows_each = (usize::from(rows.saturating_sub(rest.y - area.y + 1)) / periods.len()).min(2);
    let longest_ms = periods.iter().map(|period| period.budget.total_ms()).fold(1.0, f64::max);
    for (index, period) in periods.iter().enumerate().filter(|_| rows_each > 0) {
        rest = paragraph::below(rest, usize::from(index == 0 || rows_each > 1));
        let date =
            canvas.span(Role::Muted, numbers::date(period.began, canvas.player.zone()) + "  ");
        let indent = (date.width() as u16).min(rest.width);
        canvas.line(rest, 0, date);
        let bar = Rect { x: rest.x + indent, width: rest.width - indent, ..rest };
        budget::draw_stacked(canvas, bar, &period.budget, longest_ms);
        rest = paragraph::below(rest, 1);
    }
    rest
}

pub fn moves(canvas: &mut Canvas, area: Rect, profile: &Profile) -> Rect {
    let bar = |(label, moves): (String, &Durations)| {
        let [often, median] = coaching::thinking(moves, profile);
        let note = t!("progress-a-game", often);
        Bar { note, ..Bar::new(label, median, moves.median_ms().unwrap_or(0.0)) }
    };
    let kinds = [coaching::techniques(profile), coaching::depths(profile)].concat();
    let all = Vec::from_iter(kinds.into_iter().map(bar));
    let (techniques, depths) = all.split_at(profile.think_times.techniques.len());

    let mut rest = paragraph::draw(canvas, area, Role::Good, &t!("progress-by-technique"));
    rest = bars::draw_among(canvas, rest, techniques, &all);
    rest = paragraph::next_heading(canvas, rest, &t!("progress-by-depth"));
    rest = bars::draw_among(canvas, rest, depths, &all);
    let list = Rect { width: rest.width.min(26), ..paragraph::below(rest, 1) };
    rest = Rect { width: area.width, ..pairs::draw(canvas, list, &coaching::waste(profile)) };
    let sample = t!("progress-sample", count = profile.games.len());
    paragraph::draw(canvas, rest, Role::Muted, &sample)
}

/// The table of months. It returns the room beside it.
pub fn months(canvas: &mut Canvas, area: Rect, months: &[Month], chosen: usize) -> Rect {
    let table = TextTable {
        headings: coaching::month_headings(),
        word_columns: &[0],
        dispensable: &[4, 1],
    };
    let place = Rect { width: area.width.min(WIDEST_LIST), ..area };
    let row = |index: usize| coaching::month(&months[index]).into();
    let first = table.draw_page(canvas, place, months.len(), chosen, row);
    list::draw_page_bar(canvas, area, first, months.len() + 1);
    beside(area)
}

/// The room beside a list, if it is worth a chart.
fn beside(area: Rect) -> Rect {
    let taken = WIDEST_LIST + 4;
    let has_room = area.width >= 2 * taken;
    if has_room {
        Rect { x: area.x + taken, width: area.width - taken, ..area }
    } else {
        Rect::ZERO
    }
}

pub fn bests(canvas: &mut Canvas, area: Rect, detail: &Detail, selection: Selection) {
    if detail.bests.is_empty() {
        return canvas.line(area, 0, canvas.span(Role::Muted, t!("progress-no-wins")));
    }
    let mut rows = vec![Row::Heading(t!("progress-bests"))];
    let mut by_bbbv = Vec::new();
    for (index, (feat, game)) in detail.bests.iter().enumerate() {
        let bbbv = game.bbbv.unwrap_or(0);
        let (label, metric) = match *feat {
            BestAt::Overall(metric) => (coaching::metric(metric), metric),
            BestAt::TimeWithoutFlags => (t!("progress-no-flags-best"), Metric::Time),
            BestAt::TimeForBbbv => (t!("progress-bbbv", bbbv), Metric::Time),
        };
        if *feat == BestAt::TimeForBbbv {
            if by_bbbv.is_empty() {
                list::push_heading(&mut rows, t!("progress-by-bbbv"));
            }
            by_bbbv.push((f64::from(bbbv), game.entry.time_ms as f64 / 1000.0));
        }
        let measure =
            numbers::or_dash(metric.of(game).map(|value| coaching::measure(metric, value)));
        let value =
            format!("{measure}   {}", numbers::date(game.entry.started, canvas.player.zone()));
        rows.push(Row::Item(Item::new(index, label, value)));
    }
    let [left, right] = halves(area, area.height.into());
    list::draw(canvas, left, &rows, selection);
    draw_best_by_bbbv(canvas, right, &by_bbbv);
}

fn draw_best_by_bbbv(canvas: &mut Canvas, area: Rect, points: &[(f64, f64)]) {
    let [first, .., last] = points else { return };
    let Some(seconds) = chart::usual_range(points.iter().map(|point| point.1)) else { return };
    let area = paragraph::draw(canvas, area, Role::Good, &t!("progress-by-bbbv"));
    let level = chart::Axis::level([first.0, last.0], area, numbers::plain);
    let label = |seconds: f64| t!("seconds", seconds = numbers::plain(seconds));
    let dots = chart::Series { points, role: Role::Accent, is_line: false };
    chart::draw(canvas, area, &level, &chart::Axis::upright(seconds, area, label), &[dots]);
}

pub fn records(canvas: &mut Canvas, area: Rect, records: &Records, rows: u16) -> Rect {
    let pairs = describe::records(records);
    let counted = records.consistency.as_ref().map(|consistency| consistency.overall().wins);
    let leaves_out_wins = counted.is_some_and(|wins| wins < records.wins.len());
    let [left, right] = halves(area, pairs.len() + if leaves_out_wins { 4 } else { 0 });
    let mut below_pairs = pairs::draw(canvas, left, &pairs);
    if leaves_out_wins {
        let rest = paragraph::below(below_pairs, 1);
        below_pairs = paragraph::draw(canvas, rest, Role::Muted, &t!("progress-rate-note"));
    }
    if records.wins.len() < 2 {
        return below_pairs;
    }
    let rest = paragraph::draw(canvas, right, Role::Good, &t!("stats-distribution"));
    lower_of(below_pairs, bars::draw(canvas, rest, &histogram(&records.wins, rows.max(8).into())))
}

fn lower_of(one: Rect, other: Rect) -> Rect {
    if one.y > other.y { one } else { other }
}

/// How many wins took how long. The first and the last bar take in the outliers.
fn histogram(times_ms: &[u64], most_bars: usize) -> Vec<Bar> {
    let seconds = times_ms.iter().map(|&ms| ms as f64 / 1000.0);
    let [low, high] = chart::usual_range(seconds.clone()).unwrap_or_default();
    // Finer bars than about the root of the count would show only noise.
    let parts = (2.0 * (times_ms.len() as f64).sqrt()).min(most_bars as f64 - 3.0);
    let step = chart::round_step(high - low, parts);
    let first = (low / step).floor();
    let mut counts = vec![0u32; ((high / step).floor() - first) as usize + 1];
    let last = counts.len() - 1;
    let mut has_outliers = [false; 2];
    for seconds in seconds {
        let index = (seconds / step).floor() - first;
        has_outliers[0] |= index < 0.0;
        has_outliers[1] |= index > last as f64;
        counts[(index as usize).min(last)] += 1;
    }
    let mut bars = Vec::new();
    for (index, count) in counts.into_iter().enumerate() {
        let [from, to] = [0.0, 1.0].map(|end| numbers::plain((first + index as f64 + end) * step));
        let label = match has_outliers {
            [_, true] if index == last => format!("{from}+"),
            [true, _] if index == 0 => format!("<{to}"),
            _ => format!("{from}-{to}"),
        };
        bars.push(Bar::new(label, count.to_string(), count.into()));
    }
    bars
}
