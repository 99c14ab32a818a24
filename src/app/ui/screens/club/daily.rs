//! A member's one try at the club's board of the day.

use std::sync::Arc;
use std::time::Instant;

use jiff::civil::Date;
use minesweeper::{Error, Game};
use ratatui::layout::Rect;

use crate::club::{ClubView, DayBoard, TableRow};
use crate::room::{COUNTDOWN, MatchView};
use crate::session::{BoardKind, Gesture, Origin};
use crate::settings::{Action, Role};
use crate::text::{describe, errors, numbers, t};
use crate::ui::board::{Beside, BoardPane};
use crate::ui::framework::{
    Canvas, Commands, Context, Effect, Input, Membership, Response, Route, Screen, Task, Visibility,
};
use crate::ui::screens::shared::match_board::{self, LATE_MOVES};
use crate::ui::widgets::{Message, pairs, paragraph};

pub struct DailyScreen {
    member: Arc<Membership>,
    club: ClubView,
    date: Date,
    kind: BoardKind,
    board: BoardPane,
    /// The end of the countdown. Until then nothing has been seen, and leaving costs nothing.
    starts_at: Option<Instant>,
    dealt: Task<Result<DayBoard, Error>>,
    own: Option<MatchView>,
    /// When the last cell was opened.
    finished_at: Option<Instant>,
}

impl DailyScreen {
    pub fn new(member: Arc<Membership>, cx: &mut Context) -> Self {
        let club = member.club();
        let running = club.open_try(member.me, cx.now);
        let (today, setup) = club.todays_setup(cx.now);
        let date = running.unwrap_or(today);
        let kind = club.kind_on(date);
        drop(club);
        let size = kind.rules.size();
        let seed = member.desk.secret_seed();
        let dealt = match running {
            Some(_) => Task::default(),
            None => cx.compute(move |cancel| {
                Ok(DayBoard { date, kind, layout: setup.deal(size.centre(), seed, cancel)? })
            }),
        };
        Self {
            club: member.view(cx.now),
            member,
            date,
            kind,
            board: BoardPane::new(size, size.centre()),
            starts_at: running.is_none().then(|| cx.now.instant + COUNTDOWN),
            dealt,
            own: None,
            finished_at: None,
        }
    }

    /// The board, while it can be played on.
    fn game(&self) -> Option<Arc<Game>> {
        self.own.as_ref().filter(|_| self.finished_at.is_none()).map(|own| Arc::clone(&own.game))
    }

    fn table(&self) -> &[TableRow] {
        let tables = &self.club.tables;
        if tables.date == self.date { &tables.today } else { &tables.yesterday }
    }

    fn begin_when_due(&mut self, cx: &mut Context) {
        if self.starts_at.is_none_or(|due| due > cx.now.instant) {
            return;
        }
        match self.dealt.take() {
            Some(Ok(board)) => {
                self.starts_at = None;
                self.member.club().begin_try(self.member.me, board, cx.now);
            }
            Some(Err(error)) => {
                cx.warn(errors::engine(&error));
                cx.ask(Effect::Close);
            }
            None => {}
        }
    }

    fn make(&self, gesture: Gesture, game: &Game, cx: &mut Context) {
        for action in gesture.moves(game, cx.settings.question_marks) {
            self.member.club().play(self.member.me, action, cx.now);
        }
    }

    fn commands(&self, now: Instant) -> Commands<Self> {
        let mut commands = Commands::<Self>::new();
        if self.finished_at.is_some_and(|at| at + LATE_MOVES <= now) {
            commands.add(Action::Open, t!("bar-table"), |screen, cx| {
                cx.ask(Effect::Close);
                cx.open(Route::ClubResults(Arc::clone(&screen.member)));
            });
        } else if self.game().is_some() {
            commands.advertise(Action::Open, t!("bar-open"));
            commands.advertise(Action::Flag, t!("bar-flag"));
            commands.advertise(Action::FlagMode, t!("bar-flag-mode"));
        }
        for aid in [Action::Hint, Action::Odds, Action::Pause, Action::Undo] {
            commands.add_unlisted(aid, |_, cx| cx.tell(t!("club-no-aids")));
        }
        commands.with_ways_out()
    }

