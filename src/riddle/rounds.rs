//! Solving a draft in rounds, which decides whether it is fair and how hard it is.

use super::cell_set::CellSet;
use super::clue::CountedCells;
use super::draft::{Draft, RiddleTile};
use super::reasoner::{Facts, Reasoner};
use crate::generate::Logic;

/// The work after which a draft is given up, which takes about a second.
pub(super) const MOST_WORK: usize = 300_000_000;

/// How many rounds of each kind clear a riddle.
///
/// A round takes the easiest logic that proves a cell safe with the clues in sight, and opens every
/// cell that it proves safe.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Rounds {
    /// The rounds that take only the one-clue rule.
    pub easy: usize,
    /// The rounds that take comparisons of two clues.
    pub medium: usize,
    /// The rounds that take comparisons of three clues.
    pub hard: usize,
    /// The rounds that take supposing a cell, until the one-clue rule breaks a clue.
    pub evil: usize,
    /// The most cells that `easy` rounds open with no harder round between them.
    pub longest_easy_run: usize,
}

impl Rounds {
    /// The logic of the hardest round.
    pub fn logic(self) -> Logic {
        Logic::ALL.into_iter().rfind(|&logic| self.of(logic) > 0).unwrap_or(Logic::Easy)
    }

    /// The rounds of one logic.
    pub fn of(self, logic: Logic) -> usize {
        [self.easy, self.medium, self.hard, self.evil][logic as usize]
    }

    /// The rounds that take more than the one-clue rule.
    pub fn past_easy(self) -> usize {
        self.medium + self.hard + self.evil
    }

    /// How hard the riddle is, with a `hard` or `evil` round counted as three `medium` ones.
    pub fn weight(self) -> usize {
        self.medium + 3 * (self.hard + self.evil)
    }

    fn add(&mut self, logic: Logic) {
        *[&mut self.easy, &mut self.medium, &mut self.hard, &mut self.evil][logic as usize] += 1;
    }
}

/// How far rounds get with a draft.
pub(super) struct Solution {
    pub rounds: Rounds,
    /// The open cells and the proved mines at the end.
    pub known: Facts,
    /// The safe cells that are still covered. There are none if the draft is fair.
    pub left: CellSet,
    pub work: usize,
}

impl Draft {
    /// Plays by rounds of at most this logic, with these of the draft's clues.
    pub fn solve(&self, clues: &[CountedCells], hardest: Logic) -> Solution {
        let safe = self.cells_where(RiddleTile::is_safe);
        let totals = clues.iter().filter(|counted| counted.clue.at.is_none());
        let mut reasoner = Reasoner::new(totals, Facts { safe: self.open, ..Facts::default() });
        let mut rounds = Rounds::default();
        let mut open = CellSet::default();
        let mut easy_run = 0;
        while reasoner.known.safe != safe && reasoner.work <= MOST_WORK {
            let opened = reasoner.known.safe - open;
            open |= opened;
            for counted in clues {
                if counted.clue.at.is_some_and(|at| opened.has(self.size.index(at))) {
                    reasoner.add_clue(counted);
                }
            }
            let proves_a_safe_cell = |&logic: &Logic| {
                reasoner.exhaust(logic, MOST_WORK);
                reasoner.known.safe != open
            };
            let mut logics = Logic::ALL.into_iter().filter(|&logic| logic <= hardest);
            let Some(logic) = logics.find(proves_a_safe_cell) else { break };
            rounds.add(logic);
            easy_run = if logic == Logic::Easy {
                easy_run + (reasoner.known.safe - open).len()
            } else {
                0
            };
            rounds.longest_easy_run = rounds.longest_easy_run.max(easy_run);
        }
        Solution {
            rounds,
            known: reasoner.known,
            left: safe - reasoner.known.safe,
            work: reasoner.work,
        }
    }
}
