//! Cutting a proof into pages. That is done from its end, so that whatever no later page uses is
//! left out.

use std::collections::BTreeSet;

use minesweeper::riddle::{Riddle, RiddleHint};
use minesweeper::solver::{Deduction, Depth, Explanation, Link, Technique};
use minesweeper::{Cell, Size};

use super::claim::{Claim, Settled};
use super::clues::Clues;
use super::page::{ProofPage, Thought, settled_by};
use super::sides::Sides;
use crate::cancel::Cancel;

/// An explanation with no more steps than this shows each on its own page.
const FEW_STEPS: usize = 2;

/// The cells that the pages so far rest on.
#[derive(Clone)]
enum Wanted {
    All,
    Cells(BTreeSet<Cell>),
}

impl Wanted {
    fn has(&self, cell: Cell) -> bool {
        match self {
            Self::All => true,
            Self::Cells(cells) => cells.contains(&cell),
        }
    }

    fn add(&mut self, more: Self) {
        match (&mut *self, more) {
            (Self::Cells(cells), Self::Cells(more)) => cells.extend(more),
            _ => *self = Self::All,
        }
    }
}

/// Pages, from the last to the first.
struct Pager<'a, C> {
    board: &'a C,
    wanted: Wanted,
    technique: Option<Technique>,
    supposed: Option<Settled>,
    backwards: Vec<ProofPage>,
}

impl<'a, C: Clues> Pager<'a, C> {
    fn new(board: &'a C, wanted: Wanted) -> Self {
        Self { board, wanted, technique: None, supposed: None, backwards: Vec::new() }
    }

    fn prepend(&mut self, thought: Thought) {
        let Self { technique, supposed, .. } = *self;
        self.backwards.push(ProofPage { technique, supposed, thought });
    }

    fn want(&mut self, cells: impl Iterator<Item = Cell>, uses_count: bool) {
        self.wanted.add(if uses_count { Wanted::All } else { Wanted::Cells(cells.collect()) });
    }

    fn prepend_links(&mut self, links: Vec<Link<C::Source>>) {
        for link in links.into_iter().rev() {
            match link {
                Link::Comparison(comparison) => {
                    self.prepend_comparison(&Sides::of(comparison, self.board))
                }
                Link::Broken(comparison) => {
                    let sides = Sides::of(comparison, self.board);
                    self.prepend(Thought::Broken(sides.clone()));
                    self.prepend_sums(&sides);
                }
                Link::Supposition(supposition) => {
                    let claim = Claim::from_is_mine(supposition.is_mine);
                    self.prepend_supposition((supposition.cell, claim), supposition.links);
                }
            }
        }
    }

    fn prepend_comparison(&mut self, sides: &Sides) {
        let is_wanted =
            |claim| sides.own_cells(claim).into_iter().any(|cell| self.wanted.has(cell));
        let are_mines_shown = is_wanted(Claim::Mine);
        let are_safe_cells_shown = is_wanted(Claim::Safe);
        if are_safe_cells_shown {
            self.prepend(Thought::Compare(Sides { are_mines_shown, ..sides.clone() }, Claim::Safe));
        }
        if are_mines_shown {
            self.prepend(Thought::Compare(sides.clone(), Claim::Mine));
        }
        if are_mines_shown || are_safe_cells_shown {
            self.prepend_sums(sides);
        }
    }

    /// Adds the pages that lead up to a comparison, if it is wide, and wants what it rests on.
    fn prepend_sums(&mut self, sides: &Sides) {
        for (side, colour) in sides.coloured().into_iter().rev() {
            if sides.is_wide() && side.numbers().len() > 1 {
                self.prepend(Thought::Sum(side.clone(), colour));
            }
        }
        for side in [&sides.more, &sides.less] {
            self.want(side.counted(), side.is_count());
        }
    }

    fn prepend_supposition(&mut self, (cell, claim): Settled, links: Vec<Link<C::Source>>) {
        self.prepend(Thought::Refuted((cell, claim.opposite())));
        // Nothing that follows from a supposition is of use after it.
        let afterwards = std::mem::replace(&mut self.wanted, Wanted::Cells(BTreeSet::new()));
        self.supposed = Some((cell, claim));
        self.prepend_links(links);
        self.prepend(Thought::Suppose);
        self.supposed = None;
        self.wanted.add(afterwards);
    }

    fn finish(mut self) -> Vec<ProofPage> {
        self.backwards.reverse();
        without_retelling(self.backwards)
    }
}

