//! Lines of help as they are put together: headings, paragraphs, and names with their meanings.

use ratatui::text::{Line, Span};
use unicode_width::UnicodeWidthStr;

use crate::settings::{Role, Theme};
use crate::ui::widgets::wrap;

pub struct Sheet<'a> {
    theme: &'a Theme,
    pub width: u16,
    pub lines: Vec<Line<'static>>,
}

/// At least one space follows the text.
fn padded(text: &str, width: usize) -> String {
    format!("{text}{}", " ".repeat(width.saturating_sub(text.width()).max(1)))
}

impl<'a> Sheet<'a> {
    pub fn new(theme: &'a Theme, width: u16) -> Self {
        Self { theme, width, lines: Vec::new() }
    }

    /// Sets what follows off from what is there, if anything is.
    pub fn gap(&mut self) {
        if self.lines.last().is_some_and(|line| line.width() > 0) {
            self.lines.push(Line::default());
        }
    }

    pub fn heading(&mut self, heading: String) {
        self.gap();
        self.lines.push(Line::styled(heading, self.theme.style(Role::Good)));
    }

    pub fn paragraph(&mut self, text: &str) {
        self.lines.extend(wrap(text, self.width).into_iter().map(Line::from));
    }

    /// Keys or terms in a column, each with its meaning beside it.
    pub fn table(&mut self, rows: &[(String, String)]) {
        let widest = rows.iter().map(|(name, _)| name.width()).max().unwrap_or(0);
        let indent = (widest + 2).min(usize::from(self.width) / 3);
        for (name, meaning) in rows {
            self.entry(name, indent, meaning);
        }
    }

    /// A name that is too long for its column has a line of its own.
    fn entry(&mut self, name: &str, indent: usize, meaning: &str) {
        let accent = self.theme.style(Role::Accent);
        let mut lead = padded(name, indent);
        if lead.width() > indent {
            self.lines.push(Line::styled(name.to_owned(), accent));
            lead = padded("", indent);
        }
        for part in wrap(meaning, self.width.saturating_sub(indent as u16)) {
            let lead = std::mem::replace(&mut lead, padded("", indent));
            self.lines.push(Span::styled(lead, accent) + Span::from(part));
        }
    }

    /// A table whose rows stand side by side, as many as fit. Each takes `row_width` columns.
    pub fn columns(&mut self, rows: &[(String, String)], name_width: usize, row_width: usize) {
        let count = usize::from(self.width) / row_width;
        if count < 2 {
            return self.table(rows);
        }
        for rows in rows.chunks(count) {
            let mut line = Line::default();
            for (name, meaning) in rows {
                line += Span::styled(padded(name, name_width), self.theme.style(Role::Accent));
                line += Span::from(padded(meaning, row_width - name_width));
            }
            self.lines.push(line);
        }
    }
}
