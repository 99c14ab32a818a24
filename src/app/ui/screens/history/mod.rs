//! The list of past games, with filters above it.

mod filters;

use std::cmp::Reverse;

use ratatui::layout::Rect;

use self::filters::{Control, Filters};
use super::shared::{Analyser, GameOpener, OPENING_ACTIONS};
use crate::session::{Entry, Outcome};
use crate::settings::{Action, Glyph, Role};
use crate::store::StoreError;
use crate::text::{describe, errors, names, numbers, t};
use crate::ui::framework::{Canvas, Context, Input, Reading, Screen, Target};
use crate::ui::widgets::dialog::Dialog;
use crate::ui::widgets::list::{self, Selection};
use crate::ui::widgets::paragraph;
use crate::ui::widgets::table::{TextRow, TextTable};

const WIDTH: u16 = 112;
/// Below this width a game's date is given without its time of day.
const WIDTH_FOR_TIMES: u16 = 96;
/// The filters, a gap and the headings.
const TOP_ROWS: usize = 3;

// The columns of `describe::entry`.
const NUMBER: usize = 0;
const STARTED: usize = 1;
const BOARD: usize = 2;
const RESULT: usize = 3;
const BBBV: usize = 5;
const SPEED: usize = 6;
const EFFICIENCY: usize = 7;
const REMARKS: usize = 8;

pub struct HistoryScreen {
    reading: Reading<Vec<Entry>>,
    analyser: Analyser,
    /// Newest first; `None` until they are read.
    entries: Option<Result<Vec<Entry>, StoreError>>,
    filters: Filters,
    /// The index of the control that left and right change.
    focus: usize,
    listed: Vec<usize>,
    selection: Selection,
    opener: GameOpener,
}

fn read_entries(cx: &mut Context) -> Reading<Vec<Entry>> {
    cx.read(|store| {
        let mut entries = store.history()?;
        entries.sort_by_key(|entry| Reverse((entry.started, entry.number)));
        Ok(entries)
    })
}

impl HistoryScreen {
    pub fn new(cx: &mut Context) -> Self {
        Self {
            reading: read_entries(cx),
            analyser: Analyser::start(cx),
            entries: None,
            filters: Filters::default(),
            focus: 0,
            listed: Vec::new(),
            selection: Selection::default(),
            opener: GameOpener::default(),
        }
    }

    fn entries(&self) -> &[Entry] {
        self.entries.as_ref().and_then(|read| read.as_deref().ok()).unwrap_or_default()
    }

    fn dialog(&self, screen: Rect) -> Dialog {
        Dialog::tall(screen, WIDTH, self.entries().len().max(2) + TOP_ROWS)
    }

    fn adjust_filter(&mut self, by: isize) {
        let Some(Ok(entries)) = &self.entries else { return };
        self.filters.adjust(Control::ALL[self.focus], by, entries);
        self.listed = self.filters.listed(entries);
        self.selection = Selection::default();
    }

    fn draw_filters(&self, canvas: &mut Canvas, area: Rect) {
        let row = Rect { height: area.height.min(1), ..area };
        let mut x = row.x;
        for (index, control) in Control::ALL.into_iter().enumerate() {
            let role = if index == self.focus { Role::Accent } else { Role::Muted };
            let label = canvas.span(role, format!("{} ›", self.filters.label(control)));
            let target = |action| Target::Control { index, then: Some(action) };
            x = canvas.button(row, x, canvas.span(role, "‹ "), target(Action::Left));
            x = canvas.button(row, x, label, target(Action::Right)) + 2;
        }
    }

