//! What the trainer hands to the history, and what it gets back.

use std::collections::{BTreeMap, BTreeSet};

use jiff::Timestamp;
use jiff::civil::Date;

use super::course::course;
use super::drills::Drill;
use super::left_off::LeftOff;
use super::rush::Score;
use super::sketch::KeptSketch;
use super::skills::{RatedPuzzle, Skills};
use crate::coach::{Group, Habit, Score as HabitScore, Weakness};
use crate::riddles::RiddleResult;

/// Something that the player has done. It is applied to what the history holds at the moment of
/// writing, so two copies of the game cannot undo each other's work.
pub enum TrainingResult {
    Lesson {
        name: &'static str,
        at: Timestamp,
    },
    Puzzle(RatedPuzzle),
    /// Only the first try at a day's puzzle counts.
    DailyPuzzle {
        date: Date,
        is_solved: bool,
    },
    Drill {
        drill: Box<Drill>,
        is_solved: bool,
        at: Timestamp,
    },
    /// A rush as far as it has come.
    Rush(Score),
    Riddle(RiddleResult),
    /// The player has chosen the focus of a board, or given it up.
    Focus(Group, Option<Weakness>, Timestamp),
    HabitDrill(Habit, HabitScore, Timestamp),
    /// Where the player stands in the plan of this name.
    LeftOff(String, LeftOff),
    /// An analysis board as it stands, under the [`name`](super::Sketch::name) of the position that it began as.
    Sketch(String, KeptSketch),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct TrainingRecord {
    /// The names of those that are finished.
    pub lessons: BTreeSet<String>,
    pub skills: Skills,
    /// Oldest first.
    pub rushes: Vec<Score>,
    /// The overall rating after each rated puzzle, oldest first.
    pub ratings: Vec<(Timestamp, f64)>,
    /// For each daily puzzle that was tried, whether it was solved.
    pub daily_puzzles: BTreeMap<Date, bool>,
    /// What is unfinished, by the name of its plan.
    pub left_off: BTreeMap<String, LeftOff>,
}

impl TrainingRecord {
    pub fn best_rush(&self) -> Option<u32> {
        self.rushes.iter().map(|rush| rush.solved).max()
    }

    pub fn finished_lessons(&self) -> usize {
        course().iter().filter(|lesson| self.lessons.contains(&lesson.name)).count()
    }

    /// The index of the first lesson that is not finished.
    pub fn next_lesson(&self) -> Option<usize> {
        course().iter().position(|lesson| !self.lessons.contains(&lesson.name))
    }
}
