//! Cells that the player has marked as mines or as safe: in pencil, in a puzzle, or as suppositions.

use std::collections::BTreeMap;

use minesweeper::Cell;
use serde::{Deserialize, Serialize};

use crate::proof::Claim;

/// Claims about cells. They are stored as a list of rows and columns, each with whether it is a mine.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(from = "Vec<StoredMark>", into = "Vec<StoredMark>")]
pub struct Marks(pub BTreeMap<Cell, Claim>);

type StoredMark = (u16, u16, bool);

impl Marks {
    /// Puts a mark on a cell, or takes that same mark off.
    pub fn toggle(&mut self, cell: Cell, claim: Claim) {
        if self.0.insert(cell, claim) == Some(claim) {
            self.0.remove(&cell);
        }
    }
}

impl From<Vec<StoredMark>> for Marks {
    fn from(stored: Vec<StoredMark>) -> Self {
        let mark = |(row, col, is_mine): StoredMark| {
            (Cell::new(row.into(), col.into()), Claim::from_is_mine(is_mine))
        };
        Self(stored.into_iter().map(mark).collect())
    }
}

impl From<Marks> for Vec<StoredMark> {
    fn from(marks: Marks) -> Self {
        let stored = |(cell, claim): (Cell, Claim)| {
            (cell.row() as u16, cell.col() as u16, claim == Claim::Mine)
        };
        marks.0.into_iter().map(stored).collect()
    }
}
