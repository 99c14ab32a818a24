//! A set of numbers to chord on, and what follows from it.

use crate::game::grid::Cell;
use crate::game::groups::label_groups;
use crate::game::layout::Layout;

/// The numbers of a board that are to be chorded on.
#[derive(Clone)]
pub(super) struct Chords<'a> {
    pub layout: &'a Layout,
    is_chord: Vec<bool>,
}

impl<'a> Chords<'a> {
    pub fn none(layout: &'a Layout) -> Self {
        Self { layout, is_chord: vec![false; layout.size().area()] }
    }

    pub fn set(&mut self, cells: &[Cell], is_chord: bool) {
        for &cell in cells {
            self.is_chord[self.layout.size().index(cell)] = is_chord;
        }
    }

    pub fn contains(&self, cell: Cell) -> bool {
        self.is_chord[self.layout.size().index(cell)]
    }

    pub fn is_zero(&self, cell: Cell) -> bool {
        self.layout.grid()[self.layout.size().index(cell)] == 0
    }

    /// Whether a cell opens its neighbours, as a zero and a chord do.
    fn spreads(&self, cell: Cell) -> bool {
        self.is_zero(cell) || self.contains(cell)
    }

    /// Whether a chord or a zero deals with a cell: opens it, or for a mine has it flagged.
    pub fn reach(&self, cell: Cell) -> bool {
        self.layout.size().block(cell).any(|near| self.spreads(near))
    }

    /// The group of each chord and zero, by cell index. One open starts all of a group.
    pub fn groups(&self) -> Vec<Option<usize>> {
        label_groups(self.layout.size(), |cell| self.spreads(cell))
    }
}
