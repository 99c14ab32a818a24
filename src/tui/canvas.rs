//! A buffer to draw on that also notes what can be clicked where.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use crate::settings::Action;
use crate::settings::theme::{Role, Theme};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Target {
    Action(Action),
    /// A row of a list to select, and what to do on it.
    Row(usize, Option<Action>),
    /// A share of the way through a replay.
    Seek(f64),
}

pub struct Canvas<'a> {
    pub buffer: &'a mut Buffer,
    pub theme: &'a Theme,
    pub targets: Vec<(Rect, Target)>,
}

impl Canvas<'_> {
    pub fn span(&self, role: Role, text: impl Into<String>) -> Span<'static> {
        Span::styled(text.into(), self.theme.style(role))
    }

    /// Draws the part of a widget that is on the screen.
    pub fn render(&mut self, area: Rect, widget: impl Widget) {
        let area = area.intersection(self.buffer.area);
        if !area.is_empty() {
            widget.render(area, self.buffer);
        }
    }

    /// Draws a line on the `row`th row of an area, if it has so many.
    pub fn line<'a>(&mut self, area: Rect, row: usize, line: impl Into<Line<'a>>) {
        if let Some(row) = area.rows().nth(row) {
            self.render(row, line.into());
        }
    }

    /// Draws a clickable line that begins at column `x` of a row, and returns the column after it.
    pub fn button(&mut self, row: Rect, x: u16, line: Line, target: Target) -> u16 {
        let area = Rect { x, width: line.width() as u16, ..row };
        self.targets.push((area.intersection(row), target));
        self.render(area.intersection(row), line);
        area.right()
    }

    /// A `Block` would restyle every cell inside it, a twentieth of the cost of a frame.
    pub fn border(&mut self, area: Rect, title: &str) {
        let (style, last) =
            (self.theme.style(Role::Border), usize::from(area.height.saturating_sub(1)));
        for (index, row) in area.intersection(self.buffer.area).rows().enumerate() {
            let [left, middle, right] = match index {
                0 => ["╭", "─", "╮"],
                _ if index == last => ["╰", "─", "╯"],
                _ => ["│", "", "│"],
            };
            let inside =
                (row.x + 1..row.right()).take_while(|_| !middle.is_empty()).map(|x| (x, middle));
            for (x, symbol) in inside.chain([(row.x, left), (row.right().saturating_sub(1), right)])
            {
                self.buffer
                    .cell_mut((x, row.y))
                    .map(|place| place.set_symbol(symbol).set_style(style));
            }
        }
        self.line(area.inner(Margin::new(2, 0)), 0, self.span(Role::Screen, format!(" {title} ")));
    }

    /// Labels on the left and values on the right, a pair a row.
    pub fn pairs(&mut self, area: Rect, pairs: impl IntoIterator<Item = (String, String)>) {
        for (row, (label, value)) in pairs.into_iter().enumerate() {
            self.line(area, row, self.span(Role::Muted, label));
            self.line(area, row, Line::from(self.span(Role::Screen, value)).right_aligned());
        }
    }

    /// Replaces what borders, bars and charts drew with the nearest in ASCII.
    pub fn reduce_to_ascii(&mut self) {
        for cell in self.buffer.content.iter_mut().filter(|cell| !cell.symbol().is_ascii()) {
            cell.set_char(match cell.symbol().chars().next().unwrap_or(' ') {
                '─' => '-',
                '━' | '▀'..='▓' => '=',
                '│' => '|',
                '┃' => ':',
                '╭' | '╮' | '╯' | '╰' | '└' => '+',
                '‹' => '<',
                '›' => '>',
                '⠀'..='⣿' | '•' => '*',
                _ => '?',
            });
        }
    }
}
