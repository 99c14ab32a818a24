//! The screen of a room, for the host and for each guest: the lobby, the match, and its results.

mod commands;
mod lobby;
mod naming;
mod playing;
mod results;
mod state;

use std::time::{Duration, Instant};

use crossterm::event::{MouseEvent, MouseEventKind};

use crate::settings::{Action, Key};
use crate::ui::board::Pointed;
use crate::ui::framework::{Absence, Canvas, Context, Input, Screen};
use state::RoomPage;

pub use state::RoomScreen;

impl Screen for RoomScreen {
    fn act(&mut self, action: Action, cx: &mut Context) -> Input {
        let would_close = self.would_close(action);
        let input = self.commands().run(action, self, cx).or_else(|| match self.page() {
            RoomPage::Board => self.board.act(action, cx.settings),
            RoomPage::Lobby => self.act_in_lobby(action),
            RoomPage::Standings | RoomPage::Results => self.scroll.act(action),
            RoomPage::Naming => Input::Unused,
        });
        self.warned_of = would_close.then_some(action);
        // Only the screen's own command may close the room.
        if action == Action::Menu { Input::Used } else { input }
    }

    fn draw(&self, canvas: &mut Canvas) {
        let commands = self.commands();
        let buttons = commands.buttons();
        let Some(view) = &self.view else { return naming::draw(canvas, &self.typed_name, buttons) };
        match (self.page(), &view.running, &view.last_match) {
            (RoomPage::Board, ..) => playing::draw(canvas, view, &self.board, buttons),
            (RoomPage::Standings, Some(running), _) => {
                results::draw_standings(canvas, running, view.me, buttons)
            }
            (RoomPage::Results, _, Some(ended)) => {
                results::draw(canvas, view, ended, &self.scroll, buttons)
            }
            _ => lobby::draw(canvas, self, view, buttons),
        }
    }

    fn update(&mut self, cx: &mut Context) {
        self.follow_room(cx);
    }

    fn key(&mut self, key: Key, _: &mut Context) -> Input {
        if self.page() == RoomPage::Naming {
            naming::edit(&mut self.typed_name, key)
        } else {
            Input::Unused
        }
    }

    fn takes_text(&self) -> bool {
        self.page() == RoomPage::Naming
    }

    fn paste(&mut self, text: &str, _: &mut Context) {
        naming::append(&mut self.typed_name, text);
    }

    fn mouse(&mut self, report: MouseEvent, cx: &mut Context) -> Input {
        let Some(game) = self.game().filter(|_| self.page() == RoomPage::Board) else {
            return Input::Unused;
        };
        match self.board.mouse(report, &game, cx.settings) {
            Pointed::Elsewhere => return Input::Unused,
            Pointed::Nothing if report.kind == MouseEventKind::Moved => return Input::Idle,
            Pointed::Nothing | Pointed::Changed => {}
            Pointed::FlagAround(cell) => self.flag(cell, cx),
            Pointed::Move(action) => self.make_move(action, cx),
        }
        Input::Used
    }

    fn select(&mut self, index: usize) -> Input {
        self.selection.select(index)
    }

    /// The clock, a freeze and the countdown all show whole seconds.
    fn deadline(&self, cx: &Context) -> Option<Instant> {
        let view = self.view.as_ref()?;
        let now = cx.now.instant;
        let next_second_ms = match (&view.running, view.countdown) {
            (Some(running), _) => {
                let clock_ms = running.clock_ms(now);
                let frozen_ms = running
                    .score(view.me)
                    .and_then(|score| score.frozen_until_ms.checked_sub(clock_ms));
                (1000 - clock_ms % 1000).min(frozen_ms.map_or(1000, |ms| ms % 1000 + 1))
            }
            (None, Some(ends)) => ends.checked_duration_since(now)?.as_millis() as u64 % 1000 + 1,
            (None, None) => return None,
        };
        Some(now + Duration::from_millis(next_second_ms))
    }

    fn hide(&mut self, absence: Absence, cx: &mut Context) {
        self.board.pointer.let_go();
        // A match must not begin behind a review.
        if absence == Absence::Covered {
            self.set_ready(false, cx);
        }
    }

    fn leave(&mut self, cx: &mut Context) {
        if let Some(hosting) = &self.hosting {
            hosting.room.change_for_all(|room| room.close(cx.now));
            self.follow_room(cx);
        }
    }

    fn is_room(&self) -> bool {
        true
    }

    /// The key that opened a match's last cell must not say "ready" for the next.
    fn is_costly(&self, action: Action) -> bool {
        action == Action::Open && self.page() == RoomPage::Results
    }
}
