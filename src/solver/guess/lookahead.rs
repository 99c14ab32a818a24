//! Looking one move ahead: for each promising cell, every number it could show, the exact odds
//! that would follow, and what the network makes of them.

use super::features::{Features, Guess, Outlook};
use super::knob;
use super::network::Network;
use super::twins::{self, Twins};
use crate::solver::board::Board;
use crate::solver::count::Counter;
use crate::solver::frontier::FLOATING;
use crate::solver::knowledge::Fact;

/// The graph edges that one decision may build.
const BUDGET: usize = 1 << 20;

/// One number that a guess could show.
#[derive(Clone)]
pub(super) struct Outcome {
    /// The mines among the cell's unknown neighbours.
    #[cfg_attr(not(test), expect(dead_code, reason = "training tells by it which one came true"))]
    pub mines: u8,
    /// The chance that the cell is safe and shows it.
    pub chance: f32,
    pub features: Features,
}

#[derive(Clone, Copy)]
pub(super) struct Rating {
    pub at: usize,
    /// The estimated chance of winning.
    pub value: f32,
    /// The chance that, being safe, it proves another cell safe.
    pub progress: f64,
}

#[derive(Default)]
pub(super) struct Lookahead {
    /// Those of the cell rated last.
    pub outcomes: Vec<Outcome>,
    counter: Counter,
    twins: Vec<(Twins, f32)>,
    near_twins: Vec<(Twins, f32)>,
    least_risk: f64,
    ln_layouts: f64,
}

impl Lookahead {
    /// The best of the candidates, unless all are dead.
    pub fn best(&mut self, board: &Board, network: &Network) -> Option<Rating> {
        let (mut best, mut work): (Option<Rating>, usize) = (None, 0);
        for at in self.candidates(board) {
            let rating = self.rate(board, at, network).filter(|_| self.outcomes.len() > 1);
            best = rating.filter(|new| best.is_none_or(|best| new.value > best.value)).or(best);
            work += self.counter.frontier.work;
            if work > BUDGET {
                break;
            }
        }
        best
    }

    /// Takes in a position, and lists the cells worth rating, the most promising first.
    pub fn candidates(&mut self, board: &Board) -> Vec<usize> {
        self.twins.clear();
        self.twins.extend(twins::likely(board));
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
        let floor = ranked.iter().fold(0.0, |best, &(promise, _)| promise.max(best))
            * knob("FLOOR", 0.88) as f32;
        ranked.retain(|&(promise, _)| promise >= floor);
        ranked.sort_by(|a, b| b.0.total_cmp(&a.0));
        // Cells alike in promise and surroundings, such as those along a wall, are rated once.
        ranked.dedup_by(|a, b| {
            a.0 == b.0 && is_floating(a.1) && known.unknown_around(a.1).all(is_floating)
        });
        let mut room = [knob("NFRONT", 12.0) as usize, knob("NFLOAT", 8.0) as usize];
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
        let is_near =
            |twins: &Twins| known.cell(twins.cells[0]).distance_squared(known.cell(at)) <= 18;
        self.near_twins.clear();
        self.near_twins
            .extend(self.twins.iter().filter(|(twins, chance)| *chance > 0.02 || is_near(twins)));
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
            tosses: self.twins.iter().map(|(_, chance)| chance).sum(),
        };
        let mut rating = Rating { at, value: 0.0, progress: 0.0 };
        self.outcomes.clear();
        for (mines, if_safe) in self.counter.chances() {
            self.counter.weigh(mines)?;
            let (features, progress) = guess.features(&self.counter, mines, if_safe as f32);
            let chance = if_safe as f32 * (1.0 - guess.risk);
            rating.value += chance * network.value(&features);
            rating.progress += if_safe * f64::from(progress);
            self.outcomes.push(Outcome { mines, chance, features });
        }
        Some(rating)
    }
}
