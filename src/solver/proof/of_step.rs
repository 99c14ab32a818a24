//! The proof of a step, which is sought only when it is asked for.

use super::link::{ClueSource, Proof, ProofClue};
use super::prover::{Goal, Prover};
use super::sheet::Sheet;
use crate::Cell;
use crate::solver::deduction::{Clue, Deduction};

impl Deduction {
    /// A proof of all the step's cells from its own clues: the simplest that bounded work finds, or
    /// `None` if that finds none. A step of one or two clues always has one. Each call searches
    /// afresh.
    ///
    /// ```
    /// use minesweeper::generate::Puzzle;
    /// use minesweeper::solver::Link;
    ///
    /// // The 2 can have only one mine beside each 1, so it has both there.
    /// let puzzle = Puzzle::parse(&["HHH", "12H", "-1H"], None)?;
    /// let proof = puzzle.steps()[0].proof().expect("three clues have a proof");
    /// let [Link::Comparison(link)] = &proof.links[..] else { panic!("it takes one comparison") };
    /// assert_eq!((link.more.len(), link.less.len(), link.safe.len()), (2, 1, 1));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn proof(&self) -> Option<Proof> {
        self.proof_of(&[&self.safe[..], &self.mined[..]].concat())
    }

    /// A [`proof`](Self::proof) of only some of the step's cells, which often takes fewer links.
    /// Cells that the step does not prove are ignored, and with none left the proof has no link.
    pub fn proof_of(&self, cells: &[Cell]) -> Option<Proof> {
        let mut clues: Vec<_> = self.clues.iter().map(ProofClue::of_number).collect();
        if let Some(mines) = self.mines_left {
            let cells = self.unproved.clone();
            clues.push(ProofClue { source: ClueSource::MineCount, need: mines as isize, cells });
        }
        let sheet = Sheet::new(clues, self.unproved_out_of_sight);

        let is_proved = |cell: &&Cell| {
            self.safe.binary_search(cell).is_ok() || self.mined.binary_search(cell).is_ok()
        };
        let wanted = cells.iter().filter(is_proved).map(|&cell| sheet.find(cell));
        let wanted: Vec<_> = wanted.collect::<Option<_>>()?;
        if wanted.is_empty() {
            return Some(Proof { links: Vec::new() });
        }
        let mut false_suppositions = Vec::new();
        for (cells, is_mine) in [(&self.safe, true), (&self.mined, false)] {
            false_suppositions
                .extend(cells.iter().filter_map(|&cell| Some((sheet.find(cell)?, is_mine))));
        }
        let links = Prover::new(&sheet, false_suppositions).prove(Goal::Cells(&wanted))?;
        Some(Proof { links })
    }
}

impl ProofClue {
    fn of_number(clue: &Clue) -> Self {
        let source = ClueSource::Number { cell: clue.cell, number: clue.number };
        Self { source, need: clue.need.into(), cells: clue.cells.clone() }
    }
}
