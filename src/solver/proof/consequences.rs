//! What follows from supposing some cells of a position, for a board to think on.

use std::fmt;

use super::link::{ClueSource, Link, ProofClue};
use super::prover::{Goal, Prover};
use super::sheet::Sheet;
use crate::solver::clue_groups::{GroupFinder, nearest_first};
use crate::solver::deducer::Deducer;
use crate::solver::deduction::row_by_row;
use crate::solver::explainer::Explainer;
use crate::solver::knowledge::{Fact, Knowledge};
use crate::solver::position::Position;
use crate::solver::technique::Depth;
use crate::{Cell, Error};

/// What follows from [supposing](Position::suppose) some cells.
#[non_exhaustive]
pub struct Consequences {
    /// The cells that the supposition makes safe and that were not proved so before, row by row.
    /// The supposed cells are left out. It is empty if no layout fits.
    pub safe: Vec<Cell>,
    /// The cells that the supposition makes mines and that were not proved so before, row by row.
    /// The supposed cells are left out. It is empty if no layout fits.
    pub mined: Vec<Cell>,
    /// The way to the `safe` and `mined` cells or, if no layout fits, to a last link that is
    /// [`Link::Broken`]. It starts from the bare numbers and the supposed cells, so it also proves
    /// whatever that needs.
    pub links: Vec<Link>,
    /// False if bounded work did not find all the links. Those that are there hold.
    pub is_complete: bool,
    /// The clues that cannot be met: those of the broken link, or without one a group that
    /// contradicts itself. It is empty if some layout fits.
    pub broken: Vec<ClueSource>,
    /// The odds, if some layout fits.
    deducer: Option<Deducer>,
}

impl Position {
    /// What follows if these cells are `mines`, and those are `safe`. A cell that is open or out of
    /// sight is ignored, and one in both lists is a mine. With no cell supposed, it tells why a
    /// position is impossible.
    ///
    /// ```
    /// use minesweeper::solver::{Link, Position};
    /// use minesweeper::{Cell, Size};
    ///
    /// // A 1 in the corner of a 2x2 board.
    /// let position = Position::new(Size::new(2, 2)?, 1, |cell| (cell == Cell::new(0, 0)).then_some(1))?;
    /// assert_eq!(position.suppose(&[Cell::new(1, 1)], &[]).safe, [Cell::new(0, 1), Cell::new(1, 0)]);
    /// let two_mines = position.suppose(&[Cell::new(1, 1), Cell::new(0, 1)], &[]);
    /// assert!(!two_mines.is_possible() && matches!(two_mines.links[..], [Link::Broken(_)]));
    /// # Ok::<(), minesweeper::Error>(())
    /// ```
    pub fn suppose(&self, mines: &[Cell], safe: &[Cell]) -> Consequences {
        self.suppose_or_stop(mines, safe, &|| false)
    }

    /// Like [`Self::suppose`], but asks `should_stop` before each proof, and leaves the links
    /// incomplete once the answer is yes.
    pub fn suppose_or_stop(
        &self,
        mines: &[Cell],
        safe: &[Cell],
        should_stop: &dyn Fn() -> bool,
    ) -> Consequences {
        let mut supposed = Knowledge::of(self);
        for (cells, fact) in [(mines, Fact::Mine), (safe, Fact::Safe)] {
            for &cell in cells {
                if let Some(at) =
                    supposed.find(cell).filter(|&at| supposed.fact(at) == Fact::Unknown)
                {
                    supposed.settle(at, fact);
                }
            }
        }
        let mut deducer = Deducer::new(supposed.snapshot());
        match deducer.complete() {
            Ok(()) => Consequences::of_possible(self, supposed, deducer, should_stop),
            Err(error) => Consequences::of_impossible(supposed, &error),
        }
    }
}

impl Consequences {
    /// Whether some layout fits the position and the supposed cells.
    pub fn is_possible(&self) -> bool {
        self.deducer.is_some()
    }

    /// The chance that a covered cell in sight is then a mine, if some layout fits.
    pub fn odds(&self, cell: Cell) -> Option<f64> {
        let deducer = self.deducer.as_ref()?;
        let at = deducer.known.find(cell)?;
        let is_open = matches!(deducer.known.fact(at), Fact::Clue | Fact::OpenUnread);
        (!is_open).then(|| deducer.risk(at))
    }

