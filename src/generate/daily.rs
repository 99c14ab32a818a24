//! The board of the day.

use super::no_guess::deal_no_guess;
use crate::{Error, Layout, Level};

/// The no-guess board of a level for a date, which starts at the centre. It is the same for
/// everybody, in every release.
pub fn daily(level: Level, year: i16, month: i8, day: i8) -> Result<Layout, Error> {
    // "Daily" in ASCII keeps these apart from the small seeds that people type.
    const OFFSET: u64 = 0x44_61_69_6c_79 << 24;
    if !(1..=12).contains(&month) || !(1..=31).contains(&day) {
        return Err(Error::Date);
    }
    let date = i64::from(year) * 10_000 + i64::from(month) * 100 + i64::from(day);
    let rules = level.rules();
    deal_no_guess(rules, OFFSET.wrapping_add_signed(date * 3 + level as i64), rules.size().centre())
}
