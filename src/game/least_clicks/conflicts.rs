//! Which savings cannot be had together.
//!
//! A chord can save a click in two ways: it opens an isolated number, or it is linked to a later
//! chord, which then needs no open of its own. Two later chords that are linked to each other save
//! one click between them, and nothing is saved on an isolated number that a later chord opens
//! anyway. So the most that some savings can come to is the size of the largest subset without such
//! a conflict.

use crate::game::bits::positions;

/// A set of up to 64 things, a bit for each.
pub(super) type Bits = u64;

/// For each saving, those that conflict with it.
#[derive(Clone)]
pub(super) struct Conflicts([Bits; Bits::BITS as usize]);

impl Conflicts {
    pub const NONE: Self = Self([0; _]);

    pub fn add(&mut self, one: usize, other: usize) {
        self.0[one] |= 1 << other;
        self.0[other] |= 1 << one;
    }

    /// The savings that conflict with any of these.
    pub fn with_any(&self, savings: Bits) -> Bits {
        positions(savings).fold(0, |all, saving| all | self.0[saving])
    }

    /// Some of these savings that can be had together, though perhaps not the most.
    pub fn some_together(&self, savings: Bits) -> Bits {
        let mut taken = 0;
        for saving in positions(savings) {
            taken |= Bits::from(self.0[saving] & taken == 0) << saving;
        }
        taken
    }

    /// The most of these savings that can be had together. The work is added to `steps`.
    pub fn most_together(&self, mut savings: Bits, steps: &mut usize) -> i32 {
        let mut taken = 0;
        let mut most = 0;
        while savings != 0 {
            *steps += 8;
            let rivals = self.0[savings.trailing_zeros() as usize] & savings;
            savings &= savings - 1;
            // With one rival at most, it never hurts to take a saving. Otherwise try both ways.
            if rivals & rivals.wrapping_sub(1) != 0 {
                most = most.max(taken + self.most_together(savings, steps));
            }
            savings &= !rivals;
            taken += 1;
        }
        most.max(taken)
    }
}
