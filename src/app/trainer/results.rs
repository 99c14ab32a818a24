//! What the trainer hands to the history, and what it gets back.

use std::collections::BTreeSet;

use jiff::Timestamp;
use minesweeper::solver::Technique;

use super::course::course;
use super::drills::Drill;
use super::rush::Score;
use super::skills::Skills;

/// Something that the player has done. It is applied to what the history holds at the moment of
/// writing, so two copies of the game cannot undo each other's work.
pub enum TrainingResult {
    Lesson {
        name: &'static str,
        at: Timestamp,
    },
    Puzzle {
        technique: Technique,
        rating: u32,
        is_solved: bool,
    },
    Drill {
        drill: Box<Drill>,
        is_solved: bool,
        at: Timestamp,
    },
    /// A rush as far as it has come.
    Rush(Score),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct TrainingRecord {
    /// The names of those that are finished.
    pub lessons: BTreeSet<String>,
    pub skills: Skills,
    pub best_rush: Option<u32>,
}

impl TrainingRecord {
    pub fn finished_lessons(&self) -> usize {
        course().iter().filter(|lesson| self.lessons.contains(&lesson.name)).count()
    }

    /// The index of the first lesson that is not finished.
    pub fn next_lesson(&self) -> Option<usize> {
        course().iter().position(|lesson| !self.lessons.contains(&lesson.name))
    }
}
