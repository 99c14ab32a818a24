//! Boards of a chosen logic.

use std::cmp::min_by_key;

use super::beginning::Beginning;
use super::budget::DealingBudget;
use super::easy::{self, draw_easy};
use super::logic::{Difficulty, Logic};
use super::repair::repair;
use super::stalls::{Pacing, StallKind, StallSearch};
use crate::game::Random;
use crate::solver::player::SimpleRules;
use crate::{Cell, Error, FirstClick, Layout, Level, Rules, Shape, Size};

/// The cells that a custom board may visit, and the boards that it may try, before it is refused.
const MAX_CELLS: usize = 25_000_000;
const MAX_BOARDS: usize = 60_000;
/// The cells of all uniform draws on a custom board, before one is built instead.
const DRAW_CELLS: usize = 500_000;
/// The cells of all uniform draws of an easy custom board as bits, which is that much cheaper to
/// try.
const EASY_DRAW_CELLS: usize = 20 * DRAW_CELLS;
/// The cells of all uniform draws that try to finish one beginning.
const FINISH_CELLS: usize = 25_000;
/// The passes that may go into repairing one beginning with stalls, whose fixed cells may leave no
/// way on.
const REPAIR_PASSES: usize = 100;
/// Stalls come where openings are few, which would add a tenth to an evil board's 3BV. To offset
/// that, the rest of the board is whichever of this many draws has the least.
const EVIL_DRAWS: usize = 3;

/// The board of the evil level: 30x20 with 130 mines.
pub const fn evil_level() -> Rules {
    evil_level_on(Shape::Square)
}

/// The board of the evil level on any shape: 30x20, with mines that stand to those of Expert as
/// they do on the square.
pub const fn evil_level_on(shape: Shape) -> Rules {
    let mines = 130 * Level::Expert.rules_on(shape).mines() / Level::Expert.rules().mines();
    Rules::known(Size::known(30, 20).shaped(shape), mines)
}

/// Deals a board that has exactly this logic from `start`.
///
/// A hard board also has a stall at which the numbers prove a cell safe without the count of mines.
///
/// Dealing always succeeds on the three levels and on [`evil_level`], where easy and medium
/// boards are uniform over all those of their logic. Any other board gets a bounded search, and
/// then [`Error::NoBoardOfLogic`]. A seed may give another board in another release.
pub fn deal_with_logic(
    rules: Rules,
    logic: Logic,
    seed: u64,
    start: Cell,
) -> Result<Layout, Error> {
    deal_with_logic_or_stop(rules, logic, seed, start, &|| false)
}

/// Like [`deal_with_logic`], but a long search asks `should_stop` as it works, and fails once the
/// answer is yes.
pub fn deal_with_logic_or_stop(
    rules: Rules,
    logic: Logic,
    seed: u64,
    start: Cell,
    should_stop: &dyn Fn() -> bool,
) -> Result<Layout, Error> {
    let size = rules.size();
    size.check(start)?;
    if !size.is_analysable() {
        return Err(Error::TooLargeForNoGuess);
    }
    // A first number other than 0 proves no cell safe, unless it counts every mine on the board.
    let rules = if rules.mines() > 8 { rules.with_first_click(FirstClick::Opening) } else { rules };
    let request = BoardRequest { rules, logic, start };
    let random = &mut Random::new(seed);
    let found = if rules.level().is_some() || rules == evil_level_on(size.shape()) {
        request.deal_level(random)
    } else {
        request.deal_custom(random, should_stop)
    };
    found.ok_or(Error::NoBoardOfLogic(size, rules.mines()))
}

/// The board that is wanted.
#[derive(Clone, Copy)]
struct BoardRequest {
    rules: Rules,
    logic: Logic,
    start: Cell,
}

impl BoardRequest {
    fn deal_level(self, random: &mut Random) -> Option<Layout> {
        let mut budget = DealingBudget::UNLIMITED;
        let pacing = match self.logic {
            Logic::Easy | Logic::Medium => return self.draw(random, &mut budget),
            Logic::Hard => Pacing::BeforeEndgame,
            // Where stalls are rare, they must be taken wherever they come.
            Logic::Evil if self.rules.size().shape().stalls_rarely() => Pacing::Early,
            Logic::Evil => Pacing::Spread,
        };
        self.build(pacing, random, &mut budget, |beginning, random, _| {
            self.draw_rest(beginning, random, &mut DealingBudget::of(FINISH_CELLS))
        })
    }

