//! A game that has been played, to be reviewed, exported or tried again.

use std::sync::Arc;

use minesweeper::Game;
use minesweeper::formats::Mode;
use minesweeper::generate::Guesses;

use super::entry::Entry;
use super::round::Round;
use super::setup::Setup;

/// A game with what is known of where it came from.
#[derive(Clone)]
pub struct PlayedGame {
    pub setup: Setup,
    pub game: Arc<Game>,
    /// Whether the player has asked to see the mines of a lost no-guess board.
    pub is_spoiled: bool,
}

impl PlayedGame {
    pub fn stored(entry: &Entry, game: Game) -> Self {
        let setup = Setup::that_dealt(entry.kind, entry.origin, game.layout());
        Self { setup, game: Arc::new(game), is_spoiled: false }
    }

    /// Another program's game. `None` if it has no layout.
    pub fn replay(game: Game) -> Option<Self> {
        let setup = Setup::given(game.layout()?.clone());
        Some(Self { setup, game: Arc::new(game), is_spoiled: false })
    }

    /// Practice on its board, from the beginning.
    pub fn again(&self) -> Round {
        Round::practice(self.setup.clone(), self.game.rewound(0))
    }
}

impl Round {
    /// The game so far, to be reviewed or measured.
    pub fn played(&self) -> PlayedGame {
        let game = Arc::clone(&self.game);
        PlayedGame { setup: self.setup().clone(), game, is_spoiled: self.is_spoiled }
    }
}

impl Entry {
    /// How an export must say that the game was played.
    pub fn export_mode(&self) -> Mode {
        match (self.kind.guesses, self.kind.dealing.is_no_guess()) {
            _ if self.is_practice() => Mode::Practice,
            (Guesses::Luck, false) => Mode::Classic,
            (Guesses::Luck, true) => Mode::NoGuess,
            (Guesses::Fair, _) => Mode::Fair,
            (Guesses::Strict, false) => Mode::Strict,
            (Guesses::Strict, true) => Mode::StrictNoGuess,
        }
    }
}
