//! Which cell is where on the screen. A view is named by the cell at its top left.
//!
//! Where the edges of a board join, the view goes round them. If there is room, it then also repeats
//! the far side in a ring of cells around the board.

use minesweeper::Cell;
use minesweeper::formats::PathPoint;
use ratatui::layout::Position;

use super::geometry::Geometry;
use super::honeycomb;
use crate::settings::Motion;

/// A cell in view.
#[derive(Clone, Copy)]
pub struct Spot {
    pub cell: Cell,
    /// The cell's top left place on the screen.
    pub corner: Position,
    /// Whether the cell is in the ring that repeats the far side.
    pub is_repeat: bool,
}

/// One direction of a view.
#[derive(Clone, Copy)]
struct Extent {
    first: usize,
    in_view: usize,
    len: usize,
    joins: bool,
}

impl Extent {
    fn ring(self) -> usize {
        usize::from(self.in_view > self.len)
    }

    /// The row or column at a place in the view, and whether it is repeated there.
    fn at(self, place: usize) -> (usize, bool) {
        let index = (self.first + place + self.len - self.ring()) % self.len;
        (index, place < self.ring() || place >= self.ring() + self.len)
    }

    /// How far a row or column is from the first. It is below 0 for one that is before the view.
    fn offset_of(self, index: usize) -> isize {
        let offset = index as isize - self.first as isize;
        if !self.joins {
            return offset;
        }
        let hidden = self.len.saturating_sub(self.in_view) as isize;
        (offset + hidden / 2).rem_euclid(self.len as isize) - hidden / 2
    }

    fn scrolled(self, by: isize) -> usize {
        if self.joins {
            (self.first as isize + by).rem_euclid(self.len as isize) as usize
        } else {
            self.first.saturating_add_signed(by).min(self.len - self.in_view)
        }
    }

    fn nearest_in_view(self, index: usize) -> usize {
        let last = self.in_view.min(self.len) as isize - 1;
        (self.first + self.offset_of(index).clamp(0, last) as usize) % self.len
    }

    /// Scrolling repaints every cell, so the view moves rarely and far; and by an even step, which
    /// leaves the checkerboard alone.
    fn showing(self, index: usize) -> usize {
        if self.in_view >= self.len {
            return self.scrolled(0);
        }
        let offset = self.offset_of(index);
        let in_view = self.in_view as isize;
        let margin = isize::from(in_view > 4);
        let jump = in_view * 3 / 8 * 2;
        let shows = |shift: &isize| (margin..in_view - margin).contains(&(offset - shift));
        self.scrolled([0, jump, -jump].into_iter().find(shows).unwrap_or(offset - in_view / 2))
    }

    /// Stays as it is if these rows or columns are in view, and no joined edge runs between them.
    /// Otherwise it puts them in the middle, or as many as fit with `first`.
    fn showing_all(self, first: usize, indices: impl Iterator<Item = usize>) -> usize {
        let len = self.len as isize;
        let in_view = self.in_view.min(self.len) as isize;
        let anchor = self.offset_of(first);
        let (mut low, mut high) = (anchor, anchor);
        for index in indices {
            let mut apart = index as isize - first as isize;
            if self.joins {
                apart = (apart + len / 2).rem_euclid(len) - len / 2;
            }
            low = low.min(anchor + apart);
            high = high.max(anchor + apart);
        }
        if low >= 0 && high < in_view {
            return self.first;
        }
        let by = low - (in_view - (high - low + 1)) / 2;
        self.scrolled(by.clamp(anchor - in_view + 1, anchor))
    }
}

impl Geometry {
    fn extents(&self, view: Cell) -> [Extent; 2] {
        let joins = self.size.shape().joins_edges();
        let rows = Extent { first: view.row(), in_view: self.rows, len: self.size.height(), joins };
        let cols = Extent { first: view.col(), in_view: self.cols, len: self.size.width(), joins };
        [rows, cols].map(|extent| Extent { first: extent.scrolled(0), ..extent })
    }

    /// The columns by which a row of the board is shifted to the right.
    fn shift_of(&self, row: usize) -> u16 {
        if row % 2 == 1 { self.shape.stagger(self.size) } else { 0 }
    }

    pub fn scrolls(&self) -> bool {
        self.rows < self.size.height() || self.cols < self.size.width()
    }

    /// The cell under a place on the screen, and how far into it the place is.
    fn locate(&self, view: Cell, place: Position) -> Option<(Cell, Position)> {
        if !self.board.contains(place) {
            return None;
        }
        let [rows, cols] = self.extents(view);
        let mut y = place.y - self.board.y;
        if let Some(below) = y.checked_sub(self.parting.after as u16 * self.shape.height) {
            y = y - below + below.checked_sub(self.parting.rows)?;
        }
        let (mut row, _) = rows.at((y / self.shape.height).into());
        let from_left = |row| (place.x - self.board.x).checked_sub(self.shift_of(row));
        let is_in_tips = self.shape.is_honeycomb(self.size) && y.is_multiple_of(self.shape.height);
        if is_in_tips && y > 0 && honeycomb::belongs_above(self.shape, from_left(row)) {
            row -= 1;
            y -= 1;
        }
        let x = from_left(row)?;
        let nth = Some(usize::from(x / self.shape.width)).filter(|&nth| nth < self.cols)?;
        Some((
            Cell::new(row, cols.at(nth).0),
            Position::new(x % self.shape.width, y % self.shape.height),
        ))
    }

