//! All that the full screen starts from.

use super::live_settings::LiveSettings;
use crate::history::{History, HistoryError};
use crate::session::{GameRequest, Session};
use crate::ui::framework::Route;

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
}

/// Why the history could not be read at the launch, and what was being looked for in it.
pub struct Unread {
    pub error: HistoryError,
    pub request: GameRequest,
}
