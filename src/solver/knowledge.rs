//! What has been proved about each cell, and the cheap rules that prove more.
//!
//! Throughout the solver a cell is an index, called `at`, into a grid with a margin of two, so that
//! neighbours and the numbers that overlap a number are at fixed offsets. Each cell keeps a bit for
//! each unknown neighbour, which makes both rules a few bit operations.

use super::one_clue::one_clue_rule;
use super::position::Position;
use super::technique::Technique;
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
    /// The unknown neighbours, in the order of `Knowledge::around`.
    pub unknown: u8,
    /// For a clue, the mines among its unknown neighbours.
    pub need: i8,
    /// The work lists that it is on.
    queued: u8,
}

/// The bits of all eight neighbours.
pub(crate) const ALL_NEIGHBOURS: u8 = 0xff;
/// The bits of the four neighbours that come before a cell in reading order.
pub(crate) const EARLIER_NEIGHBOURS: u8 = 0b0000_1111;
const ROW_ABOVE: u8 = 0b0000_0111;
const ROW_BELOW: u8 = 0b1110_0000;
const COLUMN_LEFT: u8 = 0b0010_1001;
const COLUMN_RIGHT: u8 = 0b1001_0100;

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
    /// The distance from a cell to the one below it.
    pub stride: usize,
    /// Offsets to the neighbours, row by row; `around[7 - i]` is opposite to `around[i]`.
    pub around: [isize; 8],
    pub window: Size,
    origin: Cell,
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
    pub fn all_covered(window: Size, mines: usize) -> Self {
        let stride = window.width() + 2;
        let down = stride as isize;
        let margin = CellState { fact: Fact::Margin, unknown: 0, need: 0, queued: 0 };
        let list = || Vec::with_capacity(64);
        let mut known = Self {
            states: vec![margin; (window.height() + 4) * stride + 4],
            stride,
            around: [-down - 1, -down, -down + 1, -1, 1, down - 1, down, down + 1],
            window,
            origin: Cell::new(0, 0),
            unknown: window.area(),
            beyond: 0,
            mines_left: mines as isize,
            safe: list(),
            clues: list(),
            singles: list(),
            pairs: list(),
            journal: None,
        };
        let unless = |at_edge: bool, bits: u8| if at_edge { !bits } else { ALL_NEIGHBOURS };
        for row in 0..window.height() {
            let rows = unless(row == 0, ROW_ABOVE) & unless(row + 1 == window.height(), ROW_BELOW);
            for col in 0..window.width() {
                let cols =
                    unless(col == 0, COLUMN_LEFT) & unless(col + 1 == window.width(), COLUMN_RIGHT);
                let at = known.index(Cell::new(row, col));
                known.states[at] =
                    CellState { fact: Fact::Unknown, unknown: rows & cols, ..margin };
            }
        }
        known
    }

    /// A position, with no rule applied yet.
    pub fn of(position: &Position) -> Self {
        let mut known = Self::all_covered(position.window, position.mines());
        known.origin = position.origin;
        known.beyond = position.beyond;
        known.unknown += position.beyond;
        let whole = position.window == position.size();
        for (local, &number) in position.window.cells().zip(&position.numbers) {
            let Some(number) = number else { continue };
            let at = known.index(local);
            let in_sight = |cell| position.local(cell).is_some();
            if whole || position.size().neighbours(known.cell(at)).all(in_sight) {
                known.open(at, number.min(9));
            } else {
                known.settle(at, Fact::OpenUnread);
            }
        }
        known
    }

    /// The index of a cell of the window.
    pub fn index(&self, local: Cell) -> usize {
        (local.row() + 2) * self.stride + local.col() + 2
    }

    /// The index of a cell of the board, if it is in sight.
    pub fn find(&self, cell: Cell) -> Option<usize> {
        let row = cell.row().checked_sub(self.origin.row())?;
        let col = cell.col().checked_sub(self.origin.col())?;
        let local = Cell::new(row, col);
        self.window.contains(local).then(|| self.index(local))
    }

    /// The cell of the window at an index.
    pub fn local(&self, at: usize) -> Cell {
        let at = at - 2 * self.stride - 2;
        Cell::new(at / self.stride, at % self.stride)
    }

    /// The cell of the board at an index.
    pub fn cell(&self, at: usize) -> Cell {
        let local = self.local(at);
        Cell::new(self.origin.row() + local.row(), self.origin.col() + local.col())
    }

    /// The cells between one and the nearest edge of the window, up or down and sideways.
    pub fn insets(&self, at: usize) -> [usize; 2] {
        let local = self.local(at);
        let row = local.row();
        let col = local.col();
        [row.min(self.window.height() - 1 - row), col.min(self.window.width() - 1 - col)]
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
        let around = self.around;
        std::iter::from_fn(move || {
            let offset = *around.get(bits.trailing_zeros() as usize)?;
            bits &= bits - 1;
            Some(at.wrapping_add_signed(offset))
        })
    }

    pub fn unknown_around(&self, at: usize) -> impl Iterator<Item = usize> + use<> {
        self.neighbours(at, self.states[at].unknown)
    }

    /// The neighbours of `at` with this fact.
    pub fn around_with(&self, at: usize, fact: Fact) -> impl Iterator<Item = usize> {
        self.neighbours(at, ALL_NEIGHBOURS).filter(move |&near| self.fact(near) == fact)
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
        state.need += mines;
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
        for (direction, offset) in self.around.into_iter().enumerate() {
            let near = at.wrapping_add_signed(offset);
            self.states[near].unknown &= !(0x80 >> direction);
            self.add_need(near, -mine);
        }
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
        for (direction, offset) in self.around.into_iter().enumerate() {
            let near = at.wrapping_add_signed(offset);
            let state = &mut self.states[near];
            if state.fact == Fact::Clue && state.unknown == 0 {
                self.clues.push(near);
            }
            if state.fact != Fact::Margin {
                state.unknown |= 0x80 >> direction;
            }
            state.need += mine;
        }
    }

    /// A copy without the journal, whose `safe` lists just the safe cells that are still covered.
    pub fn snapshot(&self) -> Self {
        Self {
            states: self.states.clone(),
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

    /// What a clue proves together with each clue that overlaps it.
    pub fn overlaps(&self, first_at: usize) -> impl Iterator<Item = Overlap> {
        let first = self.states[first_at];
        let corner = first_at - 2 * self.stride - 2;
        let near = (0..5).flat_map(|row| (0..5).map(move |col| (row, col)));
        near.filter_map(move |(row, col)| {
            let second_at = corner + row * self.stride + col;
            let second = self.states[second_at];
            if second.fact != Fact::Clue || second.unknown == 0 {
                return None;
            }
            let first_shift = 2 * 8 + 2;
            let second_shift = row * 8 + col;
            let first_cells = to_frame(first.unknown) << first_shift;
            let second_cells = to_frame(second.unknown) << second_shift;
            let only_first = from_frame((first_cells & !second_cells) >> first_shift);
            let only_second = from_frame((second_cells & !first_cells) >> second_shift);
            if first_cells & second_cells == 0 || only_first | only_second == 0 {
                None
            } else if first.need - second.need == only_first.count_ones() as i8 {
                Some(Overlap {
                    more: first_at,
                    fewer: second_at,
                    mines: only_first,
                    safe: only_second,
                })
            } else if second.need - first.need == only_second.count_ones() as i8 {
                Some(Overlap {
                    more: second_at,
                    fewer: first_at,
                    mines: only_second,
                    safe: only_first,
                })
            } else {
                None
            }
        })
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
            let found = if self.states[at].unknown == 0 { None } else { self.overlaps(at).next() };
            if let Some(overlap) = found {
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

/// Neighbour bits as a 3x3 block in the corner of an 8x8 frame, where blocks can be overlaid.
pub(crate) fn to_frame(bits: u8) -> u64 {
    let bits = u64::from(bits);
    (bits & 0b111) | (bits & 0b1000) << 5 | (bits & 0b1_0000) << 6 | (bits >> 5) << 16
}

/// The inverse of [`to_frame`].
pub(crate) fn from_frame(frame: u64) -> u8 {
    ((frame & 0b111) | (frame >> 5 & 0b1000) | (frame >> 6 & 0b1_0000) | (frame >> 16 & 0b111) << 5)
        as u8
}
