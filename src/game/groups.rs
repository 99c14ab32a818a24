//! Groups of cells that are linked by touching, such as openings and islands.

use std::collections::BTreeSet;
use std::ops::Range;

use super::grid::{Cell, Size};
use super::square::groups::RunGroups;

/// The group of each member, by cell index. A group is named by the index of its first cell.
pub(super) fn label_groups(size: Size, is_member: impl Fn(Cell) -> bool) -> Vec<Option<usize>> {
    let mut groups = vec![None; size.area()];
    let mut work = Vec::new();
    for first in size.cells() {
        let group = size.index(first);
        if groups[group].is_some() || !is_member(first) {
            continue;
        }
        groups[group] = Some(group);
        work.push(first);
        while let Some(cell) = work.pop() {
            for near in size.neighbours(cell) {
                if groups[size.index(near)].is_none() && is_member(near) {
                    groups[size.index(near)] = Some(group);
                    work.push(near);
                }
            }
        }
    }
    groups
}

/// Counts groups in a board that is handed to it a row at a time.
pub(super) enum GroupCounter {
    Square(RunGroups),
    /// Any shape, where no group is known to have ended before the last row is in.
    General {
        size: Size,
        members: Vec<bool>,
        excluding: Vec<usize>,
    },
}

impl GroupCounter {
    pub fn new(size: Size) -> Self {
        if size.is_square() {
            return Self::Square(RunGroups::default());
        }
        Self::General { size, members: Vec::new(), excluding: Vec::new() }
    }

    /// Adds the next row. A group is not counted if `excludes` holds for some of its columns.
    pub fn add_row<T: Copy>(
        &mut self,
        row: &[T],
        is_member: impl Fn(T) -> bool,
        excludes: impl Fn(Range<usize>) -> bool,
    ) {
        match self {
            Self::Square(runs) => runs.add_row(row, is_member, excludes),
            Self::General { members, excluding, .. } => {
                for (col, &value) in row.iter().enumerate() {
                    if is_member(value) && excludes(col..col + 1) {
                        excluding.push(members.len());
                    }
                    members.push(is_member(value));
                }
            }
        }
    }

    /// The number of groups that are not excluded, once every row is in.
    pub fn count(&self) -> usize {
        match self {
            Self::Square(runs) => runs.count(),
            Self::General { size, members, excluding } => {
                let groups = label_groups(*size, |cell| members[size.index(cell)]);
                let excluded: BTreeSet<_> = excluding.iter().map(|&index| groups[index]).collect();
                let firsts =
                    groups.iter().enumerate().filter(|&(index, &group)| group == Some(index));
                firsts.count() - excluded.len()
            }
        }
    }
}
