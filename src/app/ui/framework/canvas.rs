//! All that a screen draws from, and a buffer that also notes what can be clicked where.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;
use unicode_width::UnicodeWidthStr;

use super::grants::PlayerView;
use super::notice::Notice;
use crate::session::Now;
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
    /// One of several panes to put the focus on, after which the click is for what it holds.
    Pane {
        index: usize,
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
    pub player: PlayerView<'a>,
    pub notice: Option<&'a Notice>,
    pub now: Now,
    pub targets: Vec<(Rect, Target)>,
    /// The whole of each text that did not fit, which [`Action::More`] shows.
    pub cut_texts: Vec<String>,
    /// Whether the key bar is to offer the rest of a text that was cut.
    pub offers_more: bool,
}

impl Canvas<'_> {
    pub fn area(&self) -> Rect {
        self.buffer.area
    }

    /// A canvas like this one on another buffer, on which nothing can be clicked.
    pub fn aside<'a>(&'a self, buffer: &'a mut Buffer) -> Canvas<'a> {
        let Self { theme, settings, player, notice, now, .. } = *self;
        Canvas {
            buffer,
            theme,
            settings,
            player,
            notice,
            now,
            targets: Vec::new(),
            cut_texts: Vec::new(),
            offers_more: false,
        }
    }

    /// Draws something of which no part can be clicked.
    pub fn without_targets(&mut self, draw: impl FnOnce(&mut Self)) {
        let kept = self.targets.len();
        draw(self);
        self.targets.truncate(kept);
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
        let text = (line.width() > row.width.into()).then(|| line.to_string());
        match text.filter(|text| text.trim_end().width() > row.width.into()) {
            Some(text) => {
                self.render(row, line.left_aligned());
                self.mark_cut(row, text);
            }
            None => self.render(row, line),
        }
    }

    /// Draws lines from the top of an area. `whole` gives their text, in case they do not all fit.
    pub fn lines(&mut self, area: Rect, lines: Vec<Line>, whole: impl FnOnce() -> String) {
        let is_cut = lines.len() > area.height.into();
        for (row, line) in lines.into_iter().enumerate() {
            self.line(area, row, line);
        }
        if is_cut {
            self.mark_cut(area, whole());
        }
    }

    /// Ends an area with the mark that some text is missing, and keeps the whole of that.
    pub fn mark_cut(&mut self, area: Rect, whole: String) {
        self.cut_texts.push(whole);
        let area = area.intersection(self.area());
        if area.is_empty() {
            return;
        }
        let mut place = Rect::new(area.right() - 1, area.bottom() - 1, 1, 1);
        // A wide character before it would hide it.
        if place.x > area.x && self.buffer[(place.x - 1, place.y)].symbol().width() > 1 {
            place.x -= 1;
        }
        self.render(place, "…");
        self.targets.push((place, Target::Action(Action::More)));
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
        self.line(area.intersection(row), 0, line);
        area.right()
    }

    pub fn border(&mut self, area: Rect, title: &str) {
        self.border_in(area, title, Role::Border);
    }

    pub fn border_in(&mut self, area: Rect, title: &str, role: Role) {
        self.outline(area.intersection(self.area()), role);
        if !title.is_empty() {
            let top =
                Rect::new(area.x + 2, area.y, area.width.saturating_sub(3), area.height.min(1));
            self.render(top, self.span(Role::Screen, format!(" {title} ")));
        }
        // The corners, a dash and two spaces stand around the title.
        if title.width() + 4 > area.width.into() && !title.is_empty() {
            let top = Rect { width: area.width.saturating_sub(1), height: 1, ..area };
            self.mark_cut(top, title.to_owned());
        }
    }

    /// ratatui's `Block` would restyle every cell inside it too, which was a tenth of a frame's work.
    fn outline(&mut self, area: Rect, role: Role) {
        let style = self.theme.style(role);
        for y in area.top()..area.bottom() {
            let [left, middle, right] = match y {
                _ if y == area.top() => ["╭", "─", "╮"],
                _ if y + 1 == area.bottom() => ["╰", "─", "╯"],
                _ => ["│", "", "│"],
            };
            for x in area.left()..area.right() {
                let symbol = match x {
                    _ if x == area.left() => left,
                    _ if x + 1 == area.right() => right,
                    _ => middle,
                };
                if !symbol.is_empty() {
                    self.buffer[(x, y)].set_symbol(symbol).set_style(style);
                }
            }
        }
    }
}
