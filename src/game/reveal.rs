//! The cascade: a zero opens its neighbours, and theirs in turn.

use std::collections::VecDeque;

use super::covers::Covers;
use super::grid::Cell;
use super::layout::Layout;
use super::square;

/// Opens `cell` and whatever follows from it, and returns how many cells opened.
///
/// This is the recursive rule on a work list, since one opening can be millions of calls deep.
pub(super) fn reveal(layout: &Layout, covers: &mut Covers, cell: Cell) -> usize {
    let size = layout.size();
    if size.is_square() {
        return square::reveal::reveal(layout, covers, cell);
    }
    let mut opened = 0;
    let mut work = VecDeque::from([cell]);
    while let Some(cell) = work.pop_front() {
        let index = size.index(cell);
        if !covers.get(index).can_open() {
            continue;
        }
        covers.open(index..index + 1);
        opened += 1;
        if layout.grid()[index] == 0 {
            work.extend(size.neighbours(cell));
        }
    }
    opened
}
