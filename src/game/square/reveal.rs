//! The cascade, a run of zeros along a row at a time.

use std::collections::VecDeque;
use std::ops::Range;

use super::span::beside;
use crate::game::covers::{Cover, Covers};
use crate::game::grid::Cell;
use crate::game::layout::Layout;

/// Zeros side by side that are open, and whose neighbours have yet to open.
struct ZeroRun {
    row: usize,
    cols: Range<usize>,
}

/// Opens `cell` and whatever follows from it, and returns how many cells opened. Runs are opened as
/// they are found, so each cell is listed at most once and memory is read in order.
pub(crate) fn reveal(layout: &Layout, covers: &mut Covers, cell: Cell) -> usize {
    let size = layout.size();
    let mut work = VecDeque::new();
    let mut opened = open_in_row(layout, covers, cell.row(), cell.col()..cell.col() + 1, &mut work);
    while let Some(zeros) = work.pop_front() {
        let cols = zeros.cols.start.saturating_sub(1)..size.width().min(zeros.cols.end + 1);
        for row in beside(zeros.row, size.height()) {
            opened += open_in_row(layout, covers, row, cols.clone(), &mut work);
        }
    }
    opened
}

/// Opens what can open in a part of a row, and returns how many cells that was. A zero opens with
/// its whole run, which joins the work list.
#[inline(always)]
fn open_in_row(
    layout: &Layout,
    covers: &mut Covers,
    row: usize,
    cols: Range<usize>,
    work: &mut VecDeque<ZeroRun>,
) -> usize {
    let indices = layout.size().row(row);
    let numbers = &layout.grid()[indices.clone()];
    let mut opened = 0;
    let mut col = cols.start;
    loop {
        let row_covers = &covers.cells()[indices.clone()];
        let Some(skipped) = first_to_open(row_covers, col..cols.end) else { return opened };
        col += skipped;
        let mut run = col..col + 1;
        if numbers[col] == 0 {
            run = zeros_through(col, numbers, row_covers);
            work.push_back(ZeroRun { row, cols: run.clone() });
        }
        covers.open(indices.start + run.start..indices.start + run.end);
        opened += run.len();
        col = run.end;
    }
}

fn first_to_open(covers: &[Cover], cols: Range<usize>) -> Option<usize> {
    covers.get(cols)?.iter().position(|cover| cover.can_open())
}

/// The longest run of zeros that can open, through `col`.
fn zeros_through(col: usize, numbers: &[u8], covers: &[Cover]) -> Range<usize> {
    let joins = |&(&number, cover): &(&u8, &Cover)| number == 0 && cover.can_open();
    let left = numbers[..col].iter().zip(&covers[..col]).rev().take_while(joins).count();
    let right = numbers[col..].iter().zip(&covers[col..]).take_while(joins).count();
    col - left..col + right
}
