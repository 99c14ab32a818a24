//! A move that cannot be made until the mines are placed, or until it is known whether they must
//! move. That can take time, so the front chooses the thread to do it on.

use std::sync::Arc;

use minesweeper::generate::Ruling;
use minesweeper::{Cell, Error, Game, Layout, Move};

use super::preset::Preset;
use super::setup::Setup;
use crate::cancel::Cancel;

pub struct PendingMove {
    pub(super) action: Move,
    pub(super) setup: Setup,
    pub(super) awaited: Awaited,
}

pub(super) enum Awaited {
    Deal { start: Cell, seed: u64 },
    Ruling { game: Arc<Game>, seed: u64 },
}

/// A move with what it was waiting for.
pub struct PreparedMove {
    pub(super) action: Move,
    pub(super) answer: Answer,
}

pub(super) enum Answer {
    Deal(Result<Layout, Error>),
    Ruling(Ruling),
}

/// What the rules of a fair or strict game made of a guess.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ruled {
    MadeSafe,
    MadeMine,
    /// The guess could not be judged within the solver's budget.
    LeftToLuck,
}

impl Ruled {
    pub(super) fn of(ruling: &Ruling) -> Option<Self> {
        match ruling {
            Ruling::Stands => None,
            Ruling::Safe(_) => Some(Self::MadeSafe),
            Ruling::Mine(_) => Some(Self::MadeMine),
            Ruling::OutOfBudget => Some(Self::LeftToLuck),
        }
    }
}

impl PendingMove {
    /// Whether preparing the move takes less than a frame.
    pub fn is_quick(&self) -> bool {
        let kind = self.setup.kind;
        match self.awaited {
            Awaited::Deal { .. } => {
                !kind.dealing.is_no_guess() && kind.rules.size().is_analysable()
            }
            Awaited::Ruling { .. } => Preset::of(kind.rules).is_some(),
        }
    }

    /// Prepares the move on this thread, with no way to stop.
    pub fn prepare_now(self) -> PreparedMove {
        self.prepare(&Cancel::default())
    }

    pub fn prepare(self, cancel: &Cancel) -> PreparedMove {
        let answer = match self.awaited {
            Awaited::Deal { start, seed } => Answer::Deal(self.setup.deal(start, seed, cancel)),
            Awaited::Ruling { game, seed } => {
                Answer::Ruling(self.setup.kind.guesses.rule_on(&game, self.action, seed))
            }
        };
        PreparedMove { action: self.action, answer }
    }
}
