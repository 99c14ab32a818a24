//! The exact search: in how many of the remaining layouts can the best play win?
//!
//! A position is the set of layouts that fit it, and opening a cell splits the set by the number
//! shown. Three things keep the tree small. A safe cell that splits the set is opened at once. A
//! *dead* cell, which can show one number only, is never guessed, since it risks without telling.
//! And a move wins at most the layouts where it is safe, which cuts off most moves unseen.

use std::cmp::Reverse;
use std::ops::Range;

use multiversion::multiversion;
use rustc_hash::FxHashMap;

use super::layouts::{CellSet, Layouts, MAX_CELLS};
use crate::game::Random;

/// The layouts that a search may look at, counting each every time.
const BUDGET: usize = 1_000_000;

/// What each cell shows in one layout: 0 for a mine, else 1 more than its number.
type Row = [u8; MAX_CELLS];

pub(crate) struct Endgame {
    cells: usize,
    rows: Vec<Row>,
    /// Random tags, whose sum is the key of a set of layouts.
    tags: Vec<u64>,
    /// Sets of layouts, as a stack of ranges.
    sets: Vec<u16>,
    /// Sets that need a guess, waiting for their parent to search them.
    pending: Vec<PendingGuess>,
    memo: FxHashMap<u64, Wins>,
    budget: usize,
}

/// The wins in a set, or only a ceiling on them.
#[derive(Clone, Copy)]
struct Wins {
    count: u32,
    exact: bool,
}

/// The outcome of searching a set of layouts.
pub(crate) struct BestCell {
    pub cell: usize,
    pub wins: u32,
}

/// A set of layouts in which no cell is safe, with a ceiling on its wins.
#[derive(Clone)]
struct PendingGuess {
    set: Range<usize>,
    key: u64,
    ceiling: u32,
}

impl Endgame {
    pub fn new(layouts: &Layouts) -> Self {
        let neighbours = &layouts.neighbours;
        let row = |&mines: &CellSet| {
            let mut row = [0; MAX_CELLS];
            for (cell, around) in
                neighbours.iter().enumerate().filter(|(cell, _)| mines >> cell & 1 == 0)
            {
                row[cell] = 1 + (mines & around).count_ones() as u8;
            }
            row
        };
        let mut random = Random::new(0);
        Self {
            cells: neighbours.len(),
            rows: layouts.mines.iter().map(row).collect(),
            tags: layouts.mines.iter().map(|_| random.next()).collect(),
            sets: (0..layouts.mines.len() as u16).collect(),
            pending: Vec::new(),
            memo: FxHashMap::default(),
            budget: BUDGET,
        }
    }

    /// The best cell and the layouts it wins, or `None` if the search passes its budget.
    pub fn best(mut self) -> Option<BestCell> {
        let all = 0..self.rows.len();
        let (wins, cell) = self.guess(all, 0)?;
        // When every cell is dead, any layout is as good a bet as another.
        let any_safe = || self.rows.first()?.iter().position(|&shown| shown != 0);
        Some(BestCell { cell: cell.or_else(any_safe)?, wins })
    }

    /// The counts of [`safe_layouts`], paid for from the budget.
    fn count_safe(&mut self, set: Range<usize>) -> Option<[u16; MAX_CELLS]> {
        self.budget = self.budget.checked_sub(set.len() + 4)?;
        Some(safe_layouts(&self.rows, &self.sets[set]))
    }

    /// The wins of the best guess in a set, and its cell. If they are no more than `floor`, it
    /// returns some ceiling that is no more than `floor` either.
    fn guess(&mut self, set: Range<usize>, floor: u32) -> Option<(u32, Option<usize>)> {
        let safe = self.count_safe(set.clone())?;
        let mut order = [(Reverse(0), 0); MAX_CELLS];
        let mut living = 0;
        for (cell, &safe) in safe[..self.cells].iter().enumerate().filter(|(_, safe)| **safe > 0) {
            order[living] = (Reverse(safe), cell as u8);
            living += 1;
        }
        order[..living].sort_unstable();
        let mut best = 1;
        let mut choice = None;
        for &(Reverse(safe), cell) in &order[..living] {
            if u32::from(safe) <= best.max(floor) {
                return Some((best.max(safe.into()), choice));
            }
            let wins = self.try_cell(set.clone(), cell.into(), best.max(floor))?;
            if wins > best {
                best = wins;
                choice = Some(cell.into());
            }
        }
        Some((best, choice))
    }

