//! What has been proved about each cell, and the cheap rules that prove more.
//!
//! Each cell keeps a bit for each unknown neighbour, which makes both rules a few bit operations.

use super::grid::{Grid, opposite_bit};
use super::one_clue::one_clue_rule;
use super::position::Position;
use super::technique::Technique;
use super::window::Window;
use crate::game::shape::DIRECTIONS;
use crate::{Cell, Error, Size};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fact {
    Unknown,
    /// Proved safe, and still covered.
    Safe,
    Mine,
    /// Open, with a number that can be used.
    Clue,
    /// Open, with a number that counts cells out of sight.
    OpenUnread,
    /// Off the board.
    Margin,
}

#[derive(Clone, Copy)]
pub(crate) struct CellState {
    pub fact: Fact,
    /// The unknown neighbours, a bit for each direction.
    pub unknown: u8,
    /// For a clue, the mines among its unknown neighbours.
    pub need: i8,
    /// The work lists that the cell is on.
    queued: u8,
}

/// The bits of `CellState::queued`.
const ON_SINGLES: u8 = 1;
const ON_PAIRS: u8 = 2;

/// What two overlapping clues prove. `more` needs so many more mines than `fewer` that all its
/// own cells are mines, and those of `fewer` safe.
#[derive(Clone, Copy)]
pub(crate) struct Overlap {
    pub more: usize,
    pub fewer: usize,
    /// Neighbours of `more`.
    pub mines: u8,
    /// Neighbours of `fewer`.
    pub safe: u8,
}

/// An entry of the journal.
#[derive(Clone, Copy)]
enum Change {
    Settled { at: usize },
    Opened { at: usize, number: u8, before: Fact },
}

/// A place in the journal, to [roll back](Knowledge::roll_back) to.
#[derive(Clone, Copy)]
pub(crate) struct Checkpoint(usize);

#[derive(Clone)]
pub(crate) struct Knowledge {
    pub states: Vec<CellState>,
    pub grid: Grid,
    /// Unknown cells, counting the `beyond` that are out of sight.
    pub unknown: usize,
    pub beyond: usize,
    pub mines_left: isize,
    /// Cells proved safe that the owner has not taken yet.
    pub safe: Vec<usize>,
    /// Every clue that touches an unknown cell, and some that no longer do.
    clues: Vec<usize>,
    /// The work lists: changed clues that wait for the one-clue rule, and for the two-clue rule.
    singles: Vec<usize>,
    pairs: Vec<usize>,
    /// The changes since the first checkpoint, if one was taken.
    journal: Option<Vec<Change>>,
}

impl Knowledge {
    /// A board with nothing open.
    pub fn all_covered(size: Size, mines: usize) -> Self {
        Self::all_covered_in(Grid::new(Window::whole(size)), mines)
    }

    /// A window with nothing open, and no cell beyond it.
    pub fn all_covered_in(grid: Grid, mines: usize) -> Self {
        let sides = grid.window.sides;
        let margin = CellState { fact: Fact::Margin, unknown: 0, need: 0, queued: 0 };
        let mut states = vec![margin; grid.index_count()];
        for row in 0..sides.height() {
            for col in 0..sides.width() {
                let local = Cell::new(row, col);
                let unknown = grid.directions_in_sight(local);
                states[grid.index(local)] = CellState { fact: Fact::Unknown, unknown, ..margin };
            }
        }
        let list = || Vec::with_capacity(64);
        Self {
            states,
            grid,
            unknown: sides.area(),
            beyond: 0,
            mines_left: mines as isize,
            safe: list(),
            clues: list(),
            singles: list(),
            pairs: list(),
            journal: None,
        }
    }

