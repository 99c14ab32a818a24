//! Where on a board there is still something to do.

use minesweeper::{Cell, Game, Mark, Tile};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Direction {
    Forwards,
    Backwards,
}

/// The next cell after `from` in reading order, wrapping around, that is an unfinished number;
/// or if there is none, that is covered and not flagged.
pub fn next_unfinished(game: &Game, from: Cell, direction: Direction) -> Option<Cell> {
    let width = game.size().width();
    let area = game.size().area();
    let first = from.row() * width + from.col();
    let mut cells = (1..=area).map(|distance| {
        let index = (first
            + if direction == Direction::Forwards { distance } else { area - distance })
            % area;
        Cell::new(index / width, index % width)
    });
    let is_number = |&cell: &Cell| game.tile(cell) != Tile::Open(0) && game.is_unfinished(cell);
    let can_open =
        |&cell: &Cell| matches!(game.tile(cell), Tile::Covered(Mark::None | Mark::Question));
    game.start().or_else(|| cells.clone().find(is_number)).or_else(|| cells.find(can_open))
}
