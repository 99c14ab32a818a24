//! The board in sentences, for playing by ear.

use minesweeper::generate::PuzzleTile;
use minesweeper::{Cell, Game, Mark, Move, Size, Step, Tile};

use super::explain::{place, places};
use super::translate::t;
use super::{describe, names};
use crate::proof::Claim;
use crate::session::Round;
use crate::trainer::Attempt;

/// What a cell is to someone who hears it.
#[derive(Clone, Copy, PartialEq)]
pub enum Heard {
    Mine,
    Flag,
    Question,
    Covered,
    /// In a puzzle, a covered cell that is marked safe.
    Ticked,
    /// In a puzzle, an open cell whose number is left out.
    Hidden,
    Number(u8),
}

/// A board that can be read out.
pub trait Audible {
    fn size(&self) -> Size;

    fn heard(&self, cell: Cell) -> Heard;
}

impl Audible for Game {
    fn size(&self) -> Size {
        self.size()
    }

    fn heard(&self, cell: Cell) -> Heard {
        match self.tile(cell) {
            Tile::Exploded => Heard::Mine,
            Tile::Covered(Mark::Flag) => Heard::Flag,
            Tile::Covered(Mark::Question) => Heard::Question,
            Tile::Covered(Mark::None) => Heard::Covered,
            Tile::Open(number) => Heard::Number(number),
        }
    }
}

impl Audible for Round {
    fn size(&self) -> Size {
        self.game().size()
    }

    fn heard(&self, cell: Cell) -> Heard {
        match self.game().heard(cell) {
            Heard::Question | Heard::Covered if self.shows_mine_at(cell) => Heard::Mine,
            heard => heard,
        }
    }
}

impl Audible for Attempt {
    fn size(&self) -> Size {
        self.puzzle().size()
    }

    fn heard(&self, cell: Cell) -> Heard {
        match (self.puzzle().tile(cell), self.marks().get(&cell)) {
            (PuzzleTile::GivenMine, _) | (_, Some(Claim::Mine)) => Heard::Flag,
            (_, Some(Claim::Safe)) => Heard::Ticked,
            (PuzzleTile::Covered, None) => Heard::Covered,
            (PuzzleTile::Blank, None) => Heard::Hidden,
            (PuzzleTile::Number(number), None) => Heard::Number(number),
        }
    }
}

fn tile(board: &dyn Audible, cell: Cell) -> String {
    match board.heard(cell) {
        Heard::Mine => t!("say-mine"),
        Heard::Flag => t!("say-flag"),
        Heard::Question => t!("say-question"),
        Heard::Covered => t!("say-covered"),
        Heard::Ticked => t!("say-ticked"),
        Heard::Hidden => t!("say-hidden"),
        Heard::Number(0) => t!("say-blank"),
        Heard::Number(number) => number.to_string(),
    }
}

pub fn introduction(round: &Round) -> String {
    let game = round.game();
    let board = describe::board(round.setup().kind, round.setup().origin());
    let rows = game.size().height();
    let cols = game.size().width();
    let new_game = t!("say-new-game", board, rows, cols, mines = game.mines());
    let shape = game.size().shape();
    if shape.is_classic() { new_game } else { format!("{new_game} {}", names::touching(shape)) }
}

pub fn status(game: &Game) -> String {
    t!("say-status", mines = game.mines_left(), safe = game.rules().safe_cells() - game.opened())
}

fn shown(round: &Round, cell: Cell) -> String {
    t!("say-cell", place = place(cell), what = tile(round, cell))
}

/// What came of flagging a cell, given the steps that it made.
pub fn marking(round: &Round, cell: Cell, steps: &[Step]) -> String {
    let mines = round.game().mines_left();
    let marked = steps.iter().filter_map(|step| step.action.cell());
    match steps.iter().find(|step| step.changed).map(|step| step.action) {
        Some(Move::Mark(_, Mark::Flag)) => t!("say-flagged", place = places(marked), mines),
        Some(Move::Mark(_, Mark::Question)) => {
            t!("say-questioned", place = place(cell), mines)
        }
        Some(_) => t!("say-unflagged", place = place(cell), mines),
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
            t!("say-opened", cells, more = opened.saturating_sub(targets.len()))
        }
        Move::Chord(cell) if round.game().is_unfinished(cell) => {
            t!("say-no-chord", surroundings = surroundings(round, cell))
        }
        _ => t!("say-no-change", cell = action.cell().as_ref().map_or_else(String::new, shown)),
    }
}

/// A cell, and the neighbours of each kind, which is all that a deduction needs.
pub fn surroundings(board: &dyn Audible, cell: Cell) -> String {
    let near = |is: fn(Heard) -> bool| {
        board.size().neighbours(cell).filter(move |&near| is(board.heard(near)))
    };
    let flags: Vec<_> = near(|heard| heard == Heard::Flag).collect();
    let covered: Vec<_> =
        near(|heard| matches!(heard, Heard::Covered | Heard::Question | Heard::Mine)).collect();
    let numbers: Vec<_> = near(|heard| matches!(heard, Heard::Number(1..)))
        .map(|near| t!("say-number-at", what = tile(board, near), place = place(near)))
        .collect();
    [
        t!("say-look", place = place(cell), what = tile(board, cell)),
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

pub fn row(board: &dyn Audible, row: usize) -> String {
    row_of(board.size(), row, |cell| tile(board, cell))
}

/// A row, with equal cells in runs. `what` says what a cell is.
pub fn row_of(size: Size, row: usize, what: impl Fn(Cell) -> String) -> String {
    let tiles: Vec<_> = (0..size.width()).map(|col| (col + 1, what(Cell::new(row, col)))).collect();
    let run = |run: &[(usize, String)]| {
        let (first, what) = &run[0];
        t!("say-run", count = run.len(), first = *first, last = first + run.len() - 1, what)
    };
    let runs: Vec<_> = tiles.chunk_by(|a, b| a.1 == b.1).map(run).collect();
    t!("say-row", row = row + 1, runs = runs.join(&t!("list-separator")))
}

/// Each number that touches a covered cell, with those cells. It is all that a puzzle takes.
pub fn clues(board: &dyn Audible) -> Vec<String> {
    let mut sentences = Vec::new();
    for cell in board.size().cells() {
        let Heard::Number(number) = board.heard(cell) else { continue };
        let near = |heard| {
            Vec::from_iter(board.size().neighbours(cell).filter(|&near| board.heard(near) == heard))
        };
        if let covered @ [_, ..] = &near(Heard::Covered)[..] {
            let flags = near(Heard::Flag).len();
            sentences.push(t!(
                "say-clue",
                number,
                place = place(cell),
                flags,
                places = places(covered.to_vec())
            ));
        }
    }
    sentences
}
