//! The screen of a room, for the host and for each guest: the lobby, the match, and its results.

mod commands;
mod lobby;
mod naming;
mod playing;
mod results;
mod state;

use std::time::{Duration, Instant};

use crate::settings::Action;
use crate::text::together;
use crate::ui::framework::{Canvas, Context, Effect, Input, Response, Screen, Visibility};
use state::RoomPage;

pub use state::RoomScreen;

impl Screen for RoomScreen {
    fn act(&mut self, action: Action, cx: &mut Context) -> Response {
        if action == Action::Quit && !self.may_close(action, cx) {
            return Response::Used;
        }
        let response = self.commands().run(action, self, cx).or_else(|| match self.page() {
            RoomPage::Board if let Some(game) = self.game() => {
                let intent = self.board.take_action(action, &*game, cx.settings);
                intent.carry_out(|gesture| self.make(gesture, &game, cx))
            }
            RoomPage::Board => self.board.act(action, cx.settings),
            RoomPage::Lobby => self.act_in_lobby(action),
            RoomPage::Standings | RoomPage::Results => self.scroll.act(action),
            RoomPage::Naming => Response::Unused,
        });
        // Only the screen's own command may close the room.
        if action == Action::Menu { Response::Used } else { response }
    }

    fn draw(&self, canvas: &mut Canvas) {
        let commands = self.commands();
        let buttons = commands.buttons();
        let Some(view) = &self.view else { return naming::draw(canvas, &self.typed_name, buttons) };
        match (self.page(), &view.running, &view.last_match) {
            (RoomPage::Board, ..) => playing::draw(canvas, self, view, buttons),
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
        // A guest is sent away by their own front, with the same sentence.
        if let Some(why) = self.hosting.as_ref().and_then(|_| self.seat.dismissal()) {
            cx.ask(Effect::Close);
            cx.warn(together::refusal(why));
        }
        self.follow_room(cx);
    }

    fn takes_text(&self) -> bool {
        self.page() == RoomPage::Naming
    }

    fn input(&mut self, input: Input, cx: &mut Context) -> Response {
        let Input::Mouse(report) = input else {
            return match self.page() {
                RoomPage::Naming => naming::edit(&mut self.typed_name, input),
                _ => self.selection.input(input),
            };
        };
        let Some(game) = self.game().filter(|_| self.page() == RoomPage::Board) else {
            return Response::Unused;
        };
        let intent = self.board.take_mouse(report, &*game, cx.settings);
        intent.carry_out(|gesture| self.make(gesture, &game, cx))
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

    fn visibility(&mut self, visibility: Visibility, cx: &mut Context) {
        self.board.let_go();
        // A match must not begin behind a review.
        if visibility == Visibility::Covered {
            self.set_ready(false, cx);
        }
        if visibility == Visibility::Left && self.hosting.is_some() {
            self.seat.dismiss(|room, me| room.close(me, cx.now));
            self.follow_room(cx);
        }
    }

    /// The key that opened a match's last cell must not say "ready" for the next.
    fn is_costly(&self, action: Action) -> bool {
        action == Action::Open && self.page() == RoomPage::Results
    }
}
