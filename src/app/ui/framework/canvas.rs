//! All that a screen draws from, and a buffer that also notes what can be clicked where.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::{Block, BorderType, Widget};

use super::notice::Notice;
use crate::session::{Now, Session};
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
    pub now: Now,
    pub is_in_room: bool,
    pub targets: Vec<(Rect, Target)>,
}

impl Canvas<'_> {
    pub fn area(&self) -> Rect {
        self.buffer.area
    }

    /// A canvas like this one on another buffer, on which nothing can be clicked.
    pub fn aside<'a>(&'a self, buffer: &'a mut Buffer) -> Canvas<'a> {
        let Self { theme, settings, session, notice, now, is_in_room, .. } = *self;
        Canvas { buffer, theme, settings, session, notice, now, is_in_room, targets: Vec::new() }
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

    /// Draws a line on the `row`th row of an area, if it has so many. A line that is too long loses
    /// its end, however it is aligned.
    pub fn line<'a>(&mut self, area: Rect, row: usize, line: impl Into<Line<'a>>) {
        let Some(row) = area.rows().nth(row) else { return };
        let line = line.into();
        let fits = line.width() <= row.width.into();
        self.render(row, if fits { line } else { line.left_aligned() });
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
        let area = Rect { x, width: line.width() as u16, ..row };
        self.targets.push((area.intersection(row), target));
        self.render(area.intersection(row), line);
        area.right()
    }

    pub fn border(&mut self, area: Rect, title: &str) {
        let mut spans = vec![self.span(Role::Border, "─")];
        spans.extend((!title.is_empty()).then(|| self.span(Role::Screen, format!(" {title} "))));
        let block = Block::bordered()
            .border_type(BorderType::Rounded)
            .border_style(self.theme.style(Role::Border))
            .title(spans);
        self.render(area, block);
    }
}
