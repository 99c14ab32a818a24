//! A game that has been played, to be reviewed, exported or tried again.

use std::sync::Arc;

use jiff::Timestamp;
use minesweeper::formats::Mode;
use minesweeper::generate::Guesses;
use minesweeper::{Game, LeastClicks};

use super::entry::Entry;
use super::round::Round;
use super::setup::Setup;

/// The pace of an ideal game, slow enough to follow.
const IDEAL_GAP_MS: u64 = 400;

/// Who played a game elsewhere, and when.
#[derive(Clone, Debug, Default)]
pub struct Credit {
    pub player: Option<String>,
    pub started: Option<Timestamp>,
}

/// A game with what is known of where it came from.
#[derive(Clone)]
pub struct PlayedGame {
    pub setup: Setup,
    pub game: Arc<Game>,
    /// Whether the player has asked to see the mines of a lost no-guess board.
    pub is_spoiled: bool,
    pub credit: Credit,
    /// Whether it is the game of the least clicks, which knows the mines and so is not graded.
    pub is_ideal: bool,
}

impl PlayedGame {
    fn new(setup: Setup, game: Arc<Game>) -> Self {
        Self { setup, game, is_spoiled: false, credit: Credit::default(), is_ideal: false }
    }

    pub fn stored(entry: &Entry, game: Game) -> Self {
        let setup = Setup::that_dealt(entry.kind, entry.origin, game.layout());
        let credit = if entry.is_imported() { entry.credit() } else { Credit::default() };
        Self { credit, ..Self::new(setup, Arc::new(game)) }
    }

    /// Another program's game. `None` if it has no layout.
    pub fn replay(game: Game, credit: Credit) -> Option<Self> {
        let setup = Setup::given(game.layout()?.clone());
        Some(Self { credit, ..Self::new(setup, Arc::new(game)) })
    }

    pub fn ideal(least: &LeastClicks) -> Self {
        let setup = Setup::given(least.layout().clone());
        Self { is_ideal: true, ..Self::new(setup, Arc::new(least.game(IDEAL_GAP_MS))) }
    }

    /// Practice on its board, from the beginning.
    pub fn again(&self) -> Round {
        Round::practice(self.setup.clone(), self.game.rewound(0))
    }

    /// The same for a race, where the mines must stay as the ghost has them.
    pub fn raced(&self) -> Round {
        let mut setup = self.setup.clone();
        setup.kind.guesses = Guesses::Luck;
        Round::practice(setup, self.game.rewound(0))
    }
}

impl Round {
    /// The game so far, to be reviewed or measured.
    pub fn played(&self) -> PlayedGame {
        let game = Arc::clone(&self.game);
        PlayedGame { is_spoiled: self.is_spoiled, ..PlayedGame::new(self.setup().clone(), game) }
    }
}

impl Entry {
    pub fn credit(&self) -> Credit {
        Credit { player: self.player.clone(), started: Some(self.started) }
    }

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
