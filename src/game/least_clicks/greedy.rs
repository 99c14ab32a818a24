//! A short game on a board too large to search, in time proportional to its area.
//!
//! The game clicks every opening, passes over the numbers once and chords wherever that costs no
//! more than opening the same cells one by one, and then opens what is left.

use crate::game::block_sums::block_sum;
use crate::game::game::{Game, Tile};
use crate::game::grid::{Cell, Size};
use crate::game::layout::Layout;
use crate::game::moves::{Mark, Move};

/// The moves that win, or `None` if the caller stopped the work. It is asked once a row.
pub(super) fn moves(layout: &Layout, should_stop: &dyn Fn() -> bool) -> Option<Vec<Move>> {
    let size = layout.size();
    let mut moves = open_openings(layout, should_stop)?;
    let mut pending = Pending::new(layout);
    for row in 0..size.height() {
        if should_stop() {
            return None;
        }
        for col in 0..size.width() {
            let cell = Cell::new(row, col);
            if pending.chord_pays(cell) && !layout.is_mine(cell) {
                flag_and_chord(cell, &mut pending, &mut moves);
            }
        }
    }
    for row in 0..size.height() {
        let cells = (0..size.width()).map(|col| Cell::new(row, col));
        moves.extend(cells.filter(|&cell| pending.at(cell) == ISOLATED).map(Move::Open));
    }
    Some(moves)
}

/// One open in each opening.
fn open_openings(layout: &Layout, should_stop: &dyn Fn() -> bool) -> Option<Vec<Move>> {
    let mut game = Game::on(layout.clone().without_start());
    for (row, numbers) in layout.grid().chunks(layout.size().width()).enumerate() {
        if should_stop() {
            return None;
        }
        for (col, &number) in numbers.iter().enumerate() {
            let cell = Cell::new(row, col);
            if number == 0 && game.tile(cell) == Tile::Covered(Mark::None) {
                let changed = game.apply(Move::Open(cell), 0);
                debug_assert_eq!(changed, Ok(true));
            }
        }
    }
    Some(game.steps().iter().map(|step| step.action).collect())
}

fn flag_and_chord(cell: Cell, pending: &mut Pending, moves: &mut Vec<Move>) {
    if pending.take(cell) == ISOLATED {
        moves.push(Move::Open(cell));
    }
    for near in pending.size.neighbours(cell) {
        if pending.take(near) == MINE {
            moves.push(Move::Mark(near, Mark::Flag));
        }
    }
    moves.push(Move::Chord(cell));
}

// What a cell still needs. A sum over a block counts each kind in a hexadecimal digit of its own.
const DONE: u8 = 0;
const ISOLATED: u8 = 0x01;
const MINE: u8 = 0x10;

/// The isolated numbers that are covered, and the mines that have no flag.
struct Pending {
    size: Size,
    /// What each cell still needs, row by row.
    cells: Vec<u8>,
}

impl Pending {
    fn new(layout: &Layout) -> Self {
        let size = layout.size();
        let mut cells = Vec::with_capacity(size.area());
        layout.visit_isolated_rows(|row, isolated| {
            let numbers = layout.grid()[size.row(row)].iter().zip(isolated);
            cells.extend(numbers.map(|(&number, &is_isolated)| {
                u8::from(number == Layout::MINE) * MINE + u8::from(is_isolated) * ISOLATED
            }));
        });
        Self { size, cells }
    }

    fn at(&self, cell: Cell) -> u8 {
        self.cells[self.size.index(cell)]
    }

    /// What a cell needed. It is done from now on.
    fn take(&mut self, cell: Cell) -> u8 {
        std::mem::replace(&mut self.cells[self.size.index(cell)], DONE)
    }

    /// Whether a chord opens as many isolated numbers as it takes clicks.
    fn chord_pays(&self, cell: Cell) -> bool {
        let block = block_sum(self.size, &self.cells, cell);
        let clicks = u8::from(self.at(cell) == ISOLATED) + block / MINE + 1;
        block % MINE >= clicks
    }
}
