//! What one page of a proof says.

use minesweeper::solver::{Deduction, Technique};

use super::claim::{Claim, Settled};
use super::sides::{Colour, Side, Sides};

#[derive(Clone, Debug, PartialEq)]
pub struct ProofPage {
    /// The technique of the step which the page is part of.
    pub technique: Option<Technique>,
    /// The supposition that the page is under. What the page shows then holds only if that does.
    pub supposed: Option<Settled>,
    pub thought: Thought,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Thought {
    /// Steps that prepare the ground, shown together so that they are no chore.
    Groundwork(Vec<Deduction>),
    /// What one side of a wide comparison adds up to.
    Sum(Side, Colour),
    /// One of a comparison's two conclusions: its mines, or its safe cells.
    Compare(Sides, Claim),
    /// The page that opens a supposition.
    Suppose,
    /// The cells that follow by pages which an earlier supposition has shown.
    AsBefore(Vec<Settled>),
    /// Clues that cannot be met.
    Broken(Sides),
    /// What the supposed cell truly is.
    Refuted(Settled),
    /// A step that holds, but for which no proof was found.
    Unproved(Deduction),
}

pub(super) fn settled_by(step: &Deduction) -> impl Iterator<Item = Settled> {
    let safe = step.safe.iter().map(|&cell| (cell, Claim::Safe));
    safe.chain(step.mined.iter().map(|&cell| (cell, Claim::Mine)))
}

impl ProofPage {
    /// The cells that follow on this page.
    pub fn proved(&self) -> Vec<Settled> {
        match &self.thought {
            Thought::Groundwork(steps) => steps.iter().flat_map(settled_by).collect(),
            Thought::Compare(sides, claim) => {
                sides.own_cells(*claim).into_iter().map(|cell| (cell, *claim)).collect()
            }
            Thought::AsBefore(cells) => cells.clone(),
            Thought::Refuted(settled) => vec![*settled],
            Thought::Unproved(step) => settled_by(step).collect(),
            Thought::Sum(..) | Thought::Suppose | Thought::Broken(_) => Vec::new(),
        }
    }

    pub fn sides(&self) -> Option<&Sides> {
        match &self.thought {
            Thought::Compare(sides, _) | Thought::Broken(sides) => Some(sides),
            _ => None,
        }
    }

    /// The sides that the page shows in a colour.
    pub fn coloured_sides(&self) -> Vec<(&Side, Colour)> {
        match &self.thought {
            Thought::Sum(side, colour) => vec![(side, *colour)],
            _ => self.sides().map_or_else(Vec::new, Sides::coloured),
        }
    }
}
