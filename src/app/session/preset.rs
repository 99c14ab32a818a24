//! The boards that have a name.

use minesweeper::generate::Logic;
use minesweeper::{FirstClick, Rules, Size};

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Preset {
    Beginner,
    // The rankings use this Beginner.
    #[value(name = "beginner-8x8")]
    Beginner8x8,
    Intermediate,
    Expert,
    Evil,
}

impl Preset {
    pub const ALL: [Self; 5] =
        [Self::Beginner, Self::Beginner8x8, Self::Intermediate, Self::Expert, Self::Evil];
    /// Those that have a daily board.
    pub const DAILY: [Self; 4] = [Self::Beginner, Self::Intermediate, Self::Expert, Self::Evil];

    pub fn rules(self) -> Rules {
        let (width, height, mines) = match self {
            Self::Beginner => (9, 9, 10),
            Self::Beginner8x8 => (8, 8, 10),
            Self::Intermediate => (16, 16, 40),
            Self::Expert => (30, 16, 99),
            Self::Evil => (30, 20, 130),
        };
        let rules = Size::new(width, height).and_then(|size| Rules::new(size, mines));
        rules.expect("each preset has room for its mines")
    }

    /// The logic that comes with it.
    pub fn logic(self) -> Option<Logic> {
        (self == Self::Evil).then_some(Logic::Evil)
    }

    /// The least 3BV at which a time on a board counts, as the rankings have it.
    pub fn least_bbbv(rules: Rules) -> u32 {
        match Self::of(rules) {
            Some(Self::Intermediate) => 30,
            Some(Self::Expert) => 100,
            _ => 2,
        }
    }

    /// The preset that has this size and mine count, if one has.
    pub fn of(rules: Rules) -> Option<Self> {
        let usual = rules.with_first_click(FirstClick::default());
        Self::ALL.into_iter().find(|preset| preset.rules() == usual)
    }
}
