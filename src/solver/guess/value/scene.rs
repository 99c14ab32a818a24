//! A position as the network sees it: the cells that matter, on their islands.

use super::features::{CELL_FEATURES, features};
use super::islands::Islands;
use super::view::{Kind, View};

pub(crate) const ISLAND_FEATURES: usize = 24;

/// A floating cell matters by itself if it has no more unknown neighbours than this.
const CORNERED: usize = 4;

#[derive(Clone, Default)]
pub(crate) struct Scene {
    pub nodes: Vec<Node>,
    /// The nodes that touch.
    pub links: Vec<(usize, usize)>,
    pub islands: Vec<[f32; ISLAND_FEATURES]>,
}

/// A cell that is safe, on the frontier, or cornered.
#[derive(Clone)]
pub(crate) struct Node {
    pub features: [f32; CELL_FEATURES],
    pub is_safe: bool,
    pub island: usize,
}

/// The cells of an island.
#[derive(Clone, Copy, Default)]
struct Census {
    /// Floating cells, by their unknown neighbours.
    floating: [u32; 9],
    safe: f32,
    /// Cells on the frontier, with the mean and the summed variance of their mines.
    doubts: f32,
    mines: f64,
    variance: f32,
}

impl Census {
    fn floating(&self) -> f32 {
        self.floating.iter().sum::<u32>() as f32
    }

    fn mines(&self, view: &View) -> f64 {
        self.mines + view.density * f64::from(self.floating())
    }

    /// Whether it holds a known number of mines, going by a mean that is whole.
    fn is_fixed(&self, view: &View) -> bool {
        (self.mines(view) - self.mines(view).round()).abs() < 1e-9
    }

    /// Its floating cells, its safe ones, and the doubts that the mine count might yet settle.
    fn shares(&self, view: &View) -> [f32; 3] {
        [self.floating(), self.safe, f32::from(!self.is_fixed(view)) * self.doubts]
    }

    /// `totals` are the [`shares`](Self::shares) of all islands together.
    fn features(&self, view: &View, totals: [f32; 3]) -> [f32; ISLAND_FEATURES] {
        // Maps 0.. onto -1.5..1.5, reaching 0 at `half`.
        let squash = |value: f32, half: f32| 3.0 * value / (value + half) - 1.5;
        let (floating, mines) = (self.floating(), self.mines(view) as f32);
        let [.., five, six, seven, eight] = self.floating.map(|count| count as f32);
        let (density, shares) = (view.density.min(0.5) as f32, self.shares(view));
        let elsewhere = |share: usize| totals[share] - shares[share];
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
            squash(self.doubts, 4.0),
            squash(self.doubts, 20.0),
            squash(self.variance, 2.0),
            squash(self.safe, 1.0),
            squash(self.safe, 6.0),
            // Its mines.
            squash(mines, 3.0),
            6.0 * mines / (floating + self.doubts) - 2.0,
            2.0 * f32::from(self.is_fixed(view)),
            8.0 * mines.fract() * (1.0 - mines.fract()) - 1.0,
            15.0 * (density - 0.2),
            (30.0 * (density - 0.2)).clamp(-1.5, 1.5) * floating / (floating + 20.0),
            3.0 * floating.min(1200.0) * density.powi(4),
            // The rest of the board.
            squash(elsewhere(0), 2.0),
            squash(elsewhere(0), 30.0),
            squash(elsewhere(1), 1.0),
            squash(elsewhere(2), 5.0),
            squash(view.known.mines_left as f32, 8.0),
        ]
    }
}

/// Makes scenes, in buffers that it keeps.
#[derive(Default)]
pub(crate) struct Surveyor {
    pub islands: Islands,
    censuses: Vec<Census>,
    /// Each cell's node, counted from 1.
    node_of: Vec<u32>,
}

impl Surveyor {
    /// The node of a cell in the last scene.
    pub fn node(&self, at: usize) -> Option<usize> {
        (self.node_of[at] as usize).checked_sub(1)
    }

    #[inline(always)]
    pub fn survey(&mut self, view: &View, scene: &mut Scene) {
        let (Self { islands, censuses, node_of }, known) = (self, view.known);
        islands.find(known);
        censuses.clear();
        censuses.extend(islands.inland.iter().map(|&inland| Census {
            floating: [0, 0, 0, 0, 0, 0, 0, 0, inland],
            ..Census::default()
        }));
        node_of.clear();
        node_of.resize(known.spots.len(), 0);
        scene.nodes.clear();
        scene.links.clear();
        for &(at, island) in &islands.shore {
            let (census, is_safe) = (&mut censuses[island], view.is(at, Kind::Safe));
            if view.is(at, Kind::Floating) {
                let neighbours = known.spots[at].unknown.count_ones() as usize;
                census.floating[neighbours] += 1;
                if neighbours > CORNERED {
                    continue;
                }
            } else if is_safe {
                census.safe += 1.0;
            } else {
                census.doubts += 1.0;
                census.mines += view.counter.odds_at(at).risk;
                census.variance += view.mute[at] * (1.0 - view.mute[at]);
            }
            for earlier in known.neighbours(at, 0xf).filter(|&near| node_of[near] != 0) {
                scene.links.push((node_of[earlier] as usize - 1, scene.nodes.len()));
            }
            scene.nodes.push(Node { features: features(view, at), is_safe, island });
            node_of[at] = scene.nodes.len() as u32;
        }
        let shares = censuses.iter().map(|census| census.shares(view));
        let totals = shares.fold([0.0; 3], |[a, b, c], [d, e, f]| [a + d, b + e, c + f]);
        scene.islands.clear();
        scene.islands.extend(censuses.iter().map(|census| census.features(view, totals)));
    }
}
