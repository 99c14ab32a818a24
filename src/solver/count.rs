//! Exact odds, by counting the layouts through each edge of the [`Frontier`].
//!
//! A forward pass counts each region's solutions by their number of mines. Convolving those, with
//! a binomial for the floating cells, gives the ways to complete each on the rest of the board. A
//! backward pass carries these to every edge. Each pass is linear in the graph.

use super::frontier::{FLOATING, Frontier, Region};
use super::knowledge::{Fact, Knowledge};
use super::ways::{PLAIN_CELLS, Ways, WideFloat};
use crate::Error;

/// Regions times the spread of their mine counts, past which the mine total is only estimated.
const CONVOLUTION_BUDGET: usize = 4 << 20;

/// Chances that differ by less than this differ only by rounding.
pub(crate) const ROUNDING: f64 = 1e-9;

/// The odds for the cells of one group.
#[derive(Clone, Copy, Default)]
pub(crate) struct GroupOdds {
    /// The chance that a cell is a mine: exactly 0 or 1 if, and only if, that is proved.
    pub risk: f64,
    /// The chance that two given cells are both mines.
    pub both: f64,
}

impl GroupOdds {
    /// The odds for a group of `size` cells.
    fn of(expected: Expected, size: usize) -> Self {
        let risk = expected.mines / (expected.mines + expected.safe);
        // Rounding must not make a cell look proved.
        let risk = if expected.safe > 0.0 { risk.min(1.0 - f64::EPSILON) } else { 1.0 };
        let ordered_pairs = (size * size.saturating_sub(1)).max(1);
        Self { risk, both: expected.mine_pairs / ordered_pairs as f64 }
    }

    pub fn fact(self) -> Option<Fact> {
        match self.risk {
            0.0 => Some(Fact::Safe),
            1.0 => Some(Fact::Mine),
            _ => None,
        }
    }
}

/// The means, over all layouts, of what a group holds.
#[derive(Clone, Copy, Default)]
struct Expected {
    mines: f64,
    safe: f64,
    /// Ordered pairs of mines.
    mine_pairs: f64,
}

impl Expected {
    /// Adds the case, of this chance, that `mines` of the group's `size` cells are mines.
    fn add(&mut self, chance: f64, mines: f64, size: f64) {
        self.mines += chance * mines;
        self.safe += chance * (size - mines);
        self.mine_pairs += chance * mines * (mines - 1.0);
    }
}

#[derive(Default)]
pub(crate) struct LayoutCounter {
    pub frontier: Frontier,
    /// The odds of each group of the frontier.
    pub odds: Vec<GroupOdds>,
    /// Unknown cells in no group.
    pub floating: usize,
    /// Whether nothing was left out or estimated. If not, what is proved still holds.
    pub exact: bool,
    /// Whether this count needs `wide`, since an `f64` could overflow.
    pub is_wide: bool,
    /// The work of all the counter's counts so far, in graph edges, clues and terms of
    /// convolutions.
    pub work: usize,
    pub plain: CountPasses<f64>,
    pub wide: CountPasses<WideFloat>,
}

impl LayoutCounter {
    /// Does the part of a count that is common to every number the probe, if any, could show.
    /// Without `use_total` the mine count proves nothing, and all solutions are equally likely.
    pub fn prepare(
        &mut self,
        known: &Knowledge,
        clues: &[usize],
        probe: Option<usize>,
        use_total: bool,
    ) -> Result<(), Error> {
        self.frontier.build(known, clues, probe)?;
        let regions = &self.frontier.regions;
        let spread: usize = regions.iter().map(|region| region.spread()).sum();
        let linked = use_total && regions.len() * spread <= CONVOLUTION_BUDGET;
        self.work +=
            self.frontier.work + clues.len() + if linked { regions.len() * spread } else { 0 };

        let is_guess = probe.is_some_and(|at| known.fact(at) == Fact::Unknown);
        self.floating = known.unknown - self.frontier.cells.len() - usize::from(is_guess);
        self.exact = linked && self.frontier.dropped.is_empty();
        self.is_wide = known.unknown > PLAIN_CELLS || !linked;
        let fewest: usize = regions.iter().map(|region| region.fewest).sum();
        let spare = if use_total { known.mines_left - fewest as isize } else { 0 };
        let shared = SharedMines {
            floating: self.floating,
            spare,
            spread,
            density: (!linked).then(|| if use_total { known.density() } else { 0.5 }),
        };
        if self.is_wide {
            self.wide.prepare(&self.frontier, shared);
        } else {
            self.plain.prepare(&self.frontier, shared);
        }
        Ok(())
    }

