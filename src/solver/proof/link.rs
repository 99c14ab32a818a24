//! What a proof is made of.

use crate::Cell;

/// Why the cells of a [`Deduction`](crate::solver::Deduction) are what it says.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Proof {
    /// The links in order. Each may use what the earlier ones proved, and none is
    /// [`Link::Broken`] except at the end of a supposition.
    pub links: Vec<Link>,
}

impl Proof {
    /// The number of links, with those inside suppositions.
    pub fn link_count(&self) -> usize {
        let inside = |link: &Link| match link {
            Link::Supposition(supposition) => supposition.links.len(),
            Link::Comparison(_) | Link::Broken(_) => 0,
        };
        self.links.len() + self.links.iter().map(inside).sum::<usize>()
    }

    /// Whether any link is a supposition.
    pub fn has_supposition(&self) -> bool {
        self.links.iter().any(|link| matches!(link, Link::Supposition(_)))
    }
}

/// One thought of a proof. Its clues come from a board, or with another `Source` from a
/// [riddle](crate::riddle).
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Link<Source = ClueSource> {
    /// `more` needs just as many more mines than `less` as it has cells of its own. So those are
    /// mines, and the cells that only `less` has are safe.
    Comparison(Comparison<Source>),
    /// The need of `more` exceeds that of `less` by more than it has cells of its own, so the clues
    /// cannot be met. The link proves no cell.
    Broken(Comparison<Source>),
    /// A cell is the opposite of what was supposed.
    Supposition(Supposition<Source>),
}

impl<Source> Link<Source> {
    /// The cells that the link proves, each with whether it is a mine.
    pub fn proved(&self) -> Vec<(Cell, bool)> {
        match self {
            Self::Comparison(comparison) | Self::Broken(comparison) => {
                let safe = comparison.safe.iter().map(|&cell| (cell, false));
                safe.chain(comparison.mined.iter().map(|&cell| (cell, true))).collect()
            }
            Self::Supposition(supposition) => vec![(supposition.cell, !supposition.is_mine)],
        }
    }
}

/// Two sides of clues. The clues of one side share no cell, and either side may be empty: a lone
/// `more` needs all its cells, and a lone `less` needs none.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Comparison<Source = ClueSource> {
    /// The side whose own cells must all be mines, row by row.
    pub more: Vec<ProofClue<Source>>,
    /// The side that limits the mines in the cells that both have, row by row.
    pub less: Vec<ProofClue<Source>>,
    /// The cells that only `less` has, row by row. It is empty in a broken link.
    pub safe: Vec<Cell>,
    /// The cells that only `more` has, row by row. It is empty in a broken link.
    pub mined: Vec<Cell>,
}

/// A cell is taken for a mine, or for safe, and that leads to clues that cannot be met.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Supposition<Source = ClueSource> {
    /// The cell that is supposed.
    pub cell: Cell,
    /// Whether the cell is supposed to be a mine. The link proves the opposite.
    pub is_mine: bool,
    /// What would follow: comparisons, and then a broken one. None of it holds afterwards.
    pub links: Vec<Link<Source>>,
}

/// A clue as it stands when a link uses it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ProofClue<Source = ClueSource> {
    /// The number, or the count of mines.
    pub source: Source,
    /// The mines among the clue's `cells`. Under a false supposition it may be below 0, or more
    /// than they can hold.
    pub need: isize,
    /// The clue's cells that are neither proved nor supposed, row by row. The count of mines has
    /// all such cells that are in sight.
    pub cells: Vec<Cell>,
}

/// What gives a clue.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum ClueSource {
    /// An open cell.
    Number {
        /// The cell that shows the number.
        cell: Cell,
        /// The number that the cell shows.
        number: u8,
    },
    /// The count of the mines that are left.
    MineCount,
}

/// All that the prover must know of what gives a clue.
pub(crate) trait Source: Copy + Ord {
    /// Whether the clue is the count of mines, which has every cell.
    fn is_count(self) -> bool;

    /// The cell that shows the clue, if one does.
    fn cell(self) -> Option<Cell>;
}

impl Source for ClueSource {
    fn is_count(self) -> bool {
        self == Self::MineCount
    }

    fn cell(self) -> Option<Cell> {
        match self {
            Self::Number { cell, .. } => Some(cell),
            Self::MineCount => None,
        }
    }
}
