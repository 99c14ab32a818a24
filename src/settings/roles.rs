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
    Open,
    Pressed,
    Cursor,
    Flag,
    Question,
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
    Safe,
    Danger,
    Guess,
    Odds,
    Ripple,
    Win,
    Loss,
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
}

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, strum::EnumIter, strum::EnumCount, strum::IntoStaticStr,
)]
#[strum(serialize_all = "snake_case")]
pub enum Glyph {
    Covered,
    /// All of a covered cell, when cells are large.
    Fill,
    Zero,
    Flag,
    Question,
    Start,
    Mine,
    WrongFlag,
    Safe,
    Danger,
}

impl Glyph {
    /// What it is unless a theme says otherwise. Every glyph is one column wide.
    pub(super) fn usual(self) -> char {
        match self {
            Self::Covered | Self::Fill | Self::Zero => ' ',
            Self::Flag => '⚑',
            Self::Question => '?',
            Self::Start => '◉',
            Self::Mine => '✱',
            Self::WrongFlag => '✗',
            Self::Safe => '✓',
            Self::Danger => '!',
        }
    }
}
