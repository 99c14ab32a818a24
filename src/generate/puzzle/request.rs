//! Asking for a puzzle that suits a learner: no harder than a lesson, bare, or near a rating.

use super::bare::bare;
use super::rating;
use super::solved::Puzzle;
use crate::game::Random;
use crate::solver::Technique;

/// A puzzle this near to the wanted rating ends the search.
const NEAR_ENOUGH: u32 = 25;
/// The most puzzles that are compared for their rating.
const CANDIDATES: usize = 40;

/// What is wanted of a fresh puzzle, beyond the technique that it begins with.
///
/// ```
/// use minesweeper::generate::PuzzleRequest;
/// use minesweeper::solver::Technique;
///
/// let first = PuzzleRequest::new(Technique::OneOne).bare().generate(7);
/// assert_eq!(first.steps()[0].clues.len(), 2);
/// let later = PuzzleRequest::new(Technique::OneTwoOne).no_harder_than(Technique::OneTwoOne).generate(7);
/// assert_eq!(later.hardest_technique(), Some(Technique::OneTwoOne));
/// let rated = PuzzleRequest::new(Technique::Corner).near_rating(1500).generate(7);
/// assert!(rated.rating().abs_diff(1500) < 50);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PuzzleRequest {
    technique: Technique,
    hardest: Technique,
    rating: Option<u32>,
    is_bare: bool,
}

impl PuzzleRequest {
    /// Any puzzle that [`Puzzle::generate`] could give for a technique.
    pub const fn new(technique: Technique) -> Self {
        Self { technique, hardest: Technique::MineCount, rating: None, is_bare: false }
    }

    /// Asks for a puzzle whose [`hardest_technique`](Puzzle::hardest_technique) is at most
    /// `hardest`. The puzzle's own technique is always allowed.
    #[must_use]
    pub fn no_harder_than(self, hardest: Technique) -> Self {
        Self { hardest: hardest.max(self.technique), ..self }
    }

    /// Asks for a puzzle that shows the pattern and nothing else: at most 7x7, with four numbers
    /// and eight covered cells, and a proof of one or two comparisons.
    ///
    /// Only `all-safe` and `reduction` have given mines, and no
    /// technique in it is harder than its own.
    #[must_use]
    pub const fn bare(self) -> Self {
        Self { is_bare: true, hardest: self.technique, ..self }
    }

    /// Asks for a puzzle within 25 of this rating, or else the nearest of 40 tries.
    /// [`Puzzle::techniques_near`] tells which techniques can come close.
    #[must_use]
    pub const fn near_rating(self, rating: u32) -> Self {
        Self { rating: Some(rating), ..self }
    }

    /// The puzzle for a seed, which is the same within a release.
    pub fn generate(self, seed: u64) -> Puzzle {
        let mut random = Random::new(seed);
        let mut nearest = self.next_fitting(&mut random);
        let Some(wanted) = self.rating else { return nearest };
        let distance = |puzzle: &Puzzle| puzzle.rating().abs_diff(wanted);
        for _ in 1..CANDIDATES {
            if distance(&nearest) <= NEAR_ENOUGH {
                break;
            }
            nearest = std::cmp::min_by_key(nearest, self.next_fitting(&mut random), distance);
        }
        nearest
    }

    fn next_fitting(self, random: &mut Random) -> Puzzle {
        loop {
            let puzzle = Puzzle::generate(self.technique, random.next());
            let Some(puzzle) = (if self.is_bare { bare(&puzzle) } else { Some(puzzle) }) else {
                continue;
            };
            if self.hardest == Technique::MineCount
                || puzzle.hardest_technique() <= Some(self.hardest)
            {
                return puzzle;
            }
        }
    }
}

impl Puzzle {
    /// The techniques whose puzzles are commonly rated about so, easiest first. Where there is none
    /// it is the nearest, so the list is never empty.
    pub fn techniques_near(rating: u32) -> Vec<Technique> {
        nearest_techniques(rating, Technique::MineCount)
    }

    /// A puzzle near a rating, of one of the techniques that suit it and are at most `hardest`.
    pub fn near_rating(rating: u32, hardest: Technique, seed: u64) -> Self {
        let techniques = nearest_techniques(rating, hardest);
        let mut random = Random::new(seed);
        let request = PuzzleRequest::new(techniques[random.below(techniques.len())]);
        request.no_harder_than(hardest).near_rating(rating).generate(random.next())
    }
}

fn nearest_techniques(wanted: u32, hardest: Technique) -> Vec<Technique> {
    let distance = |technique| {
        let usual = rating::usual(technique);
        wanted.abs_diff(wanted.clamp(*usual.start(), *usual.end()))
    };
    let allowed = Technique::ALL.iter().copied().filter(|&technique| technique <= hardest);
    let least = allowed.clone().map(distance).min();
    allowed.filter(|&technique| Some(distance(technique)) == least).collect()
}
