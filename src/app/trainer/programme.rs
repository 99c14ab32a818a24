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
use super::demonstration::Demonstration;
use super::drills::Drill;
use super::lesson_run::LessonRun;
use super::results::TrainingResult;
use super::skills::{RatedPuzzle, RatingChange, Skills};
use crate::cancel::Cancel;

/// What the player is going through.
pub enum Plan {
    Lesson(LessonRun),
    /// Rated puzzles, of one technique or of any.
    Rated(Option<Technique>, Skills),
    Daily(Date),
    Drills(Vec<Drill>),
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

impl NextBoard {
    fn puzzle(make: impl FnOnce() -> Puzzle + Send + 'static) -> Self {
        Self::Slow(Box::new(|cancel| {
            TrainingBoard::Puzzle(Box::new(Attempt::for_the_point(make()).with_solution(cancel)))
        }))
    }
}

pub struct Programme {
    pub plan: Plan,
    /// The puzzles that have come to an end, and how many of those were solved with no nudge.
    pub puzzles_done: usize,
    pub puzzles_solved: usize,
    /// What the last puzzle did to the overall rating, and to that at its technique.
    pub rating_changes: Option<[RatingChange; 2]>,
    results: Vec<TrainingResult>,
}

impl Programme {
    pub fn new(plan: Plan) -> Self {
        Self { plan, puzzles_done: 0, puzzles_solved: 0, rating_changes: None, results: Vec::new() }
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
                    return NextBoard::puzzle(move || request.generate(random.random()));
                }
                Some(Exercise::Moves { board, tasks, say }) => {
                    TrainingBoard::Moves(Box::new(Demonstration::new(board, tasks)), say)
                }
                Some(Exercise::Drawing { board, mines_left, .. }) => {
                    let attempt = Attempt::new(Exercise::drawn_puzzle(board, *mines_left));
                    TrainingBoard::Puzzle(Box::new(attempt.with_solution(&Cancel::default())))
                }
                Some(Exercise::Game { say }) => TrainingBoard::Game(say),
            }),
            Plan::Rated(technique, ref skills) => {
                let skills = skills.clone();
                NextBoard::puzzle(move || skills.next_puzzle(technique, &mut random))
            }
            Plan::Daily(date) if self.puzzles_done == 0 => {
                NextBoard::puzzle(move || daily_puzzle(date))
            }
            Plan::Drills(ref drills)
                if let Some(drill) = drills.get(self.puzzles_done).cloned() =>
            {
                NextBoard::puzzle(move || drill.as_shown())
            }
            Plan::Daily(_) | Plan::Drills(_) => NextBoard::Finished,
        }
    }

    /// Counts a puzzle that has just ended. A front calls this after each thing that the player does.
    pub fn follow_puzzle(&mut self, attempt: &mut Attempt, at: Timestamp) {
        let Some(outcome) = attempt.take_outcome() else { return };
        let is_clean = outcome == PuzzleOutcome::Solved;
        match &mut self.plan {
            Plan::Lesson(_) if outcome.is_solved() => self.pass_exercise(at),
            Plan::Lesson(run) => run.slips += 1,
            Plan::Rated(_, skills) => {
                let rated = RatedPuzzle::of(attempt.puzzle(), outcome, at);
                self.rating_changes = rated.map(|rated| skills.record(rated));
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
        self.puzzles_done += 1;
        self.puzzles_solved += usize::from(is_clean);
    }

    /// Counts a lesson's live board, if its last move has just been made.
    pub fn follow_moves(&mut self, demonstration: &mut Demonstration, at: Timestamp) {
        if let (Some(slips), Plan::Lesson(run)) = (demonstration.take_outcome(), &mut self.plan) {
            run.slips += slips;
            self.pass_exercise(at);
        }
    }

    /// A lesson counts from the moment of its last answer, whether or not the player goes on.
    pub fn pass_exercise(&mut self, at: Timestamp) {
        if let Plan::Lesson(run) = &mut self.plan {
            self.results.extend(run.succeed(at));
        }
    }

    /// What the history has not been told.
    pub fn take_results(&mut self) -> Vec<TrainingResult> {
        std::mem::take(&mut self.results)
    }
}
