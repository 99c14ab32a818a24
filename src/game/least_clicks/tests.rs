//! The least clicks against a plain search of all moves, and against the rules.

use proptest::prelude::*;
use rustc_hash::FxHashSet;

use super::search::{Limits, best_chords};
use super::*;
use crate::game::Random;
use crate::game::tests::{layout, seeded};
use crate::{Cell, Mark, Size, State};

fn random_layout(width: usize, height: usize, percent: usize, seed: u64) -> Layout {
    let size = Size::new(width, height).unwrap();
    let mut random = Random::new(seed);
    Layout::new(size, |cell| cell != size.centre() && random.below(100) < percent).unwrap()
}

/// A breadth-first search of every open, flag and chord. A position has a bit for each cell that
/// is open or flagged.
fn plain_search(layout: &Layout) -> usize {
    let size = layout.size();
    let bit = |cell| 1u32 << size.index(cell);
    let around: Vec<u32> = size.cells().map(|cell| size.neighbours(cell).map(bit).sum()).collect();
    let mines: u32 = size.cells().filter(|&cell| layout.is_mine(cell)).map(bit).sum();
    let safe = size.cells().map(bit).sum::<u32>() - mines;
    let cascade = |mut position: u32| loop {
        let before = position;
        for (index, &near) in around.iter().enumerate() {
            if position & safe & 1 << index != 0 && near & mines == 0 {
                position |= near;
            }
        }
        if position == before {
            return position;
        }
    };
    let mut seen = FxHashSet::default();
    let mut positions = vec![0];
    let mut clicks = 0;
    while !positions.iter().any(|position| position & safe == safe) {
        clicks += 1;
        for position in std::mem::take(&mut positions) {
            for (index, &near) in around.iter().enumerate() {
                let can_chord = position & safe & 1 << index != 0 && near & mines & !position == 0;
                let next = cascade(position | if can_chord { near } else { 1 << index });
                if seen.insert(next) {
                    positions.push(next);
                }
            }
        }
    }
    clicks
}

/// Checks that every move does something, and that the last one wins.
fn assert_wins(layout: &Layout, moves: &[Move]) {
    assert!(matches!(moves[0], Move::Open(_)));
    let mut game = Game::on(layout.clone());
    for &action in moves {
        assert_eq!(game.apply(action, 0), Ok(true));
    }
    assert_eq!(game.state(), State::Won);
    assert_eq!(game.clicks().total(), moves.len());
}

/// A copy of a board, turned over its diagonal and upside down.
fn turned(layout: &Layout) -> Layout {
    let size = layout.size();
    let source = |cell: Cell| Cell::new(cell.col(), size.width() - 1 - cell.row());
    let turned_size = Size::new(size.height(), size.width()).unwrap();
    Layout::new(turned_size, |cell| layout.is_mine(source(cell))).unwrap()
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn it_equals_a_plain_search(
        (width, height) in prop::sample::select(&[(1, 9), (8, 2), (3, 3), (3, 6), (4, 4), (5, 4)]),
        percent in 0..35usize,
        seed: u64,
    ) {
        let layout = random_layout(width, height, percent, seed);
        let least = layout.least_clicks().unwrap();
        prop_assert!(least.is_exact());
        prop_assert_eq!(least.count(), plain_search(&layout));
        assert_wins(least.layout(), least.moves());
    }

    /// A turned board is swept in another order, so a state that was wrongly dropped shows.
    #[test]
    fn turning_a_board_keeps_its_count(
        width in 5..16usize, height in 5..12usize, percent in 8..30usize, seed: u64,
    ) {
        let layout = random_layout(width, height, percent, seed);
        let least = layout.least_clicks().unwrap();
        prop_assert!(least.is_exact());
        prop_assert_eq!(turned(&turned(&layout)).least_clicks().unwrap().count(), least.count());
        prop_assert_eq!(turned(&layout).least_clicks().unwrap().count(), least.count());
        assert_wins(least.layout(), least.moves());
    }
}

#[test]
fn past_the_budget_it_lies_between_the_least_and_zini() {
    for seed in 0..5 {
        let layout = random_layout(20, 12, 20, seed);
        let count_with = |strip_steps| {
            let best = best_chords(&layout, Limits { exact_steps: 1, strip_steps }, &|| false);
            let best = best.unwrap();
            assert!(!best.is_exact);
            let moves = route::moves(&best.chords);
            assert_wins(&layout, &moves);
            moves.len()
        };
        let with_strips = count_with(Limits::DEFAULT.strip_steps);
        assert!(count_with(1) <= layout.zini().unwrap());
        assert!(with_strips < layout.zini().unwrap());
        assert!(with_strips >= layout.least_clicks().unwrap().count());
    }
}

#[test]
fn the_ideal_game_starts_where_it_likes() {
    let board = layout("... .*. ...").with_start(Cell::new(0, 0)).unwrap();
    let least = board.least_clicks().unwrap();
    assert_eq!(least.count(), 5);
    assert_ne!(least.layout().start(), board.start());
    assert_eq!(least.moves()[1], Move::Mark(Cell::new(1, 1), Mark::Flag));
    let game = least.game(250);
    assert_eq!(game.state(), State::Won);
    assert_eq!(game.time_ms(), 1000);
}

#[test]
fn the_moves_work_along_the_board() {
    let least = random_layout(60, 8, 20, 1).least_clicks().unwrap();
    let cols: Vec<_> = least.moves().iter().map(|action| action.cell().unwrap().col()).collect();
    assert!(cols[0] < 4 && cols[cols.len() - 1] >= 52, "{cols:?}");
    assert!(cols.windows(2).all(|pair| pair[0].abs_diff(pair[1]) <= 12), "{cols:?}");
}

#[test]
fn it_stops_when_asked() {
    for layout in [random_layout(40, 40, 20, 1), random_layout(300, 15, 20, 1)] {
        for answers_of_no in [0, 1, 20] {
            let asked = std::cell::Cell::new(0);
            let should_stop = || asked.replace(asked.get() + 1) >= answers_of_no;
            assert_eq!(layout.least_clicks_or_stop(&should_stop), None);
            assert_eq!(asked.get(), answers_of_no + 1);
        }
    }
}

#[test]
fn a_board_too_large_to_search_gets_a_short_game() {
    for (width, height) in [(257, 1), (1, 257), (300, 40)] {
        for percent in [0, 5, 20, 50, 100] {
            let layout = random_layout(width, height, percent, 1);
            let least = layout.least_clicks().unwrap();
            assert!(!least.is_exact());
            assert!(least.count() <= layout.bbbv());
            assert_wins(least.layout(), least.moves());
        }
    }
    let layout = random_layout(300, 40, 20, 1);
    assert!(layout.least_clicks().unwrap().count() < layout.bbbv() * 9 / 10);
}
