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
    /// What the format has no field for, such as the rule of the first click. It comes back as
    /// [`Replay::remark`](super::Replay::remark). Control characters are left out.
    pub remark: Option<String>,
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
            remark: None,
            continues_past_first_end: false,
        }
    }
}

impl Caption {
    pub(super) fn player_text(&self) -> String {
        in_one_field(self.player.as_deref())
    }

    pub(super) fn remark_text(&self) -> String {
        in_one_field(self.remark.as_deref())
    }
}

/// A text without what would end its field or its line.
fn in_one_field(text: Option<&str>) -> String {
    text.unwrap_or_default().replace(char::is_control, "")
}
