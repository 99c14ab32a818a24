//! All that the full screen starts from.

use std::sync::Arc;

use crate::history::HistoryError;
use crate::room::Seat;
use crate::session::{GameRequest, Session};
use crate::settings::Appearance;
use crate::trainer::Experience;
use crate::ui::framework::{Grants, Route};
use crate::ui::screens::JoinAs;

pub struct Launch {
    pub grants: Grants,
    pub appearance: Appearance,
    pub start: Start,
    pub seed: u64,
}

/// The screen under all others, which is never closed.
pub enum Start {
    Game(Box<OwnGame>),
    /// A guest has a seat in a room, and no game of their own.
    #[cfg_attr(not(feature = "host"), expect(dead_code))]
    Room(Arc<Seat>),
    /// Somebody who is invited to a club has yet to give a name. The application ends once they have.
    #[cfg_attr(not(feature = "host"), expect(dead_code))]
    Naming(JoinAs),
}

pub struct OwnGame {
    pub session: Session,
    pub experience: Experience,
    pub unread: Option<Unread>,
    /// A screen to show over the game.
    pub route: Option<Route>,
    /// Something that the player must be told at once.
    pub news: Option<String>,
}

/// Why the history could not be read at the launch, and what was being looked for in it.
pub struct Unread {
    pub error: HistoryError,
    pub request: GameRequest,
}
