//! A club's first screen: what to do, the two tables, the open rooms, and who is here.

use std::sync::Arc;
use std::time::{Duration, Instant};

use ratatui::layout::{Constraint, Layout, Rect};

use super::tables;
use crate::club::{ClubView, Period, TryStatus};
use crate::room::{Refusal, Seat, SharedRoom};
use crate::session::Session;
use crate::settings::{Action, Role};
use crate::text::{club, describe, names, numbers, t, together};
use crate::ui::framework::{
    Canvas, Commands, Context, Effect, Input, Membership, Response, Route, Screen, Visibility,
};
use crate::ui::widgets::{Dialog, Item, Row, Selection, list, paragraph, wrap};

const LIST_WIDTH: u16 = 32;
const COLUMN_GAP: u16 = 4;
const NARROWEST_TABLE: u16 = 30;
/// In a larger window the page stands in the middle.
const LARGEST_PAGE: (u16, usize) = (96, 34);
/// The rows for the words about the chosen row.
const ABOUT_ROWS: u16 = 2;

#[derive(Clone, Copy)]
enum Choice {
    Daily,
    OwnGame,
    OpenRoom,
    Results,
    Membership,
    /// By its index among the open rooms. They come last, so that the other rows stand still.
    Room(usize),
}

const STANDING_CHOICES: [Choice; 5] =
    [Choice::Daily, Choice::OwnGame, Choice::OpenRoom, Choice::Results, Choice::Membership];

const OPEN_ROOM: usize = 2;

pub struct ClubScreen {
    member: Arc<Membership>,
    view: ClubView,
    selection: Selection,
    /// A new pass shows only until the member goes on, since others may look at the tables too.
    shows_pass: bool,
}

fn enter_room(seat: Result<Arc<Seat>, Refusal>, cx: &mut Context) {
    match seat {
        Ok(seat) => cx.open(Route::ClubRoom(seat)),
        Err(refusal) => cx.warn(together::refusal(refusal)),
    }
}

impl ClubScreen {
    pub fn new(member: Arc<Membership>, is_arrival: bool, cx: &mut Context) -> Self {
        let view = member.view(cx.now);
        let awaits = |room: &&Arc<SharedRoom>| room.lock().awaits(member.me);
        match view.rooms.iter().map(|(room, _)| room).find(awaits) {
            _ if !is_arrival => {}
            Some(room) => enter_room(member.walk_into(Arc::clone(room), cx.now), cx),
            None if view.status == TryStatus::Running => {
                cx.open(Route::ClubDaily(Arc::clone(&member)))
            }
            None => {}
        }
        Self { member, view, selection: Selection::default(), shows_pass: is_arrival }
    }

    fn choices(&self) -> Vec<Choice> {
        STANDING_CHOICES.into_iter().chain((0..self.view.rooms.len()).map(Choice::Room)).collect()
    }

    fn chosen(&self) -> Choice {
        self.choices().into_iter().nth(self.selection.index).unwrap_or(Choice::Daily)
    }

    fn commands(&self) -> Commands<Self> {
        let verb = match self.chosen() {
            Choice::Daily if self.view.status == TryStatus::Untried => t!("bar-start"),
            Choice::Room(_) => t!("bar-walk-in"),
            _ => t!("bar-choose"),
        };
        let mut commands = Commands::<Self>::new();
        commands.add(Action::Open, verb, Self::choose);
        commands.advertise(Action::Down, t!("bar-move"));
        commands.add(Action::Menu, t!("bar-own-game"), |_, cx| cx.ask(Effect::BackToGame));
        commands.advertise(Action::Help, t!("bar-help"));
        commands.advertise(Action::Quit, t!("bar-quit"));
        commands
    }

    fn choose(&mut self, cx: &mut Context) {
        let member = Arc::clone(&self.member);
        match self.chosen() {
            Choice::Daily if self.view.status == TryStatus::Finished => {
                cx.open(Route::ClubResults(member))
            }
            Choice::Daily if self.view.status == TryStatus::Untried && self.view.is_failing => {
                cx.warn(t!("club-cannot-save"))
            }
            Choice::Daily => cx.open(Route::ClubDaily(member)),
            Choice::OwnGame => cx.ask(Effect::BackToGame),
            Choice::OpenRoom => enter_room(member.open_room(self.view.kind, cx.now), cx),
            Choice::Results => cx.open(Route::ClubResults(member)),
            Choice::Membership => cx.open(Route::Membership(member)),
            Choice::Room(index) => {
                enter_room(member.walk_into(Arc::clone(&self.view.rooms[index].0), cx.now), cx)
            }
        }
    }

    fn item(&self, index: usize, choice: Choice, game: Option<&Session>) -> Item {
        let view = &self.view;
        let (label, value) = match choice {
            Choice::Daily => {
                let own = view.tables.today.iter().find(|row| row.member == view.me);
                let value = match view.status {
                    TryStatus::Untried => describe::boards(view.kind.rules),
                    TryStatus::Running => t!("club-clock-runs"),
                    TryStatus::Finished => {
                        numbers::or_dash(own.map(|row| numbers::time(row.finishes[0].time_ms)))
                    }
                };
                (t!("club-daily"), value)
            }
            Choice::OwnGame => {
                let round = game.map(Session::round);
                let waits =
                    round.is_some_and(|round| round.is_begun() && !round.game().state().is_over());
                (t!("club-own-game"), if waits { t!("club-game-waits") } else { String::new() })
            }
            Choice::OpenRoom => (t!("club-open-room"), String::new()),
            Choice::Results => (t!("club-results"), String::new()),
            Choice::Membership => (t!("club-membership"), String::new()),
            Choice::Room(room) => {
                let notice = &view.rooms[room].1;
                let host = notice.names.first().map_or("", |name| name.as_str());
                let state = if notice.is_playing {
                    t!("club-room-playing")
                } else {
                    together::mode(notice.mode)
                };
                (host.to_owned(), t!("club-room-of", state, count = notice.names.len()))
            }
        };
        Item::new(index, label, value)
    }

