//! A position and its odds, laid out for quick looks at the cells around any one.

use crate::solver::count::LayoutCounter;
use crate::solver::frontier::FLOATING;
use crate::solver::knowledge::{Fact, Knowledge};

/// A cell's kinds are a 1 in these bytes of a word, so that one shift or sum of words sorts or
/// counts cells by every kind at once.
#[derive(Clone, Copy)]
pub(crate) enum CellKind {
    Floating,
    /// Unknown, and on the frontier.
    Frontier,
    Safe,
    Mine,
    Wall,
    Open,
    /// Safe or open, with an unknown neighbour.
    Live,
}

impl CellKind {
    const fn word(self) -> u64 {
        1 << (8 * self as u32)
    }

    /// The byte that this kind has in a word.
    pub fn of(self, word: u64) -> u8 {
        (word >> (8 * self as u32)) as u8
    }
}

/// Buffers for a [`OddsMap`].
#[derive(Default)]
pub(crate) struct OddsPlanes {
    no_number: Vec<f32>,
    kinds: Vec<u64>,
}

pub(crate) struct OddsMap<'a> {
    pub known: &'a Knowledge,
    pub counter: &'a LayoutCounter,
    /// The risk of a floating cell.
    pub density: f64,
    /// The chance that each cell will never show a number: it is a mine, or off the board.
    pub no_number: &'a [f32],
    kinds: &'a [u64],
}

/// The kinds of the cells around one, each as a word with a byte for each [`CellKind`].
pub(crate) struct Surroundings {
    /// The 5x5 cells, row by row, as bits by column.
    pub rows: [u64; 5],
    /// The neighbours, as bits by direction.
    pub neighbours: u64,
    /// The 16 cells around the neighbours, counted.
    pub ring: u64,
}

impl<'a> OddsMap<'a> {
    /// The map of a position, where `known` holds all that `counter` proves.
    #[inline(always)]
    pub fn new(
        known: &'a Knowledge,
        counter: &'a LayoutCounter,
        planes: &'a mut OddsPlanes,
    ) -> Self {
        // With no floating cell left, any one value will do.
        let floating = counter.odds[FLOATING];
        let density =
            if counter.floating > 0 && floating.fact().is_none() { floating.risk } else { 0.25 };
        // For each fact: the chance of no number, the kind, and what unknown neighbours add.
        let mut by_fact = [(0.0, 0, 0); 8];
        for (fact, no_number, kind, live) in [
            (Fact::Unknown, density as f32, CellKind::Floating, 0),
            (Fact::Safe, 0.0, CellKind::Safe, CellKind::Live.word()),
            (Fact::Mine, 1.0, CellKind::Mine, 0),
            (Fact::Clue, 0.0, CellKind::Open, CellKind::Live.word()),
            (Fact::Margin, 1.0, CellKind::Wall, 0),
        ] {
            by_fact[fact as usize] = (no_number, kind.word(), live);
        }
        let OddsPlanes { no_number, kinds } = planes;
        no_number.resize(known.states.len(), 0.0);
        kinds.resize(known.states.len(), 0);
        for ((state, no_number), kinds) in known.states.iter().zip(&mut *no_number).zip(&mut *kinds)
        {
            let (chance, kind, live) = by_fact[state.fact as usize];
            *no_number = chance;
            *kinds = kind | if state.unknown == 0 { 0 } else { live };
        }
        for &at in counter.frontier.cells.iter().filter(|&&at| known.fact(at) == Fact::Unknown) {
            no_number[at] = counter.odds_at(at).risk as f32;
            kinds[at] = CellKind::Frontier.word();
        }
        Self { known, counter, density, no_number, kinds }
    }

    pub fn is(&self, at: usize, kind: CellKind) -> bool {
        kind.of(self.kinds[at]) != 0
    }

    /// The cells between one and the nearest edge of the window, up or down and sideways.
    pub fn insets(&self, at: usize) -> [usize; 2] {
        let sides = self.known.grid.window.sides;
        let local = self.known.grid.local(at);
        let row = local.row();
        let col = local.col();
        [row.min(sides.height() - 1 - row), col.min(sides.width() - 1 - col)]
    }

    /// One of the five rows of the 5x5 cells around `at`, in a plane.
    #[inline(always)]
    pub fn row<T: Copy>(&self, plane: &[T], at: usize, row: usize) -> [T; 5] {
        let cells =
            &plane[at + row * self.known.grid.stride - 2 * self.known.grid.stride - 2..][..5];
        [cells[0], cells[1], cells[2], cells[3], cells[4]]
    }

    /// [`no_number`](Self::no_number) for the neighbours of a cell, by direction.
    #[inline(always)]
    pub fn around(&self, at: usize) -> [f32; 8] {
        let [_, a, b, c, _] = self.row(self.no_number, at, 1);
        let [_, d, _, e, _] = self.row(self.no_number, at, 2);
        let [_, f, g, h, _] = self.row(self.no_number, at, 3);
        [a, b, c, d, e, f, g, h]
    }

    #[inline(always)]
    pub fn surroundings(&self, at: usize) -> Surroundings {
        // The lowest bit of each byte.
        const EACH: u64 = u64::MAX / 0xff;
        let mut rows = [0; 5];
        let mut ring = 0;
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