    /// Sets the odds given that `around_probe` of the probe's unknown neighbours are mines.
    /// Returns the logarithm of that case's relative number of layouts, or `None` if none fits.
    pub fn weigh(&mut self, around_probe: u8) -> Option<f64> {
        self.odds.resize(self.frontier.groups.len(), GroupOdds::default());
        if self.is_wide {
            self.wide.weigh(&self.frontier, around_probe, &mut self.odds)
        } else {
            self.plain.weigh(&self.frontier, around_probe, &mut self.odds)
        }
    }

    /// Each count of mines that the probe's unknown neighbours can hold, with its chance.
    pub fn chances(&mut self) -> impl Iterator<Item = (u8, f64)> + use<> {
        let chances = if self.is_wide {
            self.wide.chances(&self.frontier)
        } else {
            self.plain.chances(&self.frontier)
        };
        (0..).zip(chances).filter(|&(_, chance)| chance > 0.0)
    }

    /// The logarithm of the number of layouts, from that of their relative number.
    pub fn ln_layouts(&self, ln_ways: f64) -> f64 {
        let shared = self.shared();
        let mines = (shared.spare.max(0) as usize).min(shared.floating);
        let choices = 0..mines.min(shared.floating - mines);
        let ways = choices.fold(WideFloat::of(1.0), |ways, i| {
            ways * WideFloat::of((shared.floating - i) as f64 / (i + 1) as f64)
        });
        ln_ways + ways.ln()
    }

    fn shared(&self) -> SharedMines {
        if self.is_wide { self.wide.shared } else { self.plain.shared }
    }

    /// Whether the regions can be solved in a way that leaves too many or too few mines for the
    /// floating cells.
    pub fn total_rules_out_solutions(&self) -> bool {
        let SharedMines { floating, spare, spread, .. } = self.shared();
        spare > floating as isize || spare < spread as isize
    }

    /// The mines in a region, if they are as many in every layout that was last weighed.
    pub fn fixed_mines(&self, region: &Region) -> Option<usize> {
        let is_possible = |&node: &usize| {
            let completions = if self.is_wide {
                self.wide.backward[node].probability()
            } else {
                self.plain.backward[node]
            };
            completions > 0.0
        };
        let ends = region.ends.clone().filter(is_possible);
        let mut counts = ends.map(|node| self.frontier.end(node).mines);
        let first = counts.next()?;
        counts.all(|mines| mines == first).then_some(first)
    }

    /// The odds of an unknown cell.
    pub fn odds_at(&self, at: usize) -> GroupOdds {
        self.odds[self.frontier.group_of(at)]
    }

    /// The chance that any cell is a mine.
    pub fn risk(&self, known: &Knowledge, at: usize) -> f64 {
        match known.fact(at) {
            Fact::Unknown => self.odds_at(at).risk,
            fact => f64::from(fact == Fact::Mine),
        }
    }

    /// Records what the count has proved, and tells whether that was anything.
    pub fn settle(&self, known: &mut Knowledge) -> bool {
        let before = known.unknown;
        let all_unknown: Vec<_>;
        let cells = if self.floating > 0 && self.odds[FLOATING].fact().is_some() {
            all_unknown = known.cells_with(Fact::Unknown).collect();
            &all_unknown
        } else {
            &self.frontier.cells
        };
        for &at in cells {
            if let Some(fact) = self.odds_at(at).fact() {
                known.settle(at, fact);
            }
        }
        known.unknown < before
    }
}

/// The mine count, which is all that links the regions to each other.
#[derive(Clone, Copy, Default)]
struct SharedMines {
    floating: usize,
    /// The mines left over when every region holds its fewest.
    spare: isize,
    /// How many more than their fewest all regions can hold.
    spread: usize,
    /// Set when the total is not used, and each cell is taken to be a mine by this chance.
    density: Option<f64>,
}

