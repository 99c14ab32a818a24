//! A cell touches the up to eight that a chess knight reaches from it.

use super::geometry::{DIRECTIONS, Geometry, Offset};

const JUMPS: [Offset; DIRECTIONS] =
    [(-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1)];

pub(super) const KNIGHT: Geometry =
    Geometry { even_rows: JUMPS, odd_rows: JUMPS, wraps: false, level_mines: [12, 47, 133] };
