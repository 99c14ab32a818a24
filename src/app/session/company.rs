//! The other players of a game that was part of a match.

use serde::{Deserialize, Serialize};

/// How a match went for one of its players.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Company {
    /// Whether all played on the one board.
    pub is_coop: bool,
    /// The player's place in a race, from 1. A race that nobody won has no places.
    pub place: Option<usize>,
    /// The names of the others, best first.
    pub rivals: Vec<String>,
}

impl Company {
    /// The other player who made a move.
    pub fn name_of(&self, mover: Mover) -> Option<&str> {
        let Mover::Rival(index) = mover else { return None };
        self.rivals.get(usize::from(index)).map(String::as_str)
    }
}

/// Who made a move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Mover {
    /// The player whose game it is.
    #[default]
    Own,
    /// By their index in [`Company::rivals`].
    Rival(u8),
    /// No replay says whose move of a co-op match was whose.
    Unknown,
}

impl Mover {
    pub(super) fn in_a_replay(company: Option<&Company>) -> Self {
        if company.is_some_and(|company| company.is_coop) { Self::Unknown } else { Self::Own }
    }
}

/// Who made each step of a game. It is empty if the player made them all.
#[derive(Clone, Debug, Default)]
pub struct Movers(Vec<Mover>);

impl Movers {
    pub fn of(&self, step: usize) -> Mover {
        self.0.get(step).copied().unwrap_or_default()
    }

    pub fn is_own(&self, step: usize) -> bool {
        self.of(step) == Mover::Own
    }

    pub fn are_several(&self) -> bool {
        !self.0.is_empty()
    }
}

impl FromIterator<Mover> for Movers {
    fn from_iter<I: IntoIterator<Item = Mover>>(movers: I) -> Self {
        let movers = Vec::from_iter(movers);
        Self(if movers.iter().all(|&mover| mover == Mover::Own) { Vec::new() } else { movers })
    }
}
