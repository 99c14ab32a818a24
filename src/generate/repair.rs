//! No-guess boards where drawing again and again would never find one.
//!
//! A pass plays the board by the simple rules. Where they are stuck, one mine moves into or
//! out of the cells of a stuck clue, and the pass goes on. Moving a mine changes numbers that
//! earlier steps used, so passes repeat until one needs no move. Since mines move one at a time,
//! in as readily as out, the board is not left as wide openings between solid walls.

use super::beginning::Beginning;
use super::budget::DealingBudget;
use crate::Layout;
use crate::game::Random;
use crate::solver::knowledge::Fact;
use crate::solver::player::{Player, SimpleRules};

/// Random tries at a suitable cell before looking through them all.
const SAMPLES: usize = 30;

/// A layout with this beginning, which these `rules` clear from there on, if the budget
/// finds one.
pub(super) fn repair(
    beginning: &Beginning,
    rules: SimpleRules,
    random: &mut Random,
    budget: &mut DealingBudget,
) -> Option<Layout> {
    let size = beginning.rules.size();
    let mut layout = beginning.draw(random);
    loop {
        budget.spend_board(size)?;
        let player = beginning.resume(&layout);
        let mut pass = RepairPass { player, beginning, random, budget };
        let has_moved_a_mine = pass.run(rules)?;
        if !has_moved_a_mine {
            return Some(layout);
        }
        let moved = Layout::new(size, |cell| pass.player.is_mine(pass.player.index(cell))).ok()?;
        layout = moved.with_start(beginning.start).ok()?;
    }
}

struct RepairPass<'a, 'stop> {
    player: Player,
    /// The beginning, whose fixed cells the repair never changes.
    beginning: &'a Beginning,
    random: &'a mut Random,
    budget: &'a mut DealingBudget<'stop>,
}

impl RepairPass<'_, '_> {
    /// Plays to the end, and tells whether any mine moved. `None` when the budget is spent or no
    /// mine can move.
    fn run(&mut self, rules: SimpleRules) -> Option<bool> {
        let mut has_moved_a_mine = false;
        while !self.player.clears_by(rules) {
            has_moved_a_mine = true;
            let known = &mut self.player.deducer.known;
            let mut clues = known.live_clues();
            self.budget.spend(clues.len() / 8 + 20)?;
            clues.retain(|&clue| known.unknown_around(clue).any(|at| !self.beginning.is_fixed(at)));
            match self.choose(&clues) {
                Some(clue) => self.loosen_clue(clue)?,
                None => self.breach_wall()?,
            }
        }
        Some(has_moved_a_mine)
    }

    /// Brings a clue one mine nearer to having no mines, or only mines, in its unknown cells.
    fn loosen_clue(&mut self, clue: usize) -> Option<()> {
        let cells: Vec<_> = self.player.deducer.known.unknown_around(clue).collect();
        let mines = self.player.deducer.known.states[clue].need as usize;
        let adds_a_mine = self.random.below(cells.len()) < mines;
        let mut choices = cells.clone();
        choices
            .retain(|&at| self.player.is_mine(at) != adds_a_mine && !self.beginning.is_fixed(at));
        // Fixed cells may leave no choice this time, and then the pass picks a clue again.
        let Some(inside) = self.choose(&choices) else { return Some(()) };

        // A swap with an unknown cell comes first, since it takes back nothing that was proved.
        let can_swap =
            |player: &Player, at| player.is_mine(at) == adds_a_mine && !cells.contains(&at);
        let is_unknown = |player: &Player, at| player.deducer.known.fact(at) == Fact::Unknown;
        let outside = self
            .choose_cell(|player, at| can_swap(player, at) && is_unknown(player, at))
            .or_else(|| self.choose_cell(can_swap))?;
        self.toggle_mine(inside);
        self.toggle_mine(outside);
        Some(())
    }

    /// Opens a way into cells that mines have walled in, by moving one mine of the wall inside.
    fn breach_wall(&mut self) -> Option<()> {
        let is_known_mine = |player: &Player, at| player.deducer.known.fact(at) == Fact::Mine;
        let is_wall = |player: &Player, at| {
            let known = &player.deducer.known;
            let touches = |fact| known.around(at).any(|near| known.fact(near) == fact);
            is_known_mine(player, at) && touches(Fact::Unknown) && touches(Fact::Clue)
        };
        let wall = self.choose_cell(is_wall).or_else(|| self.choose_cell(is_known_mine))?;
        let inside = self.choose_cell(|player, at| {
            player.deducer.known.fact(at) == Fact::Unknown && !player.is_mine(at)
        })?;
        self.toggle_mine(wall);
        self.toggle_mine(inside);
        Some(())
    }

    /// One of these cells at random, if there are any.
    fn choose(&mut self, cells: &[usize]) -> Option<usize> {
        if cells.is_empty() {
            return None;
        }
        Some(cells[self.random.below(cells.len())])
    }

    /// A random cell of the board that suits and is not fixed.
    fn choose_cell(&mut self, suits: impl Fn(&Player, usize) -> bool) -> Option<usize> {
        let known = &self.player.deducer.known;
        let is_allowed = |at: usize| {
            known.fact(at) != Fact::Margin
                && suits(&self.player, at)
                && !self.beginning.is_fixed(at)
        };
        let cell_count = known.states.len();
        for _ in 0..SAMPLES {
            let at = self.random.below(cell_count);
            if is_allowed(at) {
                return Some(at);
            }
        }
        let allowed: Vec<_> = (0..cell_count).filter(|&at| is_allowed(at)).collect();
        self.budget.cells = self.budget.cells.saturating_sub(cell_count / 16);
        self.choose(&allowed)
    }

    /// Adds or removes a mine, and keeps the numbers and the knowledge true to it.
    fn toggle_mine(&mut self, at: usize) {
        let known = &mut self.player.deducer.known;
        let numbers = &mut self.player.numbers;
        let adds_a_mine = numbers[at] != Layout::MINE;
        let change: i8 = if adds_a_mine { 1 } else { -1 };
        let was_unknown = known.fact(at) == Fact::Unknown;
        let mut mines_around = 0;
        let mut known_mines_around = 0;
        for near in known.around(at) {
            let fact = known.fact(near);
            known_mines_around += i8::from(fact == Fact::Mine);
            if numbers[near] == Layout::MINE {
                mines_around += 1;
            } else if fact != Fact::Margin {
                numbers[near] = numbers[near].wrapping_add_signed(change);
            }
            // A clue's need counts its unknown mines. Any other cell's is minus its known mines.
            if fact == Fact::Clue && was_unknown {
                known.add_need(near, change);
            } else if fact != Fact::Clue && !was_unknown {
                known.add_need(near, -change);
            }
        }
        numbers[at] = if adds_a_mine { Layout::MINE } else { mines_around };
        if !was_unknown {
            known.mines_left -= isize::from(change);
            known.forget_number(at, known_mines_around);
            if !adds_a_mine {
                known.open(at, mines_around);
            }
        }
    }
}