impl Pager<'_, Size> {
    fn want_what_step_uses(&mut self, step: &Deduction) {
        let size = *self.board;
        let around = step.clues.iter().flat_map(|clue| size.neighbours(clue.cell));
        self.want(around, step.mines_left.is_some());
    }

    fn wanted_cells(&self, step: &Deduction) -> Vec<Cell> {
        settled_by(step).map(|(cell, _)| cell).filter(|&cell| self.wanted.has(cell)).collect()
    }

    fn prepend_step(&mut self, step: &Deduction) {
        self.technique = Some(step.technique);
        if let Some(proof) = step.proof_of(&self.wanted_cells(step)) {
            self.prepend_links(proof.links);
        } else {
            self.prepend(Thought::Unproved(step.clone()));
            self.want_what_step_uses(step);
        }
    }
}

/// Puts one page in the place of each run that an earlier supposition has shown.
fn without_retelling(pages: Vec<ProofPage>) -> Vec<ProofPage> {
    let mut told = Vec::new();
    let mut marked = Vec::new();
    for page in pages {
        let sides = page.coloured_sides().into_iter().map(|(side, _)| side.numbers());
        let gist = (Vec::from_iter(sides), page.proved());
        let is_link = matches!(page.thought, Thought::Sum(..) | Thought::Compare(..));
        let is_supposed_link = is_link && page.supposed.is_some();
        marked.push((is_supposed_link && told.contains(&gist), page));
        if is_supposed_link {
            told.push(gist);
        }
    }
    let mut pages = Vec::new();
    for run in marked.chunk_by(|(is_retold, _), (is_next_retold, _)| *is_retold && *is_next_retold)
    {
        let (_, first) = &run[0];
        let cells = Vec::from_iter(run.iter().flat_map(|(_, page)| page.proved()));
        if run.len() == 1 || cells.is_empty() {
            pages.extend(run.iter().map(|(_, page)| page.clone()));
        } else {
            pages.push(ProofPage { thought: Thought::AsBefore(cells), ..first.clone() });
        }
    }
    pages
}

/// The pages of some links on a board of this size.
pub fn pages_of_links(links: Vec<Link>, size: Size) -> Vec<ProofPage> {
    let ends_broken = matches!(links.last(), Some(Link::Broken(_)));
    let wanted = if ends_broken { Wanted::Cells(BTreeSet::new()) } else { Wanted::All };
    let mut pager = Pager::new(&size, wanted);
    pager.prepend_links(links);
    pager.finish()
}

/// The pages of a riddle's hint. The last one proves its cell.
pub fn pages_of_riddle(hint: RiddleHint, riddle: &Riddle) -> Vec<ProofPage> {
    let mut pager = Pager::new(riddle, Wanted::Cells(BTreeSet::from([hint.cell])));
    pager.prepend_links(hint.links);
    pager.finish()
}

/// The pages of a whole solution.
pub fn pages_of_steps(steps: &[Deduction], size: Size, cancel: &Cancel) -> Vec<ProofPage> {
    let mut pager = Pager::new(&size, Wanted::All);
    for step in steps.iter().rev().take_while(|_| !cancel.is_cancelled()) {
        pager.prepend_step(step);
    }
    pager.finish()
}

/// The pages for one cell. The last one proves it.
pub fn pages(explanation: &Explanation, size: Size, cancel: &Cancel) -> Vec<ProofPage> {
    let mut pager = Pager::new(&size, Wanted::Cells(BTreeSet::from([explanation.cell])));
    let mut groundwork = Vec::new();
    let steps = explanation.steps.iter().enumerate().rev();
    for (index, step) in steps.take_while(|_| !cancel.is_cancelled()) {
        if pager.wanted_cells(step).is_empty() {
            continue;
        }
        if is_groundwork(explanation, index, size) {
            pager.want_what_step_uses(step);
            groundwork.push(step.clone());
        } else {
            pager.prepend_step(step);
        }
    }
    groundwork.reverse();
    match &groundwork[..] {
        [] => {}
        [step] => pager.prepend_step(step),
        _ => {
            pager.technique = groundwork.iter().map(|step| step.technique).max();
            pager.prepend(Thought::Groundwork(groundwork));
        }
    }
    pager.finish()
}

/// Whether a step is a mine in plain sight, or one of the many that the count of mines rests on.
fn is_groundwork(explanation: &Explanation, index: usize, size: Size) -> bool {
    let Explanation { steps, depth, .. } = explanation;
    let step = &steps[index];
    if steps.len() <= FEW_STEPS || index + 1 == steps.len() {
        return false;
    }
    if *depth == Depth::MineCount {
        return step.depth != Depth::MineCount;
    }
    let is_proved_safe = |cell| steps[..index].iter().any(|earlier| earlier.safe.contains(&cell));
    step.technique == Technique::AllMines
        && !size.neighbours(step.clues[0].cell).any(is_proved_safe)
}
