//! A game's row in the history: all that is said of it, apart from its mines and moves.

use std::sync::Arc;

use jiff::Timestamp;
use minesweeper::State;
use serde::{Deserialize, Serialize};

use super::company::Company;
use super::kind::BoardKind;
use super::setup::Origin;

/// A random name, which a game has before it is saved.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct GameKey(pub u64);

/// The stored part of whether a game counts. A game only ever moves down this list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Standing {
    Ranked,
    /// The game began ranked, and had help before its end.
    Aided,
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

/// The stored facts behind a game's caveats.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Circumstances {
    /// The clock was stopped at some time between the first open and the end.
    pub was_paused: bool,
    /// The player had a number flag its mines, which takes no thought.
    pub used_quick_flags: bool,
    /// The board is a daily that the player could have seen before this try.
    pub was_seen_early: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Entry {
    pub key: GameKey,
    pub started: Timestamp,
    pub kind: BoardKind,
    pub origin: Origin,
    pub standing: Standing,
    /// For a ranked game, how it first ended.
    pub outcome: Outcome,
    /// The time at that outcome.
    pub time_ms: u64,
    pub circumstances: Circumstances,
    pub is_resumable: bool,
    /// Who played an imported game, if its file says.
    pub player: Option<String>,
    /// The others, if the game was part of a match.
    pub company: Option<Arc<Company>>,
}

impl Entry {
    pub fn is_imported(&self) -> bool {
        matches!(self.origin, Origin::Imported { .. })
    }

    /// Makes the game one of a match. A racer who cleared their board behind another has lost.
    pub(super) fn set_company(&mut self, company: Option<Arc<Company>>) {
        if self.outcome == Outcome::Won
            && company.as_ref().is_some_and(|company| company.place > Some(1))
        {
            self.outcome = Outcome::Lost;
        }
        self.company = company;
    }

    /// The row to write where the history already has `stored` for the same game. Another copy of
    /// the program may have written that, so what it has decided or given away stands.
    pub fn written_over(&self, stored: &Self) -> Self {
        if stored.verdict().is_decided() {
            return Self { is_resumable: self.is_resumable, ..stored.clone() };
        }
        let circumstances = Circumstances {
            was_paused: self.circumstances.was_paused || stored.circumstances.was_paused,
            was_seen_early: stored.circumstances.was_seen_early,
            ..self.circumstances
        };
        Self { standing: self.standing.max(stored.standing), circumstances, ..self.clone() }
    }
}
