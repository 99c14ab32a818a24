//! Pointing at cells.

use minesweeper::solver::Verdict;
use minesweeper::{Cell, Size};

use super::cell_shape::CellShape;
use crate::proof::{Claim, Settled};
use crate::settings::{Glyph, Role};
use crate::text::steps::SUPPOSED_LETTER;

/// The tag of a supposed cell, and of each that follows from it.
pub(super) const SUPPOSED_TAG: char = '?';

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Highlight {
    pub cell: Cell,
    pub role: Role,
    /// A glyph takes the place of what the cell shows.
    pub glyph: Option<Glyph>,
    /// The role of the cell's edge, where that says something else than its middle.
    pub edge: Option<Role>,
    /// A sign that stands beside what the cell shows.
    pub tag: Option<char>,
    /// A letter that stands for the role, in a theme whose colours have no names.
    pub letter: Option<char>,
}

impl Highlight {
    pub fn new(cell: Cell, role: Role) -> Self {
        Self { cell, role, glyph: None, edge: None, tag: None, letter: None }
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

    pub fn claimed((cell, claim): Settled) -> Self {
        if claim == Claim::Mine { Self::mine(cell) } else { Self::safe(cell) }
    }

    /// The highlight as it suits cells of this shape, on a board of this size.
    pub(super) fn for_cells_of(self, shape: CellShape, size: Size) -> Self {
        let has_tall_digits = shape.height == 3 && !shape.is_honeycomb(size);
        match (self.role, self.edge, self.glyph) {
            // A large tick or mine speaks for itself, so its cell has the colour that a sentence
            // calls it by, and the green or red goes to the edge.
            (role, Some(edge), Some(Glyph::Safe | Glyph::Danger)) if shape.height > 2 => {
                Self { role: edge, edge: Some(role), ..self }
            }
            // Here a digit is as high as its tile, so ink like the screen's would run into the gaps.
            (Role::Clue, ..) if has_tall_digits => Self { role: Role::Seen, ..self },
            (Role::ClueTwo, ..) if has_tall_digits => Self { role: Role::SeenTwo, ..self },
            _ => self,
        }
    }

    pub fn lettered(self, letter: char) -> Self {
        Self { letter: Some(letter), ..self }
    }

    pub fn guess(cell: Cell) -> Self {
        Self::marked(cell, Role::Guess, Glyph::Question)
    }

    pub fn supposed(settled: Settled) -> Self {
        let mark = Self::claimed(settled).lettered(SUPPOSED_LETTER);
        Self { role: Role::ClueThree, tag: Some(SUPPOSED_TAG), ..mark }
    }

    /// A cell that follows from those which the player supposes.
    pub fn consequence(settled: Settled) -> Self {
        Self { edge: Some(Role::ClueThree), tag: Some(SUPPOSED_TAG), ..Self::claimed(settled) }
    }

    /// The cell that the solver would have opened in place of a move.
    pub fn better_cell(verdict: &Verdict) -> Option<Self> {
        let cell = verdict.better.filter(|&cell| cell != verdict.cell)?;
        Some(if verdict.least_risk == 0.0 { Self::safe(cell) } else { Self::guess(cell) })
    }
}
