//! A lesson's live board, on which the player must make certain moves in turn.

use minesweeper::generate::Guesses;
use minesweeper::solver::{Analysis, Position};
use minesweeper::{Cell, Game, Layout, Mark, Move, Shape, Size};
use serde::{Deserialize, Serialize};

use crate::session::Gesture;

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
pub struct RequiredMove {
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

impl RequiredMove {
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

/// What is wrong with a move that was not the one asked for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Objection {
    OpensAMine,
    FlagsASafeCell,
    /// The chance of a mine in the cell that it would open or flag.
    Unproved(f64),
    ChordLacksFlags,
    /// The move would do no harm, so it is no slip.
    NotAsked,
}

/// What the player has done on a lesson's board.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct MadeMoves {
    /// For each move, which of the right answers it was.
    answers: Vec<usize>,
    slips: usize,
}

pub struct Demonstration {
    game: Game,
    /// The moves that are still to be made.
    tasks: &'static [RequiredMove],
    objection: Option<Objection>,
    pub(super) made: MadeMoves,
    is_outcome_taken: bool,
}

impl Demonstration {
    /// In the drawing `.` is open, `#` covered, `*` a covered mine and `F` a flagged one. A
    /// first line may name its shape.
    pub fn new(drawing: &str, tasks: &'static [RequiredMove]) -> Self {
        let shape = drawing.lines().next().and_then(Shape::from_name);
        let rows = drawing.lines().skip(usize::from(shape.is_some()));
        let rows: Vec<Vec<&str>> = rows.map(|row| row.split_whitespace().collect()).collect();
        let mark = |cell: Cell| rows[cell.row()][cell.col()];
        let size = Size::new(rows[0].len(), rows.len())
            .and_then(|size| size.with_shape(shape.unwrap_or_default()));
        let size = size.expect("a test checks each lesson");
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
        Self { game, tasks, objection: None, made: MadeMoves::default(), is_outcome_taken: false }
    }

    pub(super) fn restore(&mut self, made: &MadeMoves) {
        for &answer in &made.answers {
            if let Some(action) = self.task().and_then(|task| task.answers().get(answer).copied()) {
                self.try_move(action);
            }
        }
        self.made.slips = made.slips;
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    /// `None` once all are done.
    pub fn task(&self) -> Option<&'static RequiredMove> {
        self.tasks.first()
    }

    /// Makes a gesture's move if it is the one asked for, and otherwise objects to it.
    pub fn make(&mut self, gesture: Gesture) {
        let action = match gesture {
            // A lesson asks for one flag at a time, and never for one to be taken off.
            Gesture::Flag(cell) => Move::Mark(cell, Mark::Flag),
            Gesture::Move(Move::Chord(cell)) => Gesture::Open(cell).single_move(&self.game, false),
            _ => gesture.single_move(&self.game, false),
        };
        self.objection = (!self.try_move(action)).then(|| self.objection_to(action));
        self.made.slips +=
            usize::from(self.objection.is_some_and(|found| found != Objection::NotAsked));
    }

    /// What was wrong with the last move, if anything.
    pub fn objection(&self) -> Option<Objection> {
        self.objection
    }

    /// The slips that were made, once, when all the moves have been.
    pub fn take_outcome(&mut self) -> Option<usize> {
        let is_news = self.task().is_none() && !std::mem::replace(&mut self.is_outcome_taken, true);
        is_news.then_some(self.made.slips)
    }

    fn objection_to(&self, action: Move) -> Objection {
        let analysis =
            Analysis::of(&Position::of(&self.game)).ok().filter(|_| self.game.opened() > 0);
        let risk = analysis.zip(action.cell()).and_then(|(analysis, cell)| analysis.odds(cell));
        match (action, risk) {
            (Move::Chord(cell), _)
                if self.game.is_unfinished(cell) && self.game.targets(action).is_empty() =>
            {
                Objection::ChordLacksFlags
            }
            (Move::Open(_), Some(1.0)) => Objection::OpensAMine,
            (Move::Mark(..), Some(0.0)) => Objection::FlagsASafeCell,
            (_, Some(risk)) if risk > 0.0 && risk < 1.0 => Objection::Unproved(risk),
            _ => Objection::NotAsked,
        }
    }

    /// Makes a move if it is the one asked for, and tells whether it was. A right guess is always
    /// safe, so that luck cannot spoil the lesson.
    pub fn try_move(&mut self, action: Move) -> bool {
        let answers = self.task().map_or_else(Vec::new, RequiredMove::answers);
        let Some(answer) = answers.iter().position(|&answer| answer == action) else {
            return false;
        };
        self.made.answers.push(answer);
        if let Some(layout) = Guesses::Fair.rule_on(&self.game, action, 0).layout() {
            self.game.move_mines(layout.clone()).ok();
        }
        self.game.apply(action, 0).ok();
        self.tasks = &self.tasks[1..];
        true
    }
}
