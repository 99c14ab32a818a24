//! Boards of a chosen logic.

use super::beginning::Beginning;
use super::budget::Budget;
use super::easy::{self, draw_easy};
use super::logic::{Difficulty, Logic};
use super::reach::Reach;
use super::repair::repair;
use super::stalls::{Pacing, add_stalls};
use crate::game::Random;
use crate::{Cell, Error, FirstClick, Layout, Rules, Size};

/// The cells that a custom board may visit, and the boards that it may try, before it is refused.
const MAX_CELLS: usize = 60_000_000;
const MAX_BOARDS: usize = 60_000;
/// The cells of all uniform draws on a custom board, before one is built instead.
const DRAW_CELLS: usize = 500_000;
/// The same for easy boards as bits, which are that much cheaper to try.
const EASY_DRAW_CELLS: usize = 20 * DRAW_CELLS;
/// The cells of all uniform draws that try to finish one beginning.
const FINISH_CELLS: usize = 25_000;
/// The passes that may go into repairing one beginning with stalls, whose fixed cells may hold a
/// coin toss that no repair can reach.
const REPAIR_PASSES: usize = 200;

/// The board of the evil level: 30x20 with 130 mines.
pub fn evil_level() -> Rules {
    Rules::new(Size::known(30, 20), 130).expect("the mines fit")
}

/// Deals a board that has exactly this logic from `start`.
///
/// It always succeeds on the three levels and on [`evil_level`], where easy, medium and hard boards
/// are uniform over all those of their logic. Any other board gets a bounded search, and then
/// [`Error::NoBoardOfLogic`]. A seed may give another board in another release.
pub fn deal_with_logic(
    rules: Rules,
    logic: Logic,
    seed: u64,
    start: Cell,
) -> Result<Layout, Error> {
    let size = rules.size();
    size.check(start)?;
    if !size.is_analysable() {
        return Err(Error::TooLargeForNoGuess);
    }
    // A first number other than 0 proves no cell safe, unless it counts every mine on the board.
    let rules = if rules.mines() > 8 { rules.with_first_click(FirstClick::Opening) } else { rules };
    let mut search = Search { rules, logic, start, random: Random::new(seed) };
    let found = if rules.level().is_some() || rules == evil_level() {
        search.deal_level()
    } else {
        search.deal_custom()
    };
    found.ok_or(Error::NoBoardOfLogic(size, rules.mines()))
}

struct Search {
    rules: Rules,
    logic: Logic,
    start: Cell,
    random: Random,
}

impl Search {
    fn deal_level(&mut self) -> Option<Layout> {
        let mut budget = Budget::UNLIMITED;
        if self.logic != Logic::Evil {
            return self.draw(&mut budget);
        }
        loop {
            if let Some(beginning) = self.begin(Pacing::Spread, &mut budget)
                && let Some(layout) = self.finish(&beginning, &mut Budget { cells: FINISH_CELLS })
            {
                return Some(layout);
            }
        }
    }

    fn deal_custom(&mut self) -> Option<Layout> {
        let cells = if self.draws_as_bits() { EASY_DRAW_CELLS } else { DRAW_CELLS };
        if self.logic != Logic::Evil
            && let Some(layout) = self.draw(&mut Budget { cells })
        {
            return Some(layout);
        }
        let cells = Budget::for_boards(MAX_BOARDS, self.rules.size()).cells.min(MAX_CELLS);
        if self.logic.least_stalls(self.rules.size()) == 0 {
            return self.build(Pacing::Anywhere, &mut Budget { cells });
        }
        let pacings = [Pacing::Spread, Pacing::Early, Pacing::Anywhere];
        let share = cells / pacings.len();
        pacings.into_iter().find_map(|pacing| self.build(pacing, &mut Budget { cells: share }))
    }

    fn draws_as_bits(&self) -> bool {
        self.logic == Logic::Easy && self.rules.size().width() <= easy::MAX_WIDTH
    }

    /// A uniform draw from all boards of the logic.
    fn draw(&mut self, budget: &mut Budget) -> Option<Layout> {
        if self.draws_as_bits() {
            return draw_easy(self.rules, self.start, &mut self.random, budget);
        }
        self.finish(&Beginning::new(self.rules, self.start), budget)
    }

    /// Finds a beginning, and finishes it by drawing or else by moving mines.
    fn build(&mut self, pacing: Pacing, budget: &mut Budget) -> Option<Layout> {
        let size = self.rules.size();
        let reach = if self.logic == Logic::Easy { Reach::OneClue } else { Reach::TwoClues };
        loop {
            budget.spend_board(size)?;
            let Some(beginning) = self.begin(pacing, budget) else { continue };
            let draws = Budget { cells: FINISH_CELLS };
            if let Some(layout) = budget.lend(draws, |budget| self.finish(&beginning, budget)) {
                return Some(layout);
            }
            let passes = match beginning.stalls {
                0 => Budget::UNLIMITED,
                _ => Budget::for_boards(REPAIR_PASSES, size),
            };
            let repaired =
                budget.lend(passes, |budget| repair(&beginning, reach, &mut self.random, budget));
            if repaired.as_ref().is_some_and(|layout| self.fits(layout)) {
                return repaired;
            }
        }
    }

    /// A beginning with the stalls that the logic takes.
    fn begin(&mut self, pacing: Pacing, budget: &mut Budget) -> Option<Beginning> {
        let stalls = self.logic.least_stalls(self.rules.size());
        add_stalls(Beginning::new(self.rules, self.start), stalls, pacing, &mut self.random, budget)
    }

    /// Draws the rest of a board until the whole has the logic.
    fn finish(&mut self, beginning: &Beginning, budget: &mut Budget) -> Option<Layout> {
        loop {
            budget.spend_board(self.rules.size())?;
            let layout = beginning.draw(&mut self.random);
            if self.fits(&layout) {
                return Some(layout);
            }
        }
    }

    fn fits(&self, layout: &Layout) -> bool {
        Difficulty::of(layout)
            .is_some_and(|found| found.is_exact && found.logic == Some(self.logic))
    }
}
