//! Figures with their labels.

use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::Line;
use unicode_width::UnicodeWidthStr;

use super::paragraph::{self, below};
use crate::settings::Role;
use crate::text::describe::{self, Pair};
use crate::ui::framework::Canvas;

const HEADLINE_GAP: u16 = 4;

/// Labels on the left, and their figures on the right. A pair takes a row, or two where the label and the figure would touch. A `Table` cannot do
/// that, since its columns have one width for all rows. It returns the rows that are left.
pub fn draw(canvas: &mut Canvas, area: Rect, pairs: &[Pair]) -> Rect {
    let mut row = 0;
    for (index, (label, figure)) in pairs.iter().enumerate() {
        let label = Line::from(canvas.span(Role::Muted, label));
        let figure = Line::from(canvas.span(Role::Screen, figure)).right_aligned();
        let is_crowded = figure.width() > 0 && label.width() + figure.width() >= area.width.into();
        let figure_row = row + usize::from(is_crowded);
        // Unless this is the last pair, a row is kept for the mark. Beside a figure it would seem
        // to have cut that.
        let kept_rows = usize::from(index + 1 < pairs.len());
        if figure_row + kept_rows >= area.height.into() {
            let rest = pairs[index..].iter().map(|(label, figure)| format!("{label}  {figure}"));
            canvas.mark_cut(Rect { width: 1, ..area }, rest.collect::<Vec<_>>().join("\n"));
            return below(area, area.height.into());
        }
        canvas.line(area, row, label);
        canvas.line(area, figure_row, figure);
        row = figure_row + 1;
    }
    below(area, row)
}

/// Figures side by side, each under its label. It returns the rows that are left.
pub fn draw_headlines(canvas: &mut Canvas, area: Rect, pairs: &[Pair]) -> Rect {
    let width_of = |(label, figure): &Pair| label.width().max(figure.width()) as u16 + HEADLINE_GAP;
    if pairs.iter().map(width_of).sum::<u16>() > area.width + HEADLINE_GAP {
        return paragraph::draw(canvas, area, Role::Screen, &describe::in_a_line(pairs));
    }
    let mut column = area;
    for pair in pairs {
        canvas.line(column, 0, canvas.span(Role::Muted, &pair.0));
        canvas.line(column, 1, canvas.span(Role::Accent, &pair.1).bold());
        column.x += width_of(pair);
        column.width = column.width.saturating_sub(width_of(pair));
    }
    below(area, 2)
}