    pub fn cell_at(&self, view: Cell, place: Position) -> Option<Cell> {
        Some(self.locate(view, place)?.0)
    }

    /// The middle of a place on the screen, across and down the board in the units of a [`PathPoint`].
    pub fn point_at(&self, view: Cell, place: Position) -> Option<(u16, u16)> {
        let (cell, within) = self.locate(view, place)?;
        let units = |index: usize, offset: u16, side: u16| {
            index as u16 * PathPoint::UNITS_PER_CELL
                + (2 * offset + 1) * PathPoint::UNITS_PER_CELL / (2 * side)
        };
        Some((
            units(cell.col(), within.x, self.shape.width),
            units(cell.row(), within.y, self.shape.height),
        ))
    }

    /// Where a point of a path is, in columns and rows from the top left of the view.
    pub fn place_of(&self, view: Cell, point: PathPoint) -> (f64, f64) {
        let [rows, cols] = self.extents(view);
        let along = |extent: Extent, units: u16, side: u16| {
            let cells = extent.offset_of((units / PathPoint::UNITS_PER_CELL).into())
                + extent.ring() as isize;
            let within =
                f64::from(units % PathPoint::UNITS_PER_CELL) / f64::from(PathPoint::UNITS_PER_CELL);
            (cells as f64 + within) * f64::from(side)
        };
        let x =
            along(cols, point.x, self.shape.width) + f64::from(self.shift_of(point.cell().row()));
        (x, along(rows, point.y, self.shape.height))
    }

    /// The cells in view, row by row.
    pub fn spots(&self, view: Cell) -> impl Iterator<Item = Spot> + use<> {
        let geometry = *self;
        let [rows, cols] = self.extents(view);
        (0..self.rows).flat_map(move |down| {
            let (row, is_repeated_row) = rows.at(down);
            let left = geometry.board.x + geometry.shift_of(row);
            let parted = if down >= geometry.parting.after { geometry.parting.rows } else { 0 };
            let y = geometry.board.y + down as u16 * geometry.shape.height + parted;
            (0..geometry.cols).map(move |across| {
                let (col, is_repeated_col) = cols.at(across);
                let corner = Position::new(left + across as u16 * geometry.shape.width, y);
                Spot {
                    cell: Cell::new(row, col),
                    corner,
                    is_repeat: is_repeated_row || is_repeated_col,
                }
            })
        })
    }

    pub fn cells(&self, view: Cell) -> impl Iterator<Item = Cell> + use<> {
        self.spots(view).filter(|spot| !spot.is_repeat).map(|spot| spot.cell)
    }

    pub fn scrolled(&self, view: Cell, by: Motion) -> Cell {
        let [rows, cols] = self.extents(view);
        Cell::new(rows.scrolled(by.rows), cols.scrolled(by.cols))
    }

    pub fn nearest_in_view(&self, view: Cell, cell: Cell) -> Cell {
        let [rows, cols] = self.extents(view);
        Cell::new(rows.nearest_in_view(cell.row()), cols.nearest_in_view(cell.col()))
    }

    /// The view after moving it as needed to show a cell and its neighbours.
    pub fn showing(&self, view: Cell, cell: Cell) -> Cell {
        let [rows, cols] = self.extents(view);
        Cell::new(rows.showing(cell.row()), cols.showing(cell.col()))
    }

    /// The view after moving it as needed to show some cells together.
    pub fn showing_all(&self, view: Cell, cells: &[Cell]) -> Cell {
        let Some(&first) = cells.first() else { return view };
        let [rows, cols] = self.extents(view);
        let along = |extent: Extent, index_of: fn(Cell) -> usize| {
            extent.showing_all(index_of(first), cells.iter().map(|&cell| index_of(cell)))
        };
        Cell::new(along(rows, Cell::row), along(cols, Cell::col))
    }

    /// The view that has a cell in its middle, or as near to that as the edges allow.
    pub fn centred_on(&self, cell: Cell) -> Cell {
        let back = |in_view: usize, len: usize| -((in_view.min(len) / 2) as isize);
        let [rows, cols] = self.extents(Cell::new(0, 0));
        let to = |extent: Extent, index: usize| {
            extent.scrolled(index as isize + back(extent.in_view, extent.len))
        };
        Cell::new(to(rows, cell.row()), to(cols, cell.col()))
    }
}
