//! A player's ratings, and the puzzle that suits them.

use std::collections::BTreeMap;

use jiff::Timestamp;
use minesweeper::generate::{Puzzle, PuzzleRequest};
use minesweeper::solver::Technique;
use rand::seq::IndexedRandom;
use rand::{Rng, RngExt};
use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2};

use super::attempt::PuzzleOutcome;

/// Between the two simplest techniques and the first pattern, and free to move fast.
const NEWCOMER: Glicko2Rating = Glicko2Rating { rating: 800.0, deviation: 250.0, volatility: 0.06 };
/// A puzzle's rating is only an estimate.
const PUZZLE_DEVIATION: f64 = 100.0;
/// After so many days without a puzzle, the surest rating is as uncertain as a newcomer's.
const DAYS_TO_FORGET: f64 = 730.0;
/// A technique at which the player is this much weaker than overall comes twice as often.
const LEAN: f64 = 100.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Skill {
    pub glicko: Glicko2Rating,
    pub solved: u32,
    pub missed: u32,
    /// `None` before the first puzzle, and where an earlier release did not note it.
    pub last_played: Option<Timestamp>,
}

impl Default for Skill {
    fn default() -> Self {
        Self { glicko: NEWCOMER, solved: 0, missed: 0, last_played: None }
    }
}

impl Skill {
    pub fn rating(&self) -> i32 {
        self.glicko.rating.round() as i32
    }

    /// Glicko's deviation, which grows while the player is away.
    pub fn uncertainty(&self, now: Timestamp) -> f64 {
        let days =
            self.last_played.map_or(0, |then| now.duration_since(then).as_hours() / 24).max(0);
        let added = NEWCOMER.deviation.powi(2) * days as f64 / DAYS_TO_FORGET;
        (self.glicko.deviation.powi(2) + added).sqrt().min(NEWCOMER.deviation)
    }

    fn record(&mut self, rated: RatedPuzzle) {
        let puzzle =
            Glicko2Rating { rating: rated.rating.into(), deviation: PUZZLE_DEVIATION, ..NEWCOMER };
        let outcome = match rated.outcome {
            PuzzleOutcome::Solved => Outcomes::WIN,
            PuzzleOutcome::SolvedAfterNudge => Outcomes::DRAW,
            PuzzleOutcome::Missed => Outcomes::LOSS,
        };
        self.glicko.deviation = self.uncertainty(rated.at);
        self.glicko = glicko2(&self.glicko, &puzzle, &outcome, &Glicko2Config::new()).0;
        self.solved += u32::from(rated.outcome.is_solved());
        self.missed += u32::from(!rated.outcome.is_solved());
        self.last_played = Some(rated.at);
    }
}

/// A rated puzzle that the player has tried.
#[derive(Clone, Copy, Debug)]
pub struct RatedPuzzle {
    pub technique: Technique,
    pub rating: u32,
    pub outcome: PuzzleOutcome,
    pub at: Timestamp,
}

impl RatedPuzzle {
    pub fn of(puzzle: &Puzzle, outcome: PuzzleOutcome, at: Timestamp) -> Option<Self> {
        Some(Self { technique: puzzle.technique()?, rating: puzzle.rating(), outcome, at })
    }
}

/// A rating before and after a puzzle.
pub type RatingChange = (i32, i32);

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Skills {
    pub overall: Skill,
    /// Only those that have been tried.
    pub techniques: BTreeMap<Technique, Skill>,
}

impl Skills {
    /// Returns what it did to the overall rating, and to that at its technique. A technique that is
    /// new to the player starts from their overall rating.
    pub fn record(&mut self, rated: RatedPuzzle) -> [RatingChange; 2] {
        let glicko = Glicko2Rating { rating: self.overall.glicko.rating, ..NEWCOMER };
        let skill =
            self.techniques.entry(rated.technique).or_insert(Skill { glicko, ..Skill::default() });
        [&mut self.overall, skill].map(|skill| {
            let before = skill.rating();
            skill.record(rated);
            (before, skill.rating())
        })
    }

    /// The techniques that have been tried, weakest first.
    pub fn weakest_first(&self) -> Vec<(Technique, Skill)> {
        let mut skills = Vec::from_iter(self.techniques.clone());
        skills.sort_by_key(|(_, skill)| skill.rating());
        skills
    }

    fn rating_at(&self, technique: Technique) -> f64 {
        self.techniques.get(&technique).unwrap_or(&self.overall).glicko.rating
    }

    /// One whose puzzles are rated near the player, and more often one that they are weak at.
    pub fn next_technique(&self, random: &mut impl Rng) -> Technique {
        let overall = self.overall.glicko.rating;
        let lean =
            |technique| ((overall - self.rating_at(technique)) / LEAN).clamp(-2.0, 2.0).exp2();
        let near = Puzzle::techniques_near(overall as u32);
        near.choose_weighted(random, |&technique| lean(technique)).copied().unwrap_or(near[0])
    }

    /// Of the chosen technique, if there is one.
    pub fn next_puzzle(&self, chosen: Option<Technique>, random: &mut impl Rng) -> Puzzle {
        let rating =
            chosen.map_or(self.overall.glicko.rating, |technique| self.rating_at(technique));
        let technique = chosen.unwrap_or_else(|| self.next_technique(random));
        PuzzleRequest::new(technique).near_rating(rating as u32).generate(random.random())
    }
}
