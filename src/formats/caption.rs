//! What an exported replay says about its game.

use super::mode::Mode;
use super::pointer_path::PointerPath;

/// The program that an export names. Exports are recognised by it, so it must never change.
pub(super) const PROGRAM: &str = "minesweeper-tui";
pub(super) const PROGRAM_VERSION: &str = env!("CARGO_PKG_VERSION");

/// What [`write_as`](super::write_as) puts in a replay beside the game. The default is a classic
/// game by nobody, at no known time.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Caption {
    /// How the game was played.
    pub mode: Mode,
    /// The player's name. Control characters are left out.
    pub player: Option<String>,
    /// When the game began, in milliseconds since 1970 began in UTC.
    pub started_unix_ms: Option<u64>,
    /// Where the pointer went. Points off the board or after the replay's end are left out.
    pub path: PointerPath,
    /// Whether to write the play that followed an undone win or loss, as for a practice game whose
    /// last result counts. Otherwise a replay stops at its game's first end.
    pub continues_past_first_end: bool,
}

impl Default for Caption {
    fn default() -> Self {
        Self {
            mode: Mode::Classic,
            player: None,
            started_unix_ms: None,
            path: PointerPath::default(),
            continues_past_first_end: false,
        }
    }
}

impl Caption {
    /// The name without what would end its field or its line.
    pub(super) fn player_text(&self) -> String {
        self.player.iter().flat_map(|name| name.chars()).filter(|c| !c.is_control()).collect()
    }
}
