//! What reading gives and writing takes.

use crate::solver::Position;
use crate::{Game, Layout};

/// What a file holds.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub enum Content {
    /// A board.
    Layout(Layout),
    /// A replay.
    Game(Game),
    /// What a player sees, without the mines.
    Position(Position),
}

impl Content {
    /// The board, if the mines are known.
    pub fn layout(&self) -> Option<&Layout> {
        match self {
            Self::Layout(layout) => Some(layout),
            Self::Game(game) => game.layout(),
            Self::Position(_) => None,
        }
    }
}
