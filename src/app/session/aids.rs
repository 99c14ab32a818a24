//! Help with a game, and the questions that it puts to the solver. A question holds all that it
//! needs, so it can be answered on any thread.

use std::borrow::Cow;
use std::sync::Arc;

use minesweeper::generate::{Guesses, avoid_shown_mine};
use minesweeper::solver::{Advice, Analysis, Explanation, Position, Verdict};
use minesweeper::{Cell, Game, Mark, Move};

/// Anything that turns a ranked game into practice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aid {
    Hint,
    Odds,
    Analysis,
    Undo,
    Autoplay,
}

pub struct HintQuestion {
    position: Position,
    flags: Vec<Cell>,
    cursor: Cell,
    /// A fair or strict game, where a guess must avoid a mine that an undone move has shown.
    pub(super) ruled_game: Option<(Guesses, Arc<Game>)>,
}

pub struct HintAnswer {
    pub advice: Advice,
    /// Whether the player has flagged the cell to open.
    pub is_flagged: bool,
    pub is_exact: bool,
    /// Whether the advice is a guess that the rules of a fair or strict game will make safe.
    pub cannot_lose: bool,
}

impl HintQuestion {
    pub fn about(game: &Game, cursor: Cell) -> Self {
        let position = Position::near(game, cursor);
        let flags = position.flags(game);
        Self { position, flags, cursor, ruled_game: None }
    }

    /// A cell to open, and why.
    pub fn answer(&self) -> Option<HintAnswer> {
        let analysis = Analysis::of(&self.position).ok()?;
        let mut advice = analysis.advice(&self.flags, self.cursor)?;
        let mut cannot_lose = false;
        if let (Advice::Guess(guess), Some((guesses, game))) = (&mut advice, &self.ruled_game) {
            guess.cell = avoid_shown_mine(game, guess.cell);
            cannot_lose = guesses.makes_safe(game, guess.cell);
            guess.risk = if cannot_lose { 0.0 } else { analysis.odds(guess.cell)? };
        }
        let is_flagged = self.flags.contains(&advice.cell());
        Some(HintAnswer { advice, is_flagged, is_exact: analysis.is_exact(), cannot_lose })
    }

    /// Why the first of these cells that is proved is safe, or a mine.
    pub fn explain(&self, cells: &[Cell]) -> Option<Explanation> {
        let analysis = Analysis::of(&self.position).ok()?;
        cells.iter().find_map(|&cell| analysis.explain(cell, &self.flags))
    }
}

impl HintAnswer {
    pub fn moves(&self) -> Vec<Move> {
        let cell = self.advice.cell();
        let unflag = self.is_flagged.then_some(Move::Mark(cell, Mark::None));
        unflag.into_iter().chain([Move::Open(cell)]).collect()
    }
}

/// The verdict on a move, with what is needed to put it fairly.
#[derive(Clone, Copy, Debug)]
pub struct Judged {
    pub verdict: Verdict,
    /// Whether the move was a chord that hit a mine, which takes a wrong flag.
    pub had_wrong_flag: bool,
}

/// What a player saw before the move that lost, and the cells that it opened.
#[derive(Clone)]
pub struct FatalMove {
    position: Position,
    cells: Vec<Cell>,
    is_chord: bool,
}

impl FatalMove {
    /// `None` if the move would open no mine.
    pub fn of(game: &Game, action: Move) -> Option<Self> {
        let layout = game.layout()?;
        let cells = game.targets(action);
        let mine = *cells.iter().find(|&&cell| layout.is_mine(cell))?;
        let is_chord = matches!(action, Move::Chord(_));
        Some(Self { position: Position::near(game, mine), cells, is_chord })
    }

    pub fn judge(&self) -> Option<Judged> {
        let verdict = Verdict::of(&Analysis::of(&self.position).ok()?, &self.cells)?;
        Some(Judged { verdict, had_wrong_flag: self.is_chord })
    }
}

/// A game as it stands, or if it is over, as it stood before its last move.
pub fn last_position(game: &Game) -> Cow<'_, Game> {
    let last_move = game.steps().iter().rposition(|step| step.changed);
    match last_move.filter(|_| game.state().is_over()) {
        Some(step) => Cow::Owned(game.rewound(step)),
        None => Cow::Borrowed(game),
    }
}
