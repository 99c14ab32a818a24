//! One person's way into a room, which their front and their screen share.

use std::sync::{Arc, OnceLock};

use super::lobby::{Refusal, Room};
use super::name::Name;
use super::player::PlayerId;
use super::shared::{SharedRoom, Watch};
use super::view::RoomView;
use crate::session::Now;

pub struct Seat {
    pub room: Arc<SharedRoom>,
    /// What they came with. It may have changed by the time that they give a name.
    invitation: String,
    watch: Arc<Watch>,
    player: OnceLock<PlayerId>,
}

impl Seat {
    pub fn new(
        room: Arc<SharedRoom>,
        invitation: String,
        wake: impl Fn() + Send + Sync + 'static,
    ) -> Arc<Self> {
        Arc::new(Self { watch: room.watch(wake), room, invitation, player: OnceLock::new() })
    }

    /// `None` until they have joined.
    pub fn player(&self) -> Option<PlayerId> {
        self.player.get().copied()
    }

    pub fn join(&self, name: Name, now: Now) -> Result<(), Refusal> {
        let player =
            self.room.change(&self.watch, |room| room.join(&self.invitation, name, now))?;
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

    /// Why they must go, if they must.
    pub fn dismissal(&self) -> Option<Refusal> {
        let room = self.room.lock();
        match self.player() {
            _ if room.is_closed() => Some(Refusal::Closed),
            Some(id) => room.present().all(|player| player.id != id).then_some(Refusal::Removed),
            None => (!room.invitation().admits(&self.invitation)).then_some(Refusal::NotInvited),
        }
    }
}
