//! All that a screen draws from, and a buffer that also notes what can be clicked where.

use std::time::Instant;

use ratatui::buffer::Buffer;
use ratatui::layout::{Alignment, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, BorderType, Borders, Widget};

use super::notice::Notice;
use crate::session::Session;
use crate::settings::{Action, Role, Settings, Theme};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Target {
    Action(Action),
    /// A row of a list to select, and what to do on it.
    Row {
        index: usize,
        then: Option<Action>,
    },
    /// A tab or a filter to put the focus on, and what to do on it.
    Control {
        index: usize,
        then: Option<Action>,
    },
    /// What stands for a key that no action has.
    Key(char),
    /// A place on a slider, which can be dragged over too.
    Slider {
        index: usize,
    },
}

pub struct Canvas<'a> {
    pub buffer: &'a mut Buffer,
    pub theme: &'a Theme,
    pub settings: &'a Settings,
    pub session: &'a Session,
    pub notice: Option<&'a Notice>,
    pub now: Instant,
    pub targets: Vec<(Rect, Target)>,
}

impl Canvas<'_> {
    pub fn area(&self) -> Rect {
        self.buffer.area
    }

    pub fn span(&self, role: Role, text: impl Into<String>) -> Span<'static> {
        Span::styled(text.into(), self.theme.style(role))
    }

    /// What to call an action's key in a sentence.
    pub fn key(&self, action: Action) -> String {
        self.settings.keys.name(action)
    }

    /// Draws the part of a widget that is on the screen.
    pub fn render(&mut self, area: Rect, widget: impl Widget) {
        let area = area.intersection(self.area());
        if !area.is_empty() {
            widget.render(area, self.buffer);
        }
    }

    /// Draws a line on the `row`th row of an area, if it has so many.
    pub fn line<'a>(&mut self, area: Rect, row: usize, line: impl Into<Line<'a>>) {
        let Some(row) = area.rows().nth(row) else { return };
        let line = line.into();
        let spare = row.width.saturating_sub(width_of(&line) as u16);
        let indent = match line.alignment {
            Some(Alignment::Center) => spare / 2,
            Some(Alignment::Right) => spare,
            Some(Alignment::Left) | None => 0,
        };
        self.write(Rect { x: row.x + indent, width: row.width - indent, ..row }, &line);
    }

    /// Draws a clickable line that begins at column `x` of a row, and returns the column after it.
    pub fn button<'a>(
        &mut self,
        row: Rect,
        x: u16,
        line: impl Into<Line<'a>>,
        target: Target,
    ) -> u16 {
        let line = line.into();
        let area = Rect { x, width: width_of(&line) as u16, ..row };
        self.targets.push((area.intersection(row), target));
        self.write(area.intersection(row), &line);
        area.right()
    }

    /// Draws as much of a line as fits. Printable ASCII is put in directly: ratatui's search for
    /// graphemes in it is a tenth of the time that the benchmark gives a key.
    fn write(&mut self, area: Rect, line: &Line) {
        let area = area.intersection(self.area());
        let mut x = area.x;
        for span in line.iter().filter(|_| !area.is_empty()) {
            let style = line.style.patch(span.style);
            if !is_plain(&span.content) {
                x = self
                    .buffer
                    .set_stringn(x, area.y, &span.content, usize::from(area.right() - x), style)
                    .0;
                continue;
            }
            for letter in span.content.chars().take(usize::from(area.right() - x)) {
                self.buffer[(x, area.y)].set_char(letter).set_style(style);
                x += 1;
            }
        }
    }

    pub fn border(&mut self, area: Rect, title: &str) {
        let mut spans = vec![self.span(Role::Border, "─")];
        spans.extend((!title.is_empty()).then(|| self.span(Role::Screen, format!(" {title} "))));
        let edge = |borders| {
            Block::new()
                .borders(borders)
                .border_type(BorderType::Rounded)
                .border_style(self.theme.style(Role::Border))
        };
        // One block would style every cell inside it too, which the benchmark shows in each key.
        let [top, bottom] = [0, area.height.saturating_sub(1)].map(|row| Rect {
            y: area.y + row,
            height: 1,
            ..area
        });
        let [left, right] =
            [0, area.width.saturating_sub(1)].map(|col| Rect { x: area.x + col, width: 1, ..area });
        let edges = [
            (left, edge(Borders::LEFT)),
            (right, edge(Borders::RIGHT)),
            (bottom, edge(Borders::ALL - Borders::TOP)),
            (top, edge(Borders::ALL - Borders::BOTTOM).title(spans)),
        ];
        for (place, edge) in edges {
            self.render(place, edge);
        }
    }
}

fn is_plain(text: &str) -> bool {
    text.bytes().all(|byte| (b' '..=b'~').contains(&byte))
}

/// The columns that a line takes.
pub fn width_of(line: &Line) -> usize {
    line.iter()
        .map(|span| if is_plain(&span.content) { span.content.len() } else { span.width() })
        .sum()
}
