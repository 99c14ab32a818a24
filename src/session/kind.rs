//! Kinds of board, and which of them a player prefers.

use minesweeper::{Error, FirstClick, Game, Level, Rules, State};

/// How the mines are placed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Dealing {
    /// At random, so the board may need a guess.
    #[default]
    Classic,
    /// So that logic alone clears the board.
    NoGuess,
}

impl Dealing {
    /// From the switch that the config and the history have.
    pub fn from_no_guess(no_guess: bool) -> Self {
        if no_guess { Self::NoGuess } else { Self::Classic }
    }

    pub fn is_no_guess(self) -> bool {
        self != Self::Classic
    }
}

/// All that is chosen about a board before it is dealt.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct BoardKind {
    pub rules: Rules,
    pub dealing: Dealing,
}

impl Default for BoardKind {
    fn default() -> Self {
        Self::classic(Level::Beginner.rules())
    }
}

impl BoardKind {
    pub fn classic(rules: Rules) -> Self {
        Self { rules, dealing: Dealing::Classic }
    }

    /// Whether a game of this kind shows its mines. A lost no-guess board hides them until the
    /// player spoils it, so that undo returns to a fair puzzle.
    pub fn shows_mines(self, game: &Game, is_spoiled: bool) -> bool {
        game.state() == State::Lost && (is_spoiled || !self.dealing.is_no_guess())
    }
}

/// The choices that hold for a board of any size. `None` leaves a board's own as it is.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Preference {
    pub first_click: Option<FirstClick>,
    pub dealing: Option<Dealing>,
}

impl Preference {
    /// Every choice as this kind of board has it.
    pub fn of(kind: BoardKind) -> Self {
        Self { first_click: Some(kind.rules.first_click()), dealing: Some(kind.dealing) }
    }

    /// These choices, and where they leave one open, the other's.
    pub fn or(self, other: Self) -> Self {
        Self {
            first_click: self.first_click.or(other.first_click),
            dealing: self.dealing.or(other.dealing),
        }
    }

    /// Fails if a board under these rules is too large for one of the choices.
    pub fn check(self, rules: Rules) -> Result<(), Error> {
        if self.dealing.is_some_and(Dealing::is_no_guess) && !rules.size().is_analysable() {
            return Err(Error::TooLargeForNoGuess);
        }
        Ok(())
    }

    /// The kind with these choices made. They give way on a board too large for them.
    pub fn applied_to(self, kind: BoardKind) -> BoardKind {
        let first_click = self.first_click.unwrap_or(kind.rules.first_click());
        let rules = kind.rules.with_first_click(first_click);
        if !rules.size().is_analysable() {
            return BoardKind::classic(rules);
        }
        BoardKind { rules, dealing: self.dealing.unwrap_or(kind.dealing) }
    }
}

/// The name that options, the config, JSON and the history all use.
pub fn first_click_name(rule: FirstClick) -> &'static str {
    if rule == FirstClick::Safe { "safe" } else { "opening" }
}

pub fn first_click_named(name: &str) -> FirstClick {
    if name.eq_ignore_ascii_case("safe") { FirstClick::Safe } else { FirstClick::Opening }
}
