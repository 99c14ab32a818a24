//! Drawing one layout uniformly from all those that a count has counted.
//!
//! The count's forward pass is walked backwards, taking each turn with the share of the layouts
//! that go through it: first the mines in all regions together, then those in each region, then
//! those in each of its groups. It costs less than the count did.

use super::count::CountPasses;
use super::deducer::Deducer;
use super::frontier::{FLOATING, Frontier, Region};
use super::knowledge::Fact;
use super::ways::Ways;
use crate::game::Random;

/// The mines, proved ones included, of a uniform draw from the layouts that fit. The deducer must
/// be [complete](Deducer::complete), and its count exact.
pub(crate) fn draw_mines(deducer: &Deducer, random: &mut Random) -> Vec<usize> {
    let known = &deducer.known;
    let counter = &deducer.counter;
    debug_assert!(counter.exact);
    let mut mines = if counter.is_wide {
        draw_regions(&counter.wide, &counter.frontier, random)
    } else {
        draw_regions(&counter.plain, &counter.frontier, random)
    };
    let is_floating = |&at: &usize| counter.frontier.group_of(at) == FLOATING;
    let floating = known.cells_with(Fact::Unknown).filter(is_floating).collect();
    mines.extend(choose_cells(floating, known.mines_left as usize - mines.len(), random));
    mines.extend(known.cells_with(Fact::Mine));
    mines
}

fn draw_regions<W: Ways>(
    passes: &CountPasses<W>,
    frontier: &Frontier,
    random: &mut Random,
) -> Vec<usize> {
    // Both lists hold a part for each region in turn, so each region takes its part off the end.
    let mut own = passes.own.as_slice();
    let mut stage_len = passes.fillings.len();
    let (mut before, all_regions) = passes.before.split_at(passes.before.len() - stage_len);
    let totals = all_regions.iter().zip(&passes.fillings).map(|(&ways, &rest)| ways * rest);
    let mut spare_left = choose_weighted(totals, random);

    let mut mines = Vec::new();
    for region in frontier.regions.iter().rev() {
        let (earlier_own, solutions) = own.split_at(own.len() - region.spread() - 1);
        stage_len -= region.spread();
        let (earlier_stages, stage) = before.split_at(before.len() - stage_len);
        let weights = solutions.iter().enumerate().map(|(spare, &ways)| {
            let rest = spare_left.checked_sub(spare).and_then(|rest| stage.get(rest));
            ways * rest.copied().unwrap_or_default()
        });
        let spare = choose_weighted(weights, random);
        mines.extend(draw_region(&passes.forward, frontier, region, region.fewest + spare, random));
        spare_left -= spare;
        own = earlier_own;
        before = earlier_stages;
    }
    mines
}

/// One of a region's solutions with `count` mines.
fn draw_region<W: Ways>(
    forward: &[W],
    frontier: &Frontier,
    region: &Region,
    count: usize,
    random: &mut Random,
) -> Vec<usize> {
    let end = region.ends.clone().find(|&node| frontier.end(node).mines == count);
    let mut node = end.expect("a count with solutions has an end node") as u32;
    let mut mines = Vec::new();
    for group in region.groups.clone().rev() {
        let edges = &frontier.edges[frontier.groups[group].edges.clone()];
        let arriving: Vec<_> = edges.iter().filter(|edge| edge.to == node).collect();
        let weights =
            arriving.iter().map(|edge| forward[edge.from as usize] * W::of(edge.ways.into()));
        let edge = arriving[choose_weighted(weights, random)];
        mines.extend(choose_cells(frontier.cells_of(group).to_vec(), edge.mines.into(), random));
        node = edge.from;
    }
    mines
}

/// The place of one of the weights, chosen in proportion to them. It is never that of a zero.
pub(crate) fn choose_weighted<W: Ways>(
    weights: impl Iterator<Item = W> + Clone,
    random: &mut Random,
) -> usize {
    let per_way = weights.clone().fold(W::default(), |sum, ways| sum + ways).inverse();
    let mut left = (random.next() >> 11) as f64 / (1u64 << 53) as f64;
    let mut chosen = 0;
    for (place, ways) in weights.enumerate() {
        let chance = (ways * per_way).probability();
        if chance > 0.0 {
            chosen = place;
            left -= chance;
            if left < 0.0 {
                break;
            }
        }
    }
    chosen
}

/// A uniform choice of `count` of the cells.
fn choose_cells(mut cells: Vec<usize>, count: usize, random: &mut Random) -> Vec<usize> {
    for nth in 0..count {
        let chosen = nth + random.below(cells.len() - nth);
        cells.swap(nth, chosen);
    }
    cells.truncate(count);
    cells
}
