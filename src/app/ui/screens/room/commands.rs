//! What the keys do on each page of a room.

use std::time::Instant;

use super::lobby::LobbyRow;
use super::state::{RoomPage, RoomScreen};
use crate::room::{COUNTDOWN, RoomView};
use crate::settings::Action;
use crate::text::t;
use crate::ui::framework::{Commands, Context, Effect, ReviewStart, Risk, Route};

impl RoomScreen {
    pub(super) fn commands(&self, now: Instant) -> Commands<Self> {
        let mut commands = Commands::<Self>::new();
        let Some(view) = &self.view else {
            commands.add_unlisted(Action::Open, Self::join);
            return commands;
        };
        if view.running.is_none() && !view.is_ready() && self.deaf_until.is_none() {
            commands.add(Action::Open, t!("bar-ready"), |screen, cx| screen.set_ready(true, cx));
        } else if view.is_host && view.starts_at.is_some_and(|due| due > now + COUNTDOWN) {
            commands.add(Action::Open, t!("bar-start-now"), |screen, cx| {
                screen.seat.act(|room, me| room.start_now(me, cx.now));
            });
        }
        match self.page() {
            RoomPage::Watching => commands.advertise(Action::Next, t!("bar-next-player")),
            RoomPage::Results => commands.advertise(Action::Down, t!("bar-next-player")),
            RoomPage::Board if view.running.is_some() => {
                commands.advertise(Action::Open, t!("bar-open"));
                commands.advertise(Action::Flag, t!("bar-flag"));
                commands.advertise(Action::FlagMode, t!("bar-flag-mode"));
            }
            RoomPage::Lobby if view.is_host => self.add_host_commands(&mut commands),
            _ => {}
        }
        if matches!(self.page(), RoomPage::Lobby | RoomPage::Results)
            && view.running.is_none()
            && view.last_match.is_some()
        {
            commands.add(Action::Review, t!("bar-review"), Self::review);
        }
        for aid in [Action::Hint, Action::Odds, Action::Pause] {
            commands.add_unlisted(aid, |_, cx| cx.tell(t!("room-no-aids")));
        }
        self.add_way_back(&mut commands, view);
        commands.advertise(Action::Help, t!("bar-help"));
        commands.advertise(Action::Quit, t!("bar-quit"));
        commands
    }

    fn review(&mut self, cx: &mut Context) {
        let Some(RoomView { me, last_match: Some(ended), .. }) = &self.view else { return };
        let played = match self.chosen_player(ended, *me) {
            chosen if chosen == *me => ended.played_by(chosen),
            chosen => ended.played_by_another(chosen),
        };
        if let Some(played) = played {
            cx.open(Route::Review(played, ReviewStart::Usual));
        }
    }

    fn add_host_commands(&self, commands: &mut Commands<Self>) {
        if self.hosting.is_some() {
            commands.add(Action::Share, t!("bar-copy-invitation"), |screen, cx| {
                if let Some(hosting) = &screen.hosting {
                    cx.ask(Effect::Copy(hosting.command(screen.address)));
                    cx.tell(t!("room-copied"));
                }
            });
        }
        match self.chosen_entry() {
            Some(LobbyRow::Player(id)) if Some(id) != self.seat.player() => {
                commands.add(Action::RemoveGuest, t!("bar-remove"), Self::remove_guest);
            }
            Some(LobbyRow::EndMatch) => {
                commands.add(Action::Open, t!("bar-choose"), |screen, cx| {
                    screen.seat.act(|room, me| room.end_match(me, cx.now));
                })
            }
            Some(LobbyRow::Player(_)) | None => {}
            Some(_) => commands.advertise(Action::Right, t!("bar-change")),
        }
    }

    fn add_way_back(&self, commands: &mut Commands<Self>, view: &RoomView) {
        let turn: fn(&mut Self, &mut Context) = |screen, _| screen.wants_lobby ^= true;
        if view.is_ready() {
            commands
                .add(Action::Menu, t!("bar-not-ready"), |screen, cx| screen.set_ready(false, cx));
        } else if self.page() != RoomPage::Lobby {
            commands.add(Action::Menu, t!("bar-lobby"), turn);
        } else if self.seat.is_member()
            && !view.running.as_ref().is_some_and(|running| running.is_playing(view.me))
        {
            commands.add(Action::Menu, t!("bar-leave-room"), |_, cx| cx.ask(Effect::Close));
        } else if view.running.is_none() && view.is_host {
            commands.add(Action::Menu, t!("bar-close-room"), Self::close_room);
        } else if view.running.is_some() || view.last_match.is_some() {
            commands.add(Action::Menu, t!("bar-back"), turn);
        }
    }

    /// Whether an action that closes the room may go ahead. A host who has guests is asked first.
    pub(super) fn may_close(&self, action: Action, cx: &mut Context) -> bool {
        let has_guests =
            self.hosting.is_some() && self.view.as_ref().is_some_and(|view| view.players.len() > 1);
        !has_guests || cx.confirm(Risk::LosingGuests(action), t!("room-confirm-close"))
    }

    fn close_room(&mut self, cx: &mut Context) {
        if self.may_close(Action::Menu, cx) {
            cx.ask(Effect::Close);
            cx.tell(t!("room-you-closed"));
        }
    }

    fn remove_guest(&mut self, cx: &mut Context) {
        if let Some(LobbyRow::Player(id)) = self.chosen_entry() {
            self.seat.dismiss(|room, me| room.remove(me, id, cx.now));
            cx.tell(t!("room-guest-is-removed"));
        }
    }
}
