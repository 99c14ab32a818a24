//! Where the mines of a game come from.

use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::TimeZone;
use minesweeper::{Cell, Error, Layout, generate};

use super::kind::{BoardKind, Dealing};
use super::preset::Preset;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    Random,
    Seed(u64),
    Daily(Date),
    /// A file, a share code or a link.
    Given,
    /// A game that was played in another program.
    Imported,
}

impl Origin {
    pub fn daily_date(self) -> Option<Date> {
        if let Self::Daily(date) = self { Some(date) } else { None }
    }

    pub fn seed(self) -> Option<u64> {
        if let Self::Seed(seed) = self { Some(seed) } else { None }
    }
}

/// The date of the daily board, which is that of UTC.
pub fn today() -> Date {
    TimeZone::UTC.to_datetime(Timestamp::now()).date()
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
    pub fn daily(level: Preset, date: Date) -> Result<Self, Error> {
        let layout = match level.rules().level() {
            Some(level) => generate::daily(level, date.year(), date.month(), date.day())?,
            None => generate::evil_daily(date.year(), date.month(), date.day())?,
        };
        let kind = BoardKind::daily(level);
        Ok(Self { kind, origin: Origin::Daily(date), fixed_layout: Some(layout) })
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
        let origin = if origin == Origin::Imported { Origin::Given } else { origin };
        Self { kind, origin, fixed_layout }
    }

    pub fn origin(&self) -> Origin {
        self.origin
    }

    pub fn fixed_layout(&self) -> Option<&Layout> {
        self.fixed_layout.as_ref()
    }

    /// The setup of the board that comes `boards` later.
    pub fn later(&self, boards: u64) -> Self {
        let origin = match self.origin {
            Origin::Seed(seed) => Origin::Seed(seed.wrapping_add(boards)),
            other => other,
        };
        Self { origin, ..self.clone() }
    }

    /// The layout for a first open at `start`.
    pub fn deal(&self, start: Cell) -> Result<Layout, Error> {
        if let Some(layout) = &self.fixed_layout {
            return Ok(layout.clone());
        }
        let rules = self.kind.rules;
        let seed = self.origin.seed().unwrap_or_else(rand::random);
        match self.kind.dealing {
            Dealing::Classic => rules.deal(seed, start),
            Dealing::NoGuess => generate::deal_no_guess(rules, seed, start),
            Dealing::Logic(logic) => generate::deal_with_logic(rules, logic, seed, start),
        }
    }
}
