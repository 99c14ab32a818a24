//! What the trainer's screens have in common.

use crossterm::event::{MouseButton, MouseEvent, MouseEventKind};

use crate::settings::{Action, Role, Settings};
use crate::text::t;
use crate::ui::board::BoardPane;
use crate::ui::framework::{Button, Canvas, Input};
use crate::ui::widgets::dialog::Dialog;
use crate::ui::widgets::footer::wrap;
use crate::ui::widgets::paragraph;

const NOTE_WIDTH: u16 = 56;

/// A few sentences in a box, where there is no board to show.
pub fn draw_note(canvas: &mut Canvas, title: &str, text: &str, buttons: &[Button]) {
    let width = NOTE_WIDTH.min(canvas.area().width.saturating_sub(4));
    let dialog = Dialog::new(canvas.area(), width, wrap(text, width).len());
    dialog.draw(canvas, title, None, buttons);
    paragraph::draw(canvas, dialog.inside, Role::Screen, text);
}

/// Puts the cursor under the pointer, and tells whether it moved.
pub fn follow_pointer(board: &mut BoardPane, report: MouseEvent, settings: &Settings) -> Input {
    let is_followed = report.kind == MouseEventKind::Moved && settings.follow_pointer;
    let Some(cell) = board.cell_at(report).filter(|&cell| is_followed && cell != board.cursor())
    else {
        return Input::Unused;
    };
    board.move_cursor(cell);
    Input::Used
}

/// For a press on a cell, puts the cursor there and gives the action of the button.
pub fn press(board: &mut BoardPane, report: MouseEvent) -> Option<Action> {
    let MouseEventKind::Down(button) = report.kind else { return None };
    board.move_cursor(board.cell_at(report)?);
    // Some terminals keep the right button for themselves, but pass on a click with Ctrl or Alt.
    let flags =
        button == MouseButton::Right || !report.modifiers.is_empty() || board.pointer.flags_on_left;
    Some(if flags { Action::Flag } else { Action::Open })
}

/// The label of the switch that makes a tap mark a mine, where there is no second button.
pub fn flag_mode_label(board: &BoardPane) -> String {
    if board.pointer.flags_on_left { t!("bar-tap-mine") } else { t!("bar-tap-safe") }
}
