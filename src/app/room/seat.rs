//! One person's way into a room, which their front and their screen share.

use std::sync::{Arc, OnceLock};

use super::lobby::{Refusal, Room, RoomEvent};
use super::name::Name;
use super::player::PlayerId;
use super::shared::{SharedRoom, Watch};
use super::view::RoomView;
use crate::session::{Now, PlayedGame};

/// What lets somebody in.
pub enum Pass {
    /// The room's invitation may have changed by the time that they give a name.
    Invitation(String),
    Host,
}

pub struct Seat {
    pub room: Arc<SharedRoom>,
    pass: Pass,
    watch: Arc<Watch>,
    player: OnceLock<PlayerId>,
}

impl Seat {
    pub fn new(
        room: Arc<SharedRoom>,
        pass: Pass,
        wake: impl Fn() + Send + Sync + 'static,
    ) -> Arc<Self> {
        Arc::new(Self { watch: room.watch(wake), room, pass, player: OnceLock::new() })
    }

    /// `None` until they have joined.
    pub fn player(&self) -> Option<PlayerId> {
        self.player.get().copied()
    }

    pub fn join(&self, name: Name, now: Now) -> Result<(), Refusal> {
        let player = self.room.change(&self.watch, |room| match &self.pass {
            Pass::Invitation(text) => room.join(text, name, now),
            Pass::Host => room.join_as_host(name, now),
        })?;
        self.player.get_or_init(|| player);
        Ok(())
    }

    pub fn view(&self) -> Option<RoomView> {
        let player = self.player()?;
        Some(self.room.look(&self.watch).view(player))
    }

    /// Does something as this player, once they have joined.
    pub fn act<T>(&self, act: impl FnOnce(&mut Room, PlayerId) -> T) -> Option<T> {
        let player = self.player()?;
        Some(self.room.change(&self.watch, |room| act(room, player)))
    }

    /// Does something as this player that sends others away, and so must reach even those who are not looking.
    pub fn dismiss(&self, act: impl FnOnce(&mut Room, PlayerId)) {
        if let Some(player) = self.player() {
            self.room.change_for_all(|room| act(room, player));
        }
    }

    /// What has happened in the room since the last call, for a log.
    pub fn take_events(&self) -> Vec<RoomEvent> {
        self.room.look(&self.watch).take_events()
    }

    pub fn take_game_to_store(&self) -> Option<PlayedGame> {
        self.room.lock().take_game_to_store(self.player()?)
    }

    /// Why the player must go, if they must.
    pub fn dismissal(&self) -> Option<Refusal> {
        let room = self.room.lock();
        match (self.player(), &self.pass) {
            _ if room.closed().is_some() => room.closed(),
            (Some(id), _) => {
                room.present().all(|player| player.id != id).then_some(Refusal::Removed)
            }
            (None, Pass::Invitation(text)) => {
                (!room.invitation().admits(text)).then_some(Refusal::NotInvited)
            }
            (None, Pass::Host) => None,
        }
    }
}