    /// A position, with no rule applied yet.
    pub fn of(position: &Position) -> Self {
        let window = position.window;
        let mut known = Self::all_covered_in(Grid::new(window), position.mines());
        known.beyond = position.beyond;
        known.unknown += position.beyond;
        let is_whole = window.is_whole();
        let is_in_sight = |cell| window.local(cell).is_some();
        for (local, &number) in window.sides.cells().zip(&position.numbers) {
            let Some(number) = number else { continue };
            let at = known.index(local);
            if is_whole || window.board.neighbours(window.on_board(local)).all(is_in_sight) {
                known.open(at, number.min(9));
            } else {
                known.settle(at, Fact::OpenUnread);
            }
        }
        for (cells, fact) in
            [(&position.given_mines, Fact::Mine), (&position.given_safe, Fact::OpenUnread)]
        {
            for &cell in cells {
                if let Some(at) = known.find(cell).filter(|&at| known.fact(at) == Fact::Unknown) {
                    known.settle(at, fact);
                }
            }
        }
        known
    }

    /// The index of a local cell, which is any cell where the whole board is in sight.
    pub fn index(&self, local: Cell) -> usize {
        self.grid.index(local)
    }

    /// The index of a cell of the board, if it is in sight.
    pub fn find(&self, cell: Cell) -> Option<usize> {
        self.grid.find(cell)
    }

    /// The cell of the board at an index.
    pub fn cell(&self, at: usize) -> Cell {
        self.grid.window.on_board(self.grid.local(at))
    }

    pub fn fact(&self, at: usize) -> Fact {
        self.states[at].fact
    }

    /// The share of unknown cells that are mines, kept from 0 and 1 so that it proves nothing.
    pub fn density(&self) -> f64 {
        (self.mines_left as f64 / self.unknown.max(1) as f64).clamp(0.01, 0.99)
    }

    /// The cells in sight with this fact, row by row.
    pub fn cells_with(&self, fact: Fact) -> impl Iterator<Item = usize> {
        self.states
            .iter()
            .enumerate()
            .filter(move |(_, state)| state.fact == fact)
            .map(|(at, _)| at)
    }

    /// The neighbours of `at` whose bits are set.
    pub fn neighbours(&self, at: usize, mut bits: u8) -> impl Iterator<Item = usize> + use<> {
        let neighbours = self.grid.neighbours(at);
        std::iter::from_fn(move || {
            let near = *neighbours.get(bits.trailing_zeros() as usize)?;
            bits &= bits - 1;
            Some(near)
        })
    }

    /// All the neighbours of `at`, with an index in the margin for each that it lacks.
    pub fn around(&self, at: usize) -> impl Iterator<Item = usize> + use<> {
        self.grid.neighbours(at).into_iter()
    }

    pub fn unknown_around(&self, at: usize) -> impl Iterator<Item = usize> + use<> {
        self.neighbours(at, self.states[at].unknown)
    }

    /// The neighbours of `at` with this fact.
    pub fn around_with(&self, at: usize, fact: Fact) -> impl Iterator<Item = usize> {
        self.around(at).filter(move |&near| self.fact(near) == fact)
    }

    /// The number that a clue shows.
    pub fn number(&self, clue: usize) -> u8 {
        (self.states[clue].need + self.around_with(clue, Fact::Mine).count() as i8) as u8
    }

    /// The clues that touch an unknown cell, row by row, so that no result depends on the order
    /// in which cells were opened.
    pub fn live_clues(&mut self) -> Vec<usize> {
        self.clues.retain(|&at| self.states[at].unknown != 0 && self.states[at].fact == Fact::Clue);
        self.clues.sort_unstable();
        self.clues.dedup();
        self.clues.clone()
    }

    /// Records the number of a safe cell.
    pub fn open(&mut self, at: usize, number: u8) {
        if self.fact(at) == Fact::Unknown {
            self.settle(at, Fact::OpenUnread);
        }
        if let Some(journal) = &mut self.journal {
            journal.push(Change::Opened { at, number, before: self.states[at].fact });
        }
        self.states[at].fact = Fact::Clue;
        self.add_need(at, number as i8);
        self.clues.push(at);
    }

