//! Boards that logic alone clears.

use super::player::Player;
use super::repair::repair;
use crate::game::Random;
use crate::{Cell, Error, Layout, Level, Rules};

/// The cells of all candidates that a custom board tries before it is repaired instead.
const REJECTION_CELLS: usize = 25_000;

/// Deals a board that logic alone clears from `start`.
///
/// On the three levels it is the first such board of the seed's stream of classic boards. That is
/// uniform over them all, and the same in every release. A custom board where that takes too long
/// is repaired, and may change between releases.
pub fn deal_no_guess(rules: Rules, seed: u64, start: Cell) -> Result<Layout, Error> {
    let size = rules.size();
    size.check(start)?;
    if !size.is_analysable() {
        return Err(Error::TooLargeForNoGuess);
    }
    let mut random = Random::new(seed);
    let tries = if rules.level().is_some() { usize::MAX } else { REJECTION_CELLS / size.area() };
    let found = (0..tries)
        .map(|_| rules.draw(&mut random, start))
        .find(|layout| Player::clears(layout, start));
    found
        .or_else(|| repair(rules, start, &mut random))
        .ok_or(Error::TooDenseForNoGuess(size, rules.mines()))
}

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
