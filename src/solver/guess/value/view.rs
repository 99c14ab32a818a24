//! A position and its odds, laid out for quick looks at the cells around any one.

use crate::solver::count::Counter;
use crate::solver::frontier::FLOATING;
use crate::solver::knowledge::{Fact, Knowledge};

/// A cell's kinds are a 1 in these bytes of a word, so that one shift or sum of words sorts or
/// counts cells by every kind at once.
#[derive(Clone, Copy)]
pub(crate) enum Kind {
    Floating,
    /// Unknown, and on the frontier.
    Doubt,
    Safe,
    Mine,
    Wall,
    Open,
    /// Safe or open, with an unknown neighbour.
    Live,
}

impl Kind {
    const fn word(self) -> u64 {
        1 << (8 * self as u32)
    }

    /// Its byte of a word.
    pub fn of(self, word: u64) -> u8 {
        (word >> (8 * self as u32)) as u8
    }
}

/// Buffers for a [`View`].
#[derive(Default)]
pub(crate) struct Planes {
    mute: Vec<f32>,
    kinds: Vec<u64>,
}

pub(crate) struct View<'a> {
    pub known: &'a Knowledge,
    pub counter: &'a Counter,
    /// The risk of a floating cell.
    pub density: f64,
    /// The chance that each cell will never show a number: it is a mine, or off the board.
    pub mute: &'a [f32],
    kinds: &'a [u64],
}

/// The kinds of the cells around one, each as a word with a byte for each [`Kind`].
pub(crate) struct Surroundings {
    /// The 5x5 cells, row by row, as bits by column.
    pub rows: [u64; 5],
    /// The neighbours, as bits by direction.
    pub neighbours: u64,
    /// The 16 cells around the neighbours, counted.
    pub ring: u64,
}

impl<'a> View<'a> {
    /// `known` holds all that `counter` proves.
    #[inline(always)]
    pub fn new(known: &'a Knowledge, counter: &'a Counter, planes: &'a mut Planes) -> Self {
        // With no floating cell left, any one value will do.
        let floating = counter.odds[FLOATING];
        let density =
            if counter.floating > 0 && floating.fact().is_none() { floating.risk } else { 0.25 };
        let mut by_fact = [(0.0, 0, 0); 8];
        for (fact, mute, kind, live) in [
            (Fact::Unknown, density as f32, Kind::Floating, 0),
            (Fact::Safe, 0.0, Kind::Safe, Kind::Live.word()),
            (Fact::Mine, 1.0, Kind::Mine, 0),
            (Fact::Clue, 0.0, Kind::Open, Kind::Live.word()),
            (Fact::Margin, 1.0, Kind::Wall, 0),
        ] {
            by_fact[fact as usize] = (mute, kind.word(), live);
        }
        let Planes { mute, kinds } = planes;
        mute.resize(known.spots.len(), 0.0);
        kinds.resize(known.spots.len(), 0);
        for ((spot, mute), kinds) in known.spots.iter().zip(&mut *mute).zip(&mut *kinds) {
            let (chance, kind, live) = by_fact[spot.fact as usize];
            (*mute, *kinds) = (chance, kind | if spot.unknown == 0 { 0 } else { live });
        }
        for &at in counter.frontier.cells.iter().filter(|&&at| known.fact(at) == Fact::Unknown) {
            (mute[at], kinds[at]) = (counter.odds_at(at).risk as f32, Kind::Doubt.word());
        }
        Self { known, counter, density, mute, kinds }
    }

    pub fn is(&self, at: usize, kind: Kind) -> bool {
        kind.of(self.kinds[at]) != 0
    }

    /// One of the five rows of the 5x5 cells around `at`, in a plane.
    #[inline(always)]
    pub fn row<T: Copy>(&self, plane: &[T], at: usize, row: usize) -> [T; 5] {
        let cells = &plane[at + row * self.known.stride - 2 * self.known.stride - 2..][..5];
        [cells[0], cells[1], cells[2], cells[3], cells[4]]
    }

    /// [`mute`](Self::mute) for the neighbours of a cell, by direction.
    #[inline(always)]
    pub fn around(&self, at: usize) -> [f32; 8] {
        let ([_, a, b, c, _], [_, d, _, e, _], [_, f, g, h, _]) =
            (self.row(self.mute, at, 1), self.row(self.mute, at, 2), self.row(self.mute, at, 3));
        [a, b, c, d, e, f, g, h]
    }

    #[inline(always)]
    pub fn surroundings(&self, at: usize) -> Surroundings {
        const EACH: u64 = u64::MAX / 0xff;
        let (mut rows, mut ring) = ([0; 5], 0);
        for (row, bits) in rows.iter_mut().enumerate() {
            let [a, b, c, d, e] = self.row(self.kinds, at, row);
            *bits = a | b << 1 | c << 2 | d << 3 | e << 4;
            ring += a + e + if row % 4 == 0 { b + c + d } else { 0 };
        }
        let [_, above, level, below, _] = rows;
        let beside = (level >> 1 & EACH) << 3 | (level >> 3 & EACH) << 4;
        let neighbours = above >> 1 & (7 * EACH) | beside | (below >> 1 & (7 * EACH)) << 5;
        Surroundings { rows, neighbours, ring }
    }
}
