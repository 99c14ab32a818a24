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
    /// The mode that the file declares, or [`Mode::Classic`] if it declares none.
    pub mode: Mode,
    /// The player's name. It is never empty, and holds no control character.
    pub player: Option<String>,
    /// When the game began.
    pub played_at: Option<PlayedAt>,
}
