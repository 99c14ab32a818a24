//! What has been proved about each cell, and the cheap rules that prove more.
//!
//! Cells are indices into a grid with a margin of two, so that neighbours and the numbers that
//! overlap a number are at fixed offsets. Each cell keeps a bit for each unknown neighbour, which
//! makes both rules a few bit operations.

use super::position::Position;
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

#[derive(Clone)]
pub(crate) struct Knowledge {
    pub states: Vec<CellState>,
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
    singles: Vec<usize>,
    pairs: Vec<usize>,
}

impl Knowledge {
    /// A board with nothing open.
    pub fn all_covered(window: Size, mines: usize) -> Self {
        let stride = window.width() + 2;
        let s = stride as isize;
        let margin = CellState { fact: Fact::Margin, unknown: 0, need: 0, queued: 0 };
        let list = || Vec::with_capacity(64);
        let mut blank = Self {
            states: vec![margin; (window.height() + 4) * stride + 4],
            stride,
            around: [-s - 1, -s, -s + 1, -1, 1, s - 1, s, s + 1],
            window,
            origin: Cell::new(0, 0),
            unknown: window.area(),
            beyond: 0,
            mines_left: mines as isize,
            safe: list(),
            clues: list(),
            singles: list(),
            pairs: list(),
        };
        let unless = |at_edge: bool, bits: u8| if at_edge { !bits } else { 0xff };
        for row in 0..window.height() {
            let rows =
                unless(row == 0, 0b0000_0111) & unless(row + 1 == window.height(), 0b1110_0000);
            for col in 0..window.width() {
                let cols =
                    unless(col == 0, 0b0010_1001) & unless(col + 1 == window.width(), 0b1001_0100);
                let at = blank.index(Cell::new(row, col));
                blank.states[at] =
                    CellState { fact: Fact::Unknown, unknown: rows & cols, ..margin };
            }
        }
        blank
    }

    /// A position, with no rule applied yet.
    pub fn of(position: &Position) -> Self {
        let mut known = Self::all_covered(position.window, position.mines());
        (known.origin, known.beyond) = (position.origin, position.beyond);
        known.unknown += position.beyond;
        let whole = position.window == position.size();
        for (local, &number) in position.window.cells().zip(&position.numbers) {
            let (Some(number), at) = (number, known.index(local)) else { continue };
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

    /// The row and column in the window of an index.
    fn local(&self, at: usize) -> (usize, usize) {
        let at = at - 2 * self.stride - 2;
        (at / self.stride, at % self.stride)
    }

    /// The cell of the board at an index.
    pub fn cell(&self, at: usize) -> Cell {
        let (row, col) = self.local(at);
        Cell::new(self.origin.row() + row, self.origin.col() + col)
    }

    /// The cells between one and the nearest edge of the window, up or down and sideways.
    pub fn insets(&self, at: usize) -> [usize; 2] {
        let (row, col) = self.local(at);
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

    fn settle_around(&mut self, at: usize, bits: u8, fact: Fact) {
        self.neighbours(at, bits).for_each(|near| self.settle(near, fact));
    }

    /// What one clue proves of all its unknown neighbours.
    pub fn one_clue_fact(&self, at: usize) -> Option<Fact> {
        match self.states[at] {
            CellState { need: 0, .. } => Some(Fact::Safe),
            CellState { need, unknown, .. } if need == unknown.count_ones() as i8 => {
                Some(Fact::Mine)
            }
            _ => None,
        }
    }

    /// What a clue proves together with each clue that overlaps it.
    pub fn overlaps(&self, a: usize) -> impl Iterator<Item = Overlap> {
        let first = self.states[a];
        let corner = a - 2 * self.stride - 2;
        let near = (0..5).flat_map(|row| (0..5).map(move |col| (row, col)));
        near.filter_map(move |(row, col)| {
            let b = corner + row * self.stride + col;
            let second = self.states[b];
            if second.fact != Fact::Clue || second.unknown == 0 {
                return None;
            }
            let (shift_a, shift_b) = (2 * 8 + 2, row * 8 + col);
            let (cells_a, cells_b) =
                (to_frame(first.unknown) << shift_a, to_frame(second.unknown) << shift_b);
            let only_a = from_frame((cells_a & !cells_b) >> shift_a);
            let only_b = from_frame((cells_b & !cells_a) >> shift_b);
            if cells_a & cells_b == 0 || only_a | only_b == 0 {
                None
            } else if first.need - second.need == only_a.count_ones() as i8 {
                Some(Overlap { more: a, fewer: b, mines: only_a, safe: only_b })
            } else if second.need - first.need == only_b.count_ones() as i8 {
                Some(Overlap { more: b, fewer: a, mines: only_b, safe: only_a })
            } else {
                None
            }
        })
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

pub(crate) fn from_frame(frame: u64) -> u8 {
    ((frame & 0b111) | (frame >> 5 & 0b1000) | (frame >> 6 & 0b1_0000) | (frame >> 16 & 0b111) << 5)
        as u8
}
