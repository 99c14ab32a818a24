//! Blind groups: unproved cells about which nothing outside them can ever tell.
//!
//! A set is blind if every layout has as many mines in it, and as many of those beside each outside
//! cell that is open or might be safe. Such a set is independent of the rest of the board. So it
//! holds every cell whose odds shift when one of its own is supposed to be a mine, and every cell
//! that could tell about it. Adding both kinds until none is left gives the one least group around
//! a cell, for a count of layouts for each member.

use std::collections::BTreeMap;

use super::clue_groups::linked_clues;
use super::count::{LayoutCounter, ROUNDING};
use super::deducer::Deducer;
use super::frontier::FLOATING;
use super::knowledge::{Fact, Knowledge};

/// The most cells of a group that is sought, unless it is a whole region.
const MOST_CELLS: usize = 8;

pub(crate) struct BlindGroup {
    pub cells: Vec<usize>,
    /// Whether the group is a whole region that touches no covered cell but its own and mines.
    pub is_sealed: bool,
}

impl BlindGroup {
    /// The blind group of an unknown cell, given the completed `deducer`.
    pub fn around(deducer: &Deducer, at: usize) -> Option<Self> {
        let counter = &deducer.counter;
        if counter.frontier.group_of(at) == FLOATING && counter.floating > MOST_CELLS {
            return None;
        }
        let region = region_with_fixed_mines(deducer, at);
        if let Some(cells) = &region
            && onlookers(&deducer.known, cells).next().is_none()
        {
            return Some(Self { cells: cells.clone(), is_sealed: true });
        }
        let mut shifts = Shifts::new(deducer);
        let cells = shifts
            .least_group(at)
            .or_else(|| region.filter(|cells| shifts.telling_onlooker(cells).is_none()))?;
        Some(Self { cells, is_sealed: false })
    }

    /// The group as a game of its own, at the same indices.
    pub fn alone(&self, deducer: &Deducer) -> Option<Deducer> {
        let known = &deducer.known;
        let is_inside = |at: &usize| self.cells.binary_search(at).is_ok();
        // Each of these sums is the same in every layout, so its mean is that whole number.
        let mines_among =
            |cells: &[usize]| cells.iter().map(|&at| deducer.risk(at)).sum::<f64>().round();
        let mut alone =
            Knowledge::all_covered_in(known.grid.clone(), mines_among(&self.cells) as usize);
        let outside: Vec<_> = alone.cells_with(Fact::Unknown).filter(|at| !is_inside(at)).collect();
        for at in outside {
            alone.settle(at, Fact::OpenUnread);
        }
        for clue in self.cells.iter().flat_map(|&at| known.around_with(at, Fact::Clue)) {
            if alone.fact(clue) != Fact::Clue {
                let cells: Vec<_> = known.unknown_around(clue).filter(is_inside).collect();
                alone.open(clue, mines_among(&cells) as u8);
            }
        }
        let mut alone = Deducer::new(alone);
        alone.complete().ok()?;
        Some(alone)
    }
}

/// The cells of a cell's region in order, if it holds as many mines in every layout.
fn region_with_fixed_mines(deducer: &Deducer, at: usize) -> Option<Vec<usize>> {
    let frontier = &deducer.counter.frontier;
    let group = frontier.group_of(at);
    let region = frontier.regions.iter().find(|region| region.groups.contains(&group))?;
    deducer.counter.fixed_mines(region)?;
    let mut cells: Vec<_> =
        region.groups.clone().flat_map(|group| frontier.cells_of(group)).copied().collect();
    cells.sort_unstable();
    Some(cells)
}

/// The cells beside some sorted ones that may show a number which is not a clue yet. If part of the
/// board is out of sight, the margin may hide such cells.
fn onlookers(known: &Knowledge, cells: &[usize]) -> impl Iterator<Item = usize> {
    cells.iter().flat_map(|&at| known.around(at)).filter(|near| match known.fact(*near) {
        Fact::Mine | Fact::Clue => false,
        Fact::Margin => known.beyond > 0,
        Fact::Safe | Fact::OpenUnread => true,
        Fact::Unknown => cells.binary_search(near).is_err(),
    })
}

/// How the risk of each cell changes when one cell is decided. Cells that it leaves alone are absent.
type Shift = BTreeMap<usize, f64>;

