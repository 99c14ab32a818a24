//! What the network is told about a position that a guess could lead to.

use super::twins::Twins;
use crate::solver::count::Counter;
use crate::solver::frontier::FLOATING;
use crate::solver::knowledge::{Fact, Knowledge};

pub(super) const FEATURES: usize = 64;

/// Each is scaled to about 0 to 1, and bounded, so that odd boards get sane values.
pub(super) type Features = [f32; FEATURES];

/// A rough idea, from the odds alone, of what opening a cell would show.
#[derive(Clone, Copy, Default)]
pub(super) struct Outlook {
    /// The chance that none of its uncertain neighbours is a mine.
    pub clear: f32,
    /// The variance of the mines among its neighbours on the frontier.
    pub telling: f32,
    /// Its floating neighbours.
    pub floating: f32,
    /// Its uncertain neighbours on the frontier.
    pub doubtful: f32,
}

impl Outlook {
    pub fn of(known: &Knowledge, counter: &Counter, at: usize, opened: Option<usize>) -> Self {
        let mut outlook = Self { clear: 1.0, ..Self::default() };
        let (mut groups, mut count) = ([0; 8], 0);
        for near in known.unknown_around(at).filter(|&near| Some(near) != opened) {
            let group = counter.frontier.group_of(near);
            let (risk, both) = (counter.odds[group].risk as f32, counter.odds[group].both as f32);
            if risk == 0.0 || risk == 1.0 {
                continue;
            }
            if group == FLOATING {
                outlook.floating += 1.0;
                outlook.clear *= 1.0 - risk;
                continue;
            }
            let earlier = groups[..count].iter().filter(|&&other| other == group).count() as f32;
            groups[count] = group;
            count += 1;
            outlook.telling += risk * (1.0 - risk) + 2.0 * earlier * (both - risk * risk);
            outlook.clear *= if earlier == 0.0 {
                1.0 - risk
            } else {
                (1.0 - 2.0 * risk + both).max(0.0) / (1.0 - risk)
            };
        }
        Self { doubtful: count as f32, ..outlook }
    }

    /// The share of its number's variance that is about the frontier.
    fn sharpness(self) -> f32 {
        self.telling.max(0.0) / (self.telling.max(0.0) + 0.16 * self.floating + 0.02)
    }

    pub fn is_living(self) -> bool {
        self.floating > 0.0 || self.telling > 1e-3
    }
}

/// What holds for every number that one guess could show.
pub(super) struct Guess<'a> {
    pub known: &'a Knowledge,
    pub at: usize,
    pub risk: f32,
    pub least_risk: f32,
    pub was_floating: bool,
    pub is_second_from_wall: bool,
    pub outlook: Outlook,
    pub ln_layouts: f32,
    /// The shapes whose chance the guess could change, each with its chance before.
    pub twins: &'a [(Twins, f32)],
    /// The chances of the pairs and of the squares that it rules out, and of those it is part of.
    pub ruled_out: [f32; 2],
    pub spared: [f32; 2],
    /// The chances of all shapes.
    pub tosses: f32,
}

/// The cells that a guess proves safe.
#[derive(Default)]
struct Gains {
    safe: f32,
    living: f32,
    /// The chance that one of them is clear.
    clear: f32,
    telling: f32,
    floating: f32,
    /// Those that touch few floating cells, whose numbers are easy to go on from.
    narrow: f32,
    /// Those whose number settles their one uncertain neighbour, and those by a wall.
    decisive: f32,
    walled: f32,
    /// The best chance of being clear that any has, and the most that any tells for its doubts.
    clearest: f32,
    sharpest: f32,
    mines: f32,
}

/// The guesses that would be left.
#[derive(Default)]
struct Doubts {
    cells: f32,
    variance: f32,
    /// The three least risks of living cells, and the outlook of the first.
    least: [f32; 3],
    outlook: Outlook,
    /// The least risk after allowing for the chance of a clear cell.
    promising: f32,
    /// The variance in groups that touch no floating cell, and in pairs of even odds.
    shut_in: f32,
    even: f32,
    /// The variance in groups that touch one floating cell at most, and in those by a wall.
    nearly_shut_in: f32,
    walled: f32,
    /// How many low risks there are, each counted by how low it is.
    cheap: f32,
    /// The least risk after allowing for what a cell would tell about the frontier.
    informative: f32,
}

