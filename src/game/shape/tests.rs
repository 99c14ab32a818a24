//! The square's fast paths against the general answer, and the general answer on other shapes.

use super::Shape;
use super::geometry::{DIRECTIONS, Geometry, UNUSED};
use super::square::SQUARE;
use crate::game::tests::view;
use crate::game::{Random, positions};
use crate::generate::{Logic, deal_no_guess, deal_with_logic};
use crate::solver::{self, Analysis, Depth, Position};
use crate::{Cell, Game, Layout, Mark, Move, Rules, Size, State};

/// The square shape without its fast paths.
const PLAIN: Shape = Shape::Test(&SQUARE);

const HEX: Geometry = Geometry {
    even_rows: [(-1, -1), (-1, 0), UNUSED, (0, -1), (0, 1), UNUSED, (1, -1), (1, 0)],
    odd_rows: [(-1, 0), (-1, 1), UNUSED, (0, -1), (0, 1), UNUSED, (1, 0), (1, 1)],
    wraps: false,
};
const TORUS: Geometry = Geometry { wraps: true, ..SQUARE };
const KNIGHT: Geometry = {
    let jumps = [(-2, -1), (-2, 1), (-1, -2), (-1, 2), (1, -2), (1, 2), (2, -1), (2, 1)];
    Geometry { even_rows: jumps, odd_rows: jumps, wraps: false }
};

/// The square, and shapes that break each thing that code might wrongly assume of it.
pub(crate) const SHAPES: [Shape; 4] =
    [Shape::Square, Shape::Test(&HEX), Shape::Test(&TORUS), Shape::Test(&KNIGHT)];

fn rules(seed: u64, shape: Shape) -> Rules {
    let mut random = Random::new(seed);
    let size = Size::new(3 + random.below(10), 3 + random.below(8)).unwrap();
    Rules::new(size.with_shape(shape).unwrap(), size.area() * random.below(25) / 100).unwrap()
}

/// A game of random flags and safe opens.
fn half_played(seed: u64, shape: Shape) -> Game {
    let rules = rules(seed, shape);
    let size = rules.size();
    let layout = rules.deal(seed, size.centre()).unwrap();
    let mut random = Random::new(seed);
    let mut game = Game::on(layout.clone());
    for turn in 0..12 {
        let cell = if turn == 2 { size.centre() } else { size.cell(random.below(size.area())) };
        let is_flag = turn < 2 || layout.is_mine(cell);
        game.apply(if is_flag { Move::Mark(cell, Mark::Flag) } else { Move::Open(cell) }, 0)
            .unwrap();
    }
    game
}

#[test]
fn touching_is_mutual_in_opposite_directions() {
    for shape in SHAPES {
        let size = Size::new(5, 6).unwrap().with_shape(shape).unwrap();
        let ways_from = |cell| positions(size.directions(cell).into()).zip(size.neighbours(cell));
        for cell in size.cells() {
            for (direction, near) in ways_from(cell) {
                assert!(ways_from(near).any(|way| way == (DIRECTIONS - 1 - direction, cell)));
                assert!(size.share_a_block(cell, near));
            }
        }
    }
}

#[test]
fn the_fast_paths_of_the_rules_give_the_general_answer() {
    let facts = |game: &Game| {
        let layout = game.layout().unwrap();
        let figures = [layout.bbbv(), layout.openings(), layout.islands(), game.solved_bbbv()];
        (layout.grid().to_vec(), view(game), figures)
    };
    for seed in 0..300 {
        assert_eq!(
            facts(&half_played(seed, Shape::Square)),
            facts(&half_played(seed, PLAIN)),
            "seed {seed}"
        );
    }
}

#[test]
fn the_fast_paths_of_the_least_clicks_give_the_general_answer() {
    let moves = |rules: Rules| {
        let layout = rules.deal(1, Cell::new(0, 0)).unwrap();
        layout.least_clicks().unwrap().moves().to_vec()
    };
    for seed in 0..20 {
        assert_eq!(moves(rules(seed, Shape::Square)), moves(rules(seed, PLAIN)), "seed {seed}");
    }
    let too_long_to_search = |shape| Rules::new(Size::new(300, 5)?.with_shape(shape)?, 250);
    assert_eq!(
        moves(too_long_to_search(Shape::Square).unwrap()),
        moves(too_long_to_search(PLAIN).unwrap())
    );
}

#[test]
fn the_fast_paths_of_the_solver_give_the_general_answer() {
    let facts = |position: Position| {
        let analysis = Analysis::of(&position).unwrap();
        let odds: Vec<_> = position.size().cells().map(|cell| analysis.odds(cell)).collect();
        // Only the square names the patterns of a row, so techniques may differ.
        let cells_at = |depth| {
            let steps = analysis.steps().filter(|step| step.depth == depth);
            let mut cells: Vec<_> =
                steps.flat_map(|step| [step.safe, step.mined].concat()).collect();
            cells.sort_unstable();
            cells
        };
        (odds, Depth::ALL.map(cells_at))
    };
    for seed in 0..200 {
        let fast = half_played(seed, Shape::Square);
        let general = half_played(seed, PLAIN);
        assert_eq!(facts(Position::of(&fast)), facts(Position::of(&general)), "seed {seed}");
        let in_window = |game| Position::within(game, Cell::new(4, 4), 6);
        assert_eq!(facts(in_window(&fast)), facts(in_window(&general)), "seed {seed}");
    }
}

fn is_won_by_logic(layout: &Layout) -> bool {
    let mut game = Game::on(layout.clone());
    let mut next = layout.start();
    while let Some(cell) = next {
        game.apply(Move::Open(cell), 0).unwrap();
        next = Analysis::of(&Position::of(&game)).unwrap().safe().next();
    }
    let verdicts = solver::grade(&game).unwrap();
    game.state() == State::Won && verdicts.iter().all(|(_, verdict)| verdict.risk == 0.0)
}

#[test]
fn every_shape_is_dealt_solved_and_graded() {
    for shape in SHAPES {
        let size = Size::new(12, 10).unwrap().with_shape(shape).unwrap();
        let start = size.centre();
        for seed in 0..3 {
            let dense = Rules::new(size, 36).unwrap();
            assert!(is_won_by_logic(&deal_no_guess(dense, seed, start).unwrap()), "{shape:?}");
            for logic in [Logic::Easy, Logic::Hard] {
                let layout =
                    deal_with_logic(Rules::new(size, 22).unwrap(), logic, seed, start).unwrap();
                assert!(is_won_by_logic(&layout) && solver::play(&layout), "{shape:?}");
            }
        }
        let layout = rules(1, shape).deal(1, Cell::new(0, 0)).unwrap();
        assert_eq!(layout.least_clicks().unwrap().game(0).state(), State::Won);
        assert_eq!(layout.zini().is_some(), shape == Shape::Square);
    }
}
