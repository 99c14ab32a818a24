//! A player's ratings, and the puzzle that suits them.

use std::collections::BTreeMap;

use minesweeper::generate::Puzzle;
use minesweeper::solver::Technique;
use rand::seq::IndexedRandom;
use rand::{Rng, RngExt};
use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, glicko2};

/// Between the two simplest techniques and the first pattern, and free to move fast.
const NEWCOMER: Glicko2Rating = Glicko2Rating { rating: 800.0, deviation: 250.0, volatility: 0.06 };
/// A puzzle's rating is only an estimate.
const PUZZLE_DEVIATION: f64 = 100.0;
/// A technique whose puzzles are rated this far from the player's comes about a third as often.
const REACH: f64 = 250.0;
/// A technique at which the player is this much weaker than overall comes twice as often.
const LEAN: f64 = 100.0;
/// How many puzzles are made to choose the nearest from.
const CANDIDATES: usize = 6;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Skill {
    pub glicko: Glicko2Rating,
    pub solved: u32,
    pub missed: u32,
}

impl Default for Skill {
    fn default() -> Self {
        Self { glicko: NEWCOMER, solved: 0, missed: 0 }
    }
}

impl Skill {
    pub fn rating(&self) -> i32 {
        self.glicko.rating.round() as i32
    }

    fn record(&mut self, puzzle_rating: u32, is_solved: bool) {
        let puzzle =
            Glicko2Rating { rating: puzzle_rating.into(), deviation: PUZZLE_DEVIATION, ..NEWCOMER };
        let outcome = if is_solved { Outcomes::WIN } else { Outcomes::LOSS };
        self.glicko = glicko2(&self.glicko, &puzzle, &outcome, &Glicko2Config::new()).0;
        self.solved += u32::from(is_solved);
        self.missed += u32::from(!is_solved);
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Skills {
    pub overall: Skill,
    /// Only those that have been tried.
    pub techniques: BTreeMap<Technique, Skill>,
}

impl Skills {
    /// A technique that is new to the player starts from their overall rating.
    pub fn record(&mut self, technique: Technique, puzzle_rating: u32, is_solved: bool) {
        let glicko = Glicko2Rating { rating: self.overall.glicko.rating, ..NEWCOMER };
        let skill =
            self.techniques.entry(technique).or_insert(Skill { glicko, ..Skill::default() });
        skill.record(puzzle_rating, is_solved);
        self.overall.record(puzzle_rating, is_solved);
    }

    fn rating_at(&self, technique: Technique) -> f64 {
        self.techniques.get(&technique).unwrap_or(&self.overall).glicko.rating
    }

    /// One whose puzzles are rated near the player, and more often one that they are weak at.
    pub fn next_technique(&self, random: &mut impl Rng) -> Technique {
        let overall = self.overall.glicko.rating;
        let lean =
            |technique| ((overall - self.rating_at(technique)) / LEAN).clamp(-2.0, 2.0).exp2();
        technique_near(overall, lean, random)
    }

    /// Of the chosen technique, if there is one.
    pub fn next_puzzle(&self, chosen: Option<Technique>, random: &mut impl Rng) -> Puzzle {
        match chosen {
            Some(technique) => puzzle_near(self.rating_at(technique), technique, random),
            None => puzzle_near(self.overall.glicko.rating, self.next_technique(random), random),
        }
    }
}

pub(super) fn technique_near(
    rating: f64,
    lean: impl Fn(Technique) -> f64,
    random: &mut impl Rng,
) -> Technique {
    // Past the hardest technique, the hardest are the nearest.
    let rating = rating.clamp(0.0, Puzzle::typical_rating(Technique::Chain).into());
    let weight = |&technique: &Technique| {
        let distance = (f64::from(Puzzle::typical_rating(technique)) - rating) / REACH;
        (-distance * distance).exp() * lean(technique)
    };
    Technique::ALL.choose_weighted(random, weight).copied().unwrap_or(Technique::AllSafe)
}

pub(super) fn puzzle_near(rating: f64, technique: Technique, random: &mut impl Rng) -> Puzzle {
    let distance = |puzzle: &Puzzle| (f64::from(puzzle.rating()) - rating).abs();
    let mut nearest = Puzzle::generate(technique, random.random());
    for _ in 1..CANDIDATES {
        let other = Puzzle::generate(technique, random.random());
        if distance(&other) < distance(&nearest) {
            nearest = other;
        }
    }
    nearest
}
