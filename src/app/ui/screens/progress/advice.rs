//! The first view of progress: the player's form, their focus, and what to practise.

use std::ops::Range;

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::detail::Coaching;
use crate::coach::{Career, Form, Weakness};
use crate::settings::{Action, Role};
use crate::text::{coaching, focus, t};
use crate::ui::framework::{Canvas, Target};
use crate::ui::widgets::{bars, list, pairs, paragraph, wrap};

const INDENT: u16 = 4;
const WIDEST_SENTENCE: u16 = 96;
/// The room for a finding's course over time, which a narrower view leaves out.
const COURSE_WIDTH: u16 = 8;
const NARROWEST_WITH_COURSES: u16 = 60;

struct AdviceRow {
    mark: String,
    role: Role,
    lines: Vec<String>,
    /// The weakness whose course stands beside the row.
    weakness: Option<Weakness>,
}

/// It returns the rows that are left. The career may still be being read.
pub fn draw(
    canvas: &mut Canvas,
    area: Rect,
    form: &Form,
    found: &Coaching,
    career: Option<&Career>,
    chosen: usize,
) -> Rect {
    let mut rest = area;
    if area.height > 12 {
        let pairs = coaching::form_headings().into_iter().zip(coaching::form(form)).skip(1);
        let pairs = Vec::from_iter(pairs.filter(|(_, figure)| figure != "-"));
        rest = paragraph::below(pairs::draw_headlines(canvas, rest, &pairs), 1);
    }
    let has_courses = area.width >= NARROWEST_WITH_COURSES;
    let course_width = if has_courses { COURSE_WIDTH } else { 0 };
    let width = rest.width.saturating_sub(INDENT + course_width).min(WIDEST_SENTENCE);
    let rows = rows(canvas, found, width);
    let course = |row: &AdviceRow| {
        let course = career.filter(|_| has_courses)?.course(row.weakness?);
        let rates = Vec::from_iter(course.into_iter().map(|(_, rate)| rate));
        (rates.len() > 1).then(|| Line::from(bars::sparkline(&rates)).right_aligned())
    };
    let whole_row =
        |rest: Rect| Rect { width: rest.width.min(INDENT + width + course_width), ..rest };
    if rows.iter().any(|row| course(row).is_some()) {
        let label = Line::from(canvas.span(Role::Muted, t!("label-over-time"))).right_aligned();
        canvas.line(whole_row(rest), 0, label);
    }
    rest = paragraph::draw(canvas, rest, Role::Good, &coaching::advice_heading(&found.advice));

    let lines_of =
        |range: Range<usize>| rows[range].iter().map(|row| row.lines.len()).sum::<usize>();
    let chosen = chosen.min(rows.len().saturating_sub(1));
    let fits = |first: &usize| lines_of(*first..chosen + 1) <= rest.height.into();
    let first = (0..chosen).find(fits).unwrap_or(chosen);
    list::draw_page_bar(canvas, rest, lines_of(0..first), lines_of(0..rows.len()));
    for (index, row) in rows.iter().enumerate().skip(first) {
        if index > chosen && row.lines.len() > rest.height.into() {
            return Rect::ZERO;
        }
        if let Some(course) = course(row) {
            canvas.line(whole_row(rest), 0, course.style(canvas.theme.style(Role::Muted)));
        }
        let role = if index == chosen { Role::Selected } else { Role::Accent };
        canvas.line(rest, 0, canvas.span(role, &row.mark));
        let text_area = Rect { x: rest.x + INDENT, width, ..rest };
        paragraph::draw(canvas, text_area, row.role, &row.lines.join("\n"));
        let drawn = Rect { height: rest.height.min(row.lines.len() as u16), ..rest };
        canvas.targets.push((drawn, Target::Row { index, then: Some(Action::Open) }));
        rest = paragraph::below(rest, row.lines.len());
    }
    if found.advice.findings.is_empty() {
        rest = paragraph::draw(canvas, rest, Role::Screen, &coaching::no_findings(&found.advice));
    }
    rest
}

/// In the order of [`Coaching::rows`].
fn rows(canvas: &Canvas, found: &Coaching, width: u16) -> Vec<AdviceRow> {
    let mut rows = Vec::new();
    if let Some(report) = found.focus.as_ref() {
        let lines = wrap(&focus::report(report, canvas.player.zone()), width);
        rows.push(AdviceRow { mark: "[★]".into(), role: Role::Accent, lines, weakness: None });
    }
    for (number, finding) in (1..).zip(&found.advice.findings) {
        rows.push(AdviceRow {
            mark: format!("[{number}]"),
            role: Role::Screen,
            lines: wrap(&coaching::finding(finding), width),
            weakness: Some(finding.weakness),
        });
    }
    rows
}
