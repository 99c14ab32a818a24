//! The look-ahead and the network, on positions from real games.

use std::collections::BTreeSet;

use super::value::evaluator::{Evaluator, value};
use super::value::features::CELL_FEATURES;
use super::value::graph::{CellGraph, ISLAND_FEATURES};
use super::value::islands::Islands;

use super::value::network::Network;

use crate::solver::deducer::Deducer;
use crate::solver::guess::lookahead::{Lookahead, informative_cells};
use crate::solver::guess::policy::{Policy, Searched, first_cell};
use crate::solver::knowledge::{Fact, Knowledge};
use crate::solver::player::Player;
use crate::{Cell, Level, Rules, Size};

/// Completed positions from all along some games, whose guesses are lucky.
pub(crate) fn positions(level: Level, games: u64) -> Vec<Deducer> {
    let mut positions = Vec::new();
    for seed in 0..games {
        let rules = level.rules();
        let mut player = Player::new(&rules.deal(seed, first_cell(rules)).unwrap());
        let mut next = vec![player.deducer.known.index(first_cell(rules))];
        while !next.is_empty() {
            for &at in &next {
                assert!(player.open(at));
            }
            player.deducer.complete().unwrap();
            let mut deducer = Deducer::new(player.deducer.known.clone());
            deducer.complete().unwrap();
            if !player.has_won() {
                positions.push(deducer);
            }
            next = std::mem::take(&mut player.deducer.known.safe);
            if next.is_empty() {
                next.extend(
                    player.deducer.known.cells_with(Fact::Unknown).find(|&at| !player.is_mine(at)),
                );
            }
        }
    }
    positions
}

pub(crate) fn value_of(network: &Network, deducer: &Deducer) -> f32 {
    value(&mut Evaluator::new(network), &deducer.known, &deducer.counter)
}

#[test]
fn islands_are_what_a_flood_reaches() {
    let mut islands = Islands::default();
    let mut most = 0;
    for Deducer { known, .. } in positions(Level::Expert, 6) {
        let mut left: Vec<_> = known.cells_with(Fact::Unknown).collect();
        let mut flooded = Vec::new();
        while let Some(first) = left.pop() {
            let mut island = vec![first];
            let mut next = 0;
            while let Some(&at) = island.get(next) {
                let joins = |&near: &usize| matches!(known.fact(near), Fact::Safe | Fact::Clue);
                let through = known.around(at).filter(joins).chain([at]);
                let reached: Vec<_> = through.flat_map(|near| known.unknown_around(near)).collect();
                island.extend(left.extract_if(.., |at| reached.contains(at)));
                next += 1;
            }
            flooded.push(island);
        }
        islands.find(&known);
        assert_eq!(islands.inland.len(), flooded.len());
        for cells in &flooded {
            let shore: Vec<_> =
                islands.shore.iter().filter(|cell| cells.contains(&cell.at)).collect();
            assert!(shore.iter().all(|cell| cell.island == shore[0].island));
            assert_eq!(shore.len() + islands.inland[shore[0].island] as usize, cells.len());
        }
        most = most.max(flooded.len());
    }
    assert!(most > 2, "{most}");
}

#[test]
fn each_number_looked_ahead_to_is_valued_as_the_position_it_makes() {
    let mut lookahead = Lookahead::new(Network::shipped());
    let mut checked = [0; 2];
    for deducer in positions(Level::Expert, 3) {
        let lead = informative_cells(&deducer.known).next();
        let Some(at) = lead.or(deducer.safest()) else { continue };
        let rating = lookahead.rate(&deducer, at).unwrap();
        let safety: f32 = rating.outcomes.iter().map(|outcome| outcome.chance).sum();
        assert!((f64::from(safety) + deducer.risk(at) - 1.0).abs() < 1e-5);
        for outcome in rating.outcomes.iter().filter(|outcome| outcome.chance > 0.01) {
            let mut next = Deducer::new(deducer.known.clone());
            next.known.open(at, outcome.number);
            next.complete().unwrap();
            assert!((outcome.value - value_of(Network::shipped(), &next)).abs() < 1e-4);
            checked[usize::from(lead.is_some())] += 1;
        }
    }
    assert!(checked.iter().all(|&count| count > 10), "{checked:?}");
}

#[test]
fn a_board_turned_on_its_side_has_the_same_features() {
    let sums = |deducer: &Deducer| {
        let mut evaluator = Evaluator::new(Network::shipped());
        value(&mut evaluator, &deducer.known, &deducer.counter);
        let CellGraph { nodes, links, islands } = evaluator.graph;
        let cells =
            (0..CELL_FEATURES).map(|index| nodes.iter().map(|node| node.features[index]).sum());
        let islands =
            (0..ISLAND_FEATURES).map(|index| islands.iter().map(|island| island[index]).sum());
        cells.chain(islands).chain([links.len() as f32]).collect::<Vec<f32>>()
    };
    let mut differing = BTreeSet::new();
    for deducer in positions(Level::Expert, 4) {
        let known = &deducer.known;
        let size = deducer.known.grid.window.sides;
        let mut turned =
            Knowledge::all_covered(Size::new(size.height(), size.width()).unwrap(), 99);
        for at in known.cells_with(Fact::Clue) {
            let mines = known.around(at).filter(|&near| known.fact(near) == Fact::Mine);
            let number = known.states[at].need as u8 + mines.count() as u8;
            let cell = Cell::new(known.cell(at).col(), size.height() - 1 - known.cell(at).row());
            turned.open(turned.index(cell), number);
        }
        let mut turned = Deducer::new(turned);
        turned.complete().unwrap();
        let before = sums(&deducer);
        let after = sums(&turned);
        differing
            .extend((0..before.len()).filter(|&index| (before[index] - after[index]).abs() > 0.01));
    }
    // These come from `ProofChances::unexplained`, which takes the clues in reading order.
    assert_eq!(differing, BTreeSet::from([32, 33, 34]));
}

#[test]
fn a_large_board_gets_a_rating_unless_it_is_hopeless() {
    for (mines, is_rated) in [(2300, true), (3400, false)] {
        let rules = Rules::new(Size::new(120, 120).unwrap(), mines).unwrap();
        let mut player = Player::new(&rules.deal(0, rules.size().centre()).unwrap());
        for cell in rules.size().cells().filter(|cell| cell.row() % 15 + cell.col() % 15 == 0) {
            player.open(player.deducer.known.index(cell));
        }
        assert!(!player.follow_logic());
        player.deducer.complete().unwrap();
        let best = Lookahead::new(Network::shipped()).best(&player.deducer);
        assert_eq!(best.is_some(), is_rated, "{mines} mines");
    }
}

#[test]
fn the_shipped_weights_fill_the_network_and_agree_with_the_exact_search() {
    let slots: usize = Network::default().weights().count();
    let weights = include_str!("value/weights.txt").split_whitespace().flat_map(str::parse::<f32>);
    assert_eq!(weights.count(), slots);
    let mut exact = Vec::new();
    let mut error = 0.0;
    for deducer in
        positions(Level::Expert, 40).iter().filter(|deducer| deducer.known.safe.is_empty())
    {
        if let Some(Searched { win_chance: chance, .. }) = Policy::default().search(deducer) {
            error += (chance as f32 - value_of(Network::shipped(), deducer)).abs();
            exact.push(chance);
        }
    }
    assert!(exact.iter().any(|&chance| chance < 0.3) && exact.iter().any(|&chance| chance > 0.8));
    assert!(error < 0.025 * exact.len() as f32, "{error} in {}", exact.len());
}
