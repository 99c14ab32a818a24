//! Checks links against the numbers of a position. It shares no code with the prover, and takes no
//! clue on trust: each need and each list of cells is read from the board again.

use std::collections::{BTreeMap, BTreeSet};

use super::{Cell, ClueSource, Comparison, Deduction, Link, Position, ProofClue};

/// A position, with whether each of some covered cells is a mine.
#[derive(Clone)]
pub struct Checker<'a> {
    pub position: &'a Position,
    pub known: BTreeMap<Cell, bool>,
}

impl<'a> Checker<'a> {
    pub fn new(position: &'a Position) -> Self {
        Self { position, known: BTreeMap::new() }
    }

    /// Asserts that these links prove the `wanted` cells of a step, and no cell that it does not.
    pub fn check_proof(&self, step: &Deduction, wanted: &[Cell], links: &[Link]) {
        let mut after = self.clone();
        assert!(!after.follow(links), "a proof is broken: {links:?}");
        assert!(wanted.iter().all(|cell| after.known.contains_key(cell)), "{step:?}");
        for (cell, &is_mine) in
            after.known.iter().filter(|(cell, _)| !self.known.contains_key(cell))
        {
            assert!(if is_mine { &step.mined } else { &step.safe }.contains(cell), "{step:?}");
        }
    }

    pub fn take(&mut self, step: &Deduction) {
        self.known.extend(step.safe.iter().map(|&cell| (cell, false)));
        self.known.extend(step.mined.iter().map(|&cell| (cell, true)));
    }

    /// Asserts that each link holds, learns what it proves, and tells whether the last is broken.
    pub fn follow(&mut self, links: &[Link]) -> bool {
        for (index, link) in links.iter().enumerate() {
            match link {
                Link::Comparison(comparison) => {
                    let (excess, only_more, only_less) = self.compare(comparison);
                    assert_eq!(excess, only_more.len() as isize, "{link:?}");
                    assert_eq!((&comparison.mined, &comparison.safe), (&only_more, &only_less));
                    assert!(only_more.len() + only_less.len() > 0, "{link:?}");
                    self.known.extend(only_more.into_iter().map(|cell| (cell, true)));
                    self.known.extend(only_less.into_iter().map(|cell| (cell, false)));
                }
                Link::Broken(comparison) => {
                    let (excess, only_more, _) = self.compare(comparison);
                    assert!(
                        excess > only_more.len() as isize && index + 1 == links.len(),
                        "{link:?}"
                    );
                    return true;
                }
                Link::Supposition(supposition) => {
                    let mut inside = self.clone();
                    assert_eq!(self.position.number(supposition.cell), None);
                    assert_eq!(inside.known.insert(supposition.cell, supposition.is_mine), None);
                    assert!(inside.follow(&supposition.links), "{link:?}");
                    self.known.insert(supposition.cell, !supposition.is_mine);
                }
            }
        }
        false
    }

    /// The needs of `more` less those of `less`, and the cells that only each of them has.
    fn compare(&self, comparison: &Comparison) -> (isize, Vec<Cell>, Vec<Cell>) {
        let (more_need, more) = self.side(&comparison.more);
        let (less_need, less) = self.side(&comparison.less);
        (more_need - less_need, Vec::from_iter(&more - &less), Vec::from_iter(&less - &more))
    }

    fn side(&self, clues: &[ProofClue]) -> (isize, BTreeSet<Cell>) {
        let mut cells = BTreeSet::new();
        for clue in clues {
            assert_eq!((clue.need, clue.cells.clone()), self.read(clue.source), "{clue:?}");
            assert!(clue.cells.iter().all(|&cell| cells.insert(cell)), "a side shares a cell");
        }
        (clues.iter().map(|clue| clue.need).sum(), cells)
    }

    fn read(&self, source: ClueSource) -> (isize, Vec<Cell>) {
        let size = self.position.size();
        let (mines, mut cells): (usize, Vec<Cell>) = match source {
            ClueSource::Number { cell, number } => {
                assert_eq!(self.position.number(cell), Some(number));
                (number.into(), size.neighbours(cell).collect())
            }
            ClueSource::MineCount => (self.position.mines(), size.cells().collect()),
        };
        let placed = cells.iter().filter(|cell| self.known.get(cell) == Some(&true)).count();
        cells.retain(|&cell| {
            self.position.number(cell).is_none() && !self.known.contains_key(&cell)
        });
        cells.sort_unstable();
        (mines as isize - placed as isize, cells)
    }
}
