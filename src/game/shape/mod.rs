//! The one place that knows which cells touch. Everything else asks a `Size`.
//!
//! A shape is a variant of [`Shape`] and a file here with its `Geometry`. The rules, the solver and
//! the generator need nothing more.

mod geometry;
mod hex;
mod knight;
pub(super) mod square;
#[cfg(test)]
pub(crate) mod tests;
mod torus;

use geometry::Geometry;
pub(crate) use geometry::{DIRECTIONS, Offset, UNUSED};

/// Which cells of a board touch.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Shape {
    /// A cell touches the eight around it.
    #[default]
    Square,
    /// Hexagons, each of which touches six.
    Hex,
    /// The square's cells, with each edge of the board joined to the opposite one.
    Torus,
    /// A cell touches those that a chess knight reaches.
    Knight,
    /// Any geometry, which never takes the square's fast paths.
    #[cfg(test)]
    Test(&'static Geometry),
}

impl Shape {
    /// Every shape, the square first.
    pub const ALL: [Self; 4] = [Self::Square, Self::Hex, Self::Torus, Self::Knight];

    pub(crate) const fn geometry(self) -> &'static Geometry {
        match self {
            Self::Square => &square::SQUARE,
            Self::Hex => &hex::HEX,
            Self::Torus => &torus::TORUS,
            Self::Knight => &knight::KNIGHT,
            #[cfg(test)]
            Self::Test(geometry) => geometry,
        }
    }

    /// The name that options, files and JSON use.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Square => "square",
            Self::Hex => "hex",
            Self::Torus => "torus",
            Self::Knight => "knight",
            #[cfg(test)]
            Self::Test(_) => "test",
        }
    }

    /// The shape of a [`name`](Self::name), in any letter case.
    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|shape| shape.name().eq_ignore_ascii_case(name))
    }

    /// Whether the shape is the classic game's, which rankings, ZiNi and other programs' files are
    /// about.
    pub const fn is_classic(self) -> bool {
        matches!(self, Self::Square)
    }

    /// Whether each edge of the board joins the opposite one.
    pub const fn joins_edges(self) -> bool {
        self.geometry().wraps
    }

    /// Whether every other row, from the second on, sits half a cell to the right.
    pub fn staggers_rows(self) -> bool {
        self.geometry().even_rows != self.geometry().odd_rows
    }

    /// Whether a cell has so few neighbours that two numbers settle nearly all that can be settled.
    pub(crate) fn stalls_rarely(self) -> bool {
        self.geometry().even_rows.contains(&UNUSED)
    }

    /// The shape of a rectangle that is cut out of such a board, whose edges are walls.
    #[must_use]
    pub const fn of_a_piece(self) -> Self {
        if self.joins_edges() { Self::Square } else { self }
    }

    /// How many rows or columns away a cell that touches can be.
    pub(crate) fn reach(self) -> usize {
        let offsets = self.geometry().even_rows.into_iter();
        offsets
            .map(|(down, across)| down.unsigned_abs().max(across.unsigned_abs()))
            .max()
            .unwrap_or(0)
            .into()
    }
}
