//! What the history says of a game, apart from its mines and moves.

use jiff::Timestamp;
use minesweeper::{Cell, State};

use super::kind::BoardKind;
use super::setup::Origin;

/// Whether a game counts for the records.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    Ranked,
    /// It began ranked, and had help before its end. It sets no record, and ends the streak.
    Aided,
    /// It never counted.
    Practice,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::EnumString)]
#[strum(serialize_all = "snake_case")]
pub enum Outcome {
    Won,
    Lost,
    Unfinished,
}

impl From<State> for Outcome {
    fn from(state: State) -> Self {
        match state {
            State::Won => Self::Won,
            State::Lost => Self::Lost,
            State::Ready | State::Playing => Self::Unfinished,
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Entry {
    /// Its place in the history, known only when read from there.
    pub number: i64,
    /// A random name, which a game has before it is saved.
    pub key: i64,
    pub started: Timestamp,
    pub kind: BoardKind,
    pub origin: Origin,
    pub standing: Standing,
    pub hints: u32,
    /// The forced guesses that the rules made safe.
    pub saved_guesses: u32,
    /// For a ranked game, how it first ended.
    pub outcome: Outcome,
    /// The time at that outcome.
    pub time_ms: u64,
    /// Worked out as the game is stored, like `is_forced_loss`.
    pub bbbv: Option<u32>,
    pub is_forced_loss: Option<bool>,
    pub is_resumable: bool,
    pub clock_ms: u64,
    pub cursor: Cell,
}

impl Entry {
    /// Whether help would now cost the player a ranked result.
    pub fn is_at_stake(&self) -> bool {
        self.standing == Standing::Ranked && self.outcome == Outcome::Unfinished
    }

    pub fn is_practice(&self) -> bool {
        self.standing != Standing::Ranked
    }

    /// Whether both are tries at one daily board.
    pub fn is_same_daily(&self, other: &Self) -> bool {
        self.origin.daily_date().is_some() && self.origin == other.origin && self.kind == other.kind
    }
}
