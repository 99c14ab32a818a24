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

/// The odds for the cells of one group.
#[derive(Clone, Copy, Default)]
pub(crate) struct GroupOdds {
    /// That a cell is a mine: exactly 0 or 1 if, and only if, that is proved.
    pub risk: f64,
    /// That two given cells both are.
    pub both: f64,
}

impl GroupOdds {
    /// From the expected mines, safe cells and ordered pairs of mines among `size` cells.
    fn of([mines, safe, pairs]: [f64; 3], size: usize) -> Self {
        let risk = mines / (mines + safe);
        let risk = if safe > 0.0 { risk.min(1.0 - f64::EPSILON) } else { 1.0 };
        Self { risk, both: pairs / (size * size.saturating_sub(1)).max(1) as f64 }
    }

    pub fn fact(self) -> Option<Fact> {
        match self.risk {
            0.0 => Some(Fact::Safe),
            1.0 => Some(Fact::Mine),
            _ => None,
        }
    }
}

fn add_moments(sums: &mut [f64; 3], chance: f64, mines: f64, size: f64) {
    sums[0] += chance * mines;
    sums[1] += chance * (size - mines);
    sums[2] += chance * mines * (mines - 1.0);
}

#[derive(Default)]
pub(crate) struct LayoutCounter {
    pub frontier: Frontier,
    /// By group.
    pub odds: Vec<GroupOdds>,
    /// Unknown cells in no group.
    pub floating: usize,
    /// Whether nothing was left out or estimated. If not, what is proved still holds.
    pub exact: bool,
    is_wide: bool,
    plain: CountPasses<f64>,
    wide: CountPasses<WideFloat>,
}

impl LayoutCounter {
    /// Does the part of a count that is common to every number the probe, if any, could show.
    /// Without `use_total` the mine count proves nothing.
    pub fn prepare(
        &mut self,
        known: &Knowledge,
        clues: &[usize],
        probe: Option<usize>,
        use_total: bool,
    ) -> Result<(), Error> {
        self.frontier.build(known, clues, probe)?;
        let regions = &self.frontier.regions;
        let spread: usize = regions.iter().map(|region| region.most - region.fewest).sum();
        let linked = use_total && regions.len() * spread <= CONVOLUTION_BUDGET;

        let is_guess = probe.is_some_and(|at| known.fact(at) == Fact::Unknown);
        self.floating = known.unknown - self.frontier.cells.len() - usize::from(is_guess);
        self.exact = linked && self.frontier.dropped.is_empty();
        self.is_wide = known.unknown > PLAIN_CELLS || !linked;
        let fewest: usize = regions.iter().map(|region| region.fewest).sum();
        let spare = known.mines_left - fewest as isize;
        let rest = SharedMines {
            floating: self.floating,
            spare,
            spread,
            density: (!linked).then(|| known.density()),
        };
        if self.is_wide {
            self.wide.prepare(&self.frontier, rest);
        } else {
            self.plain.prepare(&self.frontier, rest);
        }
        Ok(())
    }

    /// Sets the odds given that `around_probe` of the probe's unknown neighbours are mines.
    /// Returns the logarithm of that case's relative weight, or `None` if no layout fits it.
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

    /// The logarithm of the number of layouts, from that of their relative weight.
    pub fn ln_layouts(&self, ln_ways: f64) -> f64 {
        let rest = if self.is_wide { self.wide.rest } else { self.plain.rest };
        let mines = (rest.spare.max(0) as usize).min(rest.floating);
        let choices = 0..mines.min(rest.floating - mines);
        let ways = choices.fold(WideFloat::of(1.0), |ways, i| {
            ways * WideFloat::of((rest.floating - i) as f64 / (i + 1) as f64)
        });
        ln_ways + ways.ln()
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
        let floating_proved = self.floating > 0 && self.odds[FLOATING].fact().is_some();
        let all: Vec<_> =
            if floating_proved { known.cells_with(Fact::Unknown).collect() } else { Vec::new() };
        for &at in if floating_proved { &all } else { &self.frontier.cells } {
            if let Some(fact) = self.odds_at(at).fact() {
                known.settle(at, fact);
            }
        }
        known.unknown < before
    }
}

/// What links the regions to each other.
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
struct CountPasses<W> {
    rest: SharedMines,
    /// By node: the ways to reach it, and to complete a layout from it.
    forward: Vec<W>,
    backward: Vec<W>,
    /// By spare mines in the regions: the relative ways to fill the floating cells.
    fillings: Vec<W>,
    /// For each region in turn, its solutions by spare mines; and those of all before it.
    own: Vec<W>,
    before: Vec<W>,
    after: Vec<W>,
    completions: Vec<W>,
}

impl<W: Ways> CountPasses<W> {
    fn prepare(&mut self, frontier: &Frontier, rest: SharedMines) {
        self.rest = rest;
        self.forward.clear();
        self.forward.resize(frontier.node_count(), W::default());
        frontier.regions.iter().for_each(|region| self.forward[region.root] = W::of(1.0));
        for edge in &frontier.edges {
            let ways = self.forward[edge.from as usize] * W::of(edge.ways.into());
            self.forward[edge.to as usize] = self.forward[edge.to as usize] + ways;
        }
        let mut ways = W::of(1.0);
        self.fillings.clear();
        self.fillings.extend((0..=rest.spread as isize).map(|used| {
            let Some(mines) =
                usize::try_from(rest.spare - used).ok().filter(|&n| n <= rest.floating)
            else {
                return W::default();
            };
            let fewer = ways * W::of(mines as f64 / (rest.floating - mines + 1) as f64);
            std::mem::replace(&mut ways, fewer)
        }));
    }

