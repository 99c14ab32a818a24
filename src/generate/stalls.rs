//! Boards with a given number of stalls.
//!
//! A stall that logic can pass is rare before the endgame, so a board with five is far too rare to
//! draw. They are found one at a time instead: the cells that no number has counted yet are drawn
//! again until the game stalls once more, and then all that it has seen is fixed. The cost is the
//! sum of the waits and not their product, and since every draw is uniform, no mine is placed by
//! design. Many stalls lead nowhere, so the search soon backs out of one and looks for another.

use std::ops::Range;

use super::beginning::Beginning;
use super::budget::DealingBudget;
use crate::Layout;
use crate::game::Random;
use crate::solver::clue_groups::GroupFinder;
use crate::solver::knowledge::Fact;
use crate::solver::player::{Player, SimpleRules};

/// The percentage of a board's cells that are proved when its endgame begins.
const ENDGAME_PERCENT: usize = 70;
/// The most cells that one stall's stretch of the game may have. The longer a frontier grows, the
/// less often all of it is stuck.
const LONGEST_STRETCH: usize = 100;
/// The draws that one stall may take. A beginning that needs more probably leads nowhere.
const DRAWS: usize = 200;
/// The draws that one stall may take on a shape that stalls rarely, such as hexagons.
const RARE_STALL_DRAWS: usize = 5000;
/// The next stalls that may lead nowhere before the beginning itself is blamed.
const DEAD_ENDS: usize = 2;

/// Where in the game the stalls are to come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Pacing {
    /// One stall comes in each of equal stretches before the endgame.
    Spread,
    /// Each stall comes no later than with [`Spread`](Self::Spread), but as soon as it likes.
    Early,
    BeforeEndgame,
    Anywhere,
}

impl Pacing {
    /// How many cells may be proved at the `nth` stall, from 0, of `stalls`.
    fn stretch(self, nth: usize, stalls: usize, area: usize) -> Range<usize> {
        let length = (area * ENDGAME_PERCENT / 100 / stalls).min(LONGEST_STRETCH);
        match self {
            // A stall at once would take a ring of mines around the first opening.
            Self::Spread if nth == 0 => length / 2..length,
            Self::Spread => nth * length..(nth + 1) * length,
            Self::Early => 0..(nth + 1) * length,
            Self::BeforeEndgame => 0..area * ENDGAME_PERCENT / 100,
            Self::Anywhere => 0..area,
        }
    }
}

/// Which stalls count.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum StallKind {
    Any,
    /// The numbers prove a cell safe without the count of mines.
    OfNumbers,
}

/// A depth-first search for a board with some stalls.
pub(super) struct StallSearch<'a, 'stop, F> {
    pub stalls: usize,
    pub kind: StallKind,
    pub pacing: Pacing,
    pub random: &'a mut Random,
    pub budget: &'a mut DealingBudget<'stop>,
    /// Makes a whole board from a beginning that has the stalls, if it can.
    pub finish: F,
}

impl<F: FnMut(&Beginning, &mut Random, &mut DealingBudget) -> Option<Layout>>
    StallSearch<'_, '_, F>
{
    /// A board with this beginning, unless the beginning seems to lead nowhere.
    ///
    /// The search gives up after a count of draws and not of the solver's work, so that a faster
    /// solver deals the same daily board.
    pub fn complete(&mut self, beginning: &Beginning) -> Option<Layout> {
        if beginning.stalls >= self.stalls {
            return (self.finish)(beginning, self.random, self.budget);
        }
        let size = beginning.rules.size();
        let stretch = self.pacing.stretch(beginning.stalls, self.stalls, size.area());
        let mut dead_ends = 0;
        let draws = if size.shape().stalls_rarely() { RARE_STALL_DRAWS } else { DRAWS };
        for _ in 0..draws {
            self.budget.spend_draw(size)?;
            if let Some(longer) =
                draw_to_stall(beginning, &stretch, self.kind, self.random, self.budget)
            {
                let found = self.complete(&longer);
                dead_ends += 1;
                if found.is_some() || dead_ends == DEAD_ENDS {
                    return found;
                }
            }
        }
        None
    }
}

/// Draws the rest of the board once, and plays on. It succeeds if the game stalls within the
/// stretch, and has a safe cell there and at every stall before.
fn draw_to_stall(
    beginning: &Beginning,
    stretch: &Range<usize>,
    kind: StallKind,
    random: &mut Random,
    budget: &mut DealingBudget,
) -> Option<Beginning> {
    let area = beginning.rules.size().area();
    let mut player = beginning.resume(&beginning.draw(random));
    let mut stalls = 0;
    loop {
        let unknown = player.deducer.known.unknown;
        player.follow_rules(SimpleRules::Both, area - stretch.end);
        budget.spend(unknown - player.deducer.known.unknown)?;
        let proved = area - player.deducer.known.unknown;
        if proved >= stretch.end || player.is_done() {
            return None;
        }
        if kind == StallKind::OfNumbers && !numbers_prove_a_safe_cell(&mut player, budget)? {
            return None;
        }
        player.deducer.deduce().ok()?;
        budget.spend(player.deducer.counter.frontier.work)?;
        if player.deducer.known.safe.is_empty() {
            return None;
        }
        stalls += 1;
        if proved >= stretch.start {
            budget.spend_board(beginning.rules.size())?;
            let longer = beginning.extended(&player, stalls);
            return (!longer.holds_a_guess()).then_some(longer);
        }
    }
}

/// `None` if the budget runs out.
fn numbers_prove_a_safe_cell(player: &mut Player, budget: &mut DealingBudget) -> Option<bool> {
    let known = &mut player.deducer.known;
    let clues = known.live_clues();
    let mut groups = GroupFinder::new();
    groups.count(known, &clues, false);
    budget.spend(groups.work())?;
    Some(groups.facts(known).iter().any(|&(_, fact)| fact == Fact::Safe))
}
