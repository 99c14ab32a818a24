//! Layouts that fit every clue in sight, and show that a move is not proved.
//!
//! The search mends a layout: it takes a clue that the layout misses, and tries each way for one of
//! its cells, with the one-clue rule after each. It is complete, so it also finds that there is none,
//! however hard the reason would be to tell.

use super::cell_set::CellSet;
use super::draft::RiddleTile;
use super::fair::Riddle;
use super::reasoner::{Facts, Reasoner};
use super::rounds::MOST_WORK;
use super::sight::Sight;
use crate::Cell;
use crate::generate::Logic;

/// The clues that one search may look at, which takes about a tenth of a second.
const SEARCH_WORK: usize = 10_000_000;

impl Riddle {
    /// The mines, row by row, of a layout that fits every clue in sight and in which a covered cell is
    /// not what is claimed.
    ///
    /// `None` if the clues prove the claim, or it is true and bounded work cannot tell. So a false
    /// claim always has one.
    pub fn counterexample(&self, sight: &Sight, cell: Cell, is_mine: bool) -> Option<Vec<Cell>> {
        if !sight.is_covered(self, cell) {
            return None;
        }
        let index = self.size().index(cell);
        let truth = self.draft.cells_where(|tile| tile == RiddleTile::Mine);
        let is_true = truth.has(index) == is_mine;
        let mut reasoner = Reasoner::new(&sight.open_clues(self), sight.0);
        reasoner.exhaust(Logic::Evil, MOST_WORK);
        let is_proved = match reasoner.known.cells().has(index) {
            true => is_true,
            false => !reasoner.suppose(Facts::of_one(index, !is_mine)),
        };
        if is_proved {
            return None;
        }
        // A layout that is mended from the true one is found sooner, but gives most of it away.
        let found = [CellSet::default(), truth].into_iter().find_map(|start| {
            let mut work_left = SEARCH_WORK;
            mend(start, &reasoner, &mut work_left)
        });
        found.map(|mines| mines.cells(self.size()))
    }
}

/// A layout with the reasoner's facts that fits its clues, and is otherwise as near to `start` as comes.
fn mend(start: CellSet, reasoner: &Reasoner, work_left: &mut usize) -> Option<CellSet> {
    let lacking = |cells: CellSet, need: isize| need - (cells & start).len() as isize;
    let missed = reasoner.clues.iter().filter(|clue| lacking(clue.cells, clue.need) != 0);
    let Some(clue) = missed.min_by_key(|clue| clue.len) else {
        return Some((start - reasoner.known.safe) | reasoner.known.mines);
    };
    let wants_a_mine = lacking(clue.cells, clue.need) > 0;
    let index = clue.cells.indices().find(|&index| start.has(index) != wants_a_mine)?;
    for is_mine in [wants_a_mine, !wants_a_mine] {
        let mut trial = Reasoner { work: 0, ..reasoner.clone() };
        let can_fit = trial.suppose(Facts::of_one(index, is_mine));
        *work_left = work_left.checked_sub(trial.work)?;
        if can_fit && let Some(layout) = mend(start, &trial, work_left) {
            return Some(layout);
        }
    }
    None
}
