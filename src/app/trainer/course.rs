//! The lessons, as `assets/lessons.toml` has them.

use std::sync::LazyLock;

use minesweeper::Level;
use minesweeper::generate::{Logic, Puzzle};
use minesweeper::solver::Technique;
use serde::Deserialize;

use super::demonstration::RequiredMove;
use crate::session::{BoardKind, Dealing, GameKey, Round, Setup};

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Lesson {
    /// The name of its technique, if it has one. The history knows it by this.
    pub name: String,
    #[serde(rename = "exercise")]
    pub exercises: Vec<Exercise>,
}

/// Each `say` names a sentence in the locales.
#[derive(Debug, Deserialize)]
#[serde(tag = "kind", rename_all = "lowercase", deny_unknown_fields)]
pub enum Exercise {
    /// Moves to make on a live board, and what to say after the last.
    Moves { board: String, tasks: Vec<RequiredMove>, say: String },
    /// A puzzle, drawn with its answer.
    Drawing { board: String, mines_left: Option<usize>, say: String },
    /// Fresh puzzles of the lesson's technique, of which so many must be solved.
    Puzzles { count: usize },
    /// A whole game to win.
    Game { say: String },
}

#[derive(Deserialize)]
struct File {
    lesson: Vec<Lesson>,
}

pub fn course() -> &'static [Lesson] {
    static FILE: LazyLock<File> = LazyLock::new(|| {
        toml_edit::de::from_str(include_str!("../../../assets/lessons.toml"))
            .expect("a test reads the lessons")
    });
    &FILE.lesson
}

/// The index of a lesson. A name that none has leads to the first.
fn lesson_named(name: &str) -> usize {
    course().iter().position(|lesson| lesson.name == name).unwrap_or(0)
}

pub fn lesson_about(technique: Technique) -> usize {
    lesson_named(technique.name())
}

impl Lesson {
    pub fn technique(&self) -> Option<Technique> {
        Technique::from_name(&self.name)
    }
}

impl Exercise {
    /// The puzzle of a drawing, in which `s` and `m` are covered cells.
    pub fn drawn_puzzle(board: &str, mines_left: Option<usize>) -> Puzzle {
        let rows: Vec<String> = board.lines().map(|row| row.replace(['s', 'm'], "H")).collect();
        Puzzle::parse(&rows, mines_left).expect("a test checks each lesson")
    }

    /// A Beginner board that takes only what the lessons before it teach.
    pub fn first_game(key: GameKey) -> Round {
        let kind = BoardKind {
            dealing: Dealing::Logic(Logic::Easy),
            ..BoardKind::classic(Level::Beginner.rules())
        };
        Round::new(Setup::fresh(kind, None), key)
    }
}
