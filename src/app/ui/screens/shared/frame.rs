//! The words around a board that is no game: a puzzle, a lesson's board, or a sketch.

use ratatui::text::Line;

use crate::settings::Role;
use crate::ui::board::{BoardPane, Faces};
use crate::ui::framework::{Button, Canvas};
use crate::ui::widgets::footer::Message;

#[derive(Default)]
pub struct Frame {
    pub heading: String,
    /// It stands opposite the heading.
    pub status: String,
    pub messages: Vec<Message>,
    pub buttons: Vec<Button>,
}

impl Frame {
    pub fn draw(&self, canvas: &mut Canvas, board: &BoardPane, faces: &impl Faces) {
        board.draw_frame(canvas, "");
        board.draw_cells(canvas, faces);
        let header = board.geometry().header;
        let heading = canvas.span(Role::Good, &self.heading);
        // The status has a space of its own, so that a long heading cannot touch it.
        let status = Line::from(canvas.span(Role::Accent, format!(" {}", self.status)));
        canvas.line(header, 0, heading);
        canvas.line(header, 0, status.right_aligned());
        board.draw_footer(canvas, &self.messages, &self.buttons);
    }
}
