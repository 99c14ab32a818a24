//! Somebody in a room.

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
}
