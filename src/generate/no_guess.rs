//! Boards that logic alone clears.

use super::beginning::Beginning;
use super::budget::DealingBudget;
use super::repair::repair;
use crate::game::Random;
use crate::solver::player::{Player, SimpleRules};
use crate::{Cell, Error, FirstClick, Layout, Rules};

/// The cells of all candidates that a custom board tries before it is repaired instead.
const REJECTION_CELLS: usize = 25_000;
/// The cells that the repair may visit.
const REPAIR_CELLS: usize = 20_000_000;

/// Deals a board that logic alone clears from `start`.
///
/// On the three levels it is the first such board of the seed's stream of classic boards. That is
/// uniform over them all, and the same in every release. A custom board where that takes too long
/// is repaired, and may change between releases.
pub fn deal_no_guess(rules: Rules, seed: u64, start: Cell) -> Result<Layout, Error> {
    deal_no_guess_or_stop(rules, seed, start, &|| false)
}

/// Like [`deal_no_guess`], but a long search asks `should_stop` as it works, and fails once the
/// answer is yes.
pub fn deal_no_guess_or_stop(
    rules: Rules,
    seed: u64,
    start: Cell,
    should_stop: &dyn Fn() -> bool,
) -> Result<Layout, Error> {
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
    if let Some(layout) = found {
        return Ok(layout);
    }
    // A first number other than zero rarely leads anywhere.
    let beginning = Beginning::new(rules.with_first_click(FirstClick::Opening), start);
    let mut budget = DealingBudget::of(REPAIR_CELLS).until(should_stop);
    repair(&beginning, SimpleRules::Both, &mut random, &mut budget)
        .ok_or(Error::TooDenseForNoGuess(size, rules.mines()))
}
