//! Somebody in a room.

use super::invitation::{Credential, MemberId};
use super::name::Name;

/// Players are numbered from 0 as they first come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PlayerId(pub usize);

#[derive(Clone, Debug)]
pub struct Player {
    pub id: PlayerId,
    pub name: Name,
    /// The letter marks the player's cursor.
    pub letter: char,
    pub is_present: bool,
    pub is_ready: bool,
    /// The matches that they have won in this room.
    pub wins: usize,
    /// The host has none, so nobody can take their seat.
    pub(super) credential: Option<Credential>,
    /// Counted over the whole room, so that a line whose player has come in again can tell.
    pub(super) visit: u64,
}

impl Player {
    /// Somebody who is not yet in the room.
    pub(super) fn new(id: PlayerId, name: Name) -> Self {
        Self {
            id,
            letter: name.as_str().chars().next().unwrap_or_default().to_ascii_uppercase(),
            name,
            is_present: false,
            is_ready: false,
            wins: 0,
            credential: None,
            visit: 0,
        }
    }

    pub fn member(&self) -> Option<MemberId> {
        if let Some(Credential::Member(member)) = self.credential { Some(member) } else { None }
    }

    pub(super) fn is_held_by(&self, credential: Option<&Credential>) -> bool {
        self.credential.as_ref().zip(credential).is_some_and(|(own, shown)| own.is_same_as(shown))
    }
}
