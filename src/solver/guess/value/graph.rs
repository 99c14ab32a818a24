//! A position as the network sees it: the cells that matter, on their islands.

use super::features::{CELL_FEATURES, features};
use super::islands::{Islands, ShoreCell};
use super::odds_map::{CellKind, OddsMap};
use crate::solver::square::EARLIER_NEIGHBOURS;

pub(crate) const ISLAND_FEATURES: usize = 24;

/// A floating cell matters by itself if it has no more unknown neighbours than this.
const CORNERED: usize = 4;

#[derive(Clone, Default)]
pub(crate) struct CellGraph {
    pub nodes: Vec<CellNode>,
    /// The nodes that touch.
    pub links: Vec<(usize, usize)>,
    pub islands: Vec<[f32; ISLAND_FEATURES]>,
}

/// A cell that is safe, on the frontier, or cornered.
#[derive(Clone)]
pub(crate) struct CellNode {
    pub features: [f32; CELL_FEATURES],
    pub is_safe: bool,
    pub island: usize,
}

/// The cells of an island.
#[derive(Clone, Copy, Default)]
struct IslandTally {
    /// Floating cells, by their unknown neighbours.
    floating: [u32; 9],
    safe: f32,
    /// Cells on the frontier, with the mean and the summed variance of their mines.
    frontier_cells: f32,
    mines: f64,
    variance: f32,
}

/// The cells of one island, or of many, that bear on other islands through the mine count.
#[derive(Clone, Copy, Default)]
struct Shares {
    floating: f32,
    safe: f32,
    /// Frontier cells that the mine count might yet settle.
    unsettled: f32,
}

impl IslandTally {
    fn floating(&self) -> f32 {
        self.floating.iter().sum::<u32>() as f32
    }

    fn mines(&self, map: &OddsMap) -> f64 {
        self.mines + map.density * f64::from(self.floating())
    }

    /// Whether the island holds a known number of mines, going by a mean that is whole.
    fn is_fixed(&self, map: &OddsMap) -> bool {
        (self.mines(map) - self.mines(map).round()).abs() < 1e-9
    }

    fn shares(&self, map: &OddsMap) -> Shares {
        let unsettled = f32::from(!self.is_fixed(map)) * self.frontier_cells;
        Shares { floating: self.floating(), safe: self.safe, unsettled }
    }

    /// What the network is told about the island. `totals` are the [`shares`](Self::shares) of all
    /// islands together.
    fn features(&self, map: &OddsMap, totals: Shares) -> [f32; ISLAND_FEATURES] {
        // Maps 0.. onto -1.5..1.5, reaching 0 at `half`.
        let squash = |value: f32, half: f32| 3.0 * value / (value + half) - 1.5;
        let floating = self.floating();
        let mines = self.mines(map) as f32;
        let [.., five, six, seven, eight] = self.floating.map(|count| count as f32);
        let density = map.density.min(0.5) as f32;
        let shares = self.shares(map);

        [
            // Its floating cells: how many, and how wide a field they make.
            floating.min(1200.0) / 160.0 - 0.5,
            squash(floating, 2.0),
            squash(floating, 10.0),
            squash(floating, 50.0),
            squash(five, 15.0),
            squash(six + seven, 4.0),
            squash(eight, 5.0),
            // Its frontier.
            squash(self.frontier_cells, 4.0),
            squash(self.frontier_cells, 20.0),
            squash(self.variance, 2.0),
            squash(self.safe, 1.0),
            squash(self.safe, 6.0),
            // Its mines.
            squash(mines, 3.0),
            6.0 * mines / (floating + self.frontier_cells) - 2.0,
            2.0 * f32::from(self.is_fixed(map)),
            8.0 * mines.fract() * (1.0 - mines.fract()) - 1.0,
            15.0 * (density - 0.2),
            (30.0 * (density - 0.2)).clamp(-1.5, 1.5) * floating / (floating + 20.0),
            3.0 * floating.min(1200.0) * density.powi(4),
            // The rest of the board.
            squash(totals.floating - shares.floating, 2.0),
            squash(totals.floating - shares.floating, 30.0),
            squash(totals.safe - shares.safe, 1.0),
            squash(totals.unsettled - shares.unsettled, 5.0),
            squash(map.known.mines_left as f32, 8.0),
        ]
    }
}

/// Makes graphs, in buffers that it keeps.
#[derive(Default)]
pub(crate) struct GraphBuilder {
    pub islands: Islands,
    tallies: Vec<IslandTally>,
    /// Each cell's node, counted from 1.
    node_of: Vec<u32>,
}

impl GraphBuilder {
    /// The node of a cell in the last graph.
    pub fn node(&self, at: usize) -> Option<usize> {
        (self.node_of[at] as usize).checked_sub(1)
    }

    #[inline(always)]
    pub fn build(&mut self, map: &OddsMap, graph: &mut CellGraph) {
        let Self { islands, tallies, node_of } = self;
        let known = map.known;
        islands.find(known);
        tallies.clear();
        tallies.extend(islands.inland.iter().map(|&inland| IslandTally {
            floating: [0, 0, 0, 0, 0, 0, 0, 0, inland],
            ..IslandTally::default()
        }));
        node_of.clear();
        node_of.resize(known.states.len(), 0);
        graph.nodes.clear();
        graph.links.clear();
        for &ShoreCell { at, island } in &islands.shore {
            let tally = &mut tallies[island];
            let is_safe = map.is(at, CellKind::Safe);
            if map.is(at, CellKind::Floating) {
                let neighbours = known.states[at].unknown.count_ones() as usize;
                tally.floating[neighbours] += 1;
                if neighbours > CORNERED {
                    continue;
                }
            } else if is_safe {
                tally.safe += 1.0;
            } else {
                tally.frontier_cells += 1.0;
                tally.mines += map.counter.odds_at(at).risk;
                tally.variance += map.no_number[at] * (1.0 - map.no_number[at]);
            }
            for earlier in
                known.neighbours(at, EARLIER_NEIGHBOURS).filter(|&near| node_of[near] != 0)
            {
                graph.links.push((node_of[earlier] as usize - 1, graph.nodes.len()));
            }
            graph.nodes.push(CellNode { features: features(map, at), is_safe, island });
            node_of[at] = graph.nodes.len() as u32;
        }
        let mut totals = Shares::default();
        for tally in tallies.iter() {
            let shares = tally.shares(map);
            totals.floating += shares.floating;
            totals.safe += shares.safe;
            totals.unsettled += shares.unsettled;
        }
        graph.islands.clear();
        graph.islands.extend(tallies.iter().map(|tally| tally.features(map, totals)));
    }
}
