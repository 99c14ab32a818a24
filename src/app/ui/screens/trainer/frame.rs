//! What the trainer's screens have in common.

use ratatui::layout::{Constraint, Rect};

use crate::settings::Role;
use crate::text::t;
use crate::ui::board::BoardPane;
use crate::ui::framework::{Button, Canvas};
use crate::ui::widgets::{Dialog, Row, Selection, list, paragraph, wrap};

const NOTE_WIDTH: u16 = 56;
const INTRODUCTION_HEIGHT: u16 = 26;
/// An outline stands beside a middle of at least this width, which holds the text under a board.
const MIDDLE_WIDTH: u16 = 100;
const OUTLINE_WIDTH: u16 = 30;

/// A few sentences in a box, where there is no board to show.
pub fn draw_note(canvas: &mut Canvas, title: &str, text: &str, buttons: &[Button]) {
    let width = NOTE_WIDTH.min(canvas.area().width.saturating_sub(4));
    let dialog = Dialog::new(canvas.area(), width, wrap(text, width).len());
    dialog.draw(canvas, title, None, buttons);
    paragraph::draw(canvas, dialog.inside, Role::Screen, text);
}

/// A few sentences about what is to come. Returns the room for a picture of that.
pub fn draw_introduction(canvas: &mut Canvas, title: &str, text: &str, buttons: &[Button]) -> Rect {
    let dialog = Dialog::full(canvas);
    dialog.draw(canvas, title, None, buttons);
    let middle = dialog.inside.centered_vertically(Constraint::Length(INTRODUCTION_HEIGHT));
    let column = middle.centered_horizontally(Constraint::Length(NOTE_WIDTH));
    let rest = paragraph::draw(canvas, column, Role::Screen, text);
    paragraph::below(middle, usize::from(rest.y - middle.y) + 1)
}

/// A list that shows where the player stands, in the left margin of a window that has one.
pub fn draw_outline(
    canvas: &mut Canvas,
    title: &str,
    rows: &[Row],
    selection: Selection,
    board_width: u16,
) {
    let screen = canvas.area();
    let margin = Rect {
        width: screen.width.saturating_sub(MIDDLE_WIDTH.max(board_width + 4)) / 2,
        ..screen
    };
    if margin.width < OUTLINE_WIDTH || usize::from(margin.height) < rows.len() + 4 {
        return;
    }
    let inside = Dialog::tall(margin, OUTLINE_WIDTH - 4, rows.len()).draw_box(canvas, title);
    canvas.without_targets(|canvas| list::draw(canvas, inside, rows, selection));
}

/// The label of the switch that makes a tap mark a mine, where there is no second button.
pub fn flag_mode_label(board: &BoardPane) -> String {
    if board.is_in_flag_mode() { t!("bar-flag-mode-on") } else { t!("bar-flag-mode") }
}
