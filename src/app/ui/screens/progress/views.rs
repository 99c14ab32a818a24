//! The views of progress that are made of words and figures.

use ratatui::layout::{Constraint, Layout, Rect};

use super::charts;
use super::detail::{Detail, Feat};
use crate::coach::{Finding, Form, Metric, Profile};
use crate::settings::Role;
use crate::text::{coaching, describe, numbers, t};
use crate::ui::framework::{Canvas, Target};
use crate::ui::widgets::list::{self, Item, Row, Selection};
use crate::ui::widgets::table::{TextRow, TextTable};
use crate::ui::widgets::{pairs, paragraph};

/// The rows that the table leaves for the findings.
const FINDINGS_ROWS: u16 = 8;
const TREND_COLUMN: usize = 4;
/// Past this, a label and its figure are too far apart to be read together.
const WIDEST_LIST: u16 = 48;

/// The table of all groups. It returns the rows that are left.
pub fn forms(canvas: &mut Canvas, area: Rect, forms: &[Form], chosen: usize) -> Rect {
    let room = area.height.saturating_sub(FINDINGS_ROWS + 3).max(3).min(area.height);
    let place = Rect { height: room.min(forms.len().min(room.into()) as u16 + 1), ..area };
    let row = |index: usize| {
        let is_faster =
            forms[index].trend.is_some_and(|trend| trend.is_clear && trend.change < 0.0);
        TextRow {
            texts: coaching::form(&forms[index]),
            emphasis: is_faster.then_some((TREND_COLUMN, Role::Good)),
        }
    };
    let table =
        TextTable { headings: coaching::form_headings(), word_columns: &[0], dispensable: &[1] };
    let first = table.draw_page(canvas, place, forms.len(), chosen, row);
    list::draw_page_bar(canvas, place, first, forms.len() + 1);
    let rest = paragraph::below(area, place.height.into());
    paragraph::draw(canvas, rest, Role::Muted, &t!("progress-key"))
}

/// Each finding after the key that starts its drill.
/// It returns the rows that are left.
pub fn findings(canvas: &mut Canvas, area: Rect, findings: &[Finding]) -> Rect {
    let mut rest = area;
    for (key, finding) in ('1'..).zip(findings) {
        canvas.line(rest, 0, canvas.span(Role::Accent, format!("[{key}]")));
        let indent = rest.width.min(4);
        let text_area = Rect { x: rest.x + indent, width: rest.width - indent, ..rest };
        let below = paragraph::draw(canvas, text_area, Role::Screen, &coaching::finding(finding));
        let drawn = Rect { height: rest.height - below.height, ..rest };
        canvas.targets.push((drawn, Target::Key(key)));
        rest = paragraph::below(rest, drawn.height.into());
    }
    paragraph::draw(canvas, rest, Role::Muted, &t!("progress-drill-key"))
}

fn halves(area: Rect) -> [Rect; 2] {
    area.layout(&Layout::horizontal([Constraint::Fill(1); 2]).spacing(4))
}

pub fn time(canvas: &mut Canvas, area: Rect, profile: &Profile) {
    let rest =
        paragraph::draw(canvas, area, Role::Muted, &t!("progress-sample", count = profile.games()));
    let [left, right] = halves(paragraph::below(rest, 1));
    let table = |first| TextTable {
        headings: coaching::thinking_headings(first),
        word_columns: &[0],
        dispensable: &[],
    };
    table(t!("label-technique")).draw(canvas, left, coaching::techniques(profile));
    table(t!("label-depth")).draw(canvas, right, coaching::depths(profile));
    let below = paragraph::below(right, profile.depths.len() + 2);
    pairs::draw(canvas, Rect { width: below.width.min(26), ..below }, &coaching::waste(profile));
}

pub fn bests(canvas: &mut Canvas, area: Rect, detail: &Detail, selection: Selection) {
    if detail.bests.is_empty() {
        return canvas.line(area, 0, canvas.span(Role::Muted, t!("progress-no-wins")));
    }
    let mut rows = vec![Row::Heading(t!("progress-bests"))];
    for (index, (feat, game)) in detail.bests.iter().enumerate() {
        let (label, metric) = match *feat {
            Feat::Overall(metric) => (coaching::metric(metric), metric),
            Feat::TimeWithoutFlags => (t!("progress-no-flags-best"), Metric::Time),
            Feat::TimeForBbbv => (t!("progress-bbbv", bbbv = game.bbbv.unwrap_or(0)), Metric::Time),
        };
        if *feat == Feat::TimeForBbbv && detail.bests[index - 1].0 != Feat::TimeForBbbv {
            list::push_heading(&mut rows, t!("progress-by-bbbv"));
        }
        let measure =
            numbers::or_dash(metric.of(game).map(|value| coaching::measure(metric, value)));
        rows.push(Row::Item(Item::new(
            index,
            label,
            format!("{measure}   {}", numbers::date(game.entry.started)),
        )));
    }
    let [left, right] = halves(area);
    list::draw(canvas, Rect { width: left.width.min(WIDEST_LIST), ..left }, &rows, selection);
    let table = TextTable {
        headings: coaching::month_headings(),
        word_columns: &[0],
        dispensable: &[4, 1],
    };
    table.draw(
        canvas,
        right,
        detail.months.iter().rev().take(right.height.into()).map(coaching::month).collect(),
    );
}

pub fn records(canvas: &mut Canvas, area: Rect, detail: &Detail) {
    let [left, right] = halves(area);
    let left = Rect { width: left.width.min(WIDEST_LIST), ..left };
    pairs::draw(canvas, left, &describe::records(&detail.records));
    charts::distribution(canvas, right, &detail.records.wins);
}
