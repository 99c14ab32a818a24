//! A move that cannot be made until the mines are placed. That can take time, so the front
//! chooses the thread to do it on.

use minesweeper::{Cell, Error, Layout, Move};

use super::setup::Setup;

pub struct PendingMove {
    pub(super) action: Move,
    pub(super) setup: Setup,
    pub(super) start: Cell,
}

/// A move with the layout that it was waiting for.
pub struct PreparedMove {
    pub(super) action: Move,
    pub(super) layout: Result<Layout, Error>,
}

impl PendingMove {
    /// Whether preparing it takes less than a frame.
    pub fn is_quick(&self) -> bool {
        let kind = self.setup.kind;
        !kind.dealing.is_no_guess() && kind.rules.size().is_analysable()
    }

    pub fn prepare(self) -> PreparedMove {
        PreparedMove { action: self.action, layout: self.setup.deal(self.start) }
    }
}
