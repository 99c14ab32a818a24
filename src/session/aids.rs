//! Help with a game, and the questions that it puts to the solver. A question holds all that it
//! needs, so it can be answered on any thread.

use minesweeper::solver::{Analysis, Hint, Position, Verdict};
use minesweeper::{Cell, Game};

/// Anything that turns a ranked game into practice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aid {
    Hint,
    Odds,
    Undo,
    Autoplay,
    /// Reviewing or retrying, from the history, the very game that is in play.
    Peek,
}

pub struct HintQuestion {
    position: Position,
    flags: Vec<Cell>,
    cursor: Cell,
}

impl HintQuestion {
    pub fn about(game: &Game, cursor: Cell) -> Self {
        let position = Position::near(game, cursor);
        let flags = position.flags(game);
        Self { position, flags, cursor }
    }

    pub fn answer(&self) -> Option<Hint> {
        Hint::find(&self.position, &self.flags, self.cursor).ok()?
    }
}

/// What a player saw before the move that lost, and the cells that it opened.
#[derive(Clone)]
pub struct FatalMove {
    pub(super) position: Position,
    pub(super) cells: Vec<Cell>,
}

impl FatalMove {
    pub fn verdict(&self) -> Option<Verdict> {
        Verdict::of(&Analysis::of(&self.position).ok()?, &self.cells)
    }
}
