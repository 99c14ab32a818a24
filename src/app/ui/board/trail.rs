//! The pointer's path, drawn over a board.

use minesweeper::Cell;
use minesweeper::formats::PathPoint;
use ratatui::buffer::Buffer;
use ratatui::symbols::Marker;
use ratatui::widgets::Widget;
use ratatui::widgets::canvas::{self, Context as Drawing};

use super::geometry::Geometry;
use crate::settings::{Charset, Role};
use crate::ui::framework::Canvas;

/// The trail takes only the characters that are blank, so it hides no number.
pub(super) fn draw(canvas: &mut Canvas, geometry: &Geometry, view: Cell, points: &[PathPoint]) {
    let color = canvas.theme.style(Role::Accent).fg.unwrap_or_default();
    let is_braille = canvas.theme.charset == Charset::Unicode;
    let paint = |drawing: &mut Drawing| {
        for pair in points.windows(2) {
            let [(x1, y1), (x2, y2)] =
                [pair[0], pair[1]].map(|point| geometry.place_of(view, point));
            drawing.draw(&canvas::Line::new(x1, -y1, x2, -y2, color));
        }
    };
    let mut trail = Buffer::empty(geometry.board);
    canvas::Canvas::default()
        .marker(if is_braille { Marker::Braille } else { Marker::Custom(':') })
        .x_bounds([0.0, geometry.board.width.into()])
        .y_bounds([-f64::from(geometry.board.height), 0.0])
        .paint(paint)
        .render(geometry.board, &mut trail);
    for place in geometry.board.positions() {
        let mark = trail[place].symbol();
        if let Some(cell) =
            canvas.buffer.cell_mut(place).filter(|cell| cell.symbol() == " " && mark != " ")
        {
            cell.set_symbol(mark).set_fg(color);
        }
    }
}
