//! Opening a room over the game in play, and taking a seat in it.

use std::sync::Arc;

use minesweeper::Level;

use super::dispatch::App;
use super::events::Event;
use crate::room::{MatchMode, Name, Seat};
use crate::session::{BoardKind, Dealing, Setup};
use crate::settings::Role;
use crate::text::t;
use crate::ui::framework::{Effect, Hosting, RoomRequest, Route};

impl App {
    /// Opens a room whose first board is like the one in play.
    pub(super) fn host(&mut self) {
        let Some(open_room) = self.open_room else {
            return self.announce(Role::Bad, t!("room-not-built"));
        };
        let own = self.stack.session.round().setup().kind;
        let rules =
            if own.rules.size().is_analysable() { own.rules } else { Level::Expert.rules() };
        let dealing = Dealing::new(true, own.dealing.logic());
        let setup = Setup::fresh(BoardKind { dealing, ..BoardKind::classic(rules) }, None);
        let live = &self.environment.live;
        let mut settings = live.settings.clone();
        settings.language = Some(live.language());
        match open_room(RoomRequest {
            mode: MatchMode::Race,
            setup,
            settings: &settings,
            config: &live.config,
        }) {
            Ok(hosting) => self.enter_as_host(hosting),
            Err(sentence) => self.announce(Role::Bad, sentence),
        }
    }

    pub(super) fn enter_as_host(&mut self, hosting: Hosting) {
        let events = self.workers.events.clone();
        let invitation = hosting.room.lock().invitation().as_str().to_owned();
        let seat = Seat::new(Arc::clone(&hosting.room), invitation, move || {
            drop(events.send(Event::RoomChanged))
        });
        let own_name = self.environment.live.settings.player.as_deref().and_then(Name::new);
        if let Some(name) = own_name.or_else(|| Name::new(&t!("room-host"))) {
            // If a guest has been quicker to take the name, the screen asks for another.
            seat.join(name, self.environment.now).ok();
        }
        self.environment
            .effects
            .extend([Effect::BackToGame(None), Effect::Open(Route::Room(seat, hosting))]);
    }
}
