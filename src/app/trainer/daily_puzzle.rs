//! The puzzle that everybody gets on one day.

use jiff::civil::Date;
use minesweeper::generate::Puzzle;
use minesweeper::solver::Technique;

/// The rating on a Monday. Each day of the week adds a step.
const MONDAY_RATING: u32 = 1000;
const DAILY_STEP: u32 = 150;

pub fn daily_puzzle(date: Date) -> Puzzle {
    let days_since_monday = date.weekday().to_monday_zero_offset() as u32;
    let seed = (i64::from(date.year()) * 1000 + i64::from(date.day_of_year())).cast_unsigned();
    Puzzle::near_rating(MONDAY_RATING + DAILY_STEP * days_since_monday, Technique::MineCount, seed)
}