/// Works out the [`Shift`] of each cell that is asked about, once.
struct Shifts<'a> {
    deducer: &'a Deducer,
    /// Whether the whole board must be counted. Otherwise a cell's own region is enough.
    use_total: bool,
    counter: LayoutCounter,
    found: BTreeMap<usize, Shift>,
}

impl<'a> Shifts<'a> {
    fn new(deducer: &'a Deducer) -> Self {
        let counter = &deducer.counter;
        let use_total = counter.exact
            && (counter.floating <= MOST_CELLS || counter.total_rules_out_solutions());
        Self { deducer, use_total, counter: LayoutCounter::default(), found: BTreeMap::new() }
    }

    /// The least blind group around a cell, in order, unless it has too many cells.
    fn least_group(&mut self, first: usize) -> Option<Vec<usize>> {
        let mut cells = vec![first];
        while cells.len() <= MOST_CELLS {
            if let Some(&at) = cells.iter().find(|at| !self.found.contains_key(at)) {
                cells.extend(self.of(at)?.keys());
            } else if !self.holds_fixed_mines(&cells) {
                return None;
            } else if let Some(onlooker) = self.telling_onlooker(&cells) {
                // No cell that joins could hide the group from it, so it has to join itself.
                if self.deducer.known.fact(onlooker) != Fact::Unknown {
                    return None;
                }
                cells.push(onlooker);
            } else {
                return Some(cells);
            }
            cells.sort_unstable();
            cells.dedup();
        }
        None
    }

    /// An outside cell whose number could tell something about these sorted cells.
    fn telling_onlooker(&mut self, cells: &[usize]) -> Option<usize> {
        let known = &self.deducer.known;
        onlookers(known, cells).find(|&onlooker| {
            if known.fact(onlooker) == Fact::Margin {
                return true;
            }
            let seen: Vec<_> =
                known.around(onlooker).filter(|at| cells.binary_search(at).is_ok()).collect();
            seen.len() == 1 || !self.holds_fixed_mines(&seen)
        })
    }

    /// Whether some cells hold as many mines in every layout. A sum has no variance exactly when
    /// deciding any one of its cells leaves its mean alone.
    fn holds_fixed_mines(&mut self, cells: &[usize]) -> bool {
        cells.iter().all(|&at| {
            self.of(at).is_some_and(|shift| {
                cells.iter().filter_map(|other| shift.get(other)).sum::<f64>().abs() < ROUNDING
            })
        })
    }

    /// The shift of a cell, or `None` if a count passes its budget.
    fn of(&mut self, at: usize) -> Option<&Shift> {
        if !self.found.contains_key(&at) {
            let shift = self.work_out(at)?;
            self.found.insert(at, shift);
        }
        self.found.get(&at)
    }

    fn work_out(&mut self, at: usize) -> Option<Shift> {
        let known = &self.deducer.known;
        let clues = if self.use_total {
            self.deducer.clues.clone()
        } else {
            linked_clues(known, &[at], usize::MAX)
        };
        self.count(known, &clues)?;
        let mut cells = self.counter.frontier.cells.clone();
        cells.push(at);
        if self.use_total {
            cells = known.cells_with(Fact::Unknown).collect();
        }
        let before: Vec<_> = cells.iter().map(|&cell| self.counter.risk(known, cell)).collect();

        // The rarer case shifts the odds the most, which keeps the shifts clear of rounding.
        let rarer = if self.counter.risk(known, at) < 0.5 { Fact::Mine } else { Fact::Safe };
        let mut supposed = known.snapshot();
        supposed.settle(at, rarer);
        self.count(&supposed, &clues)?;
        let mut shift = Shift::new();
        for (cell, before) in cells.into_iter().zip(before) {
            let change = self.counter.risk(&supposed, cell) - before;
            if change.abs() >= ROUNDING {
                shift.insert(cell, change);
            }
        }
        Some(shift)
    }

    fn count(&mut self, known: &Knowledge, clues: &[usize]) -> Option<()> {
        self.counter.prepare(known, clues, None, self.use_total).ok()?;
        self.counter.weigh(0)?;
        let is_whole = if self.use_total {
            self.counter.exact
        } else {
            self.counter.frontier.dropped.is_empty()
        };
        is_whole.then_some(())
    }
}
