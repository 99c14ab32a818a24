//! All that the full screen starts from.

use std::path::PathBuf;

use super::live_settings::LiveSettings;
use crate::session::{Session, Wish};
use crate::store::{GameLock, StoreError};
use crate::ui::framework::Route;

pub struct Launch {
    pub live: LiveSettings,
    pub data_folder: Option<PathBuf>,
    pub session: Session,
    /// Held if the session's round is resumed.
    pub lock: Option<GameLock>,
    pub unread: Option<Unread>,
    pub is_newcomer: bool,
    /// A screen to show over the game.
    pub route: Option<Route>,
}

/// Why the history could not be read at the launch, and what was being looked for in it.
pub struct Unread {
    pub error: StoreError,
    pub wish: Wish,
}
