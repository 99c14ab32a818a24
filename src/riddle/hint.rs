//! Hints and proofs. The rules find a cell and the few clues that it takes, and the prover says why.

use std::cmp::Reverse;

use super::clue::{ClueKind, CountedCells, RiddleClue};
use super::fair::Riddle;
use super::reasoner::{Facts, Reasoner};
use super::rounds::MOST_WORK;
use super::sight::Sight;
use crate::Cell;
use crate::generate::Logic;
use crate::solver::proof::{Effort, Known, prove};
use crate::solver::{Link, ProofClue};

/// How many of the cells that follow a hint compares for the easiest proof.
const CANDIDATES: usize = 8;

/// Why one cell of a riddle is safe, or a mine.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct RiddleHint {
    /// The cell that the last link proves.
    pub cell: Cell,
    /// The links, which use only clues in sight.
    pub links: Vec<Link<RiddleClue>>,
}

impl Riddle {
    /// The easiest proof of a safe cell that bounded work finds. Where each takes more than one
    /// supposition, it is that of the first cell on the way, which may be a mine. `None` once every
    /// safe cell is open.
    pub fn hint(&self, sight: &Sight) -> Option<RiddleHint> {
        if sight.has_cleared(self) {
            return None;
        }
        let clues = sight.open_clues(self);
        let easiest_of = |cells: Facts, logic| {
            let cells = (cells.cells() - sight.0.cells()).indices().take(CANDIDATES);
            let hints = cells.filter_map(|index| self.hint_at(index, &clues, sight.0, logic));
            hints.min_by_key(|hint| Effort::of(&hint.links))
        };
        let mut reasoner = Reasoner::new(&clues, sight.0);
        let logic = Logic::ALL.into_iter().find(|&logic| {
            while reasoner.known.safe == sight.0.safe && reasoner.step(logic) {}
            reasoner.known.safe != sight.0.safe
        })?;
        let safe = Facts { safe: reasoner.known.safe, ..Facts::default() };
        let is_short = |hint: &RiddleHint| {
            hint.links.iter().filter(|link| matches!(link, Link::Supposition(_))).count() <= 1
        };
        easiest_of(safe, logic).filter(is_short).or_else(|| {
            let mut first = Reasoner::new(&clues, sight.0);
            first.step(logic);
            easiest_of(first.known, logic)
        })
    }

    /// The links of one hint after another, which prove every safe cell. Each uses a clue only once its cell is open or
    /// proved safe.
    pub fn proof(&self) -> Vec<Link<RiddleClue>> {
        let mut sight = Sight::at_the_start(self);
        let mut links = Vec::new();
        while let Some(hint) = self.hint(&sight) {
            for (cell, _) in hint.links.iter().flat_map(Link::proved) {
                sight.reveal(self, cell);
            }
            links.extend(hint.links);
        }
        links
    }

    fn hint_at(
        &self,
        index: usize,
        clues: &[CountedCells],
        known: Facts,
        logic: Logic,
    ) -> Option<RiddleHint> {
        let cell = self.size().cell(index);
        let clues = self.fewest_clues(index, clues.to_vec(), known, logic);
        let links = if logic == Logic::Easy {
            self.links_of_one_clue_each(index, &clues, known)?
        } else {
            self.links_to(&[cell], &clues, known, logic)?
        };
        Some(RiddleHint { cell, links })
    }

    /// The prover would merge two such links into one comparison, which is shorter, but which a player
    /// who knows only the first rule cannot follow.
    fn links_of_one_clue_each(
        &self,
        index: usize,
        clues: &[CountedCells],
        mut known: Facts,
    ) -> Option<Vec<Link<RiddleClue>>> {
        let mut links = Vec::new();
        while !known.cells().has(index) {
            let (counted, after) = clues.iter().find_map(|counted| {
                let mut reasoner = Reasoner::new([counted], known);
                reasoner.step(Logic::Easy).then_some((counted, reasoner.known))
            })?;
            let settled = (after.cells() - known.cells()).cells(self.size());
            links.extend(self.links_to(
                &settled,
                std::slice::from_ref(counted),
                known,
                Logic::Easy,
            )?);
            known = after;
        }
        Some(links)
    }

    fn links_to(
        &self,
        cells: &[Cell],
        clues: &[CountedCells],
        known: Facts,
        logic: Logic,
    ) -> Option<Vec<Link<RiddleClue>>> {
        let size = self.size();
        let mut reasoner = Reasoner::new(clues, known);
        reasoner.exhaust(logic, MOST_WORK);
        let safe = (reasoner.known.safe - known.safe).cells(size);
        let mined = (reasoner.known.mines - known.mines).cells(size);
        let as_it_stands = |counted: &CountedCells| ProofClue {
            source: counted.clue,
            need: (counted.clue.mines - (counted.cells & known.mines).len()) as isize,
            cells: (counted.cells - known.cells()).cells(size),
        };
        let clues = clues.iter().map(as_it_stands).collect();
        prove(clues, 0, Known { safe: &safe, mined: &mined }, cells)
    }

    /// Leaves out each clue that a cell can be proved without: first the count of mines, then those that
    /// do not count the cell, and of each kind the totals and the farthest first.
    fn fewest_clues(
        &self,
        index: usize,
        mut clues: Vec<CountedCells>,
        known: Facts,
        logic: Logic,
    ) -> Vec<CountedCells> {
        let cell = self.size().cell(index);
        clues.sort_by_key(|counted| {
            let distance = counted.clue.at.map_or(usize::MAX, |at| at.distance_squared(cell));
            let len = (counted.cells - known.cells()).len();
            (counted.clue.kind == ClueKind::Count, Reverse(counted.cells.has(index)), distance, len)
        });
        for place in (0..clues.len()).rev() {
            let left_out = clues.remove(place);
            let mut reasoner = Reasoner::new(&clues, known);
            while !reasoner.known.cells().has(index) && reasoner.step(logic) {}
            if !reasoner.known.cells().has(index) {
                clues.insert(place, left_out);
            }
        }
        clues
    }
}
