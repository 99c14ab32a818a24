//! A lesson's live board, on which the player must make certain moves in turn.

use minesweeper::generate::Guesses;
use minesweeper::{Cell, Game, Layout, Mark, Move, Size, Tile};
use serde::Deserialize;

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Kind {
    Open,
    Flag,
    Chord,
}

/// A move that the player must make.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Task {
    /// The name of the sentence that asks for it.
    pub say: String,
    #[serde(rename = "move")]
    kind: Kind,
    /// Any of these will do. They count from 1.
    cells: Vec<[usize; 2]>,
    /// The number to point at.
    look: Option<[usize; 2]>,
}

fn cell([row, col]: [usize; 2]) -> Cell {
    Cell::new(row - 1, col - 1)
}

impl Task {
    pub fn answers(&self) -> Vec<Move> {
        let answer = |&place| match self.kind {
            Kind::Open => Move::Open(cell(place)),
            Kind::Flag => Move::Mark(cell(place), Mark::Flag),
            Kind::Chord => Move::Chord(cell(place)),
        };
        self.cells.iter().map(answer).collect()
    }

    pub fn look(&self) -> Option<Cell> {
        self.look.map(cell)
    }
}

pub struct Demonstration {
    game: Game,
    /// Those still to be done.
    tasks: &'static [Task],
}

impl Demonstration {
    /// In the drawing `.` is open, `#` covered, `*` a covered mine and `F` a flagged one.
    pub fn new(drawing: &str, tasks: &'static [Task]) -> Self {
        let rows: Vec<Vec<&str>> =
            drawing.lines().map(|row| row.split_whitespace().collect()).collect();
        let mark = |cell: Cell| rows[cell.row()][cell.col()];
        let size = Size::new(rows[0].len(), rows.len()).expect("a test checks each lesson");
        let layout = Layout::new(size, |cell| matches!(mark(cell), "*" | "F"));
        let mut game = Game::on(layout.expect("a test checks each lesson"));
        for cell in size.cells() {
            let action = match mark(cell) {
                "." => Move::Open(cell),
                "F" => Move::Mark(cell, Mark::Flag),
                _ => continue,
            };
            game.apply(action, 0).ok();
        }
        Self { game, tasks }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    /// `None` once all are done.
    pub fn task(&self) -> Option<&'static Task> {
        self.tasks.first()
    }

    /// The move that opening or flagging a cell means, as in a game.
    pub fn move_at(&self, cell: Cell, flags: bool) -> Move {
        match self.game.tile(cell) {
            _ if flags => Move::Mark(cell, Mark::Flag),
            Tile::Open(_) => Move::Chord(cell),
            _ => Move::Open(cell),
        }
    }

    /// Makes a move if it is the one asked for, and tells whether it was. A right guess is always
    /// safe, so that luck cannot spoil the lesson.
    pub fn try_move(&mut self, action: Move) -> bool {
        if !self.task().is_some_and(|task| task.answers().contains(&action)) {
            return false;
        }
        if let Some(layout) = Guesses::Fair.rule_on(&self.game, action, 0).layout() {
            self.game.move_mines(layout.clone()).ok();
        }
        self.game.apply(action, 0).ok();
        self.tasks = &self.tasks[1..];
        true
    }
}
