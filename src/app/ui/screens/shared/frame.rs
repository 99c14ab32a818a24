//! The words around a board that is no game: a puzzle, a lesson's board, or a sketch.

use ratatui::layout::{Constraint, Margin, Rect};
use ratatui::text::Line;
use unicode_width::UnicodeWidthStr;

use crate::settings::Role;
use crate::ui::board::{BoardPane, Faces, Geometry, Overlay};
use crate::ui::framework::{Button, Canvas};
use crate::ui::widgets::Message;

const HEADER_GAP: u16 = 2;

#[derive(Default)]
pub struct Frame {
    pub heading: String,
    /// The status stands opposite the heading.
    pub status: String,
    pub messages: Vec<Message>,
    pub buttons: Vec<Button>,
}

impl Frame {
    pub fn draw(
        &self,
        canvas: &mut Canvas,
        board: &BoardPane,
        faces: &impl Faces,
        overlay: &Overlay,
    ) {
        board.draw_frame(canvas, "");
        board.draw_cells(canvas, faces, overlay);
        self.draw_header(canvas, board.geometry());
        board.draw_footer(canvas, &self.messages, &self.buttons);
    }

    /// The header is as wide as the board, or as its words if they need more.
    fn draw_header(&self, canvas: &mut Canvas, geometry: &Geometry) {
        let status_width = self.status.width() as u16;
        let words_width = self.heading.width() as u16 + HEADER_GAP + status_width;
        let row = Rect { y: geometry.header.y, height: geometry.header.height, ..canvas.area() };
        let width = Constraint::Length(words_width.max(geometry.board.width));
        let header = row.inner(Margin::new(1, 0)).centered_horizontally(width);
        let heading_width = header.width.saturating_sub(status_width + HEADER_GAP);
        let heading = canvas.span(Role::Good, &self.heading);
        canvas.line(Rect { width: heading_width, ..header }, 0, heading);
        canvas.line(header, 0, Line::from(canvas.span(Role::Accent, &self.status)).right_aligned());
    }
}
