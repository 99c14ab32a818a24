//! A list to choose from, with a few words about the chosen row. In a window with room to spare it
//! fills that, and has a preview beside it.

use ratatui::layout::{Constraint, Layout, Rect};

use super::dialog::Dialog;
use super::footer::{Message, wrap};
use super::list::{self, Row, Selection};
use super::paragraph;
use crate::settings::Role;
use crate::ui::framework::{Button, Canvas};

const COLUMN_GAP: u16 = 4;
const NARROWEST_PREVIEW: u16 = 26;
const LOWEST_PREVIEW: u16 = 18;
/// Words are hard to read in longer lines.
const WIDEST_TEXT: u16 = 64;

pub struct Picker<'a> {
    pub title: String,
    /// The rows of each column.
    pub columns: Vec<Vec<Row>>,
    pub column_width: u16,
    pub selection: Selection,
    pub about: Option<String>,
    pub buttons: &'a [Button],
}

impl Picker<'_> {
    /// Returns the room for the preview, if there is any.
    pub fn draw(self, canvas: &mut Canvas) -> Option<Rect> {
        let width = self.columns.len() as u16 * (self.column_width + COLUMN_GAP) - COLUMN_GAP;
        let whole = Dialog::full(canvas);
        let has_preview = whole.inside.width >= width + COLUMN_GAP + NARROWEST_PREVIEW
            && whole.inside.height >= LOWEST_PREVIEW;
        if !has_preview {
            let rows = self.columns.iter().map(Vec::len).max().unwrap_or(0);
            let dialog = Dialog::new(canvas.area(), width, rows);
            dialog.draw(canvas, &self.title, self.about.clone().map(Message::muted), self.buttons);
            self.draw_columns(canvas, dialog.inside);
            return None;
        }
        whole.draw(canvas, &self.title, None, self.buttons);
        let parts = Layout::horizontal([Constraint::Length(width), Constraint::Fill(1)])
            .spacing(COLUMN_GAP);
        let [lists, side] = whole.inside.layout(&parts);
        for row in 0..lists.height {
            let place = Rect::new(lists.right() + 1, lists.y + row, 1, 1);
            canvas.render(place, canvas.span(Role::Border, "│"));
        }
        self.draw_columns(canvas, lists);
        let text_area = side.centered_horizontally(Constraint::Length(WIDEST_TEXT));
        let about = self.about.unwrap_or_default();
        // The words keep a few rows whatever their length, so that the preview stands still.
        let text_rows = (wrap(&about, text_area.width).len() as u16).max(4).min(side.height);
        let text_area = paragraph::below(text_area, (side.height - text_rows).into());
        paragraph::draw(canvas, text_area, Role::Screen, &about);
        Some(Rect { height: (side.height - text_rows).saturating_sub(1), ..side })
    }

    fn draw_columns(&self, canvas: &mut Canvas, area: Rect) {
        let layout =
            Layout::horizontal(vec![Constraint::Fill(1); self.columns.len()]).spacing(COLUMN_GAP);
        for (area, rows) in area.layout_vec(&layout).into_iter().zip(&self.columns) {
            list::draw(canvas, area, rows, self.selection);
        }
    }
}