    /// The end nodes of a region that agree with the probe, each with its spare mines.
    fn ends(
        frontier: &Frontier,
        region: &Region,
        around_probe: Option<u8>,
    ) -> impl Iterator<Item = (usize, usize)> {
        region.ends.clone().filter_map(move |node| {
            let (mines, around) = frontier.end(node);
            let agrees = !region.probed || around_probe.is_none_or(|wanted| wanted == around);
            agrees.then_some((node, mines - region.fewest))
        })
    }

    /// Sets `backward` at the end nodes, to the ways to complete them over the ways there are.
    fn link(
        &mut self,
        frontier: &Frontier,
        around_probe: Option<u8>,
        floating: &mut GroupOdds,
    ) -> Option<f64> {
        self.own.clear();
        for region in &frontier.regions {
            let start = self.own.len();
            self.own.resize(start + region.most - region.fewest + 1, W::default());
            for (node, spare) in Self::ends(frontier, region, around_probe) {
                self.own[start + spare] = self.own[start + spare] + self.forward[node];
            }
        }
        let ln_ways = match self.rest.density {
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
            start += region.most - region.fewest + 1;
        }
        Some(ln_ways)
    }

    fn chances(&mut self, frontier: &Frontier) -> [f64; 9] {
        let mut chances = [0.0; 9];
        let linked = self.link(frontier, None, &mut GroupOdds::default());
        for region in frontier.regions.iter().filter(|region| region.probed && linked.is_some()) {
            for node in region.ends.clone() {
                chances[usize::from(frontier.end(node).1)] +=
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
            let mut sums = [0.0; 3];
            for edge in &frontier.edges[group.edges.clone()] {
                let (from, ways) =
                    (edge.from as usize, self.backward[edge.to as usize] * W::of(edge.ways.into()));
                self.backward[from] = self.backward[from] + ways;
                let chance = (self.forward[from] * ways).probability();
                add_moments(&mut sums, chance, edge.mines.into(), group.cells.len() as f64);
            }
            *odds = GroupOdds::of(sums, group.cells.len());
        }
        Some(ln_ways)
    }

    /// Sets the completions of each entry of `own`, and the odds of the floating cells.
    fn link_by_total(&mut self, frontier: &Frontier, floating: &mut GroupOdds) -> Option<f64> {
        let dot =
            |a: &[W], b: &[W]| a.iter().zip(b).fold(W::default(), |sum, (&a, &b)| sum + a * b);
        self.before.clear();
        self.before.push(W::of(1.0));
        let (mut own_at, mut at, mut len) = (0, 0, 1);
        for region in &frontier.regions {
            let spread = region.most - region.fewest;
            self.before.resize(at + 2 * len + spread, W::default());
            let (earlier, next) = self.before[at..].split_at_mut(len);
            for (spare, &ways) in self.own[own_at..=own_at + spread].iter().enumerate() {
                next[spare..]
                    .iter_mut()
                    .zip(&*earlier)
                    .for_each(|(sum, &earlier)| *sum = *sum + earlier * ways);
            }
            (own_at, at, len) = (own_at + spread + 1, at + len, len + spread);
        }
        let total = dot(&self.before[at..], &self.fillings);
        let ln_ways = Some(total.ln()).filter(|ln| ln.is_finite())?;
        let share = total.inverse();
        self.after.clear();
        self.after.extend(self.fillings.iter().map(|&ways| ways * share));
        let mut sums = [0.0; 3];
        for (used, (&ways, &rest)) in self.before[at..].iter().zip(&self.after).enumerate() {
            let mines = (self.rest.spare - used as isize) as f64;
            add_moments(&mut sums, (ways * rest).probability(), mines, self.rest.floating as f64);
        }
        *floating = GroupOdds::of(sums, self.rest.floating);
        self.completions.resize(self.own.len(), W::default());
        for region in frontier.regions.iter().rev() {
            let spread = region.most - region.fewest;
            (own_at, at, len) = (own_at - spread - 1, at - (len - spread), len - spread);
            for spare in 0..=spread {
                self.completions[own_at + spare] =
                    dot(&self.before[at..at + len], &self.after[spare..]);
            }
            for used in 0..len {
                self.after[used] = dot(&self.own[own_at..=own_at + spread], &self.after[used..]);
            }
        }
        Some(ln_ways)
    }

    /// The same, as if regions were independent.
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
            self.completions.extend(powers.take(region.most - region.fewest + 1));
            let pairs = self.own[start..].iter().zip(&self.completions[start..]);
            let share = pairs.fold(W::default(), |sum, (&own, &power)| sum + own * power).inverse();
            self.completions[start..].iter_mut().for_each(|power| *power = *power * share);
        }
        Some(0.0)
    }
}
