//! Every way to satisfy the clues, as a graph small enough to count paths in.
//!
//! Unknown cells that touch the same clues are interchangeable and form a *group*. Groups linked
//! by clues form a *region*. A region is swept group by group; a node is what the clues begun so
//! far still need, and how many mines have been placed. Sweeps that agree on that merge, so the
//! graph grows with the width of a region and not with its number of solutions. Cells that touch
//! no clue are *floating*.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::grid::opposite_bit;
use super::knowledge::{Fact, Knowledge};
use crate::Error;

/// The work that one region, and one position, may take, in edges.
const REGION_BUDGET: usize = 1 << 20;
const BUDGET: usize = 3 << 20;

/// A node packs the mines placed (24 bits), those around the probe (4), and the needs of up to 25
/// unfinished clues (4 each).
type PackedNode = u128;
const PROBE_SHIFT: u32 = 24;
const FIRST_SLOT: u32 = 7;

/// In a layer with fewer nodes than this, a linear search is faster than a hash map.
const NARROW_LAYER: usize = 24;

/// The group of all floating cells.
pub(crate) const FLOATING: usize = 0;

pub(crate) struct Edge {
    pub from: u32,
    pub to: u32,
    /// The mines put in the group, and the ways to put them.
    pub mines: u8,
    pub ways: u8,
}

#[derive(Default)]
pub(crate) struct Group {
    pub cells: Range<usize>,
    pub edges: Range<usize>,
}

pub(crate) struct Region {
    pub groups: Range<usize>,
    pub root: usize,
    pub ends: Range<usize>,
    /// The fewest and most mines that the region can hold.
    pub fewest: usize,
    pub most: usize,
    /// Whether the probe is one of the region's clues.
    pub probed: bool,
}

impl Region {
    /// How many more mines than its fewest the region can hold.
    pub fn spread(&self) -> usize {
        self.most - self.fewest
    }
}

/// What the paths to an end node have placed.
pub(crate) struct EndNode {
    pub mines: usize,
    pub around_probe: u8,
}

struct SweptClue {
    at: usize,
    /// The clue's unknown neighbours.
    cells: u8,
    /// The clue's need, or `None` for the probe, which may show any number.
    need: Option<u8>,
    /// How many of the clue's cells the sweep has not reached.
    left: u8,
    /// The clue's place in a node, once the sweep has begun it.
    slot: Option<u32>,
    seen: bool,
}

/// The clues that a cell touches, as places in `clues` counted from 1.
type Touching = [u32; 8];

/// The graph. Its buffers are reused, since the look-ahead builds thousands of graphs a second.
#[derive(Default)]
pub(crate) struct Frontier {
    pub regions: Vec<Region>,
    pub groups: Vec<Group>,
    pub cells: Vec<usize>,
    pub edges: Vec<Edge>,
    /// Clues of regions that passed the budget. Their cells are counted as floating, which loses
    /// proofs but makes no false one.
    pub dropped: Vec<usize>,
    /// Edges built, kept or not.
    pub work: usize,
    nodes: Vec<PackedNode>,
    group_of: Vec<u32>,
    /// For each cell, its place in `clues` counted from 1, or 0.
    clue_of: Vec<u32>,
    clues: Vec<SweptClue>,
    /// The clues that the sweep has seen and not finished.
    waiting: Vec<usize>,
    /// The nodes of the layer being built, when it is too wide to search one by one.
    merged: FxHashMap<PackedNode, u32>,
}

/// The state of the sweep through one region.
struct Sweep {
    /// The nodes reached so far.
    layer: Range<usize>,
    free_slots: u32,
    work_limit: usize,
    /// Whether the region ran out of slots or work, and is to be dropped.
    failed: bool,
}

impl Frontier {
    /// Builds the graph for `clues`. A `probe` is a covered cell, safe or supposed so, whose number
    /// is kept in the end nodes, so that one graph serves for every number it could show.
    pub fn build(
        &mut self,
        known: &Knowledge,
        clues: &[usize],
        probe: Option<usize>,
    ) -> Result<(), Error> {
        self.reset(known, clues, probe);
        for first in 0..self.clues.len() {
            if !self.clues[first].seen {
                self.sweep(known, first)?;
            }
        }
        Ok(())
    }

    pub fn group_of(&self, at: usize) -> usize {
        self.group_of[at] as usize
    }

