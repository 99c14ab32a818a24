//! Looking one move ahead: for each promising cell, every number it could show, the exact odds
//! that would follow, and what the network makes of them.

use super::features::{Guess, Outlook};

use super::network::Network;
use super::twins::{self, Twins};
use crate::solver::board::Board;
use crate::solver::count::Counter;
use crate::solver::frontier::FLOATING;
use crate::solver::knowledge::Fact;

/// The graph edges that one decision may build.
const BUDGET: usize = 1 << 20;

/// A candidate has this share of the best promise, and there are at most this many on the frontier
/// and off it. Twice as many win no more games, and two thirds as many win fewer.
const PROMISE_FLOOR: f32 = 0.88;
const CANDIDATES: [usize; 2] = [12, 8];

/// One number that a guess could show.
#[derive(Clone)]
pub(super) struct Outcome {
    /// The mines among the cell's unknown neighbours.
    pub mines: u8,
    /// The chance that the cell is safe and shows it.
    pub chance: f32,
    /// Whether some cell is then safe.
    pub is_progress: bool,
    /// The estimated chance of winning from there.
    pub value: f32,
    #[cfg(test)]
    pub features: super::features::Features,
}

#[derive(Clone)]
pub(super) struct Rating {
    pub at: usize,
    /// The estimated chance of winning.
    pub value: f32,
    pub outcomes: Vec<Outcome>,
}

impl Rating {
    /// The chance that the cell, if it is safe, proves another safe.
    pub fn progress(&self) -> f64 {
        let chance = |outcome: &Outcome| f64::from(outcome.chance);
        self.outcomes.iter().filter(|outcome| outcome.is_progress).map(chance).sum::<f64>()
            / self.outcomes.iter().map(chance).sum::<f64>()
    }
}

#[derive(Default)]
pub(super) struct Lookahead {
    counter: Counter,
    twins: Vec<(Twins, f32)>,
    near_twins: Vec<(Twins, f32)>,
    least_risk: f64,
    ln_layouts: f64,
}

impl Lookahead {
    /// The ratings of the first `limit` candidates that are not dead, best first.
    pub fn ratings(&mut self, board: &Board, network: &Network, limit: usize) -> Vec<Rating> {
        let (mut ratings, mut work) = (Vec::new(), 0);
        for at in self.candidates(board).into_iter().take(limit) {
            ratings
                .extend(self.rate(board, at, network).filter(|rating| rating.outcomes.len() > 1));
            work += self.counter.frontier.work;
            if work > BUDGET {
                break;
            }
        }
        ratings.sort_by(|a, b| b.value.total_cmp(&a.value));
        ratings
    }

    /// Takes in a position, and lists the cells worth rating, the most promising first.
    pub fn candidates(&mut self, board: &Board) -> Vec<usize> {
        self.twins = twins::likely(board);
        let (known, counter) = (&board.known, &board.counter);
        self.ln_layouts =
            if known.unknown < 5000 { counter.ln_layouts(board.ln_weight) } else { 5000.0 };
        self.least_risk = board.safest().map_or(0.0, |at| board.risk(at));
        let mut spared = vec![0.0; known.spots.len()];
        for (twins, chance) in &self.twins {
            let cells = &twins.cells[..if twins.is_square { 4 } else { 2 }];
            cells
                .iter()
                .for_each(|&at| spared[at] += chance * if twins.is_square { 2.0 } else { 1.0 });
        }
        let promise = |at: usize| {
            let outlook = Outlook::of(known, counter, at, None);
            let bonus =
                0.15 * outlook.clear + 0.05 * outlook.telling.min(0.5) + 0.6 * spared[at].min(1.0);
            (1.0 - counter.odds_at(at).risk as f32)
                * if outlook.is_living() { 1.0 + bonus } else { 0.8 }
        };
        // A floating cell with eight floating neighbours is never better than one by a wall.
        let is_floating = |at| counter.frontier.group_of(at) == FLOATING;
        let is_adrift = |at: usize| {
            known.spots[at].unknown == 0xff && known.unknown_around(at).all(is_floating)
        };
        let cells = known.all(Fact::Unknown).filter(|&at| !(is_floating(at) && is_adrift(at)));
        let mut ranked: Vec<_> = cells.map(|at| (promise(at), at)).collect();
        let floor =
            ranked.iter().fold(0.0, |best, &(promise, _)| promise.max(best)) * PROMISE_FLOOR;
        ranked.retain(|&(promise, _)| promise >= floor);
        ranked.sort_by(|a, b| b.0.total_cmp(&a.0));
        // Cells alike in promise and surroundings, such as those along a wall, are rated once.
        ranked.dedup_by(|a, b| {
            a.0 == b.0 && is_floating(a.1) && known.unknown_around(a.1).all(is_floating)
        });
        let mut room = CANDIDATES;
        ranked.retain(|&(_, at)| {
            let room = &mut room[usize::from(is_floating(at))];
            room.checked_sub(1).map(|left| *room = left).is_some()
        });
        ranked.into_iter().map(|(_, at)| at).collect()
    }

    /// Rates a cell of the position last given to [`candidates`](Self::candidates).
    pub fn rate(&mut self, board: &Board, at: usize, network: &Network) -> Option<Rating> {
        let known = &board.known;
        self.counter
            .prepare(known, &board.clues, Some(at), true)
            .ok()
            .filter(|()| self.counter.exact)?;
        let (cell, mut ruled_out, mut spared) = (known.cell(at), [0.0; 2], [0.0; 2]);
        self.near_twins.clear();
        for &(twins, chance) in &self.twins {
            if twins.involves(at) {
                ruled_out[usize::from(twins.is_square)] += chance;
                spared[usize::from(twins.is_square)] +=
                    chance * f32::from(twins.cells.contains(&at));
            } else if chance > 0.02 || known.cell(twins.cells[0]).distance_squared(cell) <= 18 {
                self.near_twins.push((twins, chance));
            }
        }
        let guess = Guess {
            known,
            at,
            risk: board.risk(at) as f32,
            least_risk: self.least_risk as f32,
            was_floating: board.counter.frontier.group_of(at) == FLOATING,
            is_second_from_wall: [at - 2, at + 2, at - 2 * known.stride, at + 2 * known.stride]
                .into_iter()
                .any(|far| known.fact(far) == Fact::Margin),
            outlook: Outlook::of(known, &board.counter, at, None),
            ln_layouts: self.ln_layouts as f32,
            twins: &self.near_twins,
            ruled_out,
            spared,
            tosses: self.twins.iter().map(|(_, chance)| chance).sum(),
        };
        let mut outcomes = Vec::new();
        for (mines, if_safe) in self.counter.chances() {
            self.counter.weigh(mines)?;
            let (features, is_progress) = guess.features(&self.counter, mines, if_safe as f32);
            let (chance, value) =
                (if_safe as f32 * (1.0 - guess.risk), network.pass(&features).value);
            outcomes.push(Outcome {
                mines,
                chance,
                is_progress,
                value,
                #[cfg(test)]
                features,
            });
        }
        Some(Rating {
            at,
            value: outcomes.iter().map(|outcome| outcome.chance * outcome.value).sum(),
            outcomes,
        })
    }
}