/// Maps 0.. onto 0..1, reaching a half at `half`.
fn squash(value: f32, half: f32) -> f32 {
    value.max(0.0) / (value.max(0.0) + half)
}

impl Guess<'_> {
    /// The features after the guess shows a number that has this `chance` if the cell is safe, and
    /// whether any cell is then safe. `counter` holds the odds for that number.
    pub fn features(&self, counter: &Counter, mines: u8, chance: f32) -> (Features, bool) {
        let (gains, doubts) = self.survey(counter);
        let (known, floating) = (self.known, counter.floating as f32);
        let density = if floating > 0.0 { counter.odds[FLOATING].risk as f32 } else { 0.25 };
        let bits = (self.ln_layouts + (chance * (1.0 - self.risk)).ln()).max(0.0);
        let (spared, mut added) = (self.spared, self.ruled_out.map(|chance| -chance));
        for (twins, before) in self.twins {
            added[usize::from(twins.is_square)] += twins.chance(counter) - before;
        }
        let window = known.window;
        let (top, bottom) = (
            known.index(crate::Cell::new(0, 0)),
            known.index(crate::Cell::new(window.height() - 1, 0)),
        );
        let is_fresh = |&at: &usize| {
            known.fact(at) == Fact::Unknown
                && at != self.at
                && counter.frontier.group_of(at) == FLOATING
        };
        let corners = [top, top + window.width() - 1, bottom, bottom + window.width() - 1];
        let around =
            |fact| known.neighbours(self.at, 0xff).filter(|&near| known.fact(near) == fact).count();
        let (walls, unknown) = (around(Fact::Margin), around(Fact::Unknown) as f32);
        let (stuck, nearly_stuck) =
            (f32::from(gains.living == 0.0), f32::from(gains.living <= 1.0));
        let risk = |risk: f32| 4.0 * risk.min(0.5);
        let [least, second, third] = doubts.least;
        let features = [
            // How much game is left.
            ((floating + doubts.cells) / 480.0).min(1.2),
            (bits / 240.0).min(1.2),
            squash(bits, 5.0),
            squash(bits, 30.0),
            risk(density),
            squash(floating, 6.0),
            squash(doubts.cells, 20.0),
            squash(doubts.variance, 4.0),
            squash(counter.frontier.regions.len() as f32, 3.0),
            corners.into_iter().filter(is_fresh).count() as f32 / 4.0,
            1.0 - (known.unknown as f32 / window.area() as f32).min(1.0),
            // What the guess gains.
            stuck,
            nearly_stuck,
            f32::from(gains.living <= 2.0),
            f32::from(gains.living <= 4.0),
            squash(gains.living, 4.0),
            squash(gains.safe - gains.living, 2.0),
            gains.clear,
            squash(gains.telling, 0.5),
            squash(gains.floating, 6.0),
            squash(gains.narrow, 1.0),
            squash(gains.mines, 2.0),
            squash(gains.decisive, 1.0),
            squash(gains.walled, 1.0),
            gains.clearest,
            gains.sharpest,
            // The next guess.
            risk(least),
            risk(second),
            risk(third),
            risk(least) * stuck,
            risk(second) * stuck,
            risk(least) * nearly_stuck,
            risk(doubts.promising),
            risk(doubts.promising) * stuck,
            risk(doubts.informative),
            risk(doubts.informative) * stuck,
            squash(doubts.cheap, 2.0),
            doubts.outlook.clear,
            squash(doubts.outlook.telling, 0.5),
            doubts.outlook.floating / 5.0,
            // Coin tosses to come.
            squash(doubts.shut_in, 1.5),
            squash(doubts.nearly_shut_in, 1.5),
            squash(doubts.walled, 1.0),
            squash(doubts.even, 1.0),
            squash(self.tosses + added[0] + added[1], 0.7),
            (2.0 * added[0]).clamp(-2.0, 2.0),
            (6.0 * added[1]).clamp(-2.0, 2.0),
            (4.0 * spared[0]).min(2.0),
            (10.0 * spared[1]).min(2.0),
            // The guess itself.
            risk(self.risk),
            risk(self.least_risk),
            f32::from(self.was_floating),
            f32::from(walls == 3),
            f32::from(walls == 5),
            f32::from(self.is_second_from_wall),
            unknown / 8.0,
            around(Fact::Clue) as f32 / 4.0,
            self.outlook.floating / 5.0,
            squash(self.outlook.telling, 0.5),
            chance,
            f32::from(mines == 0),
            f32::from(mines) / unknown.max(1.0),
            squash(self.ln_layouts, 30.0),
            // For the biases.
            1.0,
        ];
        (features, gains.safe > 0.0)
    }

    fn survey(&self, counter: &Counter) -> (Gains, Doubts) {
        let outlook = |at| Outlook::of(self.known, counter, at, Some(self.at));
        let stride = self.known.stride;
        let is_walled = |at: usize| {
            [at - 1, at + 1, at - stride, at + stride]
                .into_iter()
                .any(|near| self.known.fact(near) == Fact::Margin)
        };
        let mut gains = Gains::default();
        let mut doubts =
            Doubts { least: [0.5; 3], promising: 0.5, informative: 0.5, ..Doubts::default() };
        for (group, odds) in counter.odds.iter().enumerate().skip(1) {
            let (cells, risk) = (counter.frontier.cells_of(group), odds.risk as f32);
            let size = cells.len() as f32;
            if odds.risk == 1.0 {
                gains.mines += size;
            } else if odds.risk == 0.0 {
                gains.safe += size;
                for (at, outlook) in cells
                    .iter()
                    .map(|&at| (at, outlook(at)))
                    .filter(|(_, outlook)| outlook.is_living())
                {
                    gains.living += 1.0;
                    gains.clear += (1.0 - gains.clear) * outlook.clear;
                    gains.telling += outlook.telling;
                    gains.floating += outlook.floating;
                    gains.narrow += f32::from(outlook.floating <= 1.0);
                    gains.decisive += f32::from(outlook.floating + outlook.doubtful == 1.0);
                    gains.walled += f32::from(is_walled(at));
                    gains.clearest = gains.clearest.max(outlook.clear);
                    gains.sharpest = gains.sharpest.max(outlook.sharpness());
                }
            } else {
                let variance = size * risk * (1.0 - risk);
                doubts.cells += size;
                doubts.variance += variance;
                doubts.even += f32::from(cells.len() == 2 && odds.both == 0.0) * variance * 2.0;
                let is_floating =
                    |near| near != self.at && counter.frontier.group_of(near) == FLOATING;
                let ways_in = cells
                    .iter()
                    .flat_map(|&at| self.known.unknown_around(at))
                    .filter(|&near| is_floating(near));
                let ways_in = ways_in.take(3).count();
                doubts.shut_in += f32::from(ways_in == 0) * variance;
                doubts.nearly_shut_in += f32::from(ways_in < 3) * variance;
                doubts.walled += f32::from(is_walled(cells[0])) * variance;
                doubts.cheap += size.min(2.0) * (1.0 - 6.0 * risk).max(0.0);
                for &at in cells.iter().filter(|_| risk < 0.5) {
                    if risk < doubts.least[2] || risk < doubts.least[0] + 0.04 {
                        doubts.offer(risk, outlook(at));
                    }
                }
            }
        }
        let (floating, density) = (counter.floating as f32, counter.odds[FLOATING].risk as f32);
        if floating > 0.0 && density == 0.0 {
            (gains.safe, gains.living, gains.clear) =
                (gains.safe + floating, gains.living + floating, 1.0);
        } else if floating > 0.0 {
            let corner =
                Outlook { clear: (1.0 - density).powi(4), floating: 4.0, ..Outlook::default() };
            (0..counter.floating.min(3)).for_each(|_| doubts.offer(density, corner));
        }
        (gains, doubts)
    }
}

impl Doubts {
    fn offer(&mut self, risk: f32, outlook: Outlook) {
        if !outlook.is_living() {
            return;
        }
        self.promising = self.promising.min(risk + 0.06 * (1.0 - outlook.clear));
        self.informative = self.informative.min(risk + 0.06 * (1.0 - outlook.sharpness()));
        if risk < self.least[0] || (risk == self.least[0] && outlook.clear > self.outlook.clear) {
            self.outlook = outlook;
        }
        let mut carried = risk;
        for least in &mut self.least {
            (*least, carried) = (least.min(carried), least.max(carried));
        }
    }
}
