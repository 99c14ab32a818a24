//! The list of past games, newest first.

use ratatui::layout::{Constraint, Rect};
use ratatui::text::Line;
use ratatui::widgets::{Row, Table};
use unicode_width::UnicodeWidthStr;

use crate::session::{Aid, Entry, PlayedGame};
use crate::settings::{Action, Role};
use crate::store::StoreError;
use crate::text::{describe, errors, names, t};
use crate::tui::canvas::{Canvas, Target};
use crate::tui::context::{Context, Reading};
use crate::tui::effect::{Effect, Route};
use crate::tui::screen::{Input, Screen};
use crate::tui::widgets::dialog::Dialog;
use crate::tui::widgets::footer::wrap;
use crate::tui::widgets::list::{self, Selection};

const WIDTH: u16 = 80;
/// The columns of numbers, which are set to the right.
const NUMERIC: [usize; 3] = [0, 4, 5];

pub struct HistoryScreen {
    reading: Reading<Vec<Entry>>,
    /// Newest first; `None` until they are read.
    entries: Option<Result<Vec<Entry>, StoreError>>,
    selection: Selection,
    /// A game that is being read, and the action that asked for it.
    loading: Reading<Option<(Action, PlayedGame)>>,
}

impl HistoryScreen {
    pub fn new(cx: &mut Context) -> Self {
        let reading = cx.read(|store| Ok(store.history()?.into_iter().rev().collect()));
        Self {
            reading,
            entries: None,
            selection: Selection::default(),
            loading: Reading::default(),
        }
    }

    fn entries(&self) -> &[Entry] {
        self.entries.as_ref().and_then(|read| read.as_deref().ok()).unwrap_or_default()
    }

    fn load(&mut self, action: Action, cx: &mut Context) {
        let Some(entry) = self.entries().get(self.selection.index).cloned() else { return };
        // Its mines must not be given away while it can still be played for a record.
        if entry.key == cx.session.round().entry().key {
            if !cx.permit(Aid::Peek) {
                return;
            }
        } else if entry.is_resumable && entry.is_at_stake() {
            return cx.tell(t!("after-the-game"));
        }
        cx.session.rule_out(entry.key);
        self.loading = cx
            .read(move |store| Ok(Some((action, PlayedGame::stored(&entry, store.game(&entry)?)))));
    }

    fn draw_table(&self, canvas: &mut Canvas, area: Rect) {
        let page = usize::from(area.height.saturating_sub(1)).max(1);
        let first = self.selection.index / page * page;
        let mut texts = vec![describe::entry_headings()];
        texts.extend(self.entries().iter().skip(first).take(page).map(describe::entry));
        let widest = |column: usize| texts.iter().map(|row| row[column].width()).max().unwrap_or(0);
        let widths = (0..texts[0].len()).map(|column| Constraint::Length(widest(column) as u16));
        let mut rows = Vec::new();
        for ((place, row), texts) in area.rows().enumerate().zip(&texts) {
            let index = (first + place).checked_sub(1).filter(|_| place > 0);
            let role = match index {
                None => Role::Muted,
                Some(index) if index == self.selection.index => Role::Selected,
                Some(_) => Role::Screen,
            };
            if let Some(index) = index {
                // The first click selects, so that the key bar's Retry can be reached by mouse too.
                let then = (role == Role::Selected).then_some(Action::Open);
                canvas.targets.push((row, Target::Row { index, then }));
            }
            let cells = texts.iter().enumerate().map(|(column, text)| {
                let line = Line::from(text.as_str());
                if NUMERIC.contains(&column) { line.right_aligned() } else { line }
            });
            rows.push(Row::new(cells).style(canvas.theme.style(role)));
        }
        canvas.render(area, Table::new(rows, widths).column_spacing(2));
        list::draw_page_bar(canvas, area, first, self.entries().len() + 1);
    }
}

impl Screen for HistoryScreen {
    fn act(&mut self, action: Action, cx: &mut Context) -> Input {
        if !matches!(action, Action::Open | Action::Review | Action::Retry) {
            return self.selection.act(action, self.entries().len());
        }
        self.load(action, cx);
        Input::Used
    }

    fn update(&mut self, cx: &mut Context) {
        if let Some(read) = self.reading.take() {
            self.entries = Some(read);
        }
        match self.loading.take() {
            Some(Ok(Some((Action::Retry, played)))) => {
                cx.session.begin(played.again(), cx.now);
                cx.ask(Effect::BackToGame(None));
            }
            Some(Ok(Some((_, played)))) => cx.open(Route::Review(played)),
            Some(Err(error)) => cx.warn(errors::not_read(&error)),
            Some(Ok(None)) | None => {}
        }
    }

    fn select(&mut self, index: usize) -> Input {
        self.selection.select(index)
    }

    fn draw(&self, canvas: &mut Canvas) {
        let buttons = [
            (Action::Open, t!("bar-review")),
            (Action::Retry, t!("bar-retry")),
            (Action::Menu, t!("bar-back")),
            (Action::Quit, t!("bar-quit")),
        ];
        let dialog = Dialog::tall(canvas.area(), WIDTH, (self.entries().len() + 1).max(4));
        dialog.draw(canvas, &names::action(Action::History), None, &buttons);
        let text = match &self.entries {
            None => t!("reading"),
            Some(Err(error)) => errors::not_read(error),
            Some(Ok(entries)) if entries.is_empty() => t!("history-empty"),
            Some(Ok(_)) => return self.draw_table(canvas, dialog.inside),
        };
        for (row, line) in wrap(&text, dialog.inside.width).into_iter().enumerate() {
            canvas.line(dialog.inside, row, line);
        }
    }
}
