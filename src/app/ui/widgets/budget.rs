//! A time budget as a picture.

use ratatui::layout::Rect;
use strum::IntoEnumIterator;

use super::bars::{self, Bar};
use crate::coach::{Part, TimeBudget};
use crate::settings::Role;
use crate::text::coaching;
use crate::ui::framework::Canvas;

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
