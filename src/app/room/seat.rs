//! One person's way into a room, which their front and their screen share.

use std::sync::{Arc, OnceLock};

use super::invitation::{Credential, MemberId};
use super::lobby::{Refusal, Room, RoomEvent};
use super::name::Name;
use super::player::PlayerId;
use super::shared::{SharedRoom, Watch};
use super::view::RoomView;
use crate::session::{Now, PlayedGame};

/// What lets somebody in.
pub enum Pass {
    Guest {
        /// The invitation, which may have changed by the time that they give a name, or their secret.
        word: String,
        credential: Credential,
        /// For a guest with no key, the command that brings them back.
        private_line: Option<String>,
    },
    Host,
    Member(MemberId),
}

pub struct Seat {
    pub room: Arc<SharedRoom>,
    pass: Pass,
    watch: Arc<Watch>,
    /// Who they are in the room, and which of their visits this is.
    visit: OnceLock<(PlayerId, Option<u64>)>,
}

impl Seat {
    pub fn new(
        room: Arc<SharedRoom>,
        pass: Pass,
        wake: impl Fn() + Send + Sync + 'static,
    ) -> Arc<Self> {
        Arc::new(Self { watch: room.watch(wake), room, pass, visit: OnceLock::new() })
    }

    /// `None` until they have joined.
    pub fn player(&self) -> Option<PlayerId> {
        self.visit.get().map(|&(player, _)| player)
    }

    pub fn is_guest(&self) -> bool {
        matches!(self.pass, Pass::Guest { .. })
    }

    pub fn is_member(&self) -> bool {
        matches!(self.pass, Pass::Member(_))
    }

    pub fn private_line(&self) -> Option<&str> {
        if let Pass::Guest { private_line, .. } = &self.pass {
            private_line.as_deref()
        } else {
            None
        }
    }

    /// Joining may send away the player's own earlier line.
    pub fn join(&self, name: Name, now: Now) -> Result<(), Refusal> {
        self.room.change_for_all(|room| {
            let player = match &self.pass {
                Pass::Guest { word, credential, .. } => {
                    room.join(word, name, credential.clone(), now)?
                }
                Pass::Host => room.join_as_host(name, now)?,
                Pass::Member(member) => room.join_as_member(name, *member, now)?,
            };
            self.visit.get_or_init(|| (player, room.visit_of(player)));
            Ok(())
        })
    }

    pub fn view(&self, watched: Option<PlayerId>) -> Option<RoomView> {
        let player = self.player()?;
        Some(self.room.look(&self.watch).view(player, watched))
    }

    /// Does something as this player, once they have joined and until another line of theirs has.
    pub fn act<T>(&self, act: impl FnOnce(&mut Room, PlayerId) -> T) -> Option<T> {
        let &(player, visit) = self.visit.get()?;
        self.room
            .change(&self.watch, |room| (room.visit_of(player) == visit).then(|| act(room, player)))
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
        match (self.visit.get(), &self.pass) {
            _ if room.closed().is_some() => room.closed(),
            (Some(&(player, _)), _) if room.visit_of(player).is_none() => Some(Refusal::Removed),
            (Some(&(player, visit)), _) => {
                (room.visit_of(player) != visit).then_some(Refusal::Replaced)
            }
            (None, Pass::Guest { word, .. }) => (!room.admits(word)).then_some(Refusal::NotInvited),
            (None, Pass::Host | Pass::Member(_)) => None,
        }
    }

    pub fn leave(&self, now: Now) {
        self.act(|room, me| room.leave(me, now));
    }
}
