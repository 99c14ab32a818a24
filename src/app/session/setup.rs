//! Where the mines of a game come from.

use jiff::civil::Date;
use minesweeper::{Cell, Error, Layout, Shape, generate};

use super::kind::{BoardKind, Dealing};
use super::preset::Preset;
use crate::cancel::Cancel;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    Random,
    Seed(u64),
    /// The board of `date`, as it was dealt on the player's date `dealt_on`.
    Daily {
        date: Date,
        dealt_on: Date,
    },
    /// A club's own board of this date. It is nobody's public daily, and joins no streak.
    Club(Date),
    /// A file, a share code or a link.
    Given,
    /// A game that was played in another program. A bundle keeps every game, won or lost, whereas
    /// a player saves a loose replay because it went well.
    Imported {
        is_from_bundle: bool,
        /// The date of the daily that it was, if one of our own exports says so.
        daily: Option<Date>,
    },
}

impl Origin {
    pub fn daily_date(self) -> Option<Date> {
        if let Self::Daily { date, .. } = self { Some(date) } else { None }
    }

    /// The date of the daily that the game was, here or where it came from.
    pub fn daily_anywhere(self) -> Option<Date> {
        if let Self::Imported { daily, .. } = self { daily } else { self.daily_date() }
    }

    pub fn is_from_bundle(self) -> bool {
        matches!(self, Self::Imported { is_from_bundle: true, .. })
    }

    pub fn is_daily_on_its_day(self) -> bool {
        matches!(self, Self::Daily { date, dealt_on } if date == dealt_on)
    }

    pub fn seed(self) -> Option<u64> {
        if let Self::Seed(seed) = self { Some(seed) } else { None }
    }
}

/// A kind of board and an origin: all that it takes to deal.
#[derive(Clone, Debug, PartialEq)]
pub struct Setup {
    pub kind: BoardKind,
    origin: Origin,
    /// A daily or given board does not wait for the first open.
    fixed_layout: Option<Layout>,
}

impl Setup {
    pub fn fresh(kind: BoardKind, seed: Option<u64>) -> Self {
        Self { kind, origin: seed.map_or(Origin::Random, Origin::Seed), fixed_layout: None }
    }

    /// The level must be one of [`Preset::DAILY`].
    pub fn daily(level: Preset, shape: Shape, date: Date, today: Date) -> Result<Self, Error> {
        let layout = match level.rules().level() {
            Some(level) => generate::daily_on(shape, level, date.year(), date.month(), date.day())?,
            None => generate::evil_daily_on(shape, date.year(), date.month(), date.day())?,
        };
        let kind = BoardKind::daily(level, shape);
        Ok(Self {
            kind,
            origin: Origin::Daily { date, dealt_on: today },
            fixed_layout: Some(layout),
        })
    }

    pub fn given(layout: Layout) -> Self {
        let kind = BoardKind::classic(layout.rules());
        Self { kind, origin: Origin::Given, fixed_layout: Some(layout) }
    }

    /// The setup that dealt a stored game this layout.
    pub fn that_dealt(kind: BoardKind, origin: Origin, layout: Option<&Layout>) -> Self {
        let fixed_layout = match origin {
            Origin::Random | Origin::Seed(_) => None,
            _ => layout.cloned(),
        };
        // Whoever plays an imported board again plays it here.
        let origin = if let Origin::Imported { .. } = origin { Origin::Given } else { origin };
        Self { kind, origin, fixed_layout }
    }

    pub fn origin(&self) -> Origin {
        self.origin
    }

    pub fn fixed_layout(&self) -> Option<&Layout> {
        self.fixed_layout.as_ref()
    }

    /// Whether a game of this kind and origin is on the same daily board.
    pub fn is_same_daily(&self, kind: BoardKind, origin: Origin) -> bool {
        let date = self.origin.daily_date();
        date.is_some() && date == origin.daily_date() && self.kind == kind
    }

    /// The same board for practice, which must not pass for the one try at a club's daily.
    pub fn for_practice(&self) -> Self {
        let origin = if let Origin::Club(_) = self.origin { Origin::Given } else { self.origin };
        Self { origin, ..self.clone() }
    }

    /// The setup of the board that comes `boards` later.
    pub fn later(&self, boards: u64) -> Self {
        let origin = match self.origin {
            Origin::Seed(seed) => Origin::Seed(seed.wrapping_add(boards)),
            other => other,
        };
        Self { origin, ..self.clone() }
    }

    /// The layout for a first open at `start`. A setup that has no seed takes `random_seed`.
    pub fn deal(&self, start: Cell, random_seed: u64, cancel: &Cancel) -> Result<Layout, Error> {
        if let Some(layout) = &self.fixed_layout {
            return Ok(layout.clone());
        }
        let rules = self.kind.rules;
        let seed = self.origin.seed().unwrap_or(random_seed);
        let should_stop = &|| cancel.is_cancelled();
        match self.kind.dealing {
            Dealing::Classic => rules.deal(seed, start),
            Dealing::NoGuess => generate::deal_no_guess_or_stop(rules, seed, start, should_stop),
            Dealing::Logic(logic) => {
                generate::deal_with_logic_or_stop(rules, logic, seed, start, should_stop)
            }
        }
    }
}
