//! One try at a riddle. A move is made only if the clues in sight prove it, and any other is a slip.

use std::sync::Arc;

use minesweeper::Cell;
use minesweeper::riddle::{ClueKind, Riddle, RiddleClue, RiddleTile, Sight};
use serde::{Deserialize, Serialize};

use crate::proof::{Claim, CluePlace, ProofPage, Settled, pages_of_riddle};
use crate::session::Marks;

/// The history holds it as JSON, so a field may be added but never renamed.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct KeptRiddle {
    /// The cells that each move settled, which undo takes back together.
    turns: Vec<Marks>,
    pub pencil: Marks,
    pub slips: u32,
    pub hints: u32,
}

/// A move that the clues do not prove.
#[derive(Clone, Debug)]
pub struct Slip {
    pub cell: Cell,
    pub claim: Claim,
    /// The mines of a layout that fits every clue in sight, and says otherwise.
    pub layout: Vec<Cell>,
}

pub enum Ruling {
    Proved(Cell),
    Slip(Slip),
}

pub struct Hint {
    pub goal: Settled,
    pub pages: Vec<ProofPage>,
}

impl Hint {
    /// The clues that the proof uses, each once, with their numbers.
    pub fn clues(&self) -> Vec<(CluePlace, usize)> {
        let mut clues = Vec::new();
        for sides in self.pages.iter().filter_map(ProofPage::sides) {
            for clue in sides.more.clues.iter().chain(&sides.less.clues) {
                if !clues.contains(&(clue.place, clue.number)) {
                    clues.push((clue.place, clue.number));
                }
            }
        }
        clues
    }
}

/// It is cheap to clone, so slow questions go to a worker with a copy.
#[derive(Clone)]
pub struct Solving {
    riddle: Arc<Riddle>,
    sight: Sight,
    pub kept: KeptRiddle,
}

impl Solving {
    pub fn new(riddle: Arc<Riddle>, kept: KeptRiddle) -> Self {
        let mut solving = Self { sight: Sight::at_the_start(&riddle), riddle, kept };
        solving.replay();
        solving
    }

    fn replay(&mut self) {
        self.sight = Sight::at_the_start(&self.riddle);
        for &cell in self.kept.turns.iter().flat_map(|turn| turn.0.keys()) {
            self.sight.reveal(&self.riddle, cell);
        }
    }

    pub fn riddle(&self) -> &Arc<Riddle> {
        &self.riddle
    }

    pub fn is_solved(&self) -> bool {
        self.sight.has_cleared(&self.riddle)
    }

    /// Once the riddle is solved, its mines count as marked.
    pub fn is_covered(&self, cell: Cell) -> bool {
        self.sight.is_covered(&self.riddle, cell) && !self.is_solved()
    }

    pub fn clues_in_sight(&self) -> Vec<RiddleClue> {
        self.riddle.clues().filter(|&clue| self.sight.shows(&self.riddle, clue)).collect()
    }

    /// The clue that an open cell shows.
    pub fn clue_at(&self, cell: Cell) -> Option<RiddleClue> {
        self.riddle.clue_at(cell).filter(|_| !self.is_covered(cell))
    }

    /// The cells of a clue that are neither open nor marked. With none, it is used up.
    pub fn covered_cells(&self, clue: RiddleClue) -> Vec<Cell> {
        let mut cells = self.riddle.cells_of(clue);
        cells.retain(|&cell| self.sight.is_covered(&self.riddle, cell));
        if self.is_solved() { Vec::new() } else { cells }
    }

    /// The mines that a clue still needs.
    pub fn need(&self, clue: RiddleClue) -> usize {
        self.covered_cells(clue).into_iter().filter(|&cell| self.truth(cell) == Claim::Mine).count()
    }

    /// What a clue says of all its covered cells, if it settles them by itself.
    pub fn settled_by(&self, clue: RiddleClue) -> Option<Claim> {
        match (self.need(clue), self.covered_cells(clue).len()) {
            (_, 0) => None,
            (0, _) => Some(Claim::Safe),
            (need, cells) => (need == cells).then_some(Claim::Mine),
        }
    }

