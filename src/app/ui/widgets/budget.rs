//! A time budget as a picture.

use ratatui::layout::Rect;
use strum::{EnumCount, IntoEnumIterator};
use unicode_width::UnicodeWidthStr;

use super::bars::{self, Bar};
use super::paragraph;
use super::table::{TextRow, TextTable};
use crate::coach::{Part, TimeBudget};
use crate::settings::Role;
use crate::text::{coaching, sitting};
use crate::ui::framework::Canvas;

/// The rows of a table of budgets: its headings, the parts and their total.
pub const TABLE_ROWS: u16 = Part::COUNT as u16 + 2;

/// The parts take the colours of the numbers, which every theme keeps apart.
fn role_of(part: Part) -> Role {
    match part {
        Part::Clicking => Role::One,
        Part::Travel => Role::Five,
        Part::Flags => Role::Two,
        Part::Wasted => Role::Three,
        Part::Patterns => Role::Four,
        Part::Pauses => Role::Six,
        Part::Other => Role::Eight,
    }
}

/// A bar for each part, and their sum. It returns the rows that are left.
pub fn draw(canvas: &mut Canvas, area: Rect, budget: &TimeBudget) -> Rect {
    let parts = Part::iter().map(|part| (budget[part], role_of(part)));
    let lengths = parts.chain([(0.0, Role::Screen)]);
    let mut bars = Vec::new();
    for ([label, figure, note], (length, role)) in coaching::budget(budget).into_iter().zip(lengths)
    {
        bars.push(Bar { label, figure, length, role, note });
    }
    bars::draw(canvas, area, &bars)
}

/// All the parts in one bar, in which `whole_ms` fills the row.
pub fn draw_stacked(canvas: &mut Canvas, row: Rect, budget: &TimeBudget, whole_ms: f64) {
    let parts: Vec<_> = Part::iter().map(|part| (budget[part], role_of(part))).collect();
    bars::draw_stacked(canvas, row, &parts, whole_ms);
}

/// Some named budgets as the columns of a table, and under that as stacked bars on one scale. The
/// first column gives way where the table is too wide.
pub fn draw_side_by_side(
    canvas: &mut Canvas,
    area: Rect,
    budgets: &[(String, Option<&TimeBudget>)],
) {
    let mut texts = sitting::budgets(budgets).into_iter();
    let headings = texts.next().unwrap_or_default();
    let roles = Part::iter().map(role_of).chain([Role::Screen]);
    let rows = texts.zip(roles).map(|(texts, role)| TextRow { texts, emphasis: Some((0, role)) });
    TextTable { headings, word_columns: &[0], dispensable: &[1] }.draw(
        canvas,
        area,
        rows.collect(),
    );

    let known =
        Vec::from_iter(budgets.iter().filter_map(|(name, budget)| Some((name, (*budget)?))));
    let longest_ms = known.iter().map(|(_, budget)| budget.total_ms()).fold(1.0, f64::max);
    let indent =
        known.iter().map(|(name, _)| name.width() as u16 + 2).max().unwrap_or(0).min(area.width);
    let below = paragraph::below(area, usize::from(TABLE_ROWS) + 1);
    for ((name, budget), row) in known.into_iter().zip(below.rows()) {
        canvas.line(row, 0, canvas.span(Role::Muted, name));
        draw_stacked(
            canvas,
            Rect { x: row.x + indent, width: row.width - indent, ..row },
            budget,
            longest_ms,
        );
    }
}
