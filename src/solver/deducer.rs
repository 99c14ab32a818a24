//! Knowledge and its count together: complete deduction, and the odds where it ends.

use rustc_hash::FxHashMap;

use super::count::LayoutCounter;
use super::knowledge::{Fact, Knowledge};
use crate::Error;

/// Rounds of fitting for the odds of cells that could not be counted.
const FITTING_ROUNDS: usize = 20;

pub(crate) struct Deducer {
    pub known: Knowledge,
    pub counter: LayoutCounter,
    /// The clues of the last count.
    pub clues: Vec<usize>,
    /// The logarithm of the last count's relative weight.
    pub ln_ways: f64,
    mines: usize,
    estimates: FxHashMap<usize, f64>,
}

impl Deducer {
    /// For knowledge to which no rule has been applied.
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
        while self.known.apply_next_rule()? {}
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
        let estimate = self.estimates.get(&at).filter(|_| self.known.fact(at) == Fact::Unknown);
        estimate.copied().unwrap_or_else(|| self.counter.risk(&self.known, at))
    }

    /// The unknown cell of least risk.
    pub fn safest(&self) -> Option<usize> {
        self.known.cells_with(Fact::Unknown).min_by(|&a, &b| self.risk(a).total_cmp(&self.risk(b)))
    }

    /// Estimates the cells of dropped clues, by scaling their odds until each clue's add up.
    fn estimate(&mut self) {
        let (known, dropped) = (&self.known, &self.counter.frontier.dropped);
        self.estimates.clear();
        if dropped.is_empty() {
            return;
        }
        let mut risks = vec![known.density(); known.states.len()];
        for &clue in std::iter::repeat_n(dropped, FITTING_ROUNDS.min(1 + (8 << 20) / dropped.len()))
            .flatten()
        {
            let (need, cells) = (
                f64::from(known.states[clue].need),
                f64::from(known.states[clue].unknown.count_ones()),
            );
            let sum: f64 = known.unknown_around(clue).map(|at| risks[at]).sum();
            let (more, fewer) = (need * (cells - sum), (cells - need) * sum);
            for at in known.unknown_around(clue).filter(|_| more + fewer > 0.0) {
                let mined = risks[at] * more;
                risks[at] = (mined / (mined + (1.0 - risks[at]) * fewer)).clamp(0.001, 0.999);
            }
        }
        let cells = dropped.iter().flat_map(|&clue| known.unknown_around(clue));
        self.estimates.extend(cells.map(|at| (at, risks[at])));
    }
}
