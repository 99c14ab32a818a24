//! The list of past games, newest first.

use ratatui::layout::Rect;
use unicode_width::UnicodeWidthStr;

use super::Screen;
use crate::play::{Round, Setup, describe};
use crate::settings::Action;
use crate::settings::theme::Role;
use crate::settings::words::t;
use crate::store::Entry;
use crate::tui::app::App;
use crate::tui::canvas::Canvas;
use crate::tui::events::Report;
use crate::tui::widgets::list::{self, Row};

/// The width of each column; negative for those set to the right.
const COLUMNS: [isize; 7] = [-5, 16, 21, 10, -9, -4, 0];
const WIDTH: u16 = 76;

#[derive(Default)]
pub struct History {
    /// Oldest first; `None` until they are read.
    pub entries: Option<Vec<Entry>>,
    selected: usize,
}

fn columns(fields: [String; 7]) -> String {
    let column = |(text, width): (String, isize)| {
        let padding = " ".repeat(width.unsigned_abs().saturating_sub(text.width()));
        if width < 0 { format!("{padding}{text} ") } else { format!("{text}{padding} ") }
    };
    fields.into_iter().zip(COLUMNS).map(column).collect()
}

impl History {
    fn entries(&self) -> &[Entry] {
        self.entries.as_deref().unwrap_or_default()
    }

    pub fn selection(&mut self) -> (&mut usize, usize) {
        let len = self.entries().len();
        (&mut self.selected, len)
    }

    pub fn draw(&self, canvas: &mut Canvas, app: &App) {
        let (entries, inside) =
            (self.entries(), list::inside(app.area, WIDTH + 4, self.entries().len().max(1) + 1));
        let buttons = [
            (Action::Open, "bar-review"),
            (Action::Retry, "bar-retry"),
            (Action::Menu, "bar-back"),
            (Action::Quit, "bar-quit"),
        ];
        list::frame(canvas, app, inside, &Action::History.description(), None, &buttons);
        canvas.line(inside, 0, canvas.span(Role::Muted, columns(describe::entry_headings())));
        if self.entries.as_ref().is_some_and(Vec::is_empty) {
            canvas.line(inside, 1, t!("history-empty"));
        }
        let below = Rect { y: inside.y + 1, height: inside.height.saturating_sub(1), ..inside };
        list::rows(canvas, below, entries.len(), self.selected, |row| {
            // The first click selects, so that the key bar's Retry can be reached by mouse too.
            let on_click = (row == self.selected).then_some(Action::Open);
            Row {
                label: columns(describe::entry(&entries[entries.len() - 1 - row])),
                on_click,
                ..Row::default()
            }
        });
    }
}

impl App {
    pub fn open_history(&mut self) {
        self.open(Screen::History(History::default()));
        self.sync_clock();
        self.save();
        self.workers.on_disk(|store| {
            Ok(Some(Report::History(
                store.map(|store| store.history()).transpose()?.unwrap_or_default(),
            )))
        });
    }

    pub fn history_action(&mut self, action: Action) {
        let Screen::History(history) = &self.screen else { return };
        let Some(entry) = history.entries().iter().rev().nth(history.selected).cloned() else {
            return;
        };
        let is_review = matches!(action, Action::Open | Action::Review);
        // Review shows odds, which for the game on the table is an aid.
        let is_allowed =
            |app: &mut Self| entry.key != app.table.round.entry.key || app.confirm(action);
        if !(action == Action::Retry || is_review && is_allowed(self)) {
            return;
        }
        self.workers.on_disk(move |store| {
            let Some(game) = store.map(|store| store.game(&entry)).transpose()? else {
                return Ok(None);
            };
            let setup = Setup::of(&entry, game.layout());
            Ok(Some(if is_review {
                Report::ToReview(setup, Box::new(game))
            } else {
                Report::ToPlay(Box::new(Round::practice(setup, game.rewound(0))), None)
            }))
        });
    }
}
