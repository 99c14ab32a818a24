//! Rows of text in columns, under headings.

use ratatui::layout::{Constraint, Rect};
use ratatui::text::Line;
use ratatui::widgets::{Row, Table};
use unicode_width::UnicodeWidthStr;

use crate::settings::{Action, Role};
use crate::text::describe;
use crate::ui::framework::{Canvas, Target};

const COLUMN_GAP: u16 = 2;
/// In a table that is too wide, one long name may not push out other columns.
const CROWDED_WIDTH: u16 = 36;

pub struct TextRow {
    pub texts: Vec<String>,
    /// The one column that stands out, and how.
    pub emphasis: Option<(usize, Role)>,
}

impl From<Vec<String>> for TextRow {
    fn from(texts: Vec<String>) -> Self {
        Self { texts, emphasis: None }
    }
}

pub struct TextTable<'a> {
    pub headings: Vec<String>,
    /// The columns of words. All others hold figures, and are set to the right.
    pub word_columns: &'a [usize],
    /// The columns that may go where the table is too wide, the least wanted first.
    pub dispensable: &'a [usize],
}

impl TextTable<'_> {
    pub fn draw(&self, canvas: &mut Canvas, area: Rect, rows: Vec<impl Into<TextRow>>) {
        let rows: Vec<TextRow> = rows.into_iter().map(Into::into).collect();
        self.draw_rows(canvas, area, &rows, None);
    }

    /// Draws the page that holds the chosen one of `len` rows, and returns its first row's index.
    pub fn draw_page(
        &self,
        canvas: &mut Canvas,
        area: Rect,
        len: usize,
        chosen: usize,
        row: impl Fn(usize) -> TextRow,
    ) -> usize {
        let page = usize::from(area.height.saturating_sub(1)).max(1);
        let first = chosen / page * page;
        let indices = first..len.min(first + page);
        let rows: Vec<TextRow> = indices.clone().map(row).collect();
        self.draw_rows(canvas, area, &rows, Some(chosen - first));
        for (index, place) in indices.zip(area.rows().skip(1)) {
            // The first click selects, so that the key bar can be used on the row by mouse too.
            let then = (index == chosen).then_some(Action::Open);
            canvas.targets.push((place, Target::Row { index, then }));
        }
        first
    }

    fn draw_rows(&self, canvas: &mut Canvas, area: Rect, rows: &[TextRow], chosen: Option<usize>) {
        let columns = self.columns(area, rows);
        let line = |column: usize, text: &String| {
            let line = Line::from(text.clone());
            if self.word_columns.contains(&column) { line } else { line.right_aligned() }
        };
        let headings = columns.iter().map(|&(column, _)| line(column, &self.headings[column]));
        let mut drawn = vec![Row::new(headings).style(canvas.theme.style(Role::Muted))];
        for (index, row) in rows.iter().enumerate() {
            let is_chosen = chosen == Some(index);
            let cells = columns.iter().map(|&(column, _)| match row.emphasis {
                Some((emphasised, role)) if emphasised == column && !is_chosen => {
                    line(column, &row.texts[column]).style(canvas.theme.style(role))
                }
                _ => line(column, &row.texts[column]),
            });
            let role = if is_chosen { Role::Selected } else { Role::Screen };
            drawn.push(Row::new(cells).style(canvas.theme.style(role)));
        }
        let widths = columns.iter().map(|&(_, width)| Constraint::Length(width));
        canvas.render(area, Table::new(drawn, widths).column_spacing(COLUMN_GAP));
        if columns.len() < self.headings.len() {
            let told = chosen.and_then(|index| rows.get(index..=index)).unwrap_or(rows);
            let whole = Vec::from_iter(told.iter().map(|row| self.in_words(row))).join("\n");
            // The mark stands after the headings, so that it covers none.
            let headings = Rect { width: area.width + 1, height: area.height.min(1), ..area };
            canvas.mark_cut(headings, whole);
        }
        for (row, place) in rows.iter().zip(area.rows().skip(1)) {
            let mut x = place.x;
            for &(column, width) in &columns {
                if row.texts[column].width() > width.into() {
                    let cell = Rect { x, width, ..place }.intersection(place);
                    canvas.mark_cut(cell, self.in_words(row));
                }
                x += width + COLUMN_GAP;
            }
        }
    }

    /// All of a row, each figure after its heading.
    fn in_words(&self, row: &TextRow) -> String {
        let pairs = self.headings.iter().cloned().zip(row.texts.iter().cloned());
        describe::in_a_line(&Vec::from_iter(pairs.filter(|(_, text)| !text.is_empty())))
    }

    /// The columns that fit, with their widths. Words are cut short before any figure is.
    fn columns(&self, area: Rect, rows: &[TextRow]) -> Vec<(usize, u16)> {
        let mut columns = Vec::new();
        for (column, heading) in self.headings.iter().enumerate() {
            let widest = rows.iter().map(|row| row.texts[column].width()).max().unwrap_or(0);
            columns.push((column, widest.max(heading.width()).min(area.width.into()) as u16));
        }
        let excess = |columns: &[(usize, u16)], widest: u16| {
            let total: u16 = columns.iter().map(|&(_, width)| width.min(widest) + COLUMN_GAP).sum();
            total.saturating_sub(area.width + COLUMN_GAP)
        };
        // Each column is tried by itself, so that a wide one does not take the narrow ones with it.
        let all = columns.clone();
        columns.retain(|(column, _)| !self.dispensable.contains(column));
        for &column in self.dispensable.iter().rev() {
            columns.push(all[column]);
            if excess(&columns, CROWDED_WIDTH) > 0 {
                columns.pop();
            }
        }
        columns.sort_unstable();
        for _ in 0..excess(&columns, u16::MAX) {
            let words = columns.iter_mut().filter(|(column, _)| self.word_columns.contains(column));
            if let Some((_, width)) = words.max_by_key(|(_, width)| *width) {
                *width = width.saturating_sub(1);
            }
        }
        columns
    }
}
