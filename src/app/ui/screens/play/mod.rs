//! The playing screen, for the game in play and for a side game.

mod autoplay;
mod commands;
mod draw;
mod ending;
mod ghost_race;
mod habit;
mod header;
mod hints;
mod panel;
mod records;
mod state;

use std::time::{Duration, Instant};

use crossterm::event::{MouseEvent, MouseEventKind};
use minesweeper::State;

use crate::settings::{Action, Key};
use crate::ui::board::pencil_action;
use crate::ui::framework::{Canvas, Context, Effect, Input, Response, Screen, Visibility};

pub use ghost_race::GhostRace;
pub use habit::HabitDrill;
pub use state::{PlayMode, PlayScreen};

impl PlayScreen {
    fn trace_pointer(&mut self, report: MouseEvent, cx: &mut Context) {
        if let Some((x, y)) = self.board.point_at(report) {
            self.session.trace_pointer(x, y, cx.now.instant);
        }
    }

    fn key(&mut self, key: Key, cx: &mut Context) -> Response {
        let action = cx.settings.keys.action(key);
        if action.is_some_and(|action| action != Action::More) {
            self.session.begin_command();
        }
        let is_way_out = matches!(action, Some(Action::Quit | Action::Suspend | Action::Restart));
        if self.stop_autoplay() && !is_way_out {
            return Response::Used;
        }
        if action.is_none() {
            self.is_paused = false;
        }
        Response::Unused
    }

    fn mouse(&mut self, report: MouseEvent, cx: &mut Context) -> Response {
        let is_press = matches!(report.kind, MouseEventKind::Down(_));
        if is_press {
            self.session.begin_command();
            self.has_just_appeared = self.is_paused;
        }
        if is_press && self.stop_autoplay() {
            return Response::Used;
        }
        if is_press && self.is_paused && !self.board.is_on_a_bar(report) {
            self.is_paused = false;
            return Response::Used;
        }
        if self.is_paused || self.autoplay.is_some() {
            return if is_press { Response::Unused } else { Response::Idle };
        }
        if let Some((action, cell)) = pencil_action(report).zip(self.board.cell_at(report)) {
            self.board.move_cursor(cell);
            return self.take_action(action, cx);
        }
        self.trace_pointer(report, cx);
        let intent = self.board.take_mouse(report, self.session.round().game(), cx.settings);
        intent.carry_out(|gesture| {
            self.make(gesture, cx);
            // The path begins with the click that starts the clock.
            self.trace_pointer(report, cx);
        })
    }
}

impl Screen for PlayScreen {
    fn input(&mut self, input: Input, cx: &mut Context) -> Response {
        match input {
            Input::Key(key) => self.key(key, cx),
            Input::Mouse(report) => self.mouse(report, cx),
            _ => Response::Unused,
        }
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Response {
        self.take_action(action, cx)
    }

    fn draw(&self, canvas: &mut Canvas) {
        draw::draw(self, canvas);
    }

    fn update(&mut self, cx: &mut Context) {
        self.board.tick(cx.now.instant);
        self.advance_autoplay(cx);
        self.follow_session(cx);
        self.session.set_in_sight(!self.is_paused, cx.now.instant);
        // The player's own game is saved by the application, after the frame and when it is covered.
        let changes =
            if self.is_own_game() { Vec::new() } else { self.session.take_changes(cx.now) };
        if !changes.is_empty() {
            cx.ask(Effect::Save(changes));
        }
    }

    fn deadline(&self, cx: &Context) -> Option<Instant> {
        let clock = self.session.round().clock();
        let next_second =
            cx.now.instant + Duration::from_millis(1000 - clock.ms(cx.now.instant) % 1000);
        let deadlines = [
            (clock.is_running() && !cx.settings.hide_clock).then_some(next_second),
            (clock.is_running() && self.ghost_race().is_some())
                .then(|| cx.now.instant + ghost_race::TICK),
            self.board.deadline(cx.now.instant),
            self.autoplay.as_ref().and_then(autoplay::Autoplay::deadline),
        ];
        deadlines.into_iter().flatten().min()
    }

    fn visibility(&mut self, visibility: Visibility, cx: &mut Context) {
        self.board.let_go();
        match visibility {
            Visibility::Shown => {
                self.has_just_appeared = self.session.round().game().state() == State::Playing;
                self.records.read_again(self.session.round(), cx);
            }
            Visibility::Unfocused
                if !cx.settings.pause_on_focus_loss || self.autoplay.is_some() =>
            {
                return;
            }
            Visibility::Unfocused | Visibility::Suspended => {
                self.is_paused |= self.session.round().clock().is_running();
                self.session.set_in_sight(!self.is_paused, cx.now.instant);
            }
            Visibility::Covered => self.session.set_in_sight(false, cx.now.instant),
            Visibility::Left => {
                if let PlayMode::Lesson(won) = &mut self.mode
                    && let Some(won) = won.take()
                {
                    won.keep(|_| self.session.has_won());
                }
            }
        }
        self.stop_autoplay();
    }

    fn is_costly(&self, action: Action) -> bool {
        self.session.awaits_confirmation() || (self.has_just_appeared && action.is_move())
    }

    fn is_busy(&self) -> bool {
        let is_scoring = |drill: &HabitDrill| drill.is_scoring(self.session.round().game());
        self.preparing.is_pending()
            || self.hint.is_finding()
            || self.habit_drill().is_some_and(is_scoring)
    }
}
