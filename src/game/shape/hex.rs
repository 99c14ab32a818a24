//! Hexagons in rows, of which the odd ones sit half a cell to the right. A cell touches six.

use super::geometry::{Geometry, UNUSED};

pub(super) const HEX: Geometry = Geometry {
    even_rows: [(-1, -1), (-1, 0), UNUSED, (0, -1), (0, 1), UNUSED, (1, -1), (1, 0)],
    odd_rows: [(-1, 0), (-1, 1), UNUSED, (0, -1), (0, 1), UNUSED, (1, 0), (1, 1)],
    wraps: false,
    level_mines: [12, 42, 98],
};
