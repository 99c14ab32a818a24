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

/// The columns of numbers, which are set to the right.
const NUMERIC: [usize; 3] = [0, 4, 5];

#[derive(Default)]
pub struct History {
    /// Oldest first; `None` until they are read.
    pub entries: Option<Vec<Entry>>,
    selected: usize,
}

/// The rows with their fields in columns.
fn aligned(rows: &[[String; 7]]) -> Vec<String> {
    let field = |(column, text): (usize, &String)| {
        let padding = " "
            .repeat(rows.iter().map(|row| row[column].width()).max().unwrap_or(0) - text.width());
        if NUMERIC.contains(&column) {
            format!("{padding}{text}")
        } else {
            format!("{text}{padding}")
        }
    };
    rows.iter()
        .map(|row| row.iter().enumerate().map(field).collect::<Vec<_>>().join("  "))
        .collect()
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
            (self.entries(), list::inside_tall(app.area, 80, self.entries().len().max(1) + 1));
        let buttons = [
            (Action::Open, "bar-review"),
            (Action::Retry, "bar-retry"),
            (Action::Menu, "bar-back"),
            (Action::Quit, "bar-quit"),
        ];
        list::frame(canvas, app, inside, &Action::History.description(), None, &buttons);
        let page = usize::from(inside.height.saturating_sub(1)).max(1);
        let shown =
            entries.iter().rev().skip(self.selected / page * page).take(page).map(describe::entry);
        let lines =
            aligned(&[describe::entry_headings()].into_iter().chain(shown).collect::<Vec<_>>());
        canvas.line(inside, 0, canvas.span(Role::Muted, &lines[0]));
        if self.entries.as_ref().is_some_and(Vec::is_empty) {
            canvas.line(inside, 1, t!("history-empty"));
        }
        let below = Rect { y: inside.y + 1, height: inside.height.saturating_sub(1), ..inside };
        list::rows(canvas, below, entries.len(), self.selected, |row| {
            // The first click selects, so that the key bar's Retry can be reached by mouse too.
            let on_click = (row == self.selected).then_some(Action::Open);
            Row { label: lines[1 + row % page].clone(), on_click, ..Row::default() }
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
        if !is_review && action != Action::Retry {
            return;
        }
        // Either would give away a board that can still be played for a record.
        if entry.key == self.table.round.entry.key {
            if !self.confirm(action) {
                return;
            }
        } else if entry.resumable && entry.is_at_stake() {
            return self.tell(t!("after-the-game"));
        }
        self.previous.take_if(|previous| previous.entry.key == entry.key);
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
