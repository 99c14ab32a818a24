//! An explanation on the board, a page at a time. Hints, review and the trainer all tell it so.

use minesweeper::Cell;
use minesweeper::solver::{Deduction, Explanation, Technique};

use super::highlight::Highlight;
use crate::coach::{Page, Supposition, pages, pages_of_step};
use crate::settings::{Glyph, Role};
use crate::text::explain::Pointing;
use crate::text::steps;
use crate::ui::widgets::footer::Message;

/// Marks the cells that several numbers see, in a theme without colour.
const SHARED_TAG: char = '&';

pub struct Walk {
    pages: Vec<Page>,
    index: usize,
    /// The cell that it is all for, which is marked from the first page on.
    goal: Option<Highlight>,
}

impl Walk {
    pub fn new(explanation: &Explanation) -> Self {
        let cell = explanation.cell;
        let goal = if explanation.is_mine { Highlight::mine(cell) } else { Highlight::safe(cell) };
        Self { pages: pages(explanation), index: 0, goal: Some(goal) }
    }

    /// Through a whole solution. `None` if it has no steps.
    pub fn through(steps: Vec<Deduction>) -> Option<Self> {
        let pages: Vec<Page> = steps.into_iter().flat_map(pages_of_step).collect();
        (!pages.is_empty()).then_some(Self { pages, index: 0, goal: None })
    }

    /// The technique of the page in view, which is the one to learn more of.
    pub fn technique(&self) -> Option<Technique> {
        self.pages[self.index].technique()
    }

    pub fn is_at_end(&self) -> bool {
        self.index + 1 == self.pages.len()
    }

    /// Turns the page, unless it is the last.
    pub fn advance(&mut self) {
        self.index += usize::from(!self.is_at_end());
    }

    /// A cell that must be in view for the page to make sense.
    pub fn focus(&self) -> Option<Cell> {
        let clue = match &self.pages[self.index] {
            Page::Step(step) => step.clues.first().map(|clue| clue.cell),
            Page::Supposition(_, supposition) => Some(supposition.cell),
            Page::Groundwork(_) => None,
        };
        clue.or(self.goal.map(|goal| goal.cell))
    }

    pub fn message(&self) -> Message {
        let page = &self.pages[self.index];
        let heading = steps::heading(page, self.index, self.pages.len());
        Message::led(Role::Accent, heading, steps::page(page, Pointing::Highlight))
    }

    pub fn highlights(&self) -> Vec<Highlight> {
        let page = &self.pages[self.index];
        let mut highlights = match page {
            Page::Supposition(_, supposition) => supposed(supposition),
            _ => Vec::from_iter(self.goal),
        };
        for step in page.steps() {
            highlights.extend(step.safe.iter().copied().map(Highlight::safe));
            highlights.extend(step.mined.iter().copied().map(Highlight::mine));
        }
        if let Page::Step(step) = page {
            highlights.extend(clues_and_their_cells(step));
        }
        for earlier in self.pages[..self.index].iter().flat_map(Page::steps) {
            let settled = |&cell, glyph| Highlight::marked(cell, Role::Settled, glyph);
            highlights.extend(earlier.mined.iter().map(|cell| settled(cell, Glyph::Danger)));
            highlights.extend(earlier.safe.iter().copied().map(Highlight::safe));
        }
        highlights
    }
}

fn supposed(supposition: &Supposition) -> Vec<Highlight> {
    let failing =
        Highlight { tag: Some('!'), ..Highlight::new(supposition.failing.cell, Role::Exploded) };
    let mut highlights = vec![Highlight::guess(supposition.cell), failing];
    highlights.extend(supposition.path.iter().map(|&clue| Highlight::new(clue, Role::Clue)));
    for (&cell, &is_mine) in &supposition.consequences {
        highlights.push(Highlight::marked(
            cell,
            Role::Guess,
            if is_mine { Glyph::Danger } else { Glyph::Safe },
        ));
    }
    highlights
}

/// Each number and the cells that it sees in a colour and a letter of its own.
pub fn clues_and_their_cells(step: &Deduction) -> Vec<Highlight> {
    let mut highlights = Vec::new();
    for ((index, clue), letter) in step.clues.iter().enumerate().zip(('a'..='z').cycle()) {
        let colour = index % Role::CLUES.len();
        let tagged = |cell, role, tag| Highlight { tag: Some(tag), ..Highlight::new(cell, role) };
        highlights.push(tagged(clue.cell, Role::CLUES[colour], letter));
        for &cell in &clue.cells {
            let watchers = step.clues.iter().filter(|other| other.cells.contains(&cell)).count();
            highlights.push(match watchers {
                1 => tagged(cell, Role::SEEN[colour], letter),
                _ => tagged(cell, Role::Shared, SHARED_TAG),
            });
        }
    }
    highlights
}
