//! The moves that one number settles by itself. The autopilot makes them, and so does flagging from a
//! number.

use minesweeper::solver::{Technique, one_clue_rule};
use minesweeper::{Cell, Game, Mark, Move, Tile};

/// How far from the player's move the autopilot works, so that a turn is quick on any board.
const REACH: usize = 40;

fn covered_around(game: &Game, cell: Cell) -> impl Iterator<Item = Cell> {
    game.size().neighbours(cell).filter(|&near| matches!(game.tile(near), Tile::Covered(_)))
}

/// What the number in a cell proves of its other covered neighbours, once so many are known mines.
fn rule_at(game: &Game, cell: Cell, known_mines: usize) -> Option<Technique> {
    let Tile::Open(number) = game.tile(cell) else { return None };
    let need = isize::from(number) - known_mines as isize;
    one_clue_rule(need, covered_around(game, cell).count() - known_mines)
}

/// Whether a cell is a number whose covered neighbours are all mines.
fn needs_all(game: &Game, cell: Cell) -> bool {
    rule_at(game, cell, 0) == Some(Technique::AllMines)
}

fn is_flagged(game: &Game, cell: Cell) -> bool {
    game.tile(cell) == Tile::Covered(Mark::Flag)
}

/// The flags that a number still lacks, if all its covered neighbours are mines.
pub fn flags_around(game: &Game, cell: Cell) -> Vec<Move> {
    let mines = covered_around(game, cell).filter(|_| needs_all(game, cell));
    mines.filter(|&mine| !is_flagged(game, mine)).map(|mine| Move::Mark(mine, Mark::Flag)).collect()
}

fn is_proved_mine(game: &Game, covered: Cell) -> bool {
    game.size().neighbours(covered).any(|near| needs_all(game, near))
}

/// The moves that open safe cells. The player's flags prove nothing, so a wrong one is taken off.
fn opening(game: &Game, safe: Vec<Cell>) -> Vec<Move> {
    let mut moves = Vec::new();
    for cell in safe {
        moves.extend(is_flagged(game, cell).then_some(Move::Mark(cell, Mark::None)));
        moves.push(Move::Open(cell));
    }
    moves
}

/// The moves that open the rest around a number whose mines are proved.
fn opens_around(game: &Game, cell: Cell) -> Vec<Move> {
    let (mines, safe): (Vec<Cell>, Vec<Cell>) =
        covered_around(game, cell).partition(|&near| is_proved_mine(game, near));
    let has_all_mines = rule_at(game, cell, mines.len()) == Some(Technique::AllSafe);
    if has_all_mines { opening(game, safe) } else { Vec::new() }
}

/// The cells that the autopilot looks at after a move here.
pub fn within_reach(game: &Game, centre: Cell) -> Vec<Cell> {
    let span =
        |middle: usize, len: usize| middle.saturating_sub(REACH)..(middle + REACH + 1).min(len);
    let mut cells = Vec::new();
    for row in span(centre.row(), game.size().height()) {
        cells.extend(span(centre.col(), game.size().width()).map(|col| Cell::new(row, col)));
    }
    cells
}

pub fn one_clue_moves(game: &Game, cell: Cell) -> Vec<Move> {
    if !matches!(game.tile(cell), Tile::Open(_)) || game.state().is_over() {
        Vec::new()
    } else if needs_all(game, cell) {
        flags_around(game, cell)
    } else {
        opens_around(game, cell)
    }
}

/// The moves that open all the other cells, if every mine of the board is proved among these.
pub fn last_cells(game: &Game, cells: &[Cell]) -> Vec<Move> {
    let covered = cells.iter().copied().filter(|&cell| matches!(game.tile(cell), Tile::Covered(_)));
    let (mines, safe): (Vec<Cell>, Vec<Cell>) =
        covered.partition(|&cell| is_proved_mine(game, cell));
    if mines.len() == game.mines() { opening(game, safe) } else { Vec::new() }
}
