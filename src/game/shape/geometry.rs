//! What a shape has to say about itself.

/// The most cells that one cell can touch. The solver keeps a bit for each.
pub(crate) const DIRECTIONS: usize = 8;

/// The rows down and the columns to the right that lead from a cell to a neighbour.
pub(crate) type Offset = (i8, i8);

/// The offset of a direction that a shape does not use.
pub(crate) const UNUSED: Offset = (0, 0);

/// Which cells touch.
///
/// Touching is mutual: if direction `d` leads from one cell to another, direction `7 - d` leads
/// back. No two directions may lead to the same cell.
#[derive(Debug, PartialEq, Eq, Hash)]
pub struct Geometry {
    /// The offset in each direction from a cell in an even row, counting from 0.
    pub(crate) even_rows: [Offset; DIRECTIONS],
    pub(crate) odd_rows: [Offset; DIRECTIONS],
    /// Whether each edge of the board joins the opposite one.
    pub(crate) wraps: bool,
    /// The mines of Beginner, Intermediate and Expert. With them, logic alone clears about the same
    /// share of boards on every shape.
    pub(crate) level_mines: [usize; 3],
}

impl Geometry {
    pub(crate) const fn offsets(&self, row: usize) -> &[Offset; DIRECTIONS] {
        if row.is_multiple_of(2) { &self.even_rows } else { &self.odd_rows }
    }
}