    /// The wins after opening a cell, under the same terms as [`guess`](Self::guess).
    fn try_cell(&mut self, set: Range<usize>, cell: usize, floor: u32) -> Option<u32> {
        let first_set = self.sets.len();
        let first_pending = self.pending.len();
        let mut ceiling = self.split(set, cell)?;
        self.pending[first_pending..]
            .sort_unstable_by_key(|guess| (Reverse(guess.set.len()), guess.set.start));
        for index in first_pending..self.pending.len() {
            if ceiling <= floor {
                break;
            }
            let guess = self.pending[index].clone();
            let others = ceiling - guess.ceiling;
            let needed = floor.saturating_sub(others);
            let count = self.guess(guess.set, needed)?.0.min(guess.ceiling);
            self.memo.insert(guess.key, Wins { count, exact: count > needed });
            ceiling = others + count;
        }
        self.sets.truncate(first_set);
        self.pending.truncate(first_pending);
        Some(ceiling)
    }

    /// Opens a cell and then every safe cell, stacks the sets where that stalls, and returns a
    /// ceiling on the wins.
    fn split(&mut self, set: Range<usize>, cell: usize) -> Option<u32> {
        // A counting sort by what the cell shows puts each part of the set in a range of its own.
        let mut sizes = [0; 10];
        let mut keys = [0u64; 10];
        for &layout in &self.sets[set.clone()] {
            let shown = usize::from(self.rows[usize::from(layout)][cell]);
            sizes[shown] += 1;
            keys[shown] = keys[shown].wrapping_add(self.tags[usize::from(layout)]);
        }
        let mut ends = [self.sets.len(); 10];
        for shown in 1..10 {
            ends[shown] = ends[shown - 1] + sizes[shown - 1];
        }
        self.sets.resize(self.sets.len() + set.len(), 0);
        for index in set {
            let layout = self.sets[index];
            let end = &mut ends[usize::from(self.rows[usize::from(layout)][cell])];
            self.sets[*end] = layout;
            *end += 1;
        }
        (1..10)
            .map(|shown| self.bound_wins(ends[shown] - sizes[shown]..ends[shown], keys[shown]))
            .sum()
    }

    /// The wins of a set, or a ceiling on them if it needs a guess, which is then left pending.
    fn bound_wins(&mut self, set: Range<usize>, key: u64) -> Option<u32> {
        if set.len() < 2 {
            return Some(set.len() as u32);
        }
        if let [first, second] = self.sets[set.clone()] {
            // Both are won if a cell that is safe in both tells them apart.
            let first = &self.rows[usize::from(first)];
            let second = &self.rows[usize::from(second)];
            let differ = first
                .iter()
                .zip(second)
                .fold(false, |found, (&a, &b)| found | ((a != b) & (a != 0) & (b != 0)));
            return Some(1 + u32::from(differ));
        }
        let wins = if let Some(&wins) = self.memo.get(&key) {
            wins
        } else {
            let safe = self.count_safe(set.clone())?;
            let most = safe.into_iter().fold(0, u16::max);
            if usize::from(most) == set.len() {
                return self.split(set, safe.iter().position(|&safe| safe == most)?);
            }
            // A living cell shows two numbers, so two layouts in which it is safe are both won.
            Wins { count: most.max(1).into(), exact: most <= 2 }
        };
        if !wins.exact {
            self.pending.push(PendingGuess { set, key, ceiling: wins.count });
        }
        Some(wins.count)
    }
}

/// For each cell, the layouts of a set in which it is safe; 0 for a dead cell.
#[multiversion(targets("x86_64+avx2"))]
fn safe_layouts(rows: &[Row], set: &[u16]) -> [u16; MAX_CELLS] {
    let mut safe = [0u16; MAX_CELLS];
    let mut low = [u8::MAX; MAX_CELLS];
    let mut high = [0u8; MAX_CELLS];
    for &layout in set {
        let row = &rows[usize::from(layout)];
        for cell in 0..MAX_CELLS {
            safe[cell] += u16::from(row[cell] != 0);
            low[cell] = low[cell].min(row[cell].wrapping_sub(1));
            high[cell] = high[cell].max(row[cell]);
        }
    }
    for cell in 0..MAX_CELLS {
        safe[cell] *= u16::from(low[cell] < high[cell].saturating_sub(1));
    }
    safe
}
