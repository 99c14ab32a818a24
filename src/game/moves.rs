//! What a player can do. A move means the same under any settings.

use super::grid::Cell;

/// What a covered cell is marked with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Mark {
    /// No mark.
    None,
    /// A flag, which keeps the cell from opening.
    Flag,
    /// A question mark, which does not keep the cell from opening.
    Question,
}

/// The kinds of click that the community counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Click {
    /// An attempt to open.
    Left,
    /// An attempt to mark.
    Right,
    /// An attempt to chord.
    Double,
}

/// One thing a player does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Move {
    /// Opens a cell unless it is flagged; a zero opens its neighbours.
    Open(Cell),
    /// Opens the unflagged neighbours of a number that has as many flags around it.
    Chord(Cell),
    /// Sets the mark of a covered cell.
    Mark(Cell, Mark),
    /// Takes back the last move that changed the board, even a fatal one.
    Undo,
    /// A click off the board. It changes nothing, but counts.
    Miss(Click),
}

impl Move {
    /// The cell that the move was aimed at.
    pub fn cell(self) -> Option<Cell> {
        match self {
            Self::Open(cell) | Self::Chord(cell) | Self::Mark(cell, _) => Some(cell),
            Self::Undo | Self::Miss(_) => None,
        }
    }

    /// The click that the move counts as.
    pub fn click(self) -> Option<Click> {
        match self {
            Self::Open(_) => Some(Click::Left),
            Self::Mark(..) => Some(Click::Right),
            Self::Chord(_) => Some(Click::Double),
            Self::Miss(click) => Some(click),
            Self::Undo => None,
        }
    }
}

/// A move as a game recorded it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Step {
    /// The move.
    pub action: Move,
    /// Milliseconds of play since the first open.
    pub time_ms: u64,
    /// Whether the move changed the board.
    pub changed: bool,
}
