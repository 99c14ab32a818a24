//! A list to choose from, with a few words about the chosen row. In a window with room to spare it
//! fills that, and has a preview beside it.

use ratatui::layout::Rect;

use super::dialog::Dialog;
use super::footer::Message;
use super::list::{self, Row, Selection};
use super::paragraph;
use crate::settings::Action;
use crate::text::t;
use crate::ui::framework::Canvas;

const NARROWEST_PREVIEW: u16 = 26;
/// Words are hard to read in longer lines.
const WIDEST_TEXT: u16 = 64;

pub struct Picker {
    title: String,
    rows: Vec<Row>,
    width: u16,
    selection: Selection,
}

impl Picker {
    pub fn new(title: String, width: u16, rows: Vec<Row>, selection: Selection) -> Self {
        Self { title, rows, width, selection }
    }

    /// `verb` is what the open key does on the chosen row. Returns the room for a preview, if any.
    pub fn draw(mut self, canvas: &mut Canvas, about: Message, verb: String) -> Option<Rect> {
        let buttons = [
            (Action::Open, verb),
            (Action::Menu, t!("bar-back")),
            (Action::Help, t!("bar-help")),
            (Action::Quit, t!("bar-quit")),
        ];
        let (main, Some(side)) = Dialog::with_side(canvas, self.width, NARROWEST_PREVIEW) else {
            let dialog = Dialog::new(canvas.area(), self.width, self.rows.len());
            dialog.draw(canvas, &self.title, Some(about), &buttons);
            list::draw(canvas, dialog.inside, &self.rows, self.selection);
            return None;
        };
        main.draw(canvas, &self.title, None, &buttons);
        if 2 * self.rows.len() <= main.inside.height.into() {
            self.rows = double_spaced(self.rows);
        }
        list::draw(canvas, main.inside, &self.rows, self.selection);

        let side = side.draw_box(canvas, self.chosen_label());
        let about = about.lines(canvas, side.width.min(WIDEST_TEXT));
        // The words keep a few rows whatever their length, so that the preview stands still.
        let text_rows = about.len().max(3);
        paragraph::draw_lines(canvas, side, about);
        Some(paragraph::below(side, text_rows))
    }

    fn chosen_label(&self) -> &str {
        let label = self.rows.iter().find_map(|row| match row {
            Row::Item(item) if item.index == self.selection.index => Some(item.label.trim()),
            _ => None,
        });
        label.unwrap_or_default()
    }
}

fn double_spaced(rows: Vec<Row>) -> Vec<Row> {
    let mut spaced = Vec::new();
    for row in rows {
        let is_gap = matches!(row, Row::Gap);
        spaced.push(row);
        if !is_gap {
            spaced.push(Row::Gap);
        }
    }
    spaced
}
