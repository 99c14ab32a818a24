//! All that the full screen starts from.

use super::live_settings::LiveSettings;
use crate::history::{History, HistoryError};
use crate::session::{GameRequest, Session};
use crate::ui::framework::{Hosting, OpenRoom, Route};

pub struct Launch {
    pub live: LiveSettings,
    pub history: History,
    pub session: Session,
    pub seed: u64,
    /// Something that the player must be told at once.
    pub news: Option<String>,
    pub unread: Option<Unread>,
    pub is_newcomer: bool,
    /// A screen to show over the game.
    pub route: Option<Route>,
    /// How to open a room, in a build that can.
    pub open_room: Option<OpenRoom>,
    /// A room that is open already, to be shown over the game.
    pub hosting: Option<Hosting>,
}

/// Why the history could not be read at the launch, and what was being looked for in it.
pub struct Unread {
    pub error: HistoryError,
    pub request: GameRequest,
}
