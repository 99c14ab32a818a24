//! A list to choose from, with a few words about the chosen row. In a window with room to spare it
//! fills that, and has a preview beside it.

use ratatui::layout::{Constraint, Layout, Rect};

use super::dialog::Dialog;
use super::footer::Message;
use super::list::{self, Row, Selection};
use super::paragraph;
use crate::settings::Action;
use crate::text::t;
use crate::ui::framework::Canvas;

const COLUMN_GAP: u16 = 4;
const NARROWEST_PREVIEW: u16 = 26;
/// Words are hard to read in longer lines.
const WIDEST_TEXT: u16 = 64;

pub struct Picker {
    title: String,
    /// The rows of each column.
    pub columns: Vec<Vec<Row>>,
    column_width: u16,
    selection: Selection,
}

impl Picker {
    pub fn new(title: String, column_width: u16, rows: Vec<Row>, selection: Selection) -> Self {
        Self { title, columns: vec![rows], column_width, selection }
    }

    /// `verb` is what the open key does on the chosen row. Returns the room for a preview, if any.
    pub fn draw(mut self, canvas: &mut Canvas, about: Message, verb: String) -> Option<Rect> {
        let buttons = [
            (Action::Open, verb),
            (Action::Menu, t!("bar-back")),
            (Action::Help, t!("bar-help")),
            (Action::Quit, t!("bar-quit")),
        ];
        let width = self.columns.len() as u16 * (self.column_width + COLUMN_GAP) - COLUMN_GAP;
        let (lists, Some(side)) = Dialog::with_side(canvas, width, NARROWEST_PREVIEW) else {
            let rows = self.columns.iter().map(Vec::len).max().unwrap_or(0);
            let dialog = Dialog::new(canvas.area(), width, rows);
            dialog.draw(canvas, &self.title, Some(about), &buttons);
            self.draw_columns(canvas, dialog.inside);
            return None;
        };
        lists.draw(canvas, &self.title, None, &buttons);
        if self.columns.iter().all(|rows| 2 * rows.len() <= lists.inside.height.into()) {
            self.columns = self.columns.into_iter().map(double_spaced).collect();
        }
        self.draw_columns(canvas, lists.inside);

        let side = side.draw_box(canvas, self.chosen_label());
        let about = about.lines(canvas, side.width.min(WIDEST_TEXT));
        // The words keep a few rows whatever their length, so that the preview stands still.
        let text_rows = about.len().max(3);
        paragraph::draw_lines(canvas, side, about);
        Some(paragraph::below(side, text_rows))
    }

    fn chosen_label(&self) -> &str {
        let label = self.columns.iter().flatten().find_map(|row| match row {
            Row::Item(item) if item.index == self.selection.index => Some(item.label.trim()),
            _ => None,
        });
        label.unwrap_or_default()
    }

    fn draw_columns(&self, canvas: &mut Canvas, area: Rect) {
        let layout =
            Layout::horizontal(vec![Constraint::Fill(1); self.columns.len()]).spacing(COLUMN_GAP);
        for (area, rows) in area.layout_vec(&layout).into_iter().zip(&self.columns) {
            list::draw(canvas, area, rows, self.selection);
        }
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
