//! The solver's fast paths for the square shape, where neighbours lie at fixed offsets.
//!
//! `grid.rs` holds the answers for any shape, and chooses between the two. A set of neighbours is
//! a byte with a bit for each direction, row by row.

/// The bits of the four neighbours that come before a cell in reading order.
pub(crate) const EARLIER_NEIGHBOURS: u8 = 0b0000_1111;

/// The index in each direction from `at`, where rows are `stride` apart.
#[inline]
pub(super) fn neighbours(at: usize, stride: usize) -> [usize; 8] {
    let above = at - stride;
    let below = at + stride;
    [above - 1, above, above + 1, at - 1, at + 1, below - 1, below, below + 1]
}

/// The square's fast path of `Grid::find_partner`. All partners lie within two cells, so their
/// neighbours can be overlaid in one word.
#[inline]
pub(super) fn find_partner<T>(
    clue: usize,
    stride: usize,
    cells_of: impl Fn(usize) -> u8,
    mut visit: impl FnMut(usize, u8, u8) -> Option<T>,
) -> Option<T> {
    let our_shift = 2 * 8 + 2;
    let ours = to_frame(cells_of(clue)) << our_shift;
    let corner = clue - 2 * stride - 2;
    for row in 0..5 {
        for col in 0..5 {
            let partner = corner + row * stride + col;
            let cells = cells_of(partner);
            if cells == 0 {
                continue;
            }
            let their_shift = row * 8 + col;
            let theirs = to_frame(cells) << their_shift;
            if ours & theirs == 0 || partner == clue {
                continue;
            }
            let only_ours = from_frame((ours & !theirs) >> our_shift);
            let only_theirs = from_frame((theirs & !ours) >> their_shift);
            if let Some(found) = visit(partner, only_ours, only_theirs) {
                return Some(found);
            }
        }
    }
    None
}

/// Neighbour bits as a 3x3 block in the corner of an 8x8 frame, where blocks can be overlaid.
pub(crate) fn to_frame(bits: u8) -> u64 {
    let bits = u64::from(bits);
    (bits & 0b111) | (bits & 0b1000) << 5 | (bits & 0b1_0000) << 6 | (bits >> 5) << 16
}

/// The inverse of [`to_frame`].
pub(crate) fn from_frame(frame: u64) -> u8 {
    ((frame & 0b111) | (frame >> 5 & 0b1000) | (frame >> 6 & 0b1_0000) | (frame >> 16 & 0b111) << 5)
        as u8
}
