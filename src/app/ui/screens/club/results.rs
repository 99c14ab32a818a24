//! All of a club's results: its tables, a member's score against each other, and its matches.

use std::sync::Arc;

use jiff::ToSpan;
use ratatui::layout::Rect;
use strum::{EnumIter, IntoEnumIterator};

use super::tables;
use crate::club::{ClubView, Period, Rivalry, TableRow};
use crate::session::PlayedGame;
use crate::settings::{Action, Role};
use crate::text::{club, t};
use crate::ui::framework::{
    Canvas, Commands, Context, Input, Membership, Response, ReviewStart, Route, Screen,
};
use crate::ui::widgets::{Dialog, Message, Selection, TextTable, list, paragraph, tabs};

const WIDTH: u16 = 72;
const MOST_ROWS: usize = 32;

#[derive(Clone, Copy, PartialEq, EnumIter)]
enum Tab {
    Today,
    Week,
    Yesterday,
    LastWeek,
    Rivals,
    Matches,
}

impl Tab {
    fn name(self) -> String {
        match self {
            Self::Today => t!("club-today"),
            Self::Week => t!("club-week"),
            Self::Yesterday => t!("club-yesterday"),
            Self::LastWeek => t!("club-last-week"),
            Self::Rivals => t!("club-rivals"),
            Self::Matches => t!("club-matches"),
        }
    }

    fn about(self) -> String {
        match self {
            Self::Today | Self::Yesterday => t!("club-about-day"),
            Self::Week | Self::LastWeek => t!("club-about-week"),
            Self::Rivals => t!("club-about-rivals"),
            Self::Matches => t!("club-about-matches"),
        }
    }
}

pub struct ResultsScreen {
    member: Arc<Membership>,
    view: ClubView,
    rivalries: Vec<Rivalry>,
    tab: Tab,
    selection: Selection,
}

impl ResultsScreen {
    pub fn new(member: Arc<Membership>, cx: &Context) -> Self {
        let view = member.view(cx.now);
        Self {
            member,
            view,
            rivalries: Vec::new(),
            tab: Tab::Today,
            selection: Selection::default(),
        }
    }

    /// The table of points that the tab shows, if it shows one.
    fn table(&self) -> Option<(Period, &[TableRow])> {
        let tables = &self.view.tables;
        let date = tables.date;
        match self.tab {
            Tab::Today => Some((Period::Day(date), &tables.today)),
            Tab::Week => Some((Period::Week(date), &tables.week)),
            Tab::Yesterday => Some((Period::Day(date.saturating_sub(1.day())), &tables.yesterday)),
            Tab::LastWeek => Some((Period::Week(date.saturating_sub(1.week())), &tables.last_week)),
            Tab::Rivals | Tab::Matches => None,
        }
    }

    fn len(&self) -> usize {
        match self.table() {
            Some((_, rows)) => rows.len(),
            None if self.tab == Tab::Rivals => self.rivalries.len(),
            None => self.view.matches.latest.len(),
        }
    }

    /// Opens the chosen member's game, or says why it stays hidden.
    fn open_game(&self, route: fn(PlayedGame) -> Route, cx: &mut Context) {
        let Some((Period::Day(date), rows)) = self.table() else { return };
        let Some(row) = rows.get(self.selection.index) else { return };
        match self.member.club().game_for(self.member.me, row.member, date) {
            Some(played) => cx.open(route(played)),
            None => cx.tell(t!("club-finish-first")),
        }
    }

    fn commands(&self) -> Commands<Self> {
        let mut commands = Commands::<Self>::new();
        if let Some((Period::Day(_), rows)) = self.table() {
            if rows.iter().any(|row| row.member == self.member.me) {
                commands.advertise(Action::Open, t!("bar-watch"));
                commands.advertise(Action::Race, t!("bar-race-ghost"));
            }
            for action in [Action::Open, Action::Review] {
                commands.add_unlisted(action, |screen, cx| {
                    screen.open_game(|played| Route::Review(played, ReviewStart::Playing), cx)
                });
            }
            commands
                .add_unlisted(Action::Race, |screen, cx| screen.open_game(Route::GhostRace, cx));
        }
        commands.advertise(Action::Right, t!("bar-next-view"));
        commands.with_ways_out()
    }

    fn show(&mut self, tab: Tab) -> Response {
        self.tab = tab;
        self.selection = Selection::default();
        Response::Used
    }

    fn draw_rows(&self, canvas: &mut Canvas, area: Rect) {
        let len = self.len();
        let chosen = self.selection.index;
        if let Some((period, rows)) = self.table() {
            let row = |index: usize| tables::text_row(period, &rows[index], self.view.me);
            tables::text_table(period).draw_page(canvas, area, len, chosen, row);
        } else if self.tab == Tab::Rivals {
            let headings = vec![t!("label-player"), t!("club-you-won"), t!("club-they-won")];
            let row = |index: usize| {
                let Rivalry { name, won, lost } = &self.rivalries[index];
                vec![name.as_str().to_owned(), won.to_string(), lost.to_string()].into()
            };
            TextTable { headings, word_columns: &[0], dispensable: &[] }
                .draw_page(canvas, area, len, chosen, row);
        } else {
            let headings =
                vec![t!("label-started"), t!("room-mode"), t!("label-time"), t!("club-best-first")];
            let zone = canvas.player.zone();
            let row = |index: usize| club::match_row(&self.view.matches.latest[index], zone).into();
            let table = TextTable { headings, word_columns: &[0, 1, 3], dispensable: &[1, 0] };
            table.draw_page(canvas, area, len, chosen, row);
        }
    }
}

impl Screen for ResultsScreen {
    fn act(&mut self, action: Action, cx: &mut Context) -> Response {
        if let Some(by) = list::adjustment(action) {
            return self.show(list::next(self.tab, by, &Vec::from_iter(Tab::iter())));
        }
        self.commands().run(action, self, cx).or_else(|| self.selection.act(action, self.len()))
    }

    fn input(&mut self, input: Input, _: &mut Context) -> Response {
        match input {
            Input::Control(index) if let Some(tab) = Tab::iter().nth(index) => self.show(tab),
            _ => self.selection.input(input),
        }
    }

    fn update(&mut self, cx: &mut Context) {
        self.view = self.member.view(cx.now);
        if self.tab == Tab::Rivals {
            self.rivalries = self.member.club().rivalries(self.member.me);
        }
        self.selection.index = self.selection.index.min(self.len().saturating_sub(1));
    }

    fn draw(&self, canvas: &mut Canvas) {
        let dialog = Dialog::new(canvas.area(), WIDTH, MOST_ROWS);
        let about = Message::muted(self.tab.about());
        dialog.draw(canvas, &t!("club-results"), Some(about), self.commands().buttons());
        let names = Vec::from_iter(Tab::iter().map(Tab::name));
        tabs::draw(canvas, dialog.inside, &names, self.tab as usize);
        let area = paragraph::below(dialog.inside, 2);
        if self.len() == 0 {
            paragraph::draw(canvas, area, Role::Muted, &t!("club-nothing-yet"));
        } else {
            self.draw_rows(canvas, area);
        }
    }
}