#[derive(Default)]
pub(crate) struct CountPasses<W> {
    shared: SharedMines,
    /// For each node, the ways to reach it.
    pub forward: Vec<W>,
    /// For each node, the ways to complete a layout from it.
    backward: Vec<W>,
    /// By spare mines in the regions: the relative ways to fill the floating cells.
    pub fillings: Vec<W>,
    /// For each region in turn, its solutions by spare mines.
    pub own: Vec<W>,
    /// For each region in turn, the solutions of all regions before it, by spare mines.
    pub before: Vec<W>,
    /// By spare mines used so far: the ways to fill the later regions and the floating cells.
    after: Vec<W>,
    /// For each entry of `own`, the ways to fill the rest of the board.
    completions: Vec<W>,
}

impl<W: Ways> CountPasses<W> {
    fn prepare(&mut self, frontier: &Frontier, shared: SharedMines) {
        self.shared = shared;
        self.forward.clear();
        self.forward.resize(frontier.node_count(), W::default());
        for region in &frontier.regions {
            self.forward[region.root] = W::of(1.0);
        }
        for edge in &frontier.edges {
            let ways = self.forward[edge.from as usize] * W::of(edge.ways.into());
            self.forward[edge.to as usize] = self.forward[edge.to as usize] + ways;
        }
        let mut ways = W::of(1.0);
        self.fillings.clear();
        for used in 0..=shared.spread as isize {
            match usize::try_from(shared.spare - used) {
                Ok(mines) if mines <= shared.floating => {
                    self.fillings.push(ways);
                    // This ratio turns the binomial into that for one mine fewer.
                    ways = ways * W::of(mines as f64 / (shared.floating - mines + 1) as f64);
                }
                _ => self.fillings.push(W::default()),
            }
        }
    }

    /// The end nodes of a region that agree with the probe, each with its spare mines.
    fn ends(
        frontier: &Frontier,
        region: &Region,
        around_probe: Option<u8>,
    ) -> impl Iterator<Item = (usize, usize)> {
        region.ends.clone().filter_map(move |node| {
            let end = frontier.end(node);
            let agrees =
                !region.probed || around_probe.is_none_or(|wanted| wanted == end.around_probe);
            agrees.then_some((node, end.mines - region.fewest))
        })
    }

    /// Sets `backward` at each end node to its completions, divided by the number of layouts.
    fn link(
        &mut self,
        frontier: &Frontier,
        around_probe: Option<u8>,
        floating: &mut GroupOdds,
    ) -> Option<f64> {
        self.own.clear();
        for region in &frontier.regions {
            let start = self.own.len();
            self.own.resize(start + region.spread() + 1, W::default());
            for (node, spare) in Self::ends(frontier, region, around_probe) {
                self.own[start + spare] = self.own[start + spare] + self.forward[node];
            }
        }
        let ln_ways = match self.shared.density {
            None => self.link_by_total(frontier, floating)?,
            Some(density) => self.link_by_density(frontier, density, floating)?,
        };
        self.backward.clear();
        self.backward.resize(frontier.node_count(), W::default());
        let mut start = 0;
        for region in &frontier.regions {
            for (node, spare) in Self::ends(frontier, region, around_probe) {
                self.backward[node] = self.completions[start + spare];
            }
            start += region.spread() + 1;
        }
        Some(ln_ways)
    }

    fn chances(&mut self, frontier: &Frontier) -> [f64; 9] {
        let mut chances = [0.0; 9];
        if self.link(frontier, None, &mut GroupOdds::default()).is_none() {
            return chances;
        }
        for region in frontier.regions.iter().filter(|region| region.probed) {
            for node in region.ends.clone() {
                chances[usize::from(frontier.end(node).around_probe)] +=
                    (self.forward[node] * self.backward[node]).probability();
            }
        }
        chances
    }

