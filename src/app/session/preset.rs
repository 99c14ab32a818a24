//! The boards that have a name.

use minesweeper::generate::{Logic, evil_level_on};
use minesweeper::{FirstClick, Level, Rules, Shape, Size};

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
    /// The presets that have a daily board.
    pub const DAILY: [Self; 4] = [Self::Beginner, Self::Intermediate, Self::Expert, Self::Evil];

    pub fn rules(self) -> Rules {
        self.rules_on(Shape::Square)
    }

    pub fn rules_on(self, shape: Shape) -> Rules {
        match self {
            Self::Beginner => Level::Beginner.rules_on(shape),
            Self::Beginner8x8 => {
                let mines = Level::Beginner.rules_on(shape).mines();
                let rules =
                    Size::new(8, 8).and_then(|size| Rules::new(size.with_shape(shape)?, mines));
                rules.expect("8x8 has room for Beginner's mines")
            }
            Self::Intermediate => Level::Intermediate.rules_on(shape),
            Self::Expert => Level::Expert.rules_on(shape),
            Self::Evil => evil_level_on(shape),
        }
    }

    /// The logic that comes with the preset.
    pub fn logic(self) -> Option<Logic> {
        (self == Self::Evil).then_some(Logic::Evil)
    }

    /// The least 3BV at which a time on a board counts, as the rankings have it.
    pub fn least_bbbv(rules: Rules) -> u32 {
        match Self::classic(rules) {
            Some(Self::Intermediate) => 30,
            Some(Self::Expert) => 100,
            _ => 2,
        }
    }

    /// The preset that has this size and mine count, if one has.
    pub fn of(rules: Rules) -> Option<Self> {
        let usual = rules.with_first_click(FirstClick::default());
        Self::ALL.into_iter().find(|preset| preset.rules_on(rules.size().shape()) == usual)
    }

    /// The preset of a board that has the shape that rankings and their figures are about.
    pub fn classic(rules: Rules) -> Option<Self> {
        Self::of(rules).filter(|_| rules.size().shape().is_classic())
    }
}
