//! Sets of a riddle's cells. The generator solves thousands of drafts a second, so they are bits.

use std::ops::{BitAnd, BitOr, BitOrAssign, Sub};

use crate::{Cell, Size};

/// A bit for each cell of the largest riddle, by its index in reading order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct CellSet([u64; 4]);

impl CellSet {
    pub fn has(self, index: usize) -> bool {
        self.0[index / 64] >> (index % 64) & 1 == 1
    }

    pub fn set(&mut self, index: usize, is_member: bool) {
        let word = &mut self.0[index / 64];
        *word = *word & !(1 << (index % 64)) | u64::from(is_member) << (index % 64);
    }

    pub fn len(self) -> usize {
        self.0.iter().filter(|&&word| word != 0).map(|word| word.count_ones() as usize).sum()
    }

    pub fn is_empty(self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    pub fn meets(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    pub fn indices(mut self) -> impl Iterator<Item = usize> {
        std::iter::from_fn(move || {
            let word = self.0.iter().position(|&word| word != 0)?;
            let index = 64 * word + self.0[word].trailing_zeros() as usize;
            self.set(index, false);
            Some(index)
        })
    }

    /// The cells on a board of this size, row by row.
    pub fn cells(self, size: Size) -> Vec<Cell> {
        self.indices().map(|index| size.cell(index)).collect()
    }

    fn joined(self, other: Self, join: impl Fn(u64, u64) -> u64) -> Self {
        Self(std::array::from_fn(|word| join(self.0[word], other.0[word])))
    }
}

impl FromIterator<usize> for CellSet {
    fn from_iter<I: IntoIterator<Item = usize>>(indices: I) -> Self {
        let mut set = Self::default();
        for index in indices {
            set.set(index, true);
        }
        set
    }
}

impl BitAnd for CellSet {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        self.joined(other, |one, other| one & other)
    }
}

impl BitOr for CellSet {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        self.joined(other, |one, other| one | other)
    }
}

impl BitOrAssign for CellSet {
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

impl Sub for CellSet {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self.joined(other, |one, other| one & !other)
    }
}