    pub fn cells_of(&self, group: usize) -> &[usize] {
        &self.cells[self.groups[group].cells.clone()]
    }

    pub fn node_count(&self) -> usize {
        self.nodes.len()
    }

    pub fn end(&self, node: usize) -> EndNode {
        let node = self.nodes[node] as usize;
        EndNode {
            mines: node & ((1 << PROBE_SHIFT) - 1),
            around_probe: (node >> PROBE_SHIFT & 15) as u8,
        }
    }

    fn reset(&mut self, known: &Knowledge, clues: &[usize], probe: Option<usize>) {
        for at in self.cells.drain(..) {
            self.group_of[at] = 0;
        }
        for clue in self.clues.drain(..) {
            self.clue_of[clue.at] = 0;
        }
        self.group_of.resize(known.states.len(), 0);
        self.clue_of.resize(known.states.len(), 0);
        self.regions.clear();
        self.groups.clear();
        self.groups.push(Group::default());
        self.edges.clear();
        self.nodes.clear();
        self.dropped.clear();
        self.waiting.clear();
        self.work = 0;
        for at in clues.iter().copied().chain(probe) {
            let state = known.states[at];
            let need = (Some(at) != probe).then_some(state.need as u8);
            let left = state.unknown.count_ones() as u8;
            self.clues.push(SweptClue {
                at,
                cells: state.unknown,
                need,
                left,
                slot: None,
                seen: false,
            });
            self.clue_of[at] = self.clues.len() as u32;
        }
        let Some(probe) = probe.filter(|&at| known.fact(at) == Fact::Unknown) else { return };
        for (direction, near) in known.grid.neighbours(probe).into_iter().enumerate() {
            if let Some(id) = self.clue_of[near].checked_sub(1) {
                let clue = &mut self.clues[id as usize];
                clue.cells &= !opposite_bit(direction);
                clue.left -= 1;
            }
        }
    }

    /// Sweeps the region of one clue. Finishing next the clue with the fewest cells left keeps
    /// few clues unfinished at a time.
    fn sweep(&mut self, known: &Knowledge, first: usize) -> Result<(), Error> {
        let root = self.nodes.len();
        let first_group = self.groups.len();
        let first_cell = self.cells.len();
        let first_edge = self.edges.len();
        let first_dropped = self.dropped.len();
        let work_limit = (self.work + REGION_BUDGET).min(BUDGET);
        let mut sweep = Sweep {
            layer: root..root + 1,
            free_slots: !0 << FIRST_SLOT,
            work_limit,
            failed: false,
        };
        let mut probed = false;
        self.nodes.push(0);
        self.clues[first].seen = true;
        self.waiting.push(first);
        while let Some(last) = self.waiting.len().checked_sub(1) {
            // Once the sweep has failed the order does not matter, so the search is skipped.
            let among = if sweep.failed { last..=last } else { 0..=last };
            let next = among.min_by_key(|&i| self.clues[self.waiting[i]].left).unwrap_or(last);
            let id = self.waiting.swap_remove(next);
            probed |= self.clues[id].need.is_none();
            self.dropped.push(self.clues[id].at);
            if self.clues[id].left > 0 {
                self.finish_clue(known, id, &mut sweep);
            }
            if sweep.layer.is_empty() && !sweep.failed {
                return Err(Error::ImpossibleClue(known.cell(self.clues[id].at)));
            }
        }
        if sweep.failed {
            for at in self.cells.drain(first_cell..) {
                self.group_of[at] = 0;
            }
            self.groups.truncate(first_group);
            self.edges.truncate(first_edge);
            self.nodes.truncate(root);
            return Ok(());
        }
        self.dropped.truncate(first_dropped);
        let mut fewest = usize::MAX;
        let mut most = 0;
        for node in sweep.layer.clone() {
            let mines = self.end(node).mines;
            fewest = fewest.min(mines);
            most = most.max(mines);
        }
        let groups = first_group..self.groups.len();
        self.regions.push(Region { groups, root, ends: sweep.layer, fewest, most, probed });
        Ok(())
    }

