//! A set of numbers to chord on, and what follows from it.

use crate::game::grid::Cell;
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

    /// The group of each chord and zero, by cell index. A group is connected through the eight
    /// directions, so one open starts all of it. It is named by the index of its first cell.
    pub fn groups(&self) -> Vec<Option<usize>> {
        let size = self.layout.size();
        let mut groups = vec![None; size.area()];
        let mut work = Vec::new();
        for first in size.cells() {
            let group = size.index(first);
            if !self.spreads(first) || groups[group].is_some() {
                continue;
            }
            groups[group] = Some(group);
            work.push(first);
            while let Some(cell) = work.pop() {
                for near in size.block(cell) {
                    if self.spreads(near) && groups[size.index(near)].is_none() {
                        groups[size.index(near)] = Some(group);
                        work.push(near);
                    }
                }
            }
        }
        groups
    }
}
