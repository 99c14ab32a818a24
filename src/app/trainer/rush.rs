//! Three minutes of puzzles that get harder.

use std::time::Instant;

use jiff::Timestamp;
use minesweeper::generate::Puzzle;
use minesweeper::solver::Technique;
use rand::{Rng, RngExt};

use crate::cancel::Cancel;
use crate::session::Clock;

const LENGTH_MS: u64 = 180_000;
const PENALTY_MS: u64 = 10_000;
const FIRST_RATING: f64 = 500.0;
const RATING_STEP: f64 = 45.0;
/// More than the fastest hands could mark in the time.
const PUZZLES: usize = 80;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Score {
    pub started: Timestamp,
    pub solved: u32,
    pub missed: u32,
}

pub struct Rush {
    /// All are made beforehand, so that there is no waiting between them.
    puzzles: Vec<Puzzle>,
    clock: Clock,
    score: Score,
    missed: Vec<Puzzle>,
}

impl Rush {
    /// Making the puzzles takes a moment. The clock stands until it is run.
    pub fn new(started: Timestamp, random: &mut impl Rng, cancel: &Cancel) -> Self {
        let mut puzzles = Vec::new();
        for step in (0..PUZZLES).take_while(|_| !cancel.is_cancelled()) {
            let rating = FIRST_RATING + RATING_STEP * step as f64;
            puzzles.push(Puzzle::near_rating(rating as u32, Technique::MineCount, random.random()));
        }
        puzzles.sort_by_key(Puzzle::rating);
        let score = Score { started, solved: 0, missed: 0 };
        Self { puzzles, clock: Clock::stopped_at(0), score, missed: Vec::new() }
    }

    pub fn run_clock(&mut self, is_in_sight: bool, now: Instant) {
        self.clock.set_running(is_in_sight, now);
    }

    pub fn ms_left(&self, now: Instant) -> u64 {
        LENGTH_MS.saturating_sub(self.clock.ms(now) + PENALTY_MS * u64::from(self.score.missed))
    }

    /// The puzzle in hand, until the rush is over.
    pub fn puzzle(&self, now: Instant) -> Option<&Puzzle> {
        let done = (self.score.solved + self.score.missed) as usize;
        self.puzzles.get(done).filter(|_| self.ms_left(now) > 0)
    }

    /// Goes on to the next puzzle. An answer that comes too late counts for nothing.
    pub fn answer(&mut self, is_solved: bool, now: Instant) {
        let Some(puzzle) = self.puzzle(now).cloned() else { return };
        if is_solved {
            self.score.solved += 1;
        } else {
            self.score.missed += 1;
            self.missed.push(puzzle);
        }
    }

    pub fn score(&self) -> Score {
        self.score
    }

    pub fn hardest_solved(&self) -> Option<u32> {
        let done = &self.puzzles[..(self.score.solved + self.score.missed) as usize];
        done.iter().rfind(|puzzle| !self.missed.contains(puzzle)).map(Puzzle::rating)
    }

    pub fn missed(&self) -> &[Puzzle] {
        &self.missed
    }
}