    fn rows(&self, game: Option<&Session>) -> Vec<Row> {
        let mut rows = Vec::new();
        for (index, choice) in self.choices().into_iter().enumerate() {
            rows.push(Row::Item(self.item(index, choice, game)));
            if index + 1 == STANDING_CHOICES.len() {
                list::push_heading(&mut rows, t!("club-rooms", count = self.view.rooms.len()));
            }
        }
        rows
    }

    fn about(&self) -> String {
        match self.chosen() {
            _ if self.view.is_failing => t!("club-cannot-save"),
            Choice::Daily => match self.view.status {
                TryStatus::Untried => t!("club-about-daily"),
                TryStatus::Running => t!("club-about-running"),
                TryStatus::Finished => t!("club-about-finished"),
            },
            Choice::OwnGame => t!("club-about-own-game"),
            Choice::OpenRoom => t!("club-about-open-room"),
            Choice::Results => t!("club-about-results"),
            Choice::Membership => t!("club-about-membership"),
            Choice::Room(index) => {
                let notice = &self.view.rooms[index].1;
                t!(
                    "club-about-room",
                    title = together::title(notice.mode, notice.kind),
                    names = club::some_of(&notice.names)
                )
            }
        }
    }

    /// The week's table takes what today's leaves, but at least half if it has use for that.
    fn draw_tables(&self, canvas: &mut Canvas, area: Rect) {
        let ClubView { tables, me, .. } = &self.view;
        let week_rows = (tables.week.len() as u16 + 3).min(area.height / 2);
        let top = Rect { height: area.height - week_rows, ..area };
        let taken = tables::draw_top(canvas, top, Period::Day(tables.date), &tables.today, *me);
        let rest = paragraph::below(area, taken + 1);
        if rest.height >= 2 {
            tables::draw_top(canvas, rest, Period::Week(tables.date), &tables.week, *me);
        }
    }
}

impl Screen for ClubScreen {
    fn act(&mut self, action: Action, cx: &mut Context) -> Response {
        let response = self.commands().run(action, self, cx);
        response.or_else(|| self.selection.act(action, self.choices().len()))
    }

    fn input(&mut self, input: Input, _: &mut Context) -> Response {
        self.selection.input(input)
    }

    fn update(&mut self, cx: &mut Context) {
        let room = match self.chosen() {
            Choice::Room(index) => Some(Arc::clone(&self.view.rooms[index].0)),
            _ => None,
        };
        self.view = self.member.view(cx.now);
        // The choice stays with its room when another closes, and never falls on the one try.
        if let Some(room) = room {
            let index = self.view.rooms.iter().position(|(open, _)| Arc::ptr_eq(open, &room));
            self.selection.index = index.map_or(OPEN_ROOM, |index| STANDING_CHOICES.len() + index);
        }
    }

    fn visibility(&mut self, visibility: Visibility, _: &mut Context) {
        self.shows_pass &= visibility != Visibility::Covered;
    }

    fn deadline(&self, cx: &Context) -> Option<Instant> {
        let left = Duration::try_from(self.view.midnight?.duration_since(cx.now.timestamp)).ok()?;
        Some(cx.now.instant + left)
    }

    fn draw(&self, canvas: &mut Canvas) {
        let whole = Dialog::full(canvas);
        let is_large = whole.inside.width > LARGEST_PAGE.0
            && usize::from(whole.inside.height) > LARGEST_PAGE.1;
        let dialog = if is_large {
            Dialog::new(canvas.area(), LARGEST_PAGE.0, LARGEST_PAGE.1)
        } else {
            whole
        };
        let title = format!("{}: {}", names::action(Action::Club), self.view.tables.date);
        dialog.draw(canvas, &title, None, self.commands().buttons());
        let mut area = dialog.inside;
        if let Some(line) = self.member.pass_line().filter(|_| self.shows_pass) {
            area = paragraph::draw(canvas, area, Role::Screen, &t!("club-keep-pass"));
            area = paragraph::below(paragraph::draw(canvas, area, Role::Accent, &line), 1);
        }

        let rows = self.rows(canvas.player.game);
        let here = t!("club-here", names = club::some_of(&self.view.here));
        let here_rows = wrap(&here, area.width).len() as u16;
        // In a low window the list comes first.
        let foot_rows = (here_rows + ABOUT_ROWS + 1)
            .min(area.height.saturating_sub(STANDING_CHOICES.len() as u16));
        let [main, foot] =
            area.layout(&Layout::vertical([Constraint::Fill(1), Constraint::Length(foot_rows)]));
        if foot_rows > ABOUT_ROWS {
            let rest = paragraph::draw(canvas, paragraph::below(foot, 1), Role::Screen, &here);
            paragraph::draw(canvas, rest, Role::Muted, &self.about());
        }
        if main.width >= LIST_WIDTH + COLUMN_GAP + NARROWEST_TABLE {
            let widths = [Constraint::Length(LIST_WIDTH), Constraint::Fill(1)];
            let [left, right] = main.layout(&Layout::horizontal(widths).spacing(COLUMN_GAP));
            list::draw(canvas, left, &rows, self.selection);
            return self.draw_tables(canvas, right);
        }
        let rest = paragraph::below(main, rows.len() + 1);
        list::draw(canvas, main, &rows, self.selection);
        if rest.height >= 3 {
            self.draw_tables(canvas, rest);
        }
    }
}
