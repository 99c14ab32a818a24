//! Kinds of board, and which of them a player prefers.

use minesweeper::generate::{Guesses, Logic};
use minesweeper::{FirstClick, Game, Level, Rules, Shape, State};

use super::preset::Preset;

/// How the mines are placed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Dealing {
    /// At random, so the board may need a guess.
    #[default]
    Classic,
    /// So that logic alone clears the board.
    NoGuess,
    /// So that exactly this logic clears the board.
    Logic(Logic),
}

impl Dealing {
    /// From the two values that options, the config and the history each have.
    pub fn new(no_guess: bool, logic: Option<Logic>) -> Self {
        match logic {
            Some(logic) => Self::Logic(logic),
            None if no_guess => Self::NoGuess,
            None => Self::Classic,
        }
    }

    pub fn is_no_guess(self) -> bool {
        self != Self::Classic
    }

    pub fn logic(self) -> Option<Logic> {
        if let Self::Logic(logic) = self { Some(logic) } else { None }
    }
}

/// All that is chosen about a board before it is dealt.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct BoardKind {
    pub rules: Rules,
    pub dealing: Dealing,
    pub guesses: Guesses,
}

impl Default for BoardKind {
    fn default() -> Self {
        Self::classic(Level::Beginner.rules())
    }
}

impl BoardKind {
    pub fn classic(rules: Rules) -> Self {
        Self { rules, dealing: Dealing::Classic, guesses: Guesses::Luck }
    }

    pub fn daily(level: Preset, shape: Shape) -> Self {
        let dealing = Dealing::new(true, level.logic());
        Self { dealing, ..Self::classic(level.rules_on(shape)) }
    }

    pub fn shape(self) -> Shape {
        self.rules.size().shape()
    }

    /// Whether this is the evil level with the logic that comes with it.
    pub fn is_evil_level(self) -> bool {
        Preset::of(self.rules) == Some(Preset::Evil) && self.dealing.logic() == Some(Logic::Evil)
    }

    /// Whether a game of this kind shows its mines. A lost board that logic can still win hides
    /// them until the player spoils it, so that undo returns to a fair puzzle.
    pub fn shows_mines(self, game: &Game, is_spoiled: bool) -> bool {
        let is_puzzle = self.dealing.is_no_guess() || self.guesses != Guesses::Luck;
        game.state() == State::Lost && (is_spoiled || !is_puzzle)
    }
}

/// A choice that a board is too large for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TooLargeFor {
    NoGuess,
    Guesses,
}

/// The choices that hold for a board of any size. `None` leaves a board's own as it is.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Preference {
    pub shape: Option<Shape>,
    pub first_click: Option<FirstClick>,
    pub dealing: Option<Dealing>,
    pub guesses: Option<Guesses>,
}

impl Preference {
    /// What choosing a preset says about the board, besides its size.
    pub fn of_preset(preset: Preset) -> Self {
        Self { dealing: preset.logic().map(Dealing::Logic), ..Self::default() }
    }

    /// These choices, under those that come with a preset.
    pub fn for_level(self, preset: Preset) -> Self {
        Self::of_preset(preset).or(self)
    }

    /// Every choice as this kind of board has it.
    pub fn of(kind: BoardKind) -> Self {
        Self {
            shape: Some(kind.shape()),
            first_click: Some(kind.rules.first_click()),
            dealing: Some(kind.dealing),
            guesses: Some(kind.guesses),
        }
    }

    /// These choices, and where they leave one open, the other's.
    pub fn or(self, other: Self) -> Self {
        Self {
            shape: self.shape.or(other.shape),
            first_click: self.first_click.or(other.first_click),
            dealing: self.dealing.or(other.dealing),
            guesses: self.guesses.or(other.guesses),
        }
    }

    /// The choices that hold for another board of this kind: the evil level keeps its logic.
    pub fn going_on_with(self, kind: BoardKind) -> Self {
        Self { dealing: self.dealing.filter(|_| !kind.is_evil_level()), ..self }
    }

    pub fn check(self, rules: Rules) -> Result<(), TooLargeFor> {
        if rules.size().is_analysable() {
            Ok(())
        } else if self.dealing.is_some_and(Dealing::is_no_guess) {
            Err(TooLargeFor::NoGuess)
        } else if self.guesses.is_some_and(|guesses| guesses != Guesses::Luck) {
            Err(TooLargeFor::Guesses)
        } else {
            Ok(())
        }
    }

    /// The kind with these choices made. They give way on a board too large for them.
    pub fn applied_to(self, kind: BoardKind) -> BoardKind {
        let first_click = self.first_click.unwrap_or(kind.rules.first_click());
        let rules = self.shape.and_then(|shape| reshaped(kind.rules, shape)).unwrap_or(kind.rules);
        let rules = rules.with_first_click(first_click);
        if !rules.size().is_analysable() {
            return BoardKind::classic(rules);
        }
        let dealing = self.dealing.unwrap_or(kind.dealing);
        BoardKind { rules, dealing, guesses: self.guesses.unwrap_or(kind.guesses) }
    }
}

/// A level takes its mine count on the other shape, and any other board keeps its own.
fn reshaped(rules: Rules, shape: Shape) -> Option<Rules> {
    match Preset::of(rules) {
        Some(preset) => Some(preset.rules_on(shape)),
        None => Rules::new(rules.size().with_shape(shape).ok()?, rules.mines()).ok(),
    }
}

/// The name that options, the config, JSON and the history all use.
pub fn first_click_name(rule: FirstClick) -> &'static str {
    if rule == FirstClick::Safe { "safe" } else { "opening" }
}

pub fn first_click_named(name: &str) -> FirstClick {
    if name.eq_ignore_ascii_case("safe") { FirstClick::Safe } else { FirstClick::Opening }
}