    /// Sorts the remaining cells of a clue into groups, and sweeps over each.
    fn finish_clue(&mut self, known: &Knowledge, id: usize, sweep: &mut Sweep) {
        let mut batch = [(0, Touching::default()); 8];
        let mut count = 0;
        for at in known.neighbours(self.clues[id].at, self.clues[id].cells) {
            if self.group_of[at] == 0 {
                let mut touching = Touching::default();
                let mut len = 0;
                for near in known.grid.neighbours(at) {
                    touching[len] = self.clue_of[near];
                    len += usize::from(touching[len] != 0);
                }
                batch[count] = (at, touching);
                count += 1;
            }
        }
        for (index, (first, touching)) in batch[..count].iter().enumerate() {
            if self.group_of[*first] != 0 {
                continue;
            }
            let first_cell = self.cells.len();
            let first_edge = self.edges.len();
            for &(at, _) in batch[index..count].iter().filter(|(_, other)| other == touching) {
                self.group_of[at] = self.groups.len() as u32;
                self.cells.push(at);
            }
            self.place((self.cells.len() - first_cell) as u8, touching, sweep);
            self.groups.push(Group {
                cells: first_cell..self.cells.len(),
                edges: first_edge..self.edges.len(),
            });
        }
    }

    /// Adds the layer of nodes reached by putting mines in a group of `size` cells.
    fn place(&mut self, size: u8, touching: &Touching, sweep: &mut Sweep) {
        // The needs of the clues that this group is the first to touch.
        let mut begun: PackedNode = 0;
        // What one mine adds to a node: 1 to the mines placed, and -1 to each need that it serves.
        let mut per_mine: PackedNode = 1;
        let mut freed_slots = 0;
        // For each clue touched, the shift of its need in a node, and its cells still to come.
        let mut limits = [(0, 0); 8];
        let mut count = 0;
        for id in touching.iter().map_while(|&id| (id as usize).checked_sub(1)) {
            let clue = &mut self.clues[id];
            clue.left -= size;
            if !clue.seen {
                clue.seen = true;
                self.waiting.push(id);
            }
            let Some(need) = clue.need else {
                per_mine = per_mine.wrapping_add(1 << PROBE_SHIFT);
                continue;
            };
            let slot = *clue.slot.get_or_insert_with(|| {
                sweep.failed |= sweep.free_slots == 0;
                let slot = sweep.free_slots.trailing_zeros() % 32;
                sweep.free_slots &= !(1 << slot);
                begun |= PackedNode::from(need) << (4 * slot);
                slot
            });
            per_mine = per_mine.wrapping_sub(1 << (4 * slot));
            freed_slots |= u32::from(clue.left == 0) << slot;
            limits[count] = (4 * slot, clue.left);
            count += 1;
        }
        sweep.free_slots |= freed_slots;
        sweep.failed |= self.work > sweep.work_limit;
        if sweep.failed {
            return;
        }
        let next = self.nodes.len();
        let narrow = sweep.layer.len() < NARROW_LAYER;
        if !narrow {
            self.merged.clear();
        }
        for from in sweep.layer.clone() {
            let node = self.nodes[from] | begun;
            let mut fewest = 0;
            let mut most = size;
            for &(shift, left) in &limits[..count] {
                let need = (node >> shift) as u8 & 15;
                fewest = fewest.max(need.saturating_sub(left));
                most = most.min(need);
            }
            for mines in fewest..most + 1 {
                let reached = node.wrapping_add(per_mine.wrapping_mul(mines.into()));
                let new = self.nodes.len() as u32;
                let to = if narrow {
                    self.nodes[next..]
                        .iter()
                        .position(|&other| other == reached)
                        .map_or(new, |i| (next + i) as u32)
                } else {
                    *self.merged.entry(reached).or_insert(new)
                };
                if to == new {
                    self.nodes.push(reached);
                }
                let ways = CHOOSE[usize::from(size)][usize::from(mines)];
                self.edges.push(Edge { from: from as u32, to, mines, ways });
                self.work += 1;
            }
        }
        sweep.layer = next..self.nodes.len();
    }
}

/// Pascal's triangle, as far as a group can reach.
const CHOOSE: [[u8; 9]; 9] = {
    let mut table = [[1, 0, 0, 0, 0, 0, 0, 0, 0]; 9];
    let mut entry = 9;
    while entry < 81 {
        let n = entry / 9;
        let k = entry % 9;
        if k > 0 {
            table[n][k] = table[n - 1][k - 1] + table[n - 1][k];
        }
        entry += 1;
    }
    table
};
