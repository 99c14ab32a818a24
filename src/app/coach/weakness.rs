//! What a player could gain by playing otherwise, and how much of it a game shows.

use std::iter::Sum;

use minesweeper::solver::Technique;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Weakness {
    SlowTechnique(Technique),
    /// Travel beyond that of always taking the nearest move.
    Detours,
    WastedClicks,
    Pauses,
    /// Guesses that waiting would have spared.
    NeedlessGuesses,
    Blunders,
}

impl Weakness {
    pub fn all() -> impl Iterator<Item = Self> {
        let habits = [
            Self::Detours,
            Self::WastedClicks,
            Self::Pauses,
            Self::NeedlessGuesses,
            Self::Blunders,
        ];
        Technique::ALL.iter().copied().map(Self::SlowTechnique).chain(habits)
    }

    /// The name that the command line and the history use.
    pub fn name(self) -> &'static str {
        match self {
            Self::SlowTechnique(technique) => technique.name(),
            Self::Detours => "long-jumps",
            Self::WastedClicks => "wasted-clicks",
            Self::Pauses => "pauses",
            Self::NeedlessGuesses => "needless-guesses",
            Self::Blunders => "lost-to-blunders",
        }
    }

    pub fn from_name(name: &str) -> Option<Self> {
        Self::all().find(|weakness| weakness.name() == name)
    }

    pub fn technique(self) -> Option<Technique> {
        if let Self::SlowTechnique(technique) = self { Some(technique) } else { None }
    }

    /// Whether the weakness costs games. Any other costs time.
    pub fn is_about_losing(self) -> bool {
        matches!(self, Self::NeedlessGuesses | Self::Blunders)
    }

    /// Whether a [`Score`] counts how often the weakness showed. Any other is in milliseconds.
    pub fn is_counted(self) -> bool {
        self.is_about_losing() || self == Self::WastedClicks
    }
}

/// How much of a weakness some play showed. Less is better.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Score {
    pub amount: f64,
    /// How much play that was: for a technique its moves, and otherwise the boards that were solved.
    pub play: f64,
}

impl Score {
    /// The amount for one move of a technique, or for one whole board. `None` without any play.
    pub fn rate(self) -> Option<f64> {
        (self.play > 0.0).then(|| self.amount / self.play)
    }
}

impl Sum for Score {
    fn sum<I: Iterator<Item = Self>>(scores: I) -> Self {
        let mut sum = Self::default();
        for score in scores {
            sum.amount += score.amount;
            sum.play += score.play;
        }
        sum
    }
}