    fn news(&self, now: Instant) -> Option<Message> {
        let Some(own) = &self.own else {
            return Some(Message::muted(t!("club-about-daily")));
        };
        if self.finished_at.is_none() {
            return match_board::freeze(own, now);
        }
        // The result shows only once the club has stored it.
        let Some(row) = self.table().iter().find(|row| row.member == self.member.me) else {
            return self.club.is_failing.then(|| Message::new(Role::Bad, t!("club-cannot-save")));
        };
        let time = numbers::seconds(row.finishes[0].time_ms);
        let text = t!("club-finished", time, place = row.place, count = self.table().len());
        Some(Message::new(Role::Good, text))
    }

    /// The times to beat.
    fn draw_times(&self, canvas: &mut Canvas, area: Rect) {
        let rest = paragraph::draw(canvas, area, Role::Good, &t!("club-today"));
        if self.table().is_empty() {
            paragraph::draw(canvas, rest, Role::Muted, &t!("club-nobody-yet"));
        }
        for (row, place) in self.table().iter().zip(rest.rows()) {
            let time = numbers::time(row.finishes[0].time_ms);
            let role = if row.member == self.member.me { Role::Accent } else { Role::Screen };
            let name = Rect { width: place.width.saturating_sub(time.len() as u16 + 1), ..place };
            canvas.line(name, 0, canvas.span(role, row.name.as_str()));
            pairs::draw(canvas, place, &[(String::new(), time)]);
        }
    }
}

impl Screen for DailyScreen {
    fn act(&mut self, action: Action, cx: &mut Context) -> Response {
        self.commands(cx.now.instant).run(action, self, cx).or_else(|| match self.game() {
            Some(game) => {
                let intent = self.board.take_action(action, &*game, cx.settings);
                intent.carry_out(|gesture| self.make(gesture, &game, cx))
            }
            None => self.board.act(action, cx.settings),
        })
    }

    fn input(&mut self, input: Input, cx: &mut Context) -> Response {
        let (Input::Mouse(report), Some(game)) = (input, self.game()) else {
            return Response::Unused;
        };
        let intent = self.board.take_mouse(report, &*game, cx.settings);
        intent.carry_out(|gesture| self.make(gesture, &game, cx))
    }

    fn update(&mut self, cx: &mut Context) {
        self.begin_when_due(cx);
        self.board.place(Beside::Figures, None, cx);
        let me = self.member.me;
        let mut club = self.member.club();
        self.club = club.view(me, cx.now);
        self.own = club.view_of_try(me, self.date);
        if self.starts_at.is_some() || self.finished_at.is_some() {
            return;
        }
        if let Some(played) = club.game_for(me, me, self.date) {
            self.finished_at = Some(cx.now.instant);
            let changes = played.into_changes(cx.new_key(), cx.now);
            cx.ask(Effect::Save(changes));
        } else if club.open_try(me, cx.now) != Some(self.date) {
            cx.warn(t!("club-day-is-over"));
            cx.ask(Effect::Close);
        }
    }

    fn deadline(&self, cx: &Context) -> Option<Instant> {
        let now = cx.now.instant;
        match (self.finished_at, &self.own) {
            (Some(at), _) => Some(at + LATE_MOVES).filter(|&due| due > now),
            (None, Some(own)) => Some(match_board::next_second(own, now)),
            (None, None) => match_board::next_second_before(self.starts_at?, now),
        }
    }

    fn visibility(&mut self, visibility: Visibility, cx: &mut Context) {
        self.board.let_go();
        // The clock must not start behind the help.
        if visibility == Visibility::Shown && self.starts_at.is_some() {
            self.starts_at = Some(cx.now.instant + COUNTDOWN);
        }
    }

    fn draw(&self, canvas: &mut Canvas) {
        let board = &self.board;
        board.draw_frame(canvas, &describe::board(self.kind, Origin::Club(self.date)));
        match &self.own {
            Some(own) => match_board::draw(canvas, board, own),
            None => match_board::draw_countdown(canvas, board, self.kind.rules, self.starts_at),
        }
        if let Some(area) = board.geometry().panel {
            self.draw_times(canvas, area);
        }
        let news = self.news(canvas.now.instant);
        board.draw_footer(canvas, news.as_slice(), self.commands(canvas.now.instant).buttons());
    }
}
