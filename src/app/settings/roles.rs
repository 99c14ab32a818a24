//! The parts of the screen that a theme gives a style or a glyph.

/// `assets/themes/default.toml` says what each is for.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, strum::EnumIter, strum::EnumCount, strum::IntoStaticStr,
)]
#[strum(serialize_all = "snake_case")]
pub enum Role {
    Screen,
    Muted,
    Accent,
    Good,
    Bad,
    Border,
    Selected,
    Covered,
    CoveredAlt,
    CoveredThird,
    Counted,
    CountedOpen,
    Repeat,
    RepeatOpen,
    Open,
    Pressed,
    Cursor,
    CursorOpen,
    Flag,
    Question,
    PencilMine,
    PencilSafe,
    Mine,
    Exploded,
    WrongFlag,
    One,
    Two,
    Three,
    Four,
    Five,
    Six,
    Seven,
    Eight,
    Finished,
    Clue,
    ClueTwo,
    ClueThree,
    ClueFour,
    ClueFive,
    ClueSix,
    Seen,
    SeenTwo,
    SeenThree,
    SeenFour,
    SeenFive,
    SeenSix,
    Shared,
    Safe,
    Danger,
    Guess,
    Settled,
    SettledSafe,
    Odds,
    OddsLeast,
    OddsLow,
    OddsEven,
    OddsHigh,
    OddsMost,
    Ripple,
    Win,
    Loss,
}

/// The roles of a riddle's region.
#[derive(Clone, Copy)]
pub struct RegionRoles {
    pub total: Role,
    pub ground: Role,
}

impl Role {
    pub const NUMBERS: [Self; 8] = [
        Self::One,
        Self::Two,
        Self::Three,
        Self::Four,
        Self::Five,
        Self::Six,
        Self::Seven,
        Self::Eight,
    ];

    /// Regions take four colours in turn, none of which is a proof's blue or orange.
    pub fn of_region(letter: char) -> RegionRoles {
        let (total, ground) = [
            (Self::ClueThree, Self::SeenThree),
            (Self::ClueFour, Self::SeenFour),
            (Self::ClueFive, Self::SeenFive),
            (Self::ClueSix, Self::SeenSix),
        ][(letter as usize - 'a' as usize) % 4];
        RegionRoles { total, ground }
    }

    /// The shade of a cell with this chance of a mine.
    pub fn of_risk(risk: f64) -> Self {
        match risk {
            ..0.15 => Self::OddsLeast,
            ..0.3 => Self::OddsLow,
            ..0.55 => Self::OddsEven,
            ..0.75 => Self::OddsHigh,
            _ => Self::OddsMost,
        }
    }
}

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, strum::EnumIter, strum::EnumCount, strum::IntoStaticStr,
)]
#[strum(serialize_all = "snake_case")]
pub enum Glyph {
    Covered,
    /// All of a covered cell, when cells are large.
    Fill,
    /// A covered cell that the number under the cursor counts.
    Counted,
    /// A cell that one side of a comparison counts.
    Seen,
    /// A covered hexagon, when cells are small.
    Bead,
    Zero,
    Flag,
    Question,
    PencilMine,
    PencilSafe,
    Start,
    Mine,
    WrongFlag,
    Safe,
    Danger,
}

impl Glyph {
    /// The glyph unless a theme says otherwise. Every glyph is one column wide.
    pub(super) fn usual(self) -> char {
        match self {
            Self::Covered | Self::Fill | Self::Counted | Self::Zero => ' ',
            Self::Seen => '·',
            Self::Bead => '●',
            Self::Flag => '⚑',
            Self::Question => '?',
            Self::PencilMine => 'x',
            Self::PencilSafe => '~',
            Self::Start => '◉',
            Self::Mine | Self::Danger => '✱',
            Self::WrongFlag => '✗',
            Self::Safe => '✓',
        }
    }
}
