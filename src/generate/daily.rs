//! The board of the day.

use jiff::civil::Date;

use super::logic::Logic;
use super::no_guess::deal_no_guess;
use super::with_logic::{deal_with_logic, evil_level_on};
use crate::{Error, Layout, Level, Shape};

/// "Daily" and "Evil" in ASCII keep these seeds apart from the small ones that people type.
const DAILY_SEEDS: u64 = 0x44_61_69_6c_79 << 24;
const EVIL_SEEDS: u64 = 0x45_76_69_6c << 32;

/// The no-guess board of a level for a date, which starts at the centre. It is the same for
/// everybody, in every release.
pub fn daily(level: Level, year: i16, month: i8, day: i8) -> Result<Layout, Error> {
    daily_on(Shape::Square, level, year, month, day)
}

/// The [`daily`] board of a level for a date, on any shape.
pub fn daily_on(
    shape: Shape,
    level: Level,
    year: i16,
    month: i8,
    day: i8,
) -> Result<Layout, Error> {
    let seed = DAILY_SEEDS.wrapping_add_signed(date_number(year, month, day)? * 3 + level as i64);
    let rules = level.rules_on(shape);
    deal_no_guess(rules, seed, rules.size().centre())
}

/// The evil board of [`evil_level`](super::evil_level) for a date, which starts at the centre. It
/// is the same for everybody, in every release.
pub fn evil_daily(year: i16, month: i8, day: i8) -> Result<Layout, Error> {
    evil_daily_on(Shape::Square, year, month, day)
}

/// The [`evil_daily`] board for a date, on any shape.
pub fn evil_daily_on(shape: Shape, year: i16, month: i8, day: i8) -> Result<Layout, Error> {
    let seed = EVIL_SEEDS.wrapping_add_signed(date_number(year, month, day)?);
    let rules = evil_level_on(shape);
    deal_with_logic(rules, Logic::Evil, seed, rules.size().centre())
}

/// A date as the number YYYYMMDD, if the calendar has it.
fn date_number(year: i16, month: i8, day: i8) -> Result<i64, Error> {
    Date::new(year, month, day).map_err(|_| Error::Date)?;
    Ok(i64::from(year) * 10_000 + i64::from(month) * 100 + i64::from(day))
}
