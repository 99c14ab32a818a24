//! The trainer: lessons, rated puzzles, drills from a player's own mistakes, and the rush. Like the
//! session, it knows no terminal, SQL or thread.

mod attempt;
mod course;
mod daily_puzzle;
mod demonstration;
mod drills;
mod experience;
mod left_off;
mod lesson_run;
mod programme;
mod results;
mod rush;
mod sketch;
mod skills;

pub use attempt::{Attempt, Miss, Nudge, PuzzleEnd, PuzzleOutcome};
pub use course::{Exercise, Lesson, course, lesson_about};
pub use daily_puzzle::daily_puzzle;
pub use demonstration::{Demonstration, Objection, RequiredMove};
pub use drills::{
    DRILLED_GAMES, Drill, DrillSource, DrillSources, GameLabel, MOST_DRILLED_CELLS, Schedule,
    TriedDrill,
};
pub use experience::{Experience, GAMES_TO_KNOW_THE_RULES, WINS_TO_WANT_FIGURES, is_past_beginner};
pub use left_off::LeftOff;
pub use lesson_run::LessonRun;
pub use programme::{NextBoard, Plan, Programme, TrainingBoard};
pub use results::{TrainingRecord, TrainingResult};
pub use rush::{Rush, Score};
pub use sketch::{KeptSketch, Sketch, Study};
#[cfg(test)]
pub use skills::RatedPuzzle;
pub use skills::{RatingChange, Skill, Skills};

#[cfg(test)]
mod tests;
