//! A list to choose from, perhaps with headings.

use ratatui::layout::{Margin, Rect};
use unicode_width::UnicodeWidthStr;

use super::scroll_bar;
use crate::settings::{Action, Role};
use crate::ui::framework::{Canvas, Input, Response, Target};

/// The chosen item of a list.
#[derive(Clone, Copy, Debug, Default)]
pub struct Selection {
    pub index: usize,
}

impl Selection {
    /// For a list that is only read.
    pub const NONE: Self = Self { index: usize::MAX };

    /// Takes an action that moves up or down. A single step wraps around.
    pub fn act(&mut self, action: Action, len: usize) -> Response {
        let rows = match action {
            Action::Next => 1,
            Action::Previous => -1,
            _ => action.motion().map_or(0, |motion| motion.rows),
        };
        self.index = match rows {
            _ if len == 0 => return Response::Unused,
            0 => return Response::Unused,
            -1 | 1 => cycled(self.index, rows, len),
            _ => self.index.saturating_add_signed(rows).min(len - 1),
        };
        Response::Used
    }

    /// Takes the pointer's choice of a row.
    pub fn input(&mut self, input: Input) -> Response {
        match input {
            Input::Row(index) if index == self.index => Response::Idle,
            Input::Row(index) => {
                self.index = index;
                Response::Used
            }
            _ => Response::Unused,
        }
    }
}

/// The index one before or after this one, going round.
pub fn cycled(index: usize, by: isize, len: usize) -> usize {
    (index + len).wrapping_add_signed(by.signum()) % len
}

/// The value before or after the present one, going round.
pub fn next<T: Clone + PartialEq>(present: T, by: isize, values: &[T]) -> T {
    let index = values.iter().position(|value| *value == present).unwrap_or(0);
    values[cycled(index, by, values.len())].clone()
}

/// How far an action changes the value in a row, if it goes left or right.
pub fn adjustment(action: Action) -> Option<isize> {
    action.motion().map(|motion| motion.cols).filter(|&cols| cols != 0)
}

pub struct Item {
    /// What [`Selection::index`] is when this is the chosen one.
    pub index: usize,
    pub label: String,
    pub value: String,
    /// A value that has arrows does not take this role.
    pub value_role: Role,
    /// Whether left and right change the value.
    pub has_arrows: bool,
    /// What a click does after selecting it.
    pub on_click: Option<Action>,
}

impl Item {
    pub fn new(index: usize, label: String, value: String) -> Self {
        Self {
            index,
            label,
            value,
            value_role: Role::Muted,
            has_arrows: false,
            on_click: Some(Action::Open),
        }
    }

    pub fn with_arrows(self) -> Self {
        Self { has_arrows: true, ..self }
    }
}

pub enum Row {
    Gap,
    Heading(String),
    Item(Item),
}

/// Adds a heading, with a gap above it unless it is the first row.
pub fn push_heading(rows: &mut Vec<Row>, heading: String) {
    if !rows.is_empty() {
        rows.push(Row::Gap);
    }
    rows.push(Row::Heading(heading));
}

/// Draws the page of rows that holds the chosen one. Paging keeps rows still under a pointer that
/// selects by hovering.
pub fn draw(canvas: &mut Canvas, area: Rect, rows: &[Row], selection: Selection) {
    let page = usize::from(area.height).max(1);
    let is_chosen = |row: &Row| matches!(row, Row::Item(item) if item.index == selection.index);
    let first = rows.iter().position(is_chosen).unwrap_or(0) / page * page;
    for (row, place) in rows[first..].iter().zip(area.rows()) {
        match row {
            Row::Gap => {}
            Row::Heading(text) => canvas.line(place, 0, canvas.span(Role::Good, text)),
            Row::Item(item) => draw_item(canvas, place, item, is_chosen(row)),
        }
    }
    draw_page_bar(canvas, area, first, rows.len());
}

/// Shows on the border of a dialog which page of a list is in view.
pub fn draw_page_bar(canvas: &mut Canvas, area: Rect, first: usize, len: usize) {
    let page = usize::from(area.height);
    let first = first.min(len.saturating_sub(page));
    let border = Rect { x: area.right() + 1, width: 1, ..area };
    scroll_bar::draw(canvas, border, first..first + page, len);
}

fn draw_item(canvas: &mut Canvas, place: Rect, item: &Item, is_chosen: bool) {
    let role = |usual| if is_chosen { Role::Selected } else { usual };
    let target = |then| Target::Row { index: item.index, then };
    let band = place.outer(Margin::new(1, 0));
    canvas.buffer.set_style(band, canvas.theme.style(role(Role::Screen)));
    canvas.targets.push((band, target(item.on_click)));
    let value_width = item.value.width() as u16 + if item.has_arrows { 4 } else { 0 };
    let mut x = place.right().saturating_sub(value_width).max(place.x);
    let label_area = Rect { width: (x - place.x).saturating_sub(value_width.min(1)), ..place };
    canvas.line(label_area, 0, canvas.span(role(Role::Screen), &item.label));
    let parts = if item.has_arrows {
        vec![
            (Role::Muted, "‹ ", Some(Action::Left)),
            (Role::Accent, &item.value, item.on_click),
            (Role::Muted, " ›", Some(Action::Right)),
        ]
    } else {
        vec![(item.value_role, item.value.as_str(), item.on_click)]
    };
    for (usual, text, then) in parts {
        x = canvas.button(place, x, canvas.span(role(usual), text), target(then));
    }
}
