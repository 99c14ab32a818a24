//! The indices by which the solver knows cells, and which of them touch.
//!
//! Throughout the solver a cell is an index, called `at`, into the rows of a window with a margin
//! around them. A direction in which a cell has no neighbour leads into the margin. Direction
//! `7 - d` is opposite to `d`, and a set of neighbours is a byte with a bit for each direction.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::square;
use super::window::Window;
use crate::Cell;
use crate::game::positions;
use crate::game::shape::DIRECTIONS;

/// The square's fast paths look two cells past the edge.
const MARGIN: usize = 2;

/// An index in the margin.
const NOWHERE: u32 = 0;

/// The bits of all directions.
pub(crate) const ALL_NEIGHBOURS: u8 = 0xff;

/// The bit for the way back from the neighbour in a direction.
pub(crate) const fn opposite_bit(direction: usize) -> u8 {
    0x80 >> direction
}

#[derive(Clone)]
pub(crate) struct Grid {
    pub window: Window,
    /// The distance from a cell to the one below it.
    pub stride: usize,
    /// The neighbours of each index. The square shape needs no table.
    table: Option<Arc<Vec<[u32; DIRECTIONS]>>>,
}

impl Grid {
    pub fn new(window: Window) -> Self {
        let mut grid = Self { window, stride: window.sides.width() + MARGIN, table: None };
        if !window.board.is_square() {
            grid.table = Some(Arc::new(grid.tabulate_neighbours()));
        }
        grid
    }

    fn tabulate_neighbours(&self) -> Vec<[u32; DIRECTIONS]> {
        let board = self.window.board;
        let mut table = vec![[NOWHERE; DIRECTIONS]; self.index_count()];
        let sides = self.window.sides;
        let reach = board.shape().reach();
        let inner_rows = reach + 2..sides.height().saturating_sub(reach);
        let inner_cols = reach..sides.width().saturating_sub(reach);
        for local in sides.cells() {
            // Away from the edges a cell is like the one two rows up, which is quicker to copy.
            if inner_rows.contains(&local.row()) && inner_cols.contains(&local.col()) {
                let two_rows = 2 * self.stride;
                let moved = |near: u32| if near == NOWHERE { near } else { near + two_rows as u32 };
                table[self.index(local)] = table[self.index(local) - two_rows].map(moved);
                continue;
            }
            let cell = self.window.on_board(local);
            let directions = positions(board.directions(cell).into());
            for (direction, near) in directions.zip(board.neighbours(cell)) {
                table[self.index(local)][direction] =
                    self.find(near).map_or(NOWHERE, |at| at as u32);
            }
        }
        table
    }

    /// How many indices there are, those of the margin included.
    pub fn index_count(&self) -> usize {
        (self.window.sides.height() + 2 * MARGIN) * self.stride + 2 * MARGIN
    }

    /// The index of a local cell.
    pub fn index(&self, local: Cell) -> usize {
        (local.row() + MARGIN) * self.stride + local.col() + MARGIN
    }

    /// The index of a cell of the board, if it is in sight.
    pub fn find(&self, cell: Cell) -> Option<usize> {
        Some(self.index(self.window.local(cell)?))
    }

    /// The local cell at an index.
    pub fn local(&self, at: usize) -> Cell {
        let at = at - MARGIN * self.stride - MARGIN;
        Cell::new(at / self.stride, at % self.stride)
    }

    /// The index in each direction from a cell.
    #[inline]
    pub fn neighbours(&self, at: usize) -> [usize; DIRECTIONS] {
        match &self.table {
            None => square::neighbours(at, self.stride),
            Some(table) => table[at].map(|near| near as usize),
        }
    }

    /// The directions in which a local cell has a neighbour in sight.
    #[inline]
    pub fn directions_in_sight(&self, local: Cell) -> u8 {
        let Some(table) = &self.table else {
            return self.window.sides.directions(local);
        };
        let mut directions = 0;
        for (direction, &near) in table[self.index(local)].iter().enumerate() {
            directions |= u8::from(near != NOWHERE) << direction;
        }
        directions
    }

    /// Visits the *partners* of a clue, those that share a cell with it, in the order of their
    /// indices, until `visit` gives a value. It is given the partner, the cells that only the clue
    /// has, and those that only the partner has. `cells_of` must be empty for all but clues.
    #[inline]
    pub fn find_partner<T>(
        &self,
        clue: usize,
        cells_of: impl Fn(usize) -> u8,
        mut visit: impl FnMut(usize, u8, u8) -> Option<T>,
    ) -> Option<T> {
        if self.table.is_none() {
            return square::find_partner(clue, self.stride, cells_of, visit);
        }
        let mut own_cells = BTreeMap::new();
        for outward in positions(cells_of(clue).into()) {
            let shared = self.neighbours(clue)[outward];
            for (onward, partner) in self.neighbours(shared).into_iter().enumerate() {
                if partner != clue && cells_of(partner) != 0 {
                    let (ours, theirs) =
                        own_cells.entry(partner).or_insert((cells_of(clue), cells_of(partner)));
                    *ours &= !(1 << outward);
                    *theirs &= !opposite_bit(onward);
                }
            }
        }
        own_cells.into_iter().find_map(|(partner, (ours, theirs))| visit(partner, ours, theirs))
    }

    /// Whether two cells are next to each other in a row or a column of a square board. Patterns
    /// such as 1-2-1 are drawings of that shape, and no other has them.
    pub fn are_side_by_side(&self, one: usize, other: usize) -> bool {
        self.window.board.is_square() && [1, self.stride].contains(&one.abs_diff(other))
    }
}
