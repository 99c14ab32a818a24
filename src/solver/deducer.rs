//! Knowledge and its count together: complete deduction, and the odds where it ends.

use rustc_hash::FxHashMap;

use super::count::LayoutCounter;
use super::knowledge::{Fact, Knowledge};
use crate::Error;

/// Rounds of fitting for the odds of cells that could not be counted.
const FITTING_ROUNDS: usize = 20;
/// The clues that all rounds together may visit, beyond the first round.
const FITTING_BUDGET: usize = 8 << 20;

/// Proves cells by the cheap rules first, and by counting layouts where they stall.
pub(crate) struct Deducer {
    pub known: Knowledge,
    pub counter: LayoutCounter,
    /// The clues of the last count.
    pub clues: Vec<usize>,
    /// The logarithm of the last count's relative number of layouts.
    pub ln_ways: f64,
    /// The mine count of the whole board, which an error names.
    mines: usize,
    /// The risks of the cells that could not be counted.
    estimates: FxHashMap<usize, f64>,
}

impl Deducer {
    /// A deducer for knowledge to which no rule has been applied.
    pub fn new(known: Knowledge) -> Self {
        let mines = known.mines_left as usize;
        Self {
            known,
            counter: LayoutCounter::default(),
            clues: Vec::new(),
            ln_ways: 0.0,
            mines,
            estimates: FxHashMap::default(),
        }
    }

    /// Applies the cheap rules, then counts, and tells whether the count proved anything more.
    pub fn deduce(&mut self) -> Result<bool, Error> {
        self.known.exhaust_rules()?;
        self.count()?;
        Ok(self.counter.settle(&mut self.known))
    }

    fn count(&mut self) -> Result<(), Error> {
        self.clues = self.known.live_clues();
        self.counter.prepare(&self.known, &self.clues, None, true)?;
        self.ln_ways = self.counter.weigh(0).ok_or(Error::ImpossibleMineCount(self.mines))?;
        Ok(())
    }

    /// Proves all that can be proved, and leaves the counter with the odds of the rest.
    pub fn complete(&mut self) -> Result<(), Error> {
        if self.deduce()? {
            self.count()?;
        }
        self.estimate();
        Ok(())
    }

    /// The chance that a cell is a mine, after [`complete`](Self::complete).
    pub fn risk(&self, at: usize) -> f64 {
        match self.estimates.get(&at) {
            Some(&estimate) if self.known.fact(at) == Fact::Unknown => estimate,
            _ => self.counter.risk(&self.known, at),
        }
    }

    /// The chance that any of these cells is a mine: exactly 1 only if that is proved. Each
    /// unknown cell after the first costs a count, given that those before it are safe.
    pub fn risk_of_any(&self, cells: &[usize]) -> f64 {
        let unsafe_cells: Vec<_> =
            cells.iter().copied().filter(|&at| self.known.fact(at) != Fact::Safe).collect();
        let Some(&first) = unsafe_cells.first() else { return 0.0 };
        let mut risk = self.risk(first);
        let mut supposed: Option<Self> = None;
        for pair in unsafe_cells.windows(2) {
            if risk == 1.0 {
                break;
            }
            let mut known = supposed.as_ref().unwrap_or(self).known.snapshot();
            if known.fact(pair[0]) == Fact::Unknown {
                known.settle(pair[0], Fact::Safe);
            }
            let deducer = supposed.insert(Self::new(known));
            if deducer.complete().is_err() || deducer.risk(pair[1]) == 1.0 {
                return 1.0;
            }
            risk = (risk + (1.0 - risk) * deducer.risk(pair[1])).min(1.0 - f64::EPSILON);
        }
        risk
    }

    /// The unknown cell of least risk.
    pub fn safest(&self) -> Option<usize> {
        self.known.cells_with(Fact::Unknown).min_by(|&a, &b| self.risk(a).total_cmp(&self.risk(b)))
    }

    /// Estimates the cells of dropped clues, by scaling their odds until each clue's add up.
    fn estimate(&mut self) {
        let known = &self.known;
        let dropped = &self.counter.frontier.dropped;
        self.estimates.clear();
        if dropped.is_empty() {
            return;
        }
        let mut risks = vec![known.density(); known.states.len()];
        let rounds = FITTING_ROUNDS.min(1 + FITTING_BUDGET / dropped.len());
        for _ in 0..rounds {
            for &clue in dropped {
                fit_to_clue(known, clue, &mut risks);
            }
        }
        let cells = dropped.iter().flat_map(|&clue| known.unknown_around(clue));
        self.estimates.extend(cells.map(|at| (at, risks[at])));
    }
}

/// Scales the odds of a clue's unknown cells, so that their risks come nearer to its need.
fn fit_to_clue(known: &Knowledge, clue: usize, risks: &mut [f64]) {
    let need = f64::from(known.states[clue].need);
    let cells = f64::from(known.states[clue].unknown.count_ones());
    let expected: f64 = known.unknown_around(clue).map(|at| risks[at]).sum();
    let mine_scale = need * (cells - expected);
    let safe_scale = (cells - need) * expected;
    if mine_scale + safe_scale > 0.0 {
        for at in known.unknown_around(clue) {
            let mined = risks[at] * mine_scale;
            let safe = (1.0 - risks[at]) * safe_scale;
            risks[at] = (mined / (mined + safe)).clamp(0.001, 0.999);
        }
    }
}
