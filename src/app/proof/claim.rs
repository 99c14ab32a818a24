//! A covered cell is safe, or it is a mine.

use minesweeper::Cell;

/// What is said, supposed or proved of a covered cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Claim {
    Safe,
    Mine,
}

impl Claim {
    /// The claim behind one of the engine's `is_mine` fields.
    pub fn from_is_mine(is_mine: bool) -> Self {
        if is_mine { Self::Mine } else { Self::Safe }
    }

    pub fn opposite(self) -> Self {
        Self::from_is_mine(self == Self::Safe)
    }
}

pub type Settled = (Cell, Claim);
