//! A game with what its file says about it.

use super::exported_game::{is_opening, up_to_first_end, without_undos};
use super::mode::Mode;
use super::played_at::PlayedAt;
use super::pointer_path::PointerPath;
use crate::{Game, Layout, Move};

/// What a replay file holds.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Replay {
    /// The game, as this crate's rules play its mouse events.
    pub game: Game,
    /// The mode that the file declares, or [`Mode::Classic`] if it declares none. An EVF win
    /// that its program does not vouch for as fair is [`Mode::Practice`].
    pub mode: Mode,
    /// The player's name. It is never empty, and holds no control character.
    pub player: Option<String>,
    /// When the game began.
    pub played_at: Option<PlayedAt>,
    /// Where the pointer went on the board, from the first open to the end.
    pub path: PointerPath,
    /// The mine count that the game began with, by which to group it. It is less than the layout's
    /// where Metasweeper's strict modes punished a guess by adding mines.
    pub dealt_mines: usize,
    /// Whether this crate wrote the file, on any computer.
    pub is_own_export: bool,
    /// The [`Caption::remark`](super::Caption::remark) of a file that this crate wrote.
    pub remark: Option<String>,
}

impl Replay {
    /// Whether this crate wrote the file from `game`, as that is now or as it stood earlier: it has
    /// the same mines, and opens the same cells at the same times.
    pub fn is_export_of(&self, game: &Game) -> bool {
        let mines = |game: &Game| game.layout().map(Layout::bitmap);
        if !self.is_own_export
            || self.game.size() != game.size()
            || mines(&self.game) != mines(game)
        {
            return false;
        }
        let replayed = timed_opens(&self.game);
        timed_opens(&without_undos(&up_to_first_end(game))).starts_with(&replayed)
            || timed_opens(&without_undos(game)).starts_with(&replayed)
    }
}

fn timed_opens(game: &Game) -> Vec<(u64, Move)> {
    game.steps()
        .iter()
        .filter(|step| is_opening(step))
        .map(|step| (step.time_ms, step.action))
        .collect()
}
