//! What a session hands to the history, with the decisions that depend on what is already there.

use jiff::Timestamp;
use jiff::civil::Date;
use minesweeper::{Layout, Step};

use super::aids::FatalMove;
use super::entry::{Entry, Standing, is_bad_luck};
use super::kind::BoardKind;
use super::setup::Origin;

pub enum Unsaved {
    Game(Box<Snapshot>),
    /// The kind of board that a launch without options is to deal.
    LastKind(BoardKind),
}

/// A game as it stands, with only the steps that are new since its last snapshot.
pub struct Snapshot {
    pub entry: Entry,
    pub taken: Timestamp,
    /// Present in the first snapshot of a game, and in the first after its mines have moved.
    pub layout: Option<Layout>,
    /// Whether the history has never heard of the game.
    pub is_new: bool,
    pub first_step: usize,
    pub steps: Vec<Step>,
    /// Whether the game is still being played here, so that no other copy may resume it.
    pub is_in_play: bool,
    /// Present in the first snapshot after a ranked loss.
    pub(super) fatal_move: Option<FatalMove>,
    /// Whether beginning this game gives up those that were left to be resumed.
    pub(super) replaces_others: bool,
    pub(super) today: Date,
}

impl Snapshot {
    /// The entry with the figures that take time to work out, where this snapshot can tell them.
    pub fn entry_with_figures(&self) -> Entry {
        let judged = self.fatal_move.as_ref().and_then(FatalMove::judge);
        Entry {
            bbbv: self.layout.as_ref().map(|layout| layout.bbbv() as u32),
            is_forced_loss: judged.map(|judged| is_bad_luck(judged.verdict.grade)),
            ..self.entry.clone()
        }
    }

    /// The standing that a new game has beside the stored games of its day. Two copies may both
    /// think that they have the first try at a daily board.
    pub fn standing_beside(&self, same_day: &[Entry]) -> Standing {
        let is_second_try = same_day.iter().any(|other| other.is_same_daily(&self.entry));
        if is_second_try { Standing::Practice } else { self.entry.standing }
    }

    /// Whether beginning this game gives up one that was left to be resumed. Today's daily boards
    /// wait through other games, though not through a new try at themselves.
    pub fn gives_up(&self, left: &Entry) -> bool {
        let is_waiting = left.origin == Origin::Daily(self.today);
        left.is_same_daily(&self.entry) || (self.replaces_others && !is_waiting)
    }
}
