//! The names of deductions: how deep they go, and what players call them.

/// How much it takes to prove a cell, least first. A cell has the first depth that proves it, with
/// no cell being opened meanwhile, so it does not depend on the order in which a solver works.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Depth {
    /// The one-clue rule, repeated.
    OneClue,
    /// The one-clue and two-clue rules, repeated.
    TwoClues,
    /// All the numbers together.
    ManyClues,
    /// All the numbers and the count of mines.
    MineCount,
}

impl Depth {
    /// Every depth, least first.
    pub const ALL: [Self; 4] = [Self::OneClue, Self::TwoClues, Self::ManyClues, Self::MineCount];

    /// The depth's name in JSON and on the command line, such as `two-clues`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::OneClue => "one-clue",
            Self::TwoClues => "two-clues",
            Self::ManyClues => "many-clues",
            Self::MineCount => "mine-count",
        }
    }
}

/// The kind of a step, easiest first for a learner. A number's *need* is its value less the mines
/// already proved around it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Technique {
    /// A number needs all its cells.
    AllMines,
    /// A number needs no more mines.
    AllSafe,
    /// Two equal needs.
    OneOne,
    /// Two needs that differ by one.
    OneTwo,
    /// The first two of a row or column whose needs read 1-2-1.
    OneTwoOne,
    /// The first two of a row or column whose needs read 1-2-2-1.
    OneTwoTwoOne,
    /// A 1-1 or 1-2 that shows only after proved mines are taken off.
    Reduction,
    /// Two equal needs that free three or more cells.
    Hole,
    /// Two needs that differ by two or more.
    Corner,
    /// Three numbers, of which no two prove anything.
    ThreeClues,
    /// Four or more numbers, of which none can be left out.
    Chain,
    /// A step that takes the count of mines left.
    MineCount,
}

impl Technique {
    /// Every technique, easiest first.
    pub const ALL: &'static [Self] = &[
        Self::AllMines,
        Self::AllSafe,
        Self::OneOne,
        Self::OneTwo,
        Self::OneTwoOne,
        Self::OneTwoTwoOne,
        Self::Reduction,
        Self::Hole,
        Self::Corner,
        Self::ThreeClues,
        Self::Chain,
        Self::MineCount,
    ];

    /// The technique's name in JSON and on the command line, such as `1-2-1`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::AllMines => "all-mines",
            Self::AllSafe => "all-safe",
            Self::OneOne => "1-1",
            Self::OneTwo => "1-2",
            Self::OneTwoOne => "1-2-1",
            Self::OneTwoTwoOne => "1-2-2-1",
            Self::Reduction => "reduction",
            Self::Hole => "hole",
            Self::Corner => "corner",
            Self::ThreeClues => "three-clues",
            Self::Chain => "chain",
            Self::MineCount => "mine-count",
        }
    }

    /// The technique with exactly this [name](Self::name).
    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|technique| technique.name() == name)
    }
}
