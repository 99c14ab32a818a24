//! A player's way through one lesson.

use jiff::Timestamp;
use minesweeper::generate::PuzzleRequest;
use minesweeper::solver::Technique;

use super::course::{Exercise, Lesson, course};
use super::results::TrainingResult;

pub struct LessonRun {
    /// The indices of the lesson in the course, and of the exercise in the lesson.
    pub index: usize,
    exercise: usize,
    /// The fresh puzzles of this exercise that have been solved.
    pub solved: usize,
    /// The wrong moves and the missed puzzles.
    pub slips: usize,
}

impl LessonRun {
    pub fn new(index: usize) -> Self {
        Self { index, exercise: 0, solved: 0, slips: 0 }
    }

    pub fn lesson(&self) -> &'static Lesson {
        &course()[self.index]
    }

    /// `None` once the lesson is finished.
    pub fn exercise(&self) -> Option<&'static Exercise> {
        self.lesson().exercises.get(self.exercise)
    }

    /// Practice begins with the bare pattern, and never takes what a later lesson teaches.
    pub fn next_puzzle(&self) -> PuzzleRequest {
        let technique = self.lesson().technique().unwrap_or(Technique::AllSafe);
        let request = PuzzleRequest::new(technique).no_harder_than(technique);
        if self.solved == 0 { request.bare() } else { request.near_rating(0) }
    }

    /// Goes on after a board that was done. Returns what the history is to be told, if that was
    /// the last of the lesson.
    pub fn succeed(&mut self, at: Timestamp) -> Option<TrainingResult> {
        self.solved += 1;
        if !matches!(self.exercise(), Some(&Exercise::Puzzles { count }) if self.solved < count) {
            self.exercise += 1;
            self.solved = 0;
        }
        self.exercise().is_none().then(|| TrainingResult::Lesson { name: &self.lesson().name, at })
    }

    /// The lesson after this one, unless this is the last.
    pub fn following(&self) -> Option<Self> {
        Some(Self::new(self.index + 1)).filter(|next| next.index < course().len())
    }

    /// From one to three, by how few slips there were.
    pub fn stars(&self) -> usize {
        3 - self.slips.div_ceil(2).min(2)
    }
}
