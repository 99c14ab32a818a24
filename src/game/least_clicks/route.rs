//! From a set of chords to moves, in an order that a person can follow.
//!
//! The route winds along the board in narrow lanes, and makes each click as it passes the cell. A
//! chord whose number is still covered waits until a later move opens it.

use super::chords::Chords;
use crate::game::game::{Game, Tile};
use crate::game::grid::{Cell, Size};
use crate::game::layout::Layout;
use crate::game::moves::{Mark, Move};

/// The width of a lane, in cells.
const LANE_WIDTH: usize = 4;

/// The moves that win with these chords. A chord that would open nothing is left out.
pub(super) fn moves(chords: &Chords) -> Vec<Move> {
    let size = chords.layout.size();
    let groups = chords.groups();
    let mut is_started = vec![false; size.area()];
    let mut route = Route::new(chords.layout);
    let mut waiting = Vec::new();
    for cell in winding_order(size) {
        match groups[size.index(cell)] {
            Some(group) if !is_started[group] => {
                is_started[group] = true;
                // An opening starts the group as well as its rim does, and looks more natural.
                let zero = size.neighbours(cell).find(|&near| chords.is_zero(near));
                route.play(Move::Open(zero.filter(|_| chords.contains(cell)).unwrap_or(cell)));
            }
            None if !chords.layout.is_mine(cell) && !chords.reach(cell) => {
                route.play(Move::Open(cell));
            }
            _ => {}
        }
        if chords.contains(cell) {
            waiting.push(cell);
            while let Some(index) = route.nearest_open(&waiting) {
                route.flag_and_chord(waiting.swap_remove(index));
            }
        }
    }
    route.game.steps().iter().map(|step| step.action).collect()
}

/// Every cell, in lanes that cross the board's shorter side and turn back at its edge.
fn winding_order(size: Size) -> Vec<Cell> {
    let is_wide = size.width() >= size.height();
    let mut cells: Vec<_> = size.cells().collect();
    cells.sort_by_key(|cell| {
        let along = if is_wide { cell.col() } else { cell.row() };
        let across = if is_wide { cell.row() } else { cell.col() };
        let lane = along / LANE_WIDTH;
        (lane, if lane.is_multiple_of(2) { across } else { usize::MAX - across })
    });
    cells
}

struct Route<'a> {
    layout: &'a Layout,
    game: Game,
    pointer: Cell,
}

impl<'a> Route<'a> {
    fn new(layout: &'a Layout) -> Self {
        Self { layout, game: Game::on(layout.clone().without_start()), pointer: Cell::new(0, 0) }
    }

    fn play(&mut self, action: Move) {
        let changed = self.game.apply(action, 0);
        debug_assert_eq!(changed, Ok(true));
        self.pointer = action.cell().unwrap_or(self.pointer);
    }

    fn is_blank(&self, cell: Cell) -> bool {
        self.game.tile(cell) == Tile::Covered(Mark::None)
    }

    /// The index of the open cell that is nearest to the pointer.
    fn nearest_open(&self, cells: &[Cell]) -> Option<usize> {
        let open = (0..cells.len()).filter(|&index| !self.is_blank(cells[index]));
        open.min_by_key(|&index| cells[index].distance_squared(self.pointer))
    }

    fn flag_and_chord(&mut self, cell: Cell) {
        let blank = self.layout.size().neighbours(cell).filter(|&near| self.is_blank(near));
        let (mines, safe): (Vec<_>, Vec<_>) = blank.partition(|&near| self.layout.is_mine(near));
        if safe.is_empty() {
            return;
        }
        for mine in mines {
            self.play(Move::Mark(mine, Mark::Flag));
        }
        self.play(Move::Chord(cell));
    }
}
