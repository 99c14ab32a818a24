//! The sweep's front: what the decided candidates share with the undecided ones, as bits.
//!
//! A thing has a bit only while it is on the front, and the bit is then used again, so one word
//! holds the front of a board of any length.

use rustc_hash::FxHashMap;

use super::budget::Halt;
use super::conflicts::{Bits, Conflicts};
use super::problem::{Candidate, Problem};
use crate::game::grid::Cell;

/// Something that has a bit while it is on the front.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Item {
    Mine(Cell),
    Isolated(Cell),
    /// An undecided candidate that touches a decided one.
    Candidate(Cell),
    /// The candidates around a hub that have no bit of their own yet.
    Hub(usize),
}

/// One stage of a sweep: the decision on one candidate.
pub(super) struct SweepStage {
    /// The hubs that come onto the front, each as a group of its own.
    pub new_hubs: Bits,
    /// Candidates that come onto the front, and join the group that has their hub.
    pub joins: Vec<Join>,
    /// The candidate that is being decided.
    pub own: Bits,
    /// The undecided candidates that touch the one being decided.
    pub links: Bits,
    /// The mines that a chord here flags.
    pub mines: Bits,
    /// The isolated numbers that a chord here opens.
    pub opens: Bits,
    /// What leaves the front with this decision.
    pub leaving: Bits,
    /// All the isolated numbers on the front, those that are leaving included.
    pub isolated: Bits,
}

pub(super) struct Join {
    pub hub: Bits,
    pub candidate: Bits,
}

/// The front of a sweep, which moves on a candidate at a time.
pub(super) struct Front<'a> {
    problem: &'a Problem,
    /// The items on the front, with the positions of their bits.
    positions: FxHashMap<Item, usize>,
    used: Bits,
    isolated: Bits,
    /// For each item, how many candidates have yet to be done with it.
    uses_left: FxHashMap<Item, usize>,
    /// The items that the present stage has used for the last time.
    leaving: Vec<Item>,
    /// The undecided candidates on the front.
    waiting: Vec<&'a Candidate>,
}

impl<'a> Front<'a> {
    pub fn new(problem: &'a Problem, order: &[&Candidate]) -> Self {
        let mut uses_left = FxHashMap::default();
        for candidate in order {
            let mines = candidate.mines.iter().copied().map(Item::Mine);
            let isolated = candidate.isolated.iter().copied().map(Item::Isolated);
            let hubs = candidate.hubs.iter().copied().map(Item::Hub);
            for item in mines.chain(isolated).chain(hubs).chain([Item::Candidate(candidate.cell)]) {
                *uses_left.entry(item).or_default() += 1;
            }
        }
        Self {
            problem,
            positions: FxHashMap::default(),
            used: 0,
            isolated: 0,
            uses_left,
            leaving: Vec::new(),
            waiting: Vec::new(),
        }
    }

    /// Moves past a candidate, unless the front gets too wide for a word.
    pub fn advance(&mut self, candidate: &'a Candidate) -> Result<SweepStage, Halt> {
        let mut stage = SweepStage {
            new_hubs: 0,
            joins: Vec::new(),
            own: 0,
            links: 0,
            mines: 0,
            opens: 0,
            leaving: 0,
            isolated: 0,
        };
        stage.own = self.admit(candidate, &mut stage)?;
        self.use_item(Item::Candidate(candidate.cell))?;
        self.waiting.retain(|waiting| waiting.cell != candidate.cell);
        for near in self.problem.around(candidate.cell) {
            if self.uses_left[&Item::Candidate(near.cell)] > 0 {
                stage.links |= self.admit(near, &mut stage)?;
            }
        }
        for &mine in &candidate.mines {
            stage.mines |= self.use_item(Item::Mine(mine))?;
        }
        for &isolated in &candidate.isolated {
            stage.opens |= self.use_item(Item::Isolated(isolated))?;
        }
        stage.isolated = self.isolated | stage.opens;
        for item in self.leaving.drain(..) {
            stage.leaving |= self.positions.remove(&item).map_or(0, |position| 1 << position);
        }
        self.used &= !stage.leaving;
        self.isolated = stage.isolated & !stage.leaving;
        Ok(stage)
    }

    /// The number of items on the front.
    pub fn width(&self) -> u32 {
        self.used.count_ones()
    }

    /// The conflicts between the items on the front.
    pub fn conflicts(&self) -> Conflicts {
        let mut conflicts = Conflicts::NONE;
        for (index, candidate) in self.waiting.iter().enumerate() {
            let own = self.positions[&Item::Candidate(candidate.cell)];
            let linked = self.waiting[..index]
                .iter()
                .filter(|other| self.problem.are_linked(other, candidate));
            let linked = linked.map(|other| Item::Candidate(other.cell));
            let isolated = candidate.isolated.iter().copied().map(Item::Isolated);
            let hubs = candidate.hubs.iter().copied().map(Item::Hub);
            for item in linked.chain(isolated).chain(hubs) {
                if let Some(&position) = self.positions.get(&item) {
                    conflicts.add(own, position);
                }
            }
        }
        conflicts
    }

    /// The bit of a candidate, which comes onto the front with its hubs if it is not there.
    fn admit(&mut self, candidate: &'a Candidate, stage: &mut SweepStage) -> Result<Bits, Halt> {
        let item = Item::Candidate(candidate.cell);
        let is_new = !self.positions.contains_key(&item);
        let bit = self.bit(item)?;
        if is_new {
            self.waiting.push(candidate);
            for &hub in &candidate.hubs {
                let used_before = self.used;
                let hub = self.use_item(Item::Hub(hub))?;
                stage.new_hubs |= hub & !used_before;
                stage.joins.push(Join { hub, candidate: bit });
            }
        }
        Ok(bit)
    }

    /// The bit of an item, with one of its uses counted off.
    fn use_item(&mut self, item: Item) -> Result<Bits, Halt> {
        let uses_left = self.uses_left.entry(item).or_default();
        *uses_left -= 1;
        if *uses_left == 0 {
            self.leaving.push(item);
        }
        self.bit(item)
    }

    /// The bit of an item, which is given a free one if it has none.
    fn bit(&mut self, item: Item) -> Result<Bits, Halt> {
        let position = *self.positions.entry(item).or_insert(self.used.trailing_ones() as usize);
        let bit = Bits::checked_shl(1, position as u32).ok_or(Halt::TooHard)?;
        self.used |= bit;
        Ok(bit)
    }
}
