//! Which board comes next.

use jiff::civil::Date;
use minesweeper::{Cell, Error, Layout, Level, solver};

use crate::store::{Board, Entry, Origin};

/// A kind of board, and where its mines come from.
#[derive(Clone, Debug, PartialEq)]
pub struct Setup {
    pub board: Board,
    pub origin: Origin,
    /// The board itself, if it does not wait for the first open.
    pub layout: Option<Layout>,
}

impl Setup {
    pub fn fresh(board: Board, seed: Option<u64>) -> Self {
        Self { board, origin: seed.map_or(Origin::Random, Origin::Seed), layout: None }
    }

    pub fn daily(level: Level, date: Date) -> Result<Self, Error> {
        let layout = solver::daily(level, date.year(), date.month(), date.day())?;
        Ok(Self {
            board: Board { rules: level.rules(), no_guess: true },
            origin: Origin::Daily(date),
            layout: Some(layout),
        })
    }

    pub fn given(layout: Layout) -> Self {
        Self {
            board: Board { rules: layout.rules(), no_guess: false },
            origin: Origin::Given,
            layout: Some(layout),
        }
    }

    /// The setup that a stored game came from.
    pub fn of(entry: &Entry, layout: Option<&Layout>) -> Self {
        let is_fixed = matches!(entry.origin, Origin::Daily(_) | Origin::Given);
        Self {
            board: entry.board,
            origin: entry.origin,
            layout: layout.filter(|_| is_fixed).cloned(),
        }
    }

    /// The setup of the board that comes `boards` later.
    pub fn later(&self, boards: u64) -> Self {
        let origin = match self.origin {
            Origin::Seed(seed) => Origin::Seed(seed.wrapping_add(boards)),
            other => other,
        };
        Self { origin, ..self.clone() }
    }

    /// Whether it is the kind of setup that a stored game came from.
    pub fn began(&self, entry: &Entry) -> bool {
        (self.board, self.origin) == (entry.board, entry.origin)
    }

    pub fn seed(&self) -> Option<u64> {
        if let Origin::Seed(seed) = self.origin { Some(seed) } else { None }
    }

    /// The board for a first open at `start`.
    pub fn deal(&self, start: Cell) -> Result<Layout, Error> {
        let seed = || self.seed().unwrap_or_else(rand::random);
        match &self.layout {
            Some(layout) => Ok(layout.clone()),
            None if self.board.no_guess => solver::deal_no_guess(self.board.rules, seed(), start),
            None => self.board.rules.deal(seed(), start),
        }
    }
}
