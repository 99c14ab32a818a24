//! The proof of a step, which is sought only when it is asked for.

use super::link::{ClueSource, Link, Proof, ProofClue, Source};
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
        let known = Known { safe: &self.safe, mined: &self.mined };
        let links = prove(clues, self.unproved_out_of_sight, known, cells)?;
        Some(Proof { links })
    }
}

/// The cells that some clues are known to prove, row by row.
#[derive(Clone, Copy)]
pub(crate) struct Known<'a> {
    pub safe: &'a [Cell],
    pub mined: &'a [Cell],
}

/// The links from some clues to those of the `cells` that they are known to prove. `unseen` is the
/// number of cells that the count of mines has out of sight.
pub(crate) fn prove<S: Source>(
    clues: Vec<ProofClue<S>>,
    unseen: usize,
    known: Known,
    cells: &[Cell],
) -> Option<Vec<Link<S>>> {
    let sheet = Sheet::new(clues, unseen);
    let is_proved = |cell: &&Cell| {
        known.safe.binary_search(cell).is_ok() || known.mined.binary_search(cell).is_ok()
    };
    let wanted = cells.iter().filter(is_proved).map(|&cell| sheet.find(cell));
    let wanted: Vec<_> = wanted.collect::<Option<_>>()?;
    if wanted.is_empty() {
        return Some(Vec::new());
    }
    let mut false_suppositions = Vec::new();
    for (cells, is_mine) in [(known.safe, true), (known.mined, false)] {
        false_suppositions
            .extend(cells.iter().filter_map(|&cell| Some((sheet.find(cell)?, is_mine))));
    }
    Prover::new(&sheet, false_suppositions).prove(Goal::Cells(&wanted))
}

impl ProofClue {
    fn of_number(clue: &Clue) -> Self {
        let source = ClueSource::Number { cell: clue.cell, number: clue.number };
        Self { source, need: clue.need.into(), cells: clue.cells.clone() }
    }
}
