//! The classic board, on which a cell touches the eight around it.

use super::geometry::{DIRECTIONS, Geometry, Offset};

/// The fast paths rely on this order, which is row by row.
const OFFSETS: [Option<Offset>; DIRECTIONS] = [
    Some((-1, -1)),
    Some((-1, 0)),
    Some((-1, 1)),
    Some((0, -1)),
    Some((0, 1)),
    Some((1, -1)),
    Some((1, 0)),
    Some((1, 1)),
];

pub(crate) const SQUARE: Geometry =
    Geometry { even_rows: OFFSETS, odd_rows: OFFSETS, wraps: false };