    fn draw_table(&self, canvas: &mut Canvas, area: Rect) {
        let won = canvas.theme.glyph(Glyph::Safe);
        let lost = canvas.theme.glyph(Glyph::Mine);
        let row = |index: usize| {
            let entry = &self.entries()[self.listed[index]];
            let mut texts = describe::entry(entry);
            let (mark, role) = match entry.outcome {
                Outcome::Won => (won, Role::Good),
                Outcome::Lost => (lost, Role::Bad),
                Outcome::Unfinished => (' ', Role::Muted),
            };
            texts[RESULT] = format!("{mark} {}", texts[RESULT]);
            if area.width < WIDTH_FOR_TIMES {
                texts[STARTED] = numbers::date(entry.started);
            }
            TextRow { texts, emphasis: Some((RESULT, role)) }
        };
        let table = TextTable {
            headings: describe::entry_headings(),
            word_columns: &[STARTED, BOARD, RESULT, REMARKS],
            dispensable: &[BBBV, EFFICIENCY, REMARKS, SPEED, NUMBER],
        };
        let first = table.draw_page(canvas, area, self.listed.len(), self.selection.index, row);
        list::draw_page_bar(canvas, area, first, self.listed.len() + 1);
    }
}

impl Screen for HistoryScreen {
    fn act(&mut self, action: Action, cx: &mut Context) -> Input {
        let page = usize::from(self.dialog(cx.area).inside.height).saturating_sub(TOP_ROWS);
        let last = self.listed.len().saturating_sub(1);
        match (action, list::adjustment(action)) {
            _ if OPENING_ACTIONS.contains(&action) => {
                if let Some(&index) = self.listed.get(self.selection.index) {
                    self.opener.open(&self.entries()[index].clone(), action, cx);
                }
            }
            (Action::EdgeUp, _) => self.selection.index = self.selection.index.saturating_sub(page),
            (Action::EdgeDown, _) => self.selection.index = (self.selection.index + page).min(last),
            (Action::EdgeLeft, _) => self.selection.index = 0,
            (Action::EdgeRight, _) => self.selection.index = last,
            (Action::Next, _) => self.focus = list::cycled(self.focus, 1, Control::ALL.len()),
            (Action::Previous, _) => self.focus = list::cycled(self.focus, -1, Control::ALL.len()),
            (_, Some(by)) => self.adjust_filter(by),
            (_, None) => return self.selection.act(action, self.listed.len()),
        }
        Input::Used
    }

    fn update(&mut self, cx: &mut Context) {
        if let Some(read) = self.reading.take() {
            self.entries = Some(read);
            self.listed = self.filters.listed(self.entries());
            self.selection.index = self.selection.index.min(self.listed.len().saturating_sub(1));
        }
        if self.analyser.update(cx) {
            self.reading = read_entries(cx);
        }
        self.opener.update(cx);
    }

    fn select(&mut self, index: usize) -> Input {
        self.selection.select(index)
    }

    fn focus(&mut self, index: usize) {
        self.focus = index;
    }

    fn draw(&self, canvas: &mut Canvas) {
        let buttons = [
            (Action::Open, t!("bar-review")),
            (Action::Race, t!("bar-race")),
            (Action::Right, t!("bar-change")),
            (Action::Next, t!("bar-filter")),
            (Action::Retry, t!("bar-retry")),
            (Action::Menu, t!("bar-back")),
            (Action::Quit, t!("bar-quit")),
        ];
        let dialog = self.dialog(canvas.area());
        let title = self.analyser.status().unwrap_or_else(|| names::action(Action::History));
        dialog.draw(canvas, &title, None, &buttons);
        let mut area = dialog.inside;
        let text = match &self.entries {
            None => t!("reading"),
            Some(Err(error)) => errors::not_read(error),
            Some(Ok(entries)) if entries.is_empty() => t!("history-empty"),
            Some(Ok(_)) => {
                self.draw_filters(canvas, area);
                area = paragraph::below(area, TOP_ROWS - 1);
                if !self.listed.is_empty() {
                    return self.draw_table(canvas, area);
                }
                t!("history-no-match")
            }
        };
        paragraph::draw(canvas, area, Role::Screen, &text);
    }
}
