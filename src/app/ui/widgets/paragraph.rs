//! Text that wraps.

use ratatui::layout::Rect;
use ratatui::text::Line;

use super::footer::wrap;
use crate::settings::Role;
use crate::ui::framework::Canvas;

/// Returns the rows that are left.
pub fn draw(canvas: &mut Canvas, area: Rect, role: Role, text: &str) -> Rect {
    let lines = wrap(text, area.width).into_iter().map(|line| canvas.span(role, line).into());
    let lines: Vec<Line> = lines.collect();
    let rest = below(area, lines.len());
    canvas.lines(area, lines, || text.to_owned());
    rest
}

/// A heading under a blank row. Returns the rows that are left.
pub fn next_heading(canvas: &mut Canvas, area: Rect, text: &str) -> Rect {
    draw(canvas, below(area, 1), Role::Good, text)
}

pub fn draw_lines(canvas: &mut Canvas, area: Rect, lines: Vec<Line>) -> Rect {
    let rest = below(area, lines.len());
    let whole: Vec<String> = lines.iter().map(Line::to_string).collect();
    canvas.lines(area, lines, || whole.join(" "));
    rest
}

/// An area without its first rows.
pub fn below(area: Rect, rows: usize) -> Rect {
    let rows = rows.min(area.height.into()) as u16;
    Rect { y: area.y + rows, height: area.height - rows, ..area }
}
