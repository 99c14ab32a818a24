//! Looking ahead: for each promising cell, every number it could show, the exact odds that would
//! follow, and what the network makes of them.

use super::value::evaluator::{self, Evaluator};
use super::value::network::Network;
use crate::solver::count::LayoutCounter;
use crate::solver::deducer::Deducer;
use crate::solver::knowledge::Knowledge;

/// The work that one decision may take, in graph edges. Valuing a position counts as this many for
/// each cell on its frontier. Only boards far larger than Expert come near it.
const BUDGET: usize = 1 << 20;
const WORK_PER_CELL: usize = 20;

/// How many candidates are rated, of those whose prior is within a margin of the best.
#[derive(Clone, Copy)]
pub(crate) struct Breadth {
    pub cells: usize,
    pub margin: f32,
    /// A rating is left unfinished once it cannot reach this share of the best so far.
    pub contender_share: f32,
}

const FIRST_GUESS: Breadth = Breadth { cells: 12, margin: 3.5, contender_share: CLOSE_CALL };
const NEXT_GUESS: Breadth = Breadth { cells: 2, margin: 1.5, contender_share: 1.0 };

/// The most cells that are looked at further.
const RIVALS: usize = 3;
/// The share of the best rating that a cell must reach to be looked at further.
const CLOSE_CALL: f32 = 0.99;
/// A line of play is followed while it is at least this likely.
const NOTABLE_CHANCE: f32 = 0.18;
/// A line of play is left when it has more informative safe cells than this.
const FEW_SAFE: usize = 3;

/// The network has learnt nothing about games with less chance than this.
const HOPELESS: f32 = 1e-4;

/// A number less likely than this is taken to be worth as much as the one below it.
const RARE: f64 = 0.003;

/// More than a sum of chances can be out by.
const ROUNDING: f32 = 1e-5;

/// One number that a cell could show.
#[derive(Clone)]
pub(crate) struct Outcome {
    pub number: u8,
    /// The chance that the cell is safe and shows it.
    pub chance: f32,
    /// The cells that are then safe and could tell something.
    pub informative_cells: usize,
    /// Whether any cell is then safe.
    pub is_progress: bool,
    /// The estimated chance of winning from there.
    pub value: f32,
}

#[derive(Clone)]
pub(crate) struct Rating {
    pub at: usize,
    /// The estimated chance of winning.
    pub value: f32,
    pub outcomes: Vec<Outcome>,
}

impl Rating {
    /// The chance that the cell, if it is safe, proves another safe.
    pub fn progress(&self) -> f64 {
        let chance = |outcome: &Outcome| f64::from(outcome.chance);
        self.outcomes.iter().filter(|outcome| outcome.is_progress).map(chance).sum::<f64>()
            / self.outcomes.iter().map(chance).sum::<f64>()
    }

    /// Whether the cell can show only one number.
    pub fn is_dead(&self) -> bool {
        self.outcomes.len() < 2
    }
}

pub(crate) struct Lookahead<'a> {
    pub evaluator: Evaluator<'a>,
    counter: LayoutCounter,
    /// The work done for this decision, to hold against the budget.
    pub work: usize,
}

impl<'a> Lookahead<'a> {
    pub fn new(network: &'a Network) -> Self {
        Self { evaluator: Evaluator::new(network), counter: LayoutCounter::default(), work: 0 }
    }

    /// The best guess that is not dead, on a completed board that has no safe cell, unless the game
    /// is hopeless.
    pub fn best(&mut self, deducer: &Deducer) -> Option<Rating> {
        self.work = 0;
        let mut ratings = self.ratings(deducer, FIRST_GUESS);
        let best = ratings.first().filter(|best| best.value > HOPELESS)?;
        let close = best.value * CLOSE_CALL;
        // Equal ratings are those of mirror images.
        ratings.dedup_by(|a, b| b.value - a.value <= 1e-6 * b.value);
        ratings.truncate(RIVALS);
        ratings.retain(|rating| rating.value >= close);
        if ratings.len() > 1 && self.work < BUDGET / 8 {
            for rating in &mut ratings {
                self.deepen(deducer, rating, 1.0);
            }
        }
        ratings.into_iter().reduce(|best, next| if next.value > best.value { next } else { best })
    }

