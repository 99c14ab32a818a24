//! The screen of a room, for the host and for each guest: the lobby, the match, and its results.

mod commands;
mod lobby;
mod playing;
mod results;
mod state;

use std::time::Instant;

use crate::settings::Action;
use crate::text::{names, t, together};
use crate::ui::framework::{Canvas, Context, Effect, Input, Response, Screen, Visibility};
use crate::ui::screens::shared::match_board;
use state::RoomPage;

pub use state::RoomScreen;

impl Screen for RoomScreen {
    fn act(&mut self, action: Action, cx: &mut Context) -> Response {
        if action == Action::Quit && !self.may_close(action, cx) {
            return Response::Used;
        }
        let response =
            self.commands(cx.now.instant).run(action, self, cx).or_else(|| match self.page() {
                RoomPage::Board if let Some(game) = self.game() => {
                    let intent = self.board.take_action(action, &*game, cx.settings);
                    intent.carry_out(|gesture| self.make(gesture, &game, cx))
                }
                RoomPage::Board => self.board.act(action, cx.settings),
                RoomPage::Lobby => self.act_in_lobby(action, cx),
                RoomPage::Watching | RoomPage::Results => self.look_around(action),
                RoomPage::Naming => Response::Unused,
            });
        // Only the screen's own command may close the room.
        if action == Action::Menu { Response::Used } else { response }
    }

    fn draw(&self, canvas: &mut Canvas) {
        let commands = self.commands(canvas.now.instant);
        let buttons = commands.buttons();
        let Some(view) = &self.view else {
            let title = names::action(Action::PlayTogether);
            return self.prompt.draw(canvas, &title, t!("room-name"), t!("room-name-keys"));
        };
        match (self.page(), &view.last_match) {
            (RoomPage::Board | RoomPage::Watching, _) => playing::draw(canvas, self, view, buttons),
            (RoomPage::Results, Some(ended)) => results::draw(canvas, self, view, ended, buttons),
            _ => lobby::draw(canvas, self, view, buttons),
        }
    }

    fn update(&mut self, cx: &mut Context) {
        // A guest is sent away by their own front, with the same sentence.
        if let Some(why) = self.seat.dismissal().filter(|_| !self.seat.is_guest()) {
            cx.ask(Effect::Close);
            return cx.warn(together::refusal(why));
        }
        self.follow_room(cx);
    }

    fn takes_text(&self) -> bool {
        self.page() == RoomPage::Naming
    }

    fn input(&mut self, input: Input, cx: &mut Context) -> Response {
        let Input::Mouse(report) = input else {
            return match self.page() {
                RoomPage::Naming => self.prompt.edit(input),
                RoomPage::Results if let Input::Row(place) = input => {
                    let ended = self.view.as_ref().and_then(|view| view.last_match.as_ref());
                    self.watched =
                        ended.and_then(|ended| Some(ended.scores().get(place)?.player.id));
                    Response::Used
                }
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
        match (&view.running, view.starts_at) {
            (Some(running), _) => Some(match_board::next_second(running, now)),
            (None, Some(starts_at)) => match_board::next_second_before(starts_at, now),
            (None, None) => self.deaf_until,
        }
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
        if let Some(member) = cx.player.club().filter(|_| visibility == Visibility::Left) {
            // Leaving may end the match, whose game is then still to be stored.
            member.leave_room(cx.now);
            self.follow_room(cx);
        }
    }

    /// A key that is held must not say "ready" for the next match, or go on to start it.
    fn is_costly(&self, action: Action) -> bool {
        action == Action::Open
            && self.view.as_ref().is_some_and(|view| {
                view.running.is_none() && (view.is_ready() || view.last_match.is_some())
            })
    }
}
