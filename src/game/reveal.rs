//! The cascade: a zero opens its neighbours, and theirs in turn.

use std::collections::VecDeque;
use std::ops::Range;

use super::grid::beside;
use super::{Cell, Layout};

/// What lies on top of a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Cover {
    Blank,
    Question,
    Flag,
    Open,
}

impl Cover {
    pub fn can_open(self) -> bool {
        matches!(self, Self::Blank | Self::Question)
    }
}

/// Opens `cell` and whatever follows from it, and returns how many cells opened.
///
/// This is the recursive rule on a work list, since one opening can be millions of calls deep.
/// The list holds runs of zeros along a row, opened as they are found, so each cell is listed at
/// most once and memory is read in order.
pub(super) fn reveal(layout: &Layout, covers: &mut [Cover], cell: Cell) -> usize {
    let size = layout.size();
    let mut opened = 0;
    let mut work: VecDeque<(usize, Range<usize>)> = VecDeque::new();
    let mut next = Some((cell.row()..cell.row() + 1, cell.col()..cell.col() + 1));
    while let Some((rows, cols)) = next {
        for row in rows {
            let numbers = &layout.grid()[size.row(row)];
            let covers = &mut covers[size.row(row)];
            let mut col = cols.start;
            while let Some(skipped) = first_to_open(covers, col..cols.end) {
                col += skipped;
                let mut run = col..col + 1;
                if numbers[col] == 0 {
                    run = zeros_through(col, numbers, covers);
                    work.push_back((row, run.clone()));
                }
                opened += run.len();
                col = run.end;
                covers[run].fill(Cover::Open);
            }
        }
        next = work.pop_front().map(|(row, run)| {
            let cols = run.start.saturating_sub(1)..size.width().min(run.end + 1);
            (beside(row, size.height()), cols)
        });
    }
    opened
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