    /// The ratings of the first candidates that are not dead, best first.
    pub fn ratings(&mut self, deducer: &Deducer, breadth: Breadth) -> Vec<Rating> {
        let mut ratings = Vec::new();
        let mut floor = f32::MIN;
        let mut best_value = 0.0f32;
        for candidate in
            evaluator::candidates(&mut self.evaluator, &deducer.known, &deducer.counter)
        {
            if self.work > BUDGET || ratings.len() == breadth.cells || candidate.prior < floor {
                break;
            }
            let rating =
                self.rate_if_above(deducer, candidate.at, best_value * breadth.contender_share);
            if let Some(rating) = rating.filter(|rating| !rating.is_dead()) {
                best_value = best_value.max(rating.value);
                floor = floor.max(candidate.prior - breadth.margin);
                ratings.push(rating);
            }
        }
        ratings.sort_by(|a, b| b.value.total_cmp(&a.value));
        ratings
    }

    /// Rates opening a covered cell, unless the counts pass their budget.
    pub fn rate(&mut self, deducer: &Deducer, at: usize) -> Option<Rating> {
        self.rate_if_above(deducer, at, 0.0)
    }

    /// Once the cell could not reach `least` even if all its other numbers won, those are taken to
    /// lose. That spares the network, and leaves a rating that is below `least` as the true one is.
    fn rate_if_above(&mut self, deducer: &Deducer, at: usize, least: f32) -> Option<Rating> {
        let counted = self.counter.prepare(&deducer.known, &deducer.clues, Some(at), true);
        self.work += self.counter.frontier.work;
        if counted.is_err() || !self.counter.exact {
            return None;
        }
        let known_mines = -deducer.known.states[at].need as u8;
        let safety = 1.0 - deducer.risk(at);
        let mut outcomes = Vec::<Outcome>::new();
        let mut most = safety as f32 + ROUNDING;
        for (mines, if_safe) in self.counter.chances() {
            let number = known_mines + mines;
            let chance = (if_safe * safety) as f32;
            self.work +=
                WORK_PER_CELL * self.counter.frontier.cells.len() + deducer.known.states.len() / 4;
            if most < least {
                outcomes.push(Outcome {
                    number,
                    chance,
                    informative_cells: 0,
                    is_progress: false,
                    value: 0.0,
                });
                continue;
            }
            self.counter.weigh(mines)?;
            let mut known = with_opened(&deducer.known, at, number);
            self.counter.settle(&mut known);
            let value = match outcomes.last() {
                Some(below) if if_safe < RARE => below.value,
                _ => evaluator::value(&mut self.evaluator, &known, &self.counter),
            };
            most -= chance * (1.0 - value);
            outcomes.push(Outcome {
                number,
                chance,
                informative_cells: informative_cells(&known).count(),
                is_progress: !known.safe.is_empty(),
                value,
            });
        }
        let value = outcomes.iter().map(|outcome| outcome.chance * outcome.value).sum();
        Some(Rating { at, value, outcomes })
    }

    /// After each likely number, puts the rating of the next move in place of the network's opinion
    /// of the position. The rating itself comes about with a chance of `reach`.
    fn deepen(&mut self, deducer: &Deducer, rating: &mut Rating, reach: f32) {
        for outcome in &rating.outcomes {
            let reach = reach * outcome.chance;
            if reach < NOTABLE_CHANCE || outcome.informative_cells > FEW_SAFE || self.work > BUDGET
            {
                continue;
            }
            let mut next = Deducer::new(with_opened(&deducer.known, rating.at, outcome.number));
            if let Some(mut best) = self.next_move(&mut next) {
                self.deepen(&next, &mut best, reach);
                rating.value += outcome.chance * (best.value - outcome.value);
            }
        }
    }

    /// The safe cell with the fewest unknown neighbours, or else the best of a few guesses.
    fn next_move(&mut self, deducer: &mut Deducer) -> Option<Rating> {
        deducer.complete().ok()?;
        let known = &deducer.known;
        match informative_cells(known).min_by_key(|&at| (known.states[at].unknown.count_ones(), at))
        {
            Some(at) => self.rate(deducer, at),
            None => self.ratings(deducer, NEXT_GUESS).into_iter().next(),
        }
    }
}

/// A copy of the knowledge in which a cell shows this number.
fn with_opened(known: &Knowledge, at: usize, number: u8) -> Knowledge {
    let mut known = known.clone();
    known.safe.retain(|&safe| safe != at);
    known.open(at, number);
    known
}

/// The safe cells that touch an unknown one.
pub(crate) fn informative_cells(known: &Knowledge) -> impl Iterator<Item = usize> {
    known.safe.iter().copied().filter(|&at| known.states[at].unknown != 0)
}
