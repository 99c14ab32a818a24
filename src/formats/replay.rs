//! A game with what its file says about it.

use super::mode::Mode;
use super::played_at::PlayedAt;
use crate::Game;

/// What a replay file holds.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Replay {
    /// The game, as this crate's rules play its mouse events.
    pub game: Game,
    /// The mode that the file declares, or [`Mode::Classic`] if it declares none. An EVF win
    /// that its program does not vouch for as fair is [`Mode::Practice`].
    pub mode: Mode,
    /// The player's name. It is never empty, and holds no control character.
    pub player: Option<String>,
    /// When the game began.
    pub played_at: Option<PlayedAt>,
    /// The mine count that the game began with, by which to group it. It is less than the layout's
    /// where Metasweeper's strict modes punished a guess by adding mines.
    pub dealt_mines: usize,
    /// Whether this crate wrote the file, on any computer.
    pub is_own_export: bool,
}
