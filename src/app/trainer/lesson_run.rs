//! A player's way through one lesson.

use minesweeper::generate::PuzzleRequest;
use minesweeper::solver::Technique;
use serde::{Deserialize, Serialize};

use super::course::{Exercise, Lesson, course};

/// How far a lesson has come.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct LessonPlace {
    exercise: usize,
    /// The fresh puzzles of this exercise that have been solved.
    pub solved: usize,
    /// The wrong moves and the missed puzzles.
    pub slips: usize,
}

#[derive(Clone)]
pub struct LessonRun {
    /// The index of the lesson in the course.
    pub index: usize,
    pub place: LessonPlace,
}

impl LessonRun {
    pub fn new(index: usize) -> Self {
        Self { index, place: LessonPlace::default() }
    }

    /// A place past the end, as another release's course may have had, is the start.
    pub(super) fn go_to(&mut self, place: LessonPlace) {
        if place.exercise < self.lesson().exercises.len() {
            self.place = place;
        }
    }

    pub fn lesson(&self) -> &'static Lesson {
        &course()[self.index]
    }

    /// `None` once the lesson is finished.
    pub fn exercise(&self) -> Option<&'static Exercise> {
        self.lesson().exercises.get(self.place.exercise)
    }

    /// Practice begins with the bare pattern, and never takes what a later lesson teaches.
    pub fn next_puzzle(&self) -> PuzzleRequest {
        let technique = self.lesson().technique().unwrap_or(Technique::AllSafe);
        let request = PuzzleRequest::new(technique).no_harder_than(technique);
        if self.place.solved == 0 { request.bare() } else { request.near_rating(0) }
    }

    /// Goes on after a board that was done.
    pub fn succeed(&mut self) {
        self.place.solved += 1;
        if !matches!(self.exercise(), Some(&Exercise::Puzzles { count }) if self.place.solved < count)
        {
            self.place.exercise += 1;
            self.place.solved = 0;
        }
    }

    /// The lesson after this one, unless this is the last.
    pub fn following(&self) -> Option<Self> {
        Some(Self::new(self.index + 1)).filter(|next| next.index < course().len())
    }

    /// From one to three, by how few slips there were.
    pub fn stars(&self) -> usize {
        3 - self.place.slips.div_ceil(2).min(2)
    }
}