    /// Makes a settled cell a mine with no number, for a generator that moves mines. The cell also
    /// leaves the work lists, where a rule would otherwise read it as a clue and prove falsehoods.
    pub fn forget_number(&mut self, at: usize, known_mines_around: i8) {
        self.singles.retain(|&clue| clue != at);
        self.pairs.retain(|&clue| clue != at);
        let state = &mut self.states[at];
        state.fact = Fact::Mine;
        state.need = -known_mines_around;
        state.queued = 0;
    }

    /// Adds to the mines that a cell needs.
    pub fn add_need(&mut self, at: usize, mines: i8) {
        let state = &mut self.states[at];
        // One cell of the margin may stand for any number of missing neighbours.
        state.need = state.need.wrapping_add(mines);
        if state.fact == Fact::Clue && state.queued & ON_SINGLES == 0 {
            state.queued |= ON_SINGLES;
            self.singles.push(at);
        }
    }

    /// Records a fact about an unknown cell.
    pub fn settle(&mut self, at: usize, fact: Fact) {
        if let Some(journal) = &mut self.journal {
            journal.push(Change::Settled { at });
        }
        let mine = i8::from(fact == Fact::Mine);
        self.states[at].fact = fact;
        self.unknown -= 1;
        self.mines_left -= isize::from(mine);
        if fact == Fact::Safe {
            self.safe.push(at);
        }
        // Whether a neighbour is to be queued cannot be predicted, so each is written to the list,
        // and only then kept or not.
        let mut changed = [0; DIRECTIONS];
        let mut count = 0;
        for (direction, near) in self.grid.neighbours(at).into_iter().enumerate() {
            let state = &mut self.states[near];
            state.unknown &= !opposite_bit(direction);
            // One cell of the margin may stand for any number of missing neighbours.
            state.need = state.need.wrapping_sub(mine);
            let is_new = (state.fact == Fact::Clue) & (state.queued & ON_SINGLES == 0);
            state.queued |= ON_SINGLES * u8::from(is_new);
            changed[count % DIRECTIONS] = near;
            count += usize::from(is_new);
        }
        let queued = self.singles.len() + count;
        self.singles.extend(changed);
        self.singles.truncate(queued);
    }

    /// Marks the present state. From the first call on, changes are kept in a journal.
    pub fn checkpoint(&mut self) -> Checkpoint {
        Checkpoint(self.journal.get_or_insert_default().len())
    }

    /// Takes back all that was opened or settled since a checkpoint, at the cost of doing it.
    /// The work lists are emptied, so any rules must have run out when the checkpoint was taken.
    pub fn roll_back(&mut self, checkpoint: Checkpoint) {
        let mut journal = self.journal.take().unwrap_or_default();
        for change in journal.drain(checkpoint.0..).rev() {
            match change {
                Change::Settled { at } => self.unsettle(at),
                Change::Opened { at, number, before } => {
                    self.states[at].fact = before;
                    self.states[at].need -= number as i8;
                }
            }
        }
        self.journal = Some(journal);
        for at in self.singles.drain(..).chain(self.pairs.drain(..)) {
            self.states[at].queued = 0;
        }
    }

    fn unsettle(&mut self, at: usize) {
        let mine = i8::from(self.fact(at) == Fact::Mine);
        self.safe.pop_if(|last| *last == at);
        self.states[at].fact = Fact::Unknown;
        self.unknown += 1;
        self.mines_left += isize::from(mine);
        for (direction, near) in self.grid.neighbours(at).into_iter().enumerate() {
            let state = &mut self.states[near];
            if state.fact == Fact::Clue && state.unknown == 0 {
                self.clues.push(near);
            }
            if state.fact != Fact::Margin {
                state.unknown |= opposite_bit(direction);
            }
            state.need = state.need.wrapping_add(mine);
        }
    }

    /// A copy without the journal, whose `safe` lists just the safe cells that are still covered.
    pub fn snapshot(&self) -> Self {
        Self {
            states: self.states.clone(),
            grid: self.grid.clone(),
            safe: self.safe.iter().copied().filter(|&at| self.fact(at) == Fact::Safe).collect(),
            clues: self.clues.clone(),
            singles: self.singles.clone(),
            pairs: self.pairs.clone(),
            journal: None,
            ..*self
        }
    }

