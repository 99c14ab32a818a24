//! A proof on the board, a page at a time. Hints, review, the trainer and the analysis board all
//! tell it so.

use minesweeper::solver::{Explanation, Technique};
use minesweeper::{Cell, Size};

use super::highlight::Highlight;
use super::page_marks;
use crate::cancel::Cancel;
use crate::proof::{Claim, ProofPage, Settled, Thought, pages};
use crate::settings::{Glyph, Role, Theme};
use crate::text::explain::Pointing;
use crate::text::{steps, t};
use crate::ui::framework::Context;
use crate::ui::widgets::Message;

pub struct Walk {
    pages: Vec<ProofPage>,
    index: usize,
    /// The cell that the proof is for, which is marked from the first page on.
    goal: Option<Settled>,
    /// Whether the player has flagged the safe cell that the proof is for.
    has_wrong_flag: bool,
}

impl Walk {
    /// Runs the prover, so this is for a worker. `None` if it is cancelled.
    pub fn new(explanation: &Explanation, size: Size, cancel: &Cancel) -> Option<Self> {
        let goal = (explanation.cell, Claim::from_is_mine(explanation.is_mine));
        Self::to_goal(pages(explanation, size, cancel), goal)
    }

    /// Pages that lead to one cell.
    pub fn to_goal(pages: Vec<ProofPage>, goal: Settled) -> Option<Self> {
        Some(Self { goal: Some(goal), ..Self::of_pages(pages)? })
    }

    pub fn of_pages(pages: Vec<ProofPage>) -> Option<Self> {
        (!pages.is_empty()).then_some(Self { pages, index: 0, goal: None, has_wrong_flag: false })
    }

    pub fn with_wrong_flag(self, has_wrong_flag: bool) -> Self {
        Self { has_wrong_flag, ..self }
    }

    /// As this player is to see it.
    pub fn suited_to(mut self, cx: &Context) -> Self {
        if !cx.player.sees_technique_names(cx.settings) {
            for page in &mut self.pages {
                page.technique = None;
            }
        }
        self
    }

    pub fn page(&self) -> &ProofPage {
        &self.pages[self.index]
    }

    /// The technique of the page in view, which is the one to learn more of.
    pub fn technique(&self) -> Option<Technique> {
        self.page().technique
    }

    pub fn is_at_start(&self) -> bool {
        self.index == 0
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

    pub fn goal(&self) -> Option<Cell> {
        self.goal.map(|(cell, _)| cell)
    }

    /// The cells that must be in view for the page to make sense, the most important first.
    pub(super) fn cells_of_page(&self) -> Vec<Cell> {
        let cells = cells_of(self.page());
        if cells.is_empty() { Vec::from_iter(self.goal()) } else { cells }
    }

    /// The cells that the text should stand near. They are the same for all the pages of one cell's
    /// proof, so that the board holds still.
    pub(super) fn cells_to_stand_near(&self) -> Vec<Cell> {
        match self.goal() {
            Some(goal) => self.pages.iter().flat_map(cells_of).chain([goal]).collect(),
            None => self.cells_of_page(),
        }
    }

    pub fn highlights(&self) -> Vec<Highlight> {
        let mut marks = page_marks::of_last(&self.pages[..=self.index]);
        let Some(goal) = self.goal() else { return marks };
        match marks.iter_mut().find(|mark| mark.cell == goal) {
            Some(mark) if matches!(mark.glyph, None | Some(Glyph::Seen)) => {
                mark.glyph = Some(Glyph::Start);
            }
            Some(_) => {}
            None => marks.push(Highlight::marked(goal, Role::Question, Glyph::Start)),
        }
        marks
    }

    /// The rows that the page takes at a width.
    pub(super) fn rows(&self, theme: &Theme, width: u16) -> u16 {
        self.messages(theme).iter().map(|message| message.rows(width)).sum()
    }

    /// A heading, which says where the proof is going, and the page's text.
    pub fn messages(&self, theme: &Theme) -> Vec<Message> {
        let page = self.page();
        let pointing =
            if theme.has_true_colours() { Pointing::Highlight } else { Pointing::Letters };
        let step = steps::heading(page, self.index, self.pages.len());
        let marks_goal = self.highlights().iter().any(|mark| mark.glyph == Some(Glyph::Start));
        let heading = match (page.supposed, self.goal) {
            (Some(supposed), _) if page.thought != Thought::Suppose => {
                Message::led(Role::Accent, step, steps::supposing(supposed, pointing))
            }
            _ if self.has_wrong_flag => {
                Message::new(Role::Bad, t!("hint-wrong-flag")).followed_by(Role::Accent, step)
            }
            (None, Some((_, claim))) if marks_goal => {
                let mark = theme.glyph(Glyph::Start).to_string();
                let goal = t!("step-goal", mark, mine = usize::from(claim == Claim::Mine));
                Message::muted(goal).followed_by(Role::Accent, step)
            }
            _ => Message::new(Role::Accent, step),
        };
        vec![heading, Message::ordinary(steps::page(page, pointing))]
    }
}

/// The cells that a page points at. What the count of mines proves may lie anywhere.
fn cells_of(page: &ProofPage) -> Vec<Cell> {
    let mut cells = Vec::new();
    for (side, _) in page.coloured_sides() {
        cells.extend(side.number_cells());
        cells.extend(side.counted());
    }
    if let Thought::Refuted(_) | Thought::AsBefore(_) = page.thought {
        cells.extend(page.proved().into_iter().map(|(cell, _)| cell));
    }
    cells.extend(page.supposed.map(|(cell, _)| cell));
    cells
}
