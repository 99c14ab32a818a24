//! The reach of a cell along one side of a square board.

use std::ops::Range;

/// `at` and the positions on either side of it, within `0..len`.
pub(super) fn beside(at: usize, len: usize) -> Range<usize> {
    at.saturating_sub(1)..len.min(at + 2)
}
