//! The way from one board of a lesson, or one puzzle, to the next, and what each comes to. The full
//! screen and line mode both drive it.

use jiff::Timestamp;
use jiff::civil::Date;
use minesweeper::generate::Puzzle;
use minesweeper::solver::Technique;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::attempt::{Attempt, PuzzleOutcome};
use super::course::Exercise;
use super::daily_puzzle::daily_puzzle;
use super::demonstration::{Demonstration, MadeMoves};
use super::drills::Drill;
use super::left_off::{LeftOff, LeftPuzzle};
use super::lesson_run::{LessonPlace, LessonRun};
use super::results::{TrainingRecord, TrainingResult};
use super::skills::{RatedPuzzle, RatingChange, Skills};
use crate::cancel::Cancel;

/// What the player is going through.
#[derive(Clone)]
pub enum Plan {
    Lesson(LessonRun),
    /// Rated puzzles, of one technique or of any.
    Rated(Option<Technique>),
    Daily(Date),
    Drills(Vec<Drill>),
}

impl Plan {
    /// What the history calls the plan.
    fn name(&self) -> String {
        match self {
            Self::Lesson(run) => format!("lesson {}", run.lesson().name),
            Self::Rated(technique) => {
                format!("puzzles {}", technique.map_or("any", Technique::name))
            }
            Self::Daily(_) => "daily".to_owned(),
            Self::Drills(_) => "drills".to_owned(),
        }
    }
}

