//! Pointing at cells.

use minesweeper::Cell;
use minesweeper::solver::Verdict;

use crate::proof::Claim;
use crate::settings::{Glyph, Role};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Highlight {
    pub cell: Cell,
    pub role: Role,
    /// A glyph takes the place of what the cell shows.
    pub glyph: Option<Glyph>,
    /// A letter that stands for the role in a theme without colour.
    pub tag: Option<char>,
}

impl Highlight {
    pub fn new(cell: Cell, role: Role) -> Self {
        Self { cell, role, glyph: None, tag: None }
    }

    pub fn marked(cell: Cell, role: Role, glyph: Glyph) -> Self {
        Self { glyph: Some(glyph), ..Self::new(cell, role) }
    }

    pub fn safe(cell: Cell) -> Self {
        Self::marked(cell, Role::Safe, Glyph::Safe)
    }

    pub fn mine(cell: Cell) -> Self {
        Self::marked(cell, Role::Danger, Glyph::Danger)
    }

    pub fn guess(cell: Cell) -> Self {
        Self::marked(cell, Role::Guess, Glyph::Question)
    }

    pub fn supposed(cell: Cell, claim: Claim) -> Self {
        let role = if claim == Claim::Mine { Role::Danger } else { Role::Safe };
        Self::marked(cell, role, Glyph::Question)
    }

    /// The cell that the solver would have opened in place of a move.
    pub fn better_cell(verdict: &Verdict) -> Option<Self> {
        let cell = verdict.better.filter(|&cell| cell != verdict.cell)?;
        Some(if verdict.least_risk == 0.0 { Self::safe(cell) } else { Self::guess(cell) })
    }
}