    fn of_possible(
        position: &Position,
        supposed: Knowledge,
        deducer: Deducer,
        should_stop: &dyn Fn() -> bool,
    ) -> Self {
        let mut anyway = Deducer::new(Knowledge::of(position));
        // Only a contradiction that a count passed over could fail here, and what it proved stands.
        anyway.complete().ok();
        let newly = |fact| -> Vec<usize> {
            let is_new = |&at: &usize| {
                supposed.fact(at) == Fact::Unknown && anyway.known.fact(at) == Fact::Unknown
            };
            deducer.known.cells_with(fact).filter(is_new).collect()
        };
        let safe = newly(Fact::Safe);
        let mined = newly(Fact::Mine);
        let mut links = Vec::new();
        let is_complete =
            add_links_to(&[&safe[..], &mined[..]].concat(), supposed, &mut links, should_stop)
                .is_some();
        Self {
            safe: row_by_row(&deducer.known, safe.into_iter()),
            mined: row_by_row(&deducer.known, mined.into_iter()),
            links,
            is_complete,
            broken: Vec::new(),
            deducer: Some(deducer),
        }
    }

    fn of_impossible(mut supposed: Knowledge, error: &Error) -> Self {
        let clues = contradicting_clues(&mut supposed, error);
        let mut broken: Vec<_> = clues.iter().map(|clue| clue.source).collect();
        let sheet = Sheet::new(clues, supposed.beyond);
        let any_supposition =
            (0..sheet.cell_count()).flat_map(|cell| [(cell, true), (cell, false)]);
        let links =
            Prover::new(&sheet, any_supposition.collect()).prove(Goal::Broken).unwrap_or_default();
        if let Some(Link::Broken(last)) = links.last() {
            broken = last.more.iter().chain(&last.less).map(|clue| clue.source).collect();
        }
        broken.sort_unstable();
        let is_complete = !links.is_empty();
        Self { safe: Vec::new(), mined: Vec::new(), links, is_complete, broken, deducer: None }
    }
}

/// Adds the proofs of the steps that some proved cells rest on. `None` if it had to stop short.
fn add_links_to(
    cells: &[usize],
    known: Knowledge,
    links: &mut Vec<Link>,
    should_stop: &dyn Fn() -> bool,
) -> Option<()> {
    if cells.is_empty() {
        return Some(());
    }
    let mut explainer = Explainer::new(known, Depth::MineCount).ok()?;
    for step in explainer.steps_to_all(cells)? {
        if should_stop() {
            return None;
        }
        links.extend(step.proof()?.links);
    }
    Some(())
}

/// Few clues that no layout fits, in knowledge for which counting gave this `error`.
fn contradicting_clues(known: &mut Knowledge, error: &Error) -> Vec<ProofClue> {
    let is_broken = |&at: &usize| {
        !(0..=known.states[at].unknown.count_ones() as i8).contains(&known.states[at].need)
    };
    let broken = known.cells_with(Fact::Clue).find(is_broken);
    let (numbers, use_total) = if let Some(broken) = broken {
        (vec![broken], false)
    } else if let Error::ImpossibleClue(cell) = *error
        && let Some(at) = known.find(cell)
    {
        let clues = known.live_clues();
        (GroupFinder::new().contradicting(known, nearest_first(known, &clues, at), false), false)
    } else {
        let clues = known.live_clues();
        (GroupFinder::new().contradicting(known, clues, true), true)
    };
    let mut clues = Vec::new();
    for at in numbers {
        clues.push(ProofClue {
            source: ClueSource::Number { cell: known.cell(at), number: known.number(at) },
            need: known.states[at].need.into(),
            cells: row_by_row(known, known.unknown_around(at)),
        });
    }
    if use_total {
        let cells = row_by_row(known, known.cells_with(Fact::Unknown));
        clues.push(ProofClue { source: ClueSource::MineCount, need: known.mines_left, cells });
    }
    clues
}

impl fmt::Debug for Consequences {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let mut fields = f.debug_struct("Consequences");
        fields.field("links", &self.links).field("broken", &self.broken).finish_non_exhaustive()
    }
}
