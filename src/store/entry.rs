//! What the history says of a game, apart from its mines and moves.

use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::TimeZone;
use minesweeper::{Cell, Click, Error, Mark, Move, Rules, Size};
use rusqlite::Row;

use super::Trouble;
use crate::settings::first_click_named;

/// A kind of board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    pub rules: Rules,
    pub no_guess: bool,
}

/// Where a game's mines come from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Origin {
    Random,
    Seed(u64),
    Daily(Date),
    Given,
}

/// The date of the daily board, which is that of UTC.
pub fn today() -> Date {
    TimeZone::UTC.to_datetime(Timestamp::now()).date()
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::EnumString)]
#[strum(serialize_all = "snake_case")]
pub enum Outcome {
    Won,
    Lost,
    Unfinished,
}

#[derive(Clone, Debug)]
pub struct Entry {
    /// Its place in the history, known only when read from there.
    pub number: i64,
    pub key: i64,
    pub started: Timestamp,
    pub board: Board,
    pub origin: Origin,
    /// Whether it began as a ranked game.
    pub ranked: bool,
    /// Whether it had help before its outcome was final.
    pub aided: bool,
    pub hints: u32,
    pub outcome: Outcome,
    pub time_ms: u64,
    /// Worked out as the game is stored, like `forced_loss`.
    pub bbbv: Option<u32>,
    pub forced_loss: Option<bool>,
    pub resumable: bool,
    pub clock_ms: u64,
    pub cursor: Cell,
}

/// The columns that [`Board::read`] takes, and then those that [`Entry::read`] adds.
pub(super) const BOARD_COLUMNS: &str = "width, height, mines, first_click, no_guess";
pub(super) const ENTRY_COLUMNS: &str = "number, key, started, origin, seed, daily, ranked, aided, hints, outcome, \
     time_ms, bbbv, forced_loss, resumable, clock_ms, cursor_row, cursor_col";

pub(super) fn count(row: &Row, column: usize) -> Result<usize, Trouble> {
    Ok(row.get::<_, u32>(column)? as usize)
}

pub(super) fn millis(row: &Row, column: usize) -> Result<u64, Trouble> {
    // Far beyond any game, and far short of what overflows a clock.
    row.get::<_, i64>(column)?.try_into().ok().filter(|&ms| ms < 1 << 48).ok_or(Trouble::Damaged)
}

fn text<'a>(row: &'a Row, column: usize) -> Result<&'a str, Trouble> {
    row.get_ref(column)?.as_str().or(Err(Trouble::Damaged))
}

impl Board {
    /// Fails for a no-guess board past its limit.
    pub fn new(rules: Rules, no_guess: bool) -> Result<Self, Error> {
        if no_guess && !rules.size().is_analysable() {
            Err(Error::TooLargeForNoGuess)
        } else {
            Ok(Self { rules, no_guess })
        }
    }

    /// For a standing preference, which gives way on a board too large for it.
    pub fn preferring(rules: Rules, no_guess: bool) -> Self {
        Self::new(rules, no_guess).unwrap_or(Self { rules, no_guess: false })
    }

    /// Its width, height and mines, as the file has them.
    pub(super) fn numbers(self) -> [u32; 3] {
        [self.rules.size().width(), self.rules.size().height(), self.rules.mines()]
            .map(|number| number as u32)
    }

    pub(super) fn read(row: &Row) -> Result<Self, Trouble> {
        let rules = Rules::new(Size::new(count(row, 0)?, count(row, 1)?)?, count(row, 2)?)?;
        Ok(Self {
            rules: rules.with_first_click(first_click_named(text(row, 3)?)),
            no_guess: row.get(4)?,
        })
    }
}

impl Entry {
    pub(super) fn read(row: &Row) -> Result<Self, Trouble> {
        let board = Board::read(row)?;
        let origin = match text(row, 8)? {
            "random" => Origin::Random,
            "seed" => Origin::Seed(row.get::<_, i64>(9)?.cast_unsigned()),
            "daily" => Origin::Daily(text(row, 10)?.parse().or(Err(Trouble::Damaged))?),
            _ => Origin::Given,
        };
        let cursor = Cell::new(count(row, 20)?, count(row, 21)?);
        Ok(Self {
            number: row.get(5)?,
            key: row.get(6)?,
            started: Timestamp::from_millisecond(row.get(7)?).or(Err(Trouble::Damaged))?,
            board,
            origin,
            ranked: row.get(11)?,
            aided: row.get(12)?,
            hints: row.get(13)?,
            outcome: text(row, 14)?.parse().or(Err(Trouble::Damaged))?,
            time_ms: millis(row, 15)?,
            bbbv: row.get(16)?,
            forced_loss: row.get(17)?,
            resumable: row.get(18)?,
            clock_ms: millis(row, 19)?,
            cursor: Some(cursor)
                .filter(|&cell| board.rules.size().contains(cell))
                .ok_or(Trouble::Damaged)?,
        })
    }

    /// Whether help would now cost the player a ranked result.
    pub fn is_at_stake(&self) -> bool {
        !self.is_practice() && self.outcome == Outcome::Unfinished
    }

    pub fn is_practice(&self) -> bool {
        !self.ranked || self.aided
    }
}

/// The moves on a cell, at the index that is their `kind` in the file.
pub(super) fn move_kinds(cell: Cell) -> [Move; 9] {
    [
        Move::Open(cell),
        Move::Chord(cell),
        Move::Mark(cell, Mark::None),
        Move::Mark(cell, Mark::Flag),
        Move::Mark(cell, Mark::Question),
        Move::Undo,
        Move::Miss(Click::Left),
        Move::Miss(Click::Right),
        Move::Miss(Click::Double),
    ]
}
