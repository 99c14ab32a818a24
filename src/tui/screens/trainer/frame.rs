//! What the trainer's screens have in common.

use crossterm::event::{MouseButton, MouseEvent, MouseEventKind};
use minesweeper::Cell;
use ratatui::text::Line;

use crate::settings::{Action, Role, Settings};
use crate::text::t;
use crate::tui::board::{BoardPane, Faces};
use crate::tui::canvas::Canvas;
use crate::tui::screen::Input;
use crate::tui::widgets::dialog::Dialog;
use crate::tui::widgets::footer::{Button, Message, wrap};
use crate::tui::widgets::paragraph;

const NOTE_WIDTH: u16 = 56;

/// The words around a board.
#[derive(Default)]
pub struct Frame {
    pub heading: String,
    /// It stands opposite the heading.
    pub status: String,
    pub messages: Vec<Message>,
    pub buttons: Vec<Button>,
}

fn with_ways_out(buttons: &[Button]) -> Vec<Button> {
    [buttons, &[(Action::Menu, t!("bar-back")), (Action::Quit, t!("bar-quit"))]].concat()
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
        board.draw_footer(canvas, &self.messages, &with_ways_out(&self.buttons));
    }
}

/// A few sentences in a box, where there is no board to show.
pub fn draw_note(canvas: &mut Canvas, title: &str, text: &str, buttons: &[Button]) {
    let width = NOTE_WIDTH.min(canvas.area().width.saturating_sub(4));
    let dialog = Dialog::new(canvas.area(), width, wrap(text, width).len());
    dialog.draw(canvas, title, None, &with_ways_out(buttons));
    paragraph::draw(canvas, dialog.inside, Role::Screen, text);
}

/// Puts the cursor under the pointer. A press on a cell comes back as the action of its button.
pub fn follow_mouse(
    board: &mut BoardPane,
    report: MouseEvent,
    settings: &Settings,
) -> Result<Action, Input> {
    let cell: Cell = board.cell_at(report).ok_or(Input::Unused)?;
    let action = match report.kind {
        // Some terminals keep the right button for themselves, but pass on a click with Ctrl or Alt.
        MouseEventKind::Down(_) if !report.modifiers.is_empty() => Action::Flag,
        MouseEventKind::Down(MouseButton::Left | MouseButton::Middle) => Action::Open,
        MouseEventKind::Down(MouseButton::Right) => Action::Flag,
        MouseEventKind::Moved if settings.follow_pointer && cell != board.cursor() => {
            board.move_cursor(cell);
            return Err(Input::Used);
        }
        _ => return Err(Input::Unused),
    };
    board.move_cursor(cell);
    Ok(action)
}