    fn weigh(
        &mut self,
        frontier: &Frontier,
        around_probe: u8,
        odds: &mut [GroupOdds],
    ) -> Option<f64> {
        let ln_ways = self.link(frontier, Some(around_probe), &mut odds[FLOATING])?;
        for (group, odds) in frontier.groups.iter().zip(odds).skip(1).rev() {
            let mut expected = Expected::default();
            for edge in &frontier.edges[group.edges.clone()] {
                let from = edge.from as usize;
                let ways = self.backward[edge.to as usize] * W::of(edge.ways.into());
                self.backward[from] = self.backward[from] + ways;
                let chance = (self.forward[from] * ways).probability();
                expected.add(chance, edge.mines.into(), group.cells.len() as f64);
            }
            *odds = GroupOdds::of(expected, group.cells.len());
        }
        Some(ln_ways)
    }

    /// Sets the completions of each entry of `own`, and the odds of the floating cells.
    fn link_by_total(&mut self, frontier: &Frontier, floating: &mut GroupOdds) -> Option<f64> {
        // Convolve the regions from the first to the last, keeping each stage.
        self.before.clear();
        self.before.push(W::of(1.0));
        let mut own_start = 0;
        let mut stage_start = 0;
        let mut stage_len = 1;
        for region in &frontier.regions {
            let spread = region.spread();
            self.before.resize(stage_start + 2 * stage_len + spread, W::default());
            let (stage, next_stage) = self.before[stage_start..].split_at_mut(stage_len);
            for (spare, &ways) in self.own[own_start..=own_start + spread].iter().enumerate() {
                for (sum, &earlier) in next_stage[spare..].iter_mut().zip(&*stage) {
                    *sum = *sum + earlier * ways;
                }
            }
            own_start += spread + 1;
            stage_start += stage_len;
            stage_len += spread;
        }

        // The last stage and the floating cells make up all layouts.
        let all_regions = &self.before[stage_start..];
        let total = dot(all_regions, &self.fillings);
        let ln_ways = total.ln();
        if !ln_ways.is_finite() {
            return None;
        }
        let share = total.inverse();
        self.after.clear();
        self.after.extend(self.fillings.iter().map(|&ways| ways * share));
        let mut expected = Expected::default();
        for (used, (&ways, &fillings)) in all_regions.iter().zip(&self.after).enumerate() {
            let mines = (self.shared.spare - used as isize) as f64;
            expected.add((ways * fillings).probability(), mines, self.shared.floating as f64);
        }
        *floating = GroupOdds::of(expected, self.shared.floating);

        // Going back, a region is completed by the stage before it and by all that is after it.
        self.completions.resize(self.own.len(), W::default());
        for region in frontier.regions.iter().rev() {
            let spread = region.spread();
            own_start -= spread + 1;
            stage_len -= spread;
            stage_start -= stage_len;
            let stage = &self.before[stage_start..stage_start + stage_len];
            for spare in 0..=spread {
                self.completions[own_start + spare] = dot(stage, &self.after[spare..]);
            }
            let own = &self.own[own_start..=own_start + spread];
            for used in 0..stage_len {
                self.after[used] = dot(own, &self.after[used..]);
            }
        }
        Some(ln_ways)
    }

    /// Does the work of `link_by_total` as if the regions were independent.
    fn link_by_density(
        &mut self,
        frontier: &Frontier,
        density: f64,
        floating: &mut GroupOdds,
    ) -> Option<f64> {
        self.fillings.iter().find(|ways| ways.ln().is_finite())?;
        *floating = GroupOdds { risk: density, both: density * density };
        let per_mine = W::of(density / (1.0 - density));
        self.completions.clear();
        for region in &frontier.regions {
            let start = self.completions.len();
            let powers = std::iter::successors(Some(W::of(1.0)), |&power| Some(power * per_mine));
            self.completions.extend(powers.take(region.spread() + 1));
            let pairs = self.own[start..].iter().zip(&self.completions[start..]);
            let share = pairs.fold(W::default(), |sum, (&own, &power)| sum + own * power).inverse();
            for power in &mut self.completions[start..] {
                *power = *power * share;
            }
        }
        Some(0.0)
    }
}

fn dot<W: Ways>(a: &[W], b: &[W]) -> W {
    a.iter().zip(b).fold(W::default(), |sum, (&a, &b)| sum + a * b)
}