    fn deal_custom(self, random: &mut Random, should_stop: &dyn Fn() -> bool) -> Option<Layout> {
        let cells = if self.draws_as_bits() { EASY_DRAW_CELLS } else { DRAW_CELLS };
        if self.logic < Logic::Hard
            && let Some(layout) =
                self.draw(random, &mut DealingBudget::of(cells).until(should_stop))
        {
            return Some(layout);
        }
        let pacings: &[_] = match self.logic {
            Logic::Easy | Logic::Medium => &[Pacing::Anywhere],
            Logic::Hard | Logic::Evil => &[Pacing::Spread, Pacing::Early, Pacing::Anywhere],
        };
        let cells = DealingBudget::for_boards(MAX_BOARDS, self.rules.size()).cells.min(MAX_CELLS);
        pacings.iter().find_map(|&pacing| {
            let mut budget = DealingBudget::of(cells / pacings.len()).until(should_stop);
            self.build(pacing, random, &mut budget, |beginning, random, budget| {
                self.draw_or_repair_rest(beginning, random, budget)
            })
        })
    }

    fn draws_as_bits(self) -> bool {
        self.logic == Logic::Easy && easy::fits_in_bits(self.rules.size())
    }

    /// A uniform draw from all boards of the logic.
    fn draw(self, random: &mut Random, budget: &mut DealingBudget) -> Option<Layout> {
        if self.draws_as_bits() {
            return draw_easy(self.rules, self.start, random, budget);
        }
        self.draw_rest(&Beginning::new(self.rules, self.start), random, budget)
    }

    /// Finds beginnings with the stalls that the logic takes, until one can be finished.
    fn build(
        self,
        pacing: Pacing,
        random: &mut Random,
        budget: &mut DealingBudget,
        finish: impl FnMut(&Beginning, &mut Random, &mut DealingBudget) -> Option<Layout>,
    ) -> Option<Layout> {
        let first_click = Beginning::new(self.rules, self.start);
        let stalls = self.logic.least_stalls(self.rules.size());
        let kind = if self.logic == Logic::Hard { StallKind::OfNumbers } else { StallKind::Any };
        let mut search = StallSearch { stalls, kind, pacing, random, budget, finish };
        while search.budget.cells > 0 {
            if let Some(layout) = search.complete(&first_click) {
                return Some(layout);
            }
        }
        None
    }

    /// Draws the rest of a board until the whole has the logic.
    fn draw_rest(
        self,
        beginning: &Beginning,
        random: &mut Random,
        budget: &mut DealingBudget,
    ) -> Option<Layout> {
        let draws = if self.logic == Logic::Evil { EVIL_DRAWS } else { 1 };
        loop {
            budget.spend_board(self.rules.size())?;
            let mut layout = beginning.draw(random);
            for _ in 1..draws {
                layout = min_by_key(layout, beginning.draw(random), Layout::bbbv);
            }
            if self.fits(&layout) {
                return Some(layout);
            }
        }
    }

    fn draw_or_repair_rest(
        self,
        beginning: &Beginning,
        random: &mut Random,
        budget: &mut DealingBudget,
    ) -> Option<Layout> {
        let draws = DealingBudget::of(FINISH_CELLS);
        if let Some(layout) = budget.lend(draws, |budget| self.draw_rest(beginning, random, budget))
        {
            return Some(layout);
        }
        let rules =
            if self.logic == Logic::Easy { SimpleRules::OneClue } else { SimpleRules::Both };
        let passes = match beginning.stalls {
            0 => DealingBudget::UNLIMITED,
            _ => DealingBudget::for_boards(REPAIR_PASSES, self.rules.size()),
        };
        let repaired = budget.lend(passes, |budget| repair(beginning, rules, random, budget))?;
        self.fits(&repaired).then_some(repaired)
    }

    fn fits(self, layout: &Layout) -> bool {
        Difficulty::of(layout)
            .is_some_and(|found| found.is_exact && found.logic == Some(self.logic))
    }
}
