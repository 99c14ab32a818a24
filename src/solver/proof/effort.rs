//! How hard a proof is to read, so that the easiest can be chosen.

use std::iter::Sum;

use super::link::{Link, Source};
use crate::Cell;

/// What a link takes to follow besides its clues, counted in clues.
pub(super) const CLUES_PER_LINK: usize = 2;

/// A total or the count of mines is as hard to take in as two numbers ten cells apart.
const SPREAD_OF_A_TOTAL: usize = 100;

/// The fields are in the order in which they rank proofs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Effort {
    suppositions: usize,
    clues: usize,
    /// The squared distance between the farthest two numbers of each link, added up.
    spread: usize,
}

impl Effort {
    /// The effort of a step that has no proof, which is more than that of any that has one.
    pub const UNPROVED: Self = Self { suppositions: 1000, clues: 0, spread: 0 };

    pub fn of<S: Source>(links: &[Link<S>]) -> Self {
        links.iter().map(Self::of_link).sum()
    }

    /// The least that a proof with so many clues can take.
    pub fn at_least(clues: usize) -> Self {
        Self { clues: clues + CLUES_PER_LINK, ..Self::default() }
    }

    fn of_link<S: Source>(link: &Link<S>) -> Self {
        match link {
            Link::Comparison(comparison) | Link::Broken(comparison) => {
                let mut numbers: Vec<Cell> = Vec::new();
                let mut spread = 0;
                for clue in comparison.more.iter().chain(&comparison.less) {
                    if let Some(cell) = clue.source.cell() {
                        let distances = numbers.iter().map(|other| other.distance_squared(cell));
                        spread = distances.fold(spread, usize::max);
                        numbers.push(cell);
                    } else {
                        spread = spread.max(SPREAD_OF_A_TOTAL);
                    }
                }
                Self { spread, ..Self::at_least(comparison.more.len() + comparison.less.len()) }
            }
            Link::Supposition(supposition) => {
                let opening = Self { suppositions: 1, ..Self::at_least(0) };
                [opening, Self::of(&supposition.links)].into_iter().sum()
            }
        }
    }
}

impl Sum for Effort {
    fn sum<I: Iterator<Item = Self>>(efforts: I) -> Self {
        let mut total = Self::default();
        for effort in efforts {
            total.suppositions += effort.suppositions;
            total.clues += effort.clues;
            total.spread += effort.spread;
        }
        total
    }
}