    /// Whether the pencil marks give a clue too many mines, or leave it too few cells.
    pub fn is_broken_by_pencil(&self, clue: RiddleClue) -> bool {
        let cells = self.covered_cells(clue);
        let pencilled = |claim| {
            cells.iter().filter(|cell| self.kept.pencil.0.get(cell) == Some(&claim)).count()
        };
        !(pencilled(Claim::Mine)..=cells.len() - pencilled(Claim::Safe)).contains(&self.need(clue))
    }

    /// Whether the pencil marks break any clue in sight.
    pub fn has_broken_clue(&self) -> bool {
        self.clues_in_sight().into_iter().any(|clue| self.is_broken_by_pencil(clue))
    }

    /// The mines that are not marked, unless the riddle hides its count.
    pub fn mines_left(&self) -> Option<usize> {
        self.riddle.clues().find(|clue| clue.kind == ClueKind::Count).map(|count| self.need(count))
    }

    fn truth(&self, cell: Cell) -> Claim {
        Claim::from_is_mine(self.riddle.tile(cell) == RiddleTile::Mine)
    }

    /// Judges a claim about a covered cell. It may search, so it is for a worker.
    pub fn judge(&self, cell: Cell, claim: Claim) -> Ruling {
        match self.riddle.counterexample(&self.sight, cell, claim == Claim::Mine) {
            Some(layout) => Ruling::Slip(Slip { cell, claim, layout }),
            None => Ruling::Proved(cell),
        }
    }

    /// Makes a proved move, or counts a slip and returns it.
    pub fn take(&mut self, ruling: Ruling) -> Option<Slip> {
        match ruling {
            Ruling::Proved(cell) => self.settle(vec![cell]),
            Ruling::Slip(slip) => {
                self.kept.slips += 1;
                return Some(slip);
            }
        }
        None
    }

    /// Opens or marks all that is left of a clue, if that clue alone settles it, and tells whether it does.
    pub fn use_up(&mut self, clue: RiddleClue) -> bool {
        let is_settled = self.settled_by(clue).is_some();
        if is_settled {
            self.settle(self.covered_cells(clue));
        }
        is_settled
    }

    /// Makes one move of some proved cells. A zero opens its own cells, as on a board.
    fn settle(&mut self, mut cells: Vec<Cell>) {
        let mut turn = Marks::default();
        while let Some(cell) = cells.pop() {
            if !self.sight.is_covered(&self.riddle, cell) {
                continue;
            }
            self.sight.reveal(&self.riddle, cell);
            turn.0.insert(cell, self.truth(cell));
            if let Some(zero) = self.riddle.clue_at(cell).filter(|clue| clue.mines == 0) {
                cells.extend(self.riddle.cells_of(zero));
            }
        }
        self.kept.pencil.0.retain(|cell, _| !turn.0.contains_key(cell));
        self.kept.turns.extend((!turn.0.is_empty()).then_some(turn));
    }

    /// The cells that the last move settled.
    pub fn last_turn(&self) -> Vec<Cell> {
        self.kept.turns.last().map_or_else(Vec::new, |turn| turn.0.keys().copied().collect())
    }

    /// Takes the last move back, but no slip or hint, and tells whether there was one.
    pub fn undo(&mut self) -> bool {
        let was_one = self.kept.turns.pop().is_some();
        self.replay();
        was_one
    }

    /// Begins a new try, which may be perfect.
    pub fn restart(&mut self) {
        self.kept = KeptRiddle::default();
        self.replay();
    }

    /// This runs the prover, so it is for a worker. Whoever shows the hint counts it.
    pub fn find_hint(&self) -> Option<Hint> {
        let hint = self.riddle.hint(&self.sight)?;
        let goal = (hint.cell, self.truth(hint.cell));
        Some(Hint { goal, pages: pages_of_riddle(hint, &self.riddle) })
    }

    /// Makes the moves that a hint has proved.
    pub fn follow(&mut self, hint: &Hint) {
        let proved =
            hint.pages.iter().filter(|page| page.supposed.is_none()).flat_map(ProofPage::proved);
        self.settle(proved.map(|(cell, _)| cell).collect());
    }
}