/// A board to work on. Each `&str` names a sentence of the lesson.
pub enum TrainingBoard {
    /// The sentence is for when all the moves are made.
    Moves(Box<Demonstration>, &'static str),
    Puzzle(Box<Attempt>),
    /// A whole game, which the front plays as a side game.
    Game(&'static str),
}

pub enum NextBoard {
    /// One of the course's own boards, which are small enough to take a fraction of a frame.
    Ready(TrainingBoard),
    /// A puzzle that takes the solver and the prover, so the front chooses the thread.
    Slow(Box<dyn FnOnce(&Cancel) -> TrainingBoard + Send>),
    Finished,
}

fn as_left(mut attempt: Attempt, left: Option<&LeftPuzzle>, cancel: &Cancel) -> TrainingBoard {
    if let Some(left) = left {
        left.restore(&mut attempt);
    }
    TrainingBoard::Puzzle(Box::new(attempt.with_solution(cancel)))
}

pub struct Programme {
    pub plan: Plan,
    pub skills: Skills,
    /// What the history has been told of where the player stands.
    left_off: LeftOff,
    /// The puzzles that have come to an end, and how many of those were solved with no nudge.
    pub puzzles_done: usize,
    pub puzzles_solved: usize,
    /// What the last puzzle did to the overall rating, and to that at its technique.
    pub rating_changes: Option<[RatingChange; 2]>,
    results: Vec<TrainingResult>,
}

impl Programme {
    /// Takes up a plan where the player left it. That place leaves the record, where it would go stale.
    pub fn new(mut plan: Plan, record: &mut TrainingRecord) -> Self {
        let left_off = record.left_off.remove(&plan.name()).unwrap_or_default();
        if let Plan::Lesson(run) = &mut plan {
            run.go_to(left_off.lesson);
        }
        Self {
            plan,
            skills: record.skills.clone(),
            left_off,
            puzzles_done: 0,
            puzzles_solved: 0,
            rating_changes: None,
            results: Vec::new(),
        }
    }

    pub fn lesson(&self) -> Option<&LessonRun> {
        if let Plan::Lesson(run) = &self.plan { Some(run) } else { None }
    }

    /// In a lesson, a puzzle that was missed is set again, or another like it.
    pub fn next_board(&self, seed: u64) -> NextBoard {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
        match self.plan {
            Plan::Lesson(ref run) => NextBoard::Ready(match run.exercise() {
                None => return NextBoard::Finished,
                Some(Exercise::Puzzles { .. }) => {
                    let request = run.next_puzzle();
                    return self.fresh_puzzle(move || request.generate(random.random()));
                }
                Some(Exercise::Moves { board, tasks, say }) => {
                    let mut demonstration = Demonstration::new(board, tasks);
                    demonstration.restore(&self.left_off.moves);
                    TrainingBoard::Moves(Box::new(demonstration), say)
                }
                Some(Exercise::Drawing { board, mines_left, .. }) => {
                    let attempt = Attempt::new(Exercise::drawn_puzzle(board, *mines_left));
                    as_left(attempt, self.left_off.puzzle.as_ref(), &Cancel::default())
                }
                Some(Exercise::Game { say }) => TrainingBoard::Game(say),
            }),
            Plan::Rated(technique) => {
                let skills = self.skills.clone();
                self.fresh_puzzle(move || skills.next_puzzle(technique, &mut random))
            }
            Plan::Daily(date) if self.puzzles_done == 0 => self.puzzle(move || daily_puzzle(date)),
            Plan::Drills(ref drills)
                if let Some(drill) = drills.get(self.puzzles_done).cloned() =>
            {
                self.puzzle(move || drill.as_shown())
            }
            Plan::Daily(_) | Plan::Drills(_) => NextBoard::Finished,
        }
    }

    fn puzzle(&self, make: impl FnOnce() -> Puzzle + Send + 'static) -> NextBoard {
        let left = self.left_off.puzzle.clone();
        NextBoard::Slow(Box::new(move |cancel| {
            as_left(Attempt::for_the_point(make()), left.as_ref(), cancel)
        }))
    }

    /// A new puzzle is made only once the last has been answered, so that leaving dodges no miss.
    fn fresh_puzzle(&self, make: impl FnOnce() -> Puzzle + Send + 'static) -> NextBoard {
        let left = self.left_off.puzzle.clone();
        self.puzzle(move || left.and_then(|left| left.puzzle()).unwrap_or_else(make))
    }

    /// Has the history keep where the player stands, if that has changed.
    fn keep(&mut self, moves: MadeMoves, puzzle: Option<LeftPuzzle>) {
        let unfinished = self.lesson().filter(|run| run.exercise().is_some());
        let left_off = LeftOff {
            lesson: unfinished.map_or_else(LessonPlace::default, |run| run.place),
            moves,
            puzzle,
        };
        if left_off != self.left_off {
            self.results.push(TrainingResult::LeftOff(self.plan.name(), left_off.clone()));
            self.left_off = left_off;
        }
    }

    /// Keeps a puzzle that goes on, and counts one that has just ended. A front calls this once the
    /// puzzle shows, and after each thing that the player does.
    pub fn follow_puzzle(&mut self, attempt: &mut Attempt, at: Timestamp) {
        if attempt.end().is_none() {
            self.keep(MadeMoves::default(), Some(LeftPuzzle::of(attempt)));
        }
        let Some(outcome) = attempt.take_outcome() else { return };
        let is_clean = outcome == PuzzleOutcome::Solved;
        match &mut self.plan {
            Plan::Lesson(_) if outcome.is_solved() => self.pass_exercise(at),
            Plan::Lesson(run) => run.place.slips += 1,
            Plan::Rated(_) => {
                let rated = RatedPuzzle::of(attempt.puzzle(), outcome, at);
                self.rating_changes = rated.map(|rated| self.skills.record(rated));
                self.results.extend(rated.map(TrainingResult::Puzzle));
            }
            &mut Plan::Daily(date) => self
                .results
                .push(TrainingResult::DailyPuzzle { date, is_solved: outcome.is_solved() }),
            // A drill is learnt only once it takes no nudge.
            Plan::Drills(drills) => {
                let drill = Box::new(drills[self.puzzles_done].clone());
                self.results.push(TrainingResult::Drill { drill, is_solved: is_clean, at });
            }
        }
        self.keep(MadeMoves::default(), None);
        self.puzzles_done += 1;
        self.puzzles_solved += usize::from(is_clean);
    }

    /// Keeps a lesson's live board, or counts it if its last move has just been made.
    pub fn follow_moves(&mut self, demonstration: &mut Demonstration, at: Timestamp) {
        if demonstration.task().is_some() {
            self.keep(demonstration.made.clone(), None);
        }
        if let (Some(slips), Plan::Lesson(run)) = (demonstration.take_outcome(), &mut self.plan) {
            run.place.slips += slips;
            self.pass_exercise(at);
        }
    }

    /// A lesson counts from the moment of its last answer, whether or not the player goes on.
    pub fn pass_exercise(&mut self, at: Timestamp) {
        if let Plan::Lesson(run) = &mut self.plan {
            run.succeed();
            if run.exercise().is_none() {
                self.results.push(TrainingResult::Lesson { name: &run.lesson().name, at });
            }
        }
        self.keep(MadeMoves::default(), None);
    }

    /// What the history has not been told.
    pub fn take_results(&mut self) -> Vec<TrainingResult> {
        std::mem::take(&mut self.results)
    }
}
