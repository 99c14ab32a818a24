//! The square's cells, where each edge of the board joins the opposite one.

use super::geometry::Geometry;
use super::square::SQUARE;

pub(super) const TORUS: Geometry = Geometry { wraps: true, level_mines: [11, 59, 129], ..SQUARE };
