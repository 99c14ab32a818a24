//! The one place that knows which cells touch. Everything else asks a `Size`.
//!
//! A shape is a variant of [`Shape`] and a file here with its `Geometry`. The rules, the solver and
//! the generator need nothing more.

mod geometry;
pub(super) mod square;
#[cfg(test)]
pub(crate) mod tests;

use geometry::Geometry;
pub(crate) use geometry::{DIRECTIONS, Offset, UNUSED};

/// Which cells of a board touch.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Shape {
    /// A cell touches the eight around it.
    #[default]
    Square,
    /// Any geometry, which never takes the square's fast paths.
    #[cfg(test)]
    Test(&'static Geometry),
}

impl Shape {
    pub(crate) const fn geometry(self) -> &'static Geometry {
        match self {
            Self::Square => &square::SQUARE,
            #[cfg(test)]
            Self::Test(geometry) => geometry,
        }
    }
}