    fn settle_around(&mut self, at: usize, bits: u8, fact: Fact) {
        for near in self.neighbours(at, bits) {
            self.settle(near, fact);
        }
    }

    /// What one clue proves of all its unknown neighbours.
    pub fn one_clue_fact(&self, at: usize) -> Option<Fact> {
        let state = self.states[at];
        let technique = one_clue_rule(state.need.into(), state.unknown.count_ones() as usize)?;
        Some(if technique == Technique::AllMines { Fact::Mine } else { Fact::Safe })
    }

    /// Visits the clues that share a cell with this one, as [`Grid::find_partner`] does.
    #[inline]
    pub fn find_partner<T>(
        &self,
        clue: usize,
        visit: impl FnMut(usize, u8, u8) -> Option<T>,
    ) -> Option<T> {
        let cells_of = |at: usize| {
            let state = self.states[at];
            if state.fact == Fact::Clue { state.unknown } else { 0 }
        };
        self.grid.find_partner(clue, cells_of, visit)
    }

    /// The two-clue rule, for two clues that share a cell and have these cells of their own.
    #[inline]
    pub fn overlap(
        &self,
        first: usize,
        second: usize,
        only_first: u8,
        only_second: u8,
    ) -> Option<Overlap> {
        let excess = self.states[first].need - self.states[second].need;
        if only_first | only_second == 0 {
            None
        } else if excess == only_first.count_ones() as i8 {
            Some(Overlap { more: first, fewer: second, mines: only_first, safe: only_second })
        } else if -excess == only_second.count_ones() as i8 {
            Some(Overlap { more: second, fewer: first, mines: only_second, safe: only_first })
        } else {
            None
        }
    }

    fn first_overlap(&self, clue: usize) -> Option<Overlap> {
        if self.states[clue].unknown == 0 {
            return None;
        }
        self.find_partner(clue, |partner, ours, theirs| self.overlap(clue, partner, ours, theirs))
    }

    /// Whether the next rule to be applied is the one-clue rule.
    pub fn awaits_one_clue_rule(&self) -> bool {
        !self.singles.is_empty()
    }

    /// Applies the one-clue rule until it proves no more.
    pub fn exhaust_one_clue_rule(&mut self) -> Result<(), Error> {
        while !self.singles.is_empty() {
            self.apply_next_rule()?;
        }
        Ok(())
    }

    /// Applies both rules until they prove no more.
    pub fn exhaust_rules(&mut self) -> Result<(), Error> {
        while self.apply_next_rule()? {}
        Ok(())
    }

    /// Applies a rule to one changed clue, the one-clue rule before any two-clue rule, and tells
    /// whether there was such a clue.
    pub fn apply_next_rule(&mut self) -> Result<bool, Error> {
        if let Some(at) = self.singles.pop() {
            self.states[at].queued &= !ON_SINGLES;
            let state = self.states[at];
            if state.need < 0 || state.need > state.unknown.count_ones() as i8 {
                return Err(Error::ImpossibleClue(self.cell(at)));
            } else if let Some(fact) = self.one_clue_fact(at) {
                self.settle_around(at, state.unknown, fact);
            } else if state.queued & ON_PAIRS == 0 {
                self.states[at].queued |= ON_PAIRS;
                self.pairs.push(at);
            }
        } else if let Some(at) = self.pairs.pop() {
            self.states[at].queued &= !ON_PAIRS;
            if let Some(overlap) = self.first_overlap(at) {
                self.settle_around(overlap.more, overlap.mines, Fact::Mine);
                self.settle_around(overlap.fewer, overlap.safe, Fact::Safe);
                // It may prove more with another clue.
                self.add_need(at, 0);
            }
        } else {
            return Ok(false);
        }
        Ok(true)
    }
}
