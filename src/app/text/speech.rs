//! The board in sentences, for playing by ear.

use minesweeper::{Cell, Game, Mark, Move, Step, Tile};

use super::describe;
use super::explain::{place, places};
use super::translate::t;
use crate::session::Round;

fn tile(round: &Round, cell: Cell) -> String {
    match round.game().tile(cell) {
        Tile::Exploded => t!("say-mine"),
        Tile::Covered(Mark::Flag) => t!("say-flag"),
        Tile::Covered(_) if round.shows_mine_at(cell) => t!("say-mine"),
        Tile::Covered(Mark::Question) => t!("say-question"),
        Tile::Covered(Mark::None) => t!("say-covered"),
        Tile::Open(0) => t!("say-blank"),
        Tile::Open(number) => number.to_string(),
    }
}

pub fn introduction(round: &Round) -> String {
    let game = round.game();
    let board = describe::board(round.setup().kind, round.setup().origin());
    t!(
        "say-new-game",
        board = board,
        rows = game.size().height(),
        cols = game.size().width(),
        mines = game.mines()
    )
}

pub fn status(game: &Game) -> String {
    t!(
        "say-status",
        mines = game.mines_left(),
        safe = game.size().area() - game.mines() - game.opened()
    )
}

fn shown(round: &Round, cell: Cell) -> String {
    t!("say-cell", place = place(cell), what = tile(round, cell))
}

/// What came of flagging a cell, given the steps that it made.
pub fn marking(round: &Round, cell: Cell, steps: &[Step]) -> String {
    let mines = round.game().mines_left();
    let marked = steps.iter().filter_map(|step| step.action.cell());
    match steps.iter().find(|step| step.changed).map(|step| step.action) {
        Some(Move::Mark(_, Mark::Flag)) => t!("say-flagged", place = places(marked), mines = mines),
        Some(Move::Mark(_, Mark::Question)) => {
            t!("say-questioned", place = place(cell), mines = mines)
        }
        Some(_) => t!("say-unflagged", place = place(cell), mines = mines),
        None => t!("say-no-change", cell = shown(round, cell)),
    }
}

/// What opening or chording did. `targets` are the cells that it opened itself, and `opened` counts all.
pub fn effect(
    round: &Round,
    action: Move,
    changed: bool,
    targets: &[Cell],
    opened: usize,
) -> String {
    let shown = |&cell: &Cell| shown(round, cell);
    match action {
        _ if changed => {
            let cells = targets.iter().map(shown).collect::<Vec<_>>().join(&t!("list-separator"));
            t!("say-opened", cells = cells, more = opened.saturating_sub(targets.len()))
        }
        Move::Chord(cell) if round.game().is_unfinished(cell) => {
            t!("say-no-chord", surroundings = surroundings(round, cell))
        }
        _ => t!("say-no-change", cell = action.cell().as_ref().map_or_else(String::new, shown)),
    }
}

/// A cell, and the neighbours of each kind, which is all that a deduction needs.
pub fn surroundings(round: &Round, cell: Cell) -> String {
    let game = round.game();
    let near = |is: fn(Tile) -> bool| {
        game.size().neighbours(cell).filter(move |&near| is(game.tile(near)))
    };
    let flags: Vec<_> = near(|tile| tile == Tile::Covered(Mark::Flag)).collect();
    let covered: Vec<_> =
        near(|tile| matches!(tile, Tile::Covered(Mark::None | Mark::Question))).collect();
    let numbers: Vec<_> = near(|tile| matches!(tile, Tile::Open(1..)))
        .map(|near| t!("say-number-at", what = tile(round, near), place = place(near)))
        .collect();
    [
        t!("say-look", place = place(cell), what = tile(round, cell)),
        t!("say-flags-near", count = flags.len(), places = places(flags)),
        t!("say-covered-near", count = covered.len(), places = places(covered)),
        t!(
            "say-numbers-near",
            count = numbers.len(),
            numbers = numbers.join(&t!("list-separator"))
        ),
    ]
    .join(" ")
}

/// A row, with equal cells in runs.
pub fn row(round: &Round, row: usize) -> String {
    let tiles: Vec<_> = (0..round.game().size().width())
        .map(|col| (col + 1, tile(round, Cell::new(row, col))))
        .collect();
    let run = |run: &[(usize, String)]| {
        let (first, what) = &run[0];
        t!("say-run", count = run.len(), first = *first, last = first + run.len() - 1, what = what)
    };
    let runs: Vec<_> = tiles.chunk_by(|a, b| a.1 == b.1).map(run).collect();
    t!("say-row", row = row + 1, runs = runs.join(&t!("list-separator")))
}
