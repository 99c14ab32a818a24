//! The square's fast paths against the general answer, and the general answer on other shapes.

use super::Shape;
use super::geometry::DIRECTIONS;
use super::square::SQUARE;
use crate::formats::{self, Content, Format};
use crate::game::tests::view;
use crate::game::{Random, positions};
use crate::generate::{Logic, Mistake, deal_no_guess, deal_with_logic, evil_daily_on};
use crate::solver::{self, Analysis, Depth, Position};
use crate::{Cell, Game, Layout, Level, Mark, Move, Rules, Size, State};

/// The square shape without its fast paths.
const PLAIN: Shape = Shape::Test(&SQUARE);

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
    for shape in Shape::ALL {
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
    let too_long_to_search = |shape| Rules::new(Size::new(300, 5)?.shaped(shape), 250);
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
    for shape in Shape::ALL {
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

/// Which cells touch, as the manual defines it.
fn touch_by_definition(size: Size, one: Cell, other: Cell) -> bool {
    let down = other.row() as isize - one.row() as isize;
    let across = other.col() as isize - one.col() as isize;
    let round = |step: isize, len: usize| step.abs().min(len as isize - step.abs());
    match size.shape() {
        Shape::Hex if down == 0 => across.abs() == 1,
        Shape::Hex => {
            down.abs() == 1
                && [0, if one.row().is_multiple_of(2) { -1 } else { 1 }].contains(&across)
        }
        Shape::Torus => round(down, size.height()).max(round(across, size.width())) == 1,
        Shape::Knight => (down * across).abs() == 2,
        _ => down.abs().max(across.abs()) == 1,
    }
}

/// Every size up to 5x5 that a shape allows. Among them are a torus whose cells all touch, and
/// knight's boards that fall into parts.
fn smallest_sizes() -> impl Iterator<Item = Size> {
    let sides =
        (1..=5).flat_map(|width| (1..=5).map(move |height| Size::new(width, height).unwrap()));
    sides.flat_map(|size| {
        Shape::ALL.into_iter().filter_map(move |shape| size.with_shape(shape).ok())
    })
}

#[test]
fn cells_touch_as_defined_and_a_size_that_cannot_be_is_refused_by_name() {
    for size in smallest_sizes() {
        for cell in size.cells() {
            let mut found = Vec::from_iter(size.neighbours(cell));
            found.sort();
            let defined = size.cells().filter(|&other| touch_by_definition(size, cell, other));
            assert_eq!(found, Vec::from_iter(defined), "{size:?} {cell}");
        }
    }
    let refusal =
        |width, shape| Size::new(width, 9).unwrap().with_shape(shape).unwrap_err().to_string();
    assert_eq!(refusal(2, Shape::Torus), "a torus board must be from 3x3 to 256x256");
    assert_eq!(refusal(257, Shape::Hex), "a hex board must be from 1x1 to 256x256");
}

#[test]
fn on_the_smallest_boards_odds_equal_a_count_of_layouts_and_dealing_keeps_its_word() {
    for (seed, size) in (0..).zip(smallest_sizes().filter(|size| size.area() <= 16)) {
        for mines in 0..size.area().min(5) {
            let rules = Rules::new(size, mines).unwrap();
            let start = size.cell(seed as usize % size.area());
            let layout = rules.deal(seed, start).unwrap();
            let mut game = Game::on(layout.clone());
            game.apply(Move::Open(start), 0).unwrap();
            assert_ne!(game.state(), State::Lost);
            let position = Position::of(&game);
            let analysis = Analysis::of(&position).unwrap();
            let layouts = solver::tests::fitting(&position);
            for cell in size.cells().filter(|&cell| position.number(cell).is_none()) {
                let with_mine =
                    layouts.iter().filter(|&&mines| mines >> size.index(cell) & 1 == 1).count();
                let counted = with_mine as f64 / layouts.len() as f64;
                assert!((analysis.odds(cell).unwrap() - counted).abs() < 1e-9, "{size:?} {mines}");
            }
            let least = layout.least_clicks().unwrap();
            assert!(least.game(0).state() == State::Won && least.count() <= layout.bbbv());
            solver::play(&layout);
            if let Ok(layout) = deal_no_guess(rules, seed, start) {
                assert!(is_won_by_logic(&layout), "{size:?} {mines}");
            }
        }
    }
}

#[test]
fn a_mistake_on_any_shape_makes_a_puzzle_that_is_true_of_its_board() {
    for shape in Shape::ALL {
        let rules = Level::Intermediate.rules_on(shape);
        let mut puzzles = 0;
        for seed in 0..12 {
            let start = Cell::new(seed as usize, 0);
            let layout = deal_no_guess(rules, seed, start).unwrap();
            let mut game = Game::on(layout.clone());
            game.apply(Move::Open(start), 0).unwrap();
            let Some(mine) = Analysis::of(&Position::of(&game)).unwrap().mines().next() else {
                continue;
            };
            game.apply(Move::Open(mine), 0).unwrap();
            for Mistake { puzzle, cell_in_puzzle, .. } in Mistake::all_of(&game) {
                let Some(place) = cell_in_puzzle else { continue };
                let is_mine = |&cell: &Cell| layout.is_mine(rules.size().turned(cell, place, mine));
                assert!(puzzle.mined().iter().all(is_mine) && !puzzle.safe().iter().any(is_mine));
                assert!((0..8).all(|way| puzzle.turned(way).mined().len() == puzzle.mined().len()));
                puzzles += 1;
            }
        }
        assert!(puzzles >= 6, "{shape:?}: {puzzles}");
    }
}

#[test]
fn every_level_of_every_shape_has_every_logic_and_keeps_its_shape_in_text_and_in_a_code() {
    for shape in Shape::ALL {
        for (level, logic) in
            Level::ALL.into_iter().flat_map(|level| Logic::ALL.map(|logic| (level, logic)))
        {
            let rules = level.rules_on(shape);
            let layout = deal_with_logic(rules, logic, 1, rules.size().centre());
            let layout =
                layout.unwrap_or_else(|error| panic!("{shape:?} {level:?} {logic:?}: {error}"));
            for format in [Format::Text, Format::Id] {
                let bytes = formats::write(&Content::Layout(layout.clone()), format).unwrap();
                assert_eq!(
                    formats::read(&bytes, Format::detect(&bytes)).unwrap().layout(),
                    Some(&layout)
                );
            }
            assert_eq!(
                formats::write(&Content::Layout(layout), Format::Mbf).is_ok(),
                shape.is_classic()
            );
        }
        assert!(is_won_by_logic(&evil_daily_on(shape, 2027, 1, 1).unwrap()));
    }
}
