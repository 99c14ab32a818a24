//! Checks links against the clues of a position or a riddle. It shares no code with the prover, and takes no
//! clue on trust: each need and each list of cells is read from the board again.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Debug;

use super::{Cell, ClueSource, Comparison, Deduction, Link, Position, ProofClue};

/// What has clues.
pub trait Board: Clone {
    type Source: Copy + Debug;

    fn is_open(&self, cell: Cell) -> bool;

    /// The mines that a clue shows, and all the cells that it counts.
    fn clue(&self, source: Self::Source) -> (usize, Vec<Cell>);
}

impl Board for Position {
    type Source = ClueSource;

    fn is_open(&self, cell: Cell) -> bool {
        self.number(cell).is_some()
    }

    fn clue(&self, source: ClueSource) -> (usize, Vec<Cell>) {
        match source {
            ClueSource::Number { cell, number } => {
                assert_eq!(self.number(cell), Some(number));
                (number.into(), self.size().neighbours(cell).collect())
            }
            ClueSource::MineCount => (self.mines(), self.size().cells().collect()),
        }
    }
}

/// A board, with whether each of some covered cells is a mine.
#[derive(Clone)]
pub struct Checker<'a, B> {
    board: &'a B,
    pub known: BTreeMap<Cell, bool>,
}

impl Checker<'_, Position> {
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
}

impl<'a, B: Board> Checker<'a, B> {
    pub fn new(board: &'a B) -> Self {
        Self { board, known: BTreeMap::new() }
    }

    /// Asserts that each link holds, learns what it proves, and tells whether the last is broken.
    pub fn follow(&mut self, links: &[Link<B::Source>]) -> bool {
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
                    assert!(!self.board.is_open(supposition.cell));
                    assert_eq!(inside.known.insert(supposition.cell, supposition.is_mine), None);
                    assert!(inside.follow(&supposition.links), "{link:?}");
                    self.known.insert(supposition.cell, !supposition.is_mine);
                }
            }
        }
        false
    }

    /// The needs of `more` less those of `less`, and the cells that only each of them has.
    fn compare(&self, comparison: &Comparison<B::Source>) -> (isize, Vec<Cell>, Vec<Cell>) {
        let (more_need, more) = self.side(&comparison.more);
        let (less_need, less) = self.side(&comparison.less);
        (more_need - less_need, Vec::from_iter(&more - &less), Vec::from_iter(&less - &more))
    }

    fn side(&self, clues: &[ProofClue<B::Source>]) -> (isize, BTreeSet<Cell>) {
        let mut cells = BTreeSet::new();
        for clue in clues {
            assert_eq!((clue.need, clue.cells.clone()), self.read(clue.source), "{clue:?}");
            assert!(clue.cells.iter().all(|&cell| cells.insert(cell)), "a side shares a cell");
        }
        (clues.iter().map(|clue| clue.need).sum(), cells)
    }

    fn read(&self, source: B::Source) -> (isize, Vec<Cell>) {
        let (mines, mut cells) = self.board.clue(source);
        let placed = cells.iter().filter(|cell| self.known.get(cell) == Some(&true)).count();
        cells.retain(|&cell| !self.board.is_open(cell) && !self.known.contains_key(&cell));
        cells.sort_unstable();
        (mines as isize - placed as isize, cells)
    }
}
