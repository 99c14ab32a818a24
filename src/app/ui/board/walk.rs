//! A proof on the board, a page at a time. Hints, review, the trainer and the analysis board all
//! tell it so.

use std::cmp::Reverse;

use minesweeper::solver::{Comparison, Explanation, Technique};
use minesweeper::{Cell, Size};

use super::highlight::Highlight;
use crate::cancel::Cancel;
use crate::proof::{Claim, ProofPage, Settled, Thought, pages};
use crate::settings::{Glyph, Role, Theme};
use crate::text::explain::Pointing;
use crate::text::{steps, t};
use crate::ui::widgets::Message;

/// Marks the cells that two numbers share, in a theme without colour.
const SHARED_TAG: char = '&';

pub struct Walk {
    pages: Vec<ProofPage>,
    index: usize,
    /// The cell that the proof is for, which is marked from the first page on.
    goal: Option<Highlight>,
}

impl Walk {
    /// Runs the prover, so this is for a worker. `None` if it is cancelled.
    pub fn new(explanation: &Explanation, size: Size, cancel: &Cancel) -> Option<Self> {
        let goal = Some(certain((explanation.cell, Claim::from_is_mine(explanation.is_mine))));
        Some(Self { goal, ..Self::of_pages(pages(explanation, size, cancel))? })
    }

    pub fn of_pages(pages: Vec<ProofPage>) -> Option<Self> {
        (!pages.is_empty()).then_some(Self { pages, index: 0, goal: None })
    }

    fn page(&self) -> &ProofPage {
        &self.pages[self.index]
    }

    /// The technique of the page in view, which is the one to learn more of.
    pub fn technique(&self) -> Option<Technique> {
        self.page().technique
    }

    pub fn is_at_end(&self) -> bool {
        self.index + 1 == self.pages.len()
    }

    /// Turns the page, unless it is the last.
    pub fn advance(&mut self) {
        self.index += usize::from(!self.is_at_end());
    }

    /// Turns back a page, unless it is the first.
    pub fn go_back(&mut self) {
        self.index = self.index.saturating_sub(1);
    }

    /// A cell that must be in view for the page to make sense.
    pub fn focus(&self) -> Option<Cell> {
        let page = self.page();
        let number = page.comparison().and_then(|link| Some(steps::numbers_of(link).first()?.0));
        number.or(page.supposed.map(|(cell, _)| cell)).or(self.goal.map(|goal| goal.cell))
    }

    /// Whether this is a first page that ticks the goal but proves other cells. Without a word on
    /// it, the goal would be taken for one of those.
    fn marks_its_goal_early(&self) -> bool {
        let page = self.page();
        let Some(goal) = self.goal.filter(|goal| goal.role == Role::Safe) else { return false };
        let is_proved_here = page.proved().iter().any(|&(cell, _)| cell == goal.cell);
        self.index == 0 && page.supposed.is_none() && !is_proved_here
    }

    pub fn message(&self, theme: &Theme) -> Message {
        let pointing = if theme.has_tiles() { Pointing::Highlight } else { Pointing::Letters };
        let heading = steps::heading(self.page(), self.index, self.pages.len());
        let mut text = steps::page(self.page(), pointing);
        if self.marks_its_goal_early() {
            text += &t!("sentence-separator");
            text += &t!("step-goal-later");
        }
        Message::led(Role::Accent, heading, text)
    }

    pub fn highlights(&self) -> Vec<Highlight> {
        let page = self.page();
        let mut highlights =
            Vec::from_iter(page.supposed.map(|(cell, claim)| Highlight::supposed(cell, claim)));
        let mark = if page.is_hypothetical() { hypothetical } else { certain };
        highlights.extend(page.proved().into_iter().map(mark));
        highlights.extend(page.comparison().into_iter().flat_map(numbers_and_their_cells));

        // What a supposition has led to goes with its end.
        let mut is_still_supposed = page.supposed.is_some() && page.thought != Thought::Suppose;
        for earlier in self.pages[..self.index].iter().rev() {
            if !earlier.is_hypothetical() {
                highlights.extend(earlier.proved().into_iter().map(settled));
            } else if is_still_supposed {
                highlights.extend(earlier.proved().into_iter().map(hypothetical));
            }
            is_still_supposed &= earlier.thought != Thought::Suppose;
        }
        highlights.extend(self.goal.filter(|_| page.supposed.is_none()));
        highlights
    }
}

fn glyph(claim: Claim) -> Glyph {
    if claim == Claim::Mine { Glyph::Danger } else { Glyph::Safe }
}

fn certain((cell, claim): Settled) -> Highlight {
    if claim == Claim::Mine { Highlight::mine(cell) } else { Highlight::safe(cell) }
}

pub fn hypothetical((cell, claim): Settled) -> Highlight {
    Highlight::marked(cell, Role::Guess, glyph(claim))
}

/// A cell that an earlier page has proved, and that is no longer the point.
fn settled((cell, claim): Settled) -> Highlight {
    Highlight::marked(cell, Role::Settled, glyph(claim))
}

/// Each number in a colour and a letter of its own. A shared cell takes those of the number that
/// tells it from the other shared cells, so that no cell needs two colours.
pub fn numbers_and_their_cells(comparison: &Comparison) -> Vec<Highlight> {
    let Comparison { more, less, .. } = comparison;
    let numbers = steps::numbers_of(comparison);
    let is_a_pair = numbers.len() == 2 && more.len() == 1 && less.len() == 1;
    let mut highlights = Vec::new();
    let mut cells = Vec::new();
    for (index, &(cell, _, clue)) in numbers.iter().enumerate() {
        let tagged = |cell, role, tag| Highlight { tag: Some(tag), ..Highlight::new(cell, role) };
        let colour = index % Role::CLUES.len();
        let letter = steps::letter(index);
        highlights.push(tagged(cell, Role::CLUES[colour], letter));
        let side = if more.contains(clue) { more } else { less };
        for &cell in &clue.cells {
            let is_shared =
                numbers.iter().filter(|other| other.2.cells.contains(&cell)).count() > 1;
            let highlight = match is_shared && is_a_pair {
                true => tagged(cell, Role::Shared, SHARED_TAG),
                false => tagged(cell, Role::SEEN[colour], letter),
            };
            cells.push((Reverse(side.len()), highlight));
        }
    }
    cells.sort_by_key(|&(side_len, _)| side_len);
    highlights.extend(cells.into_iter().map(|(_, highlight)| highlight));
    highlights
}
