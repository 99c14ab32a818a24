//! Routes and spared guesses, against whole analyses of each position.

use crate::game::Random;
use crate::solver::{Analysis, Grade, Position, grade, nearest_first, spared_by_waiting};
use crate::{Cell, Game, Level, Mark, Move, Shape, State, Tile};

#[derive(Clone, Copy, PartialEq)]
enum Style {
    Nearest,
    /// Any safe cell, by flags and a chord where a number allows that.
    Anywhere,
    /// Like the last, but one move in ten is a lucky guess.
    Hasty,
}

fn analysis(game: &Game) -> Analysis {
    Analysis::of(&Position::of(game)).unwrap()
}

fn play(seed: u64, shape: Shape, style: Style) -> Game {
    let rules = Level::Intermediate.rules_on(shape);
    let size = rules.size();
    let mut here = size.centre();
    let layout = rules.deal(seed, here).unwrap();
    let mut game = Game::on(layout.clone());
    let mut random = Random::new(seed);
    game.apply(Move::Open(here), 0).unwrap();
    while !game.state().is_over() {
        let analysis = analysis(&game);
        let mut cells = Vec::from_iter(analysis.safe());
        if cells.is_empty() || (style == Style::Hasty && random.below(10) == 0) {
            let is_lucky = |&cell: &Cell| analysis.odds(cell).is_some() && !layout.is_mine(cell);
            cells = size.cells().filter(is_lucky).collect();
        }
        here = match style {
            Style::Nearest => *cells.iter().min_by_key(|cell| cell.distance_squared(here)).unwrap(),
            _ => cells[random.below(cells.len())],
        };
        let is_settled = |cell| analysis.odds(cell).is_none_or(|odds| odds.fract() == 0.0);
        let number = size.neighbours(here).find(|&number| {
            matches!(game.tile(number), Tile::Open(_)) && size.neighbours(number).all(is_settled)
        });
        let mut action = Move::Open(here);
        if let Some(number) = number.filter(|_| style != Style::Nearest) {
            for mine in size.neighbours(number).filter(|&cell| layout.is_mine(cell)) {
                game.apply(Move::Mark(mine, Mark::Flag), 0).unwrap();
            }
            action = Move::Chord(number);
        }
        game.apply(action, 0).unwrap();
    }
    game
}

fn changing_steps(game: &Game) -> Vec<usize> {
    (0..game.steps().len()).filter(|&step| game.steps()[step].changed).collect()
}

fn length(game: &Game, steps: &[usize]) -> f64 {
    let cell = |step: usize| game.steps()[step].action.cell().unwrap();
    steps.windows(2).map(|pair| (cell(pair[0]).distance_squared(cell(pair[1])) as f64).sqrt()).sum()
}

#[test]
fn the_route_wins_by_the_same_moves_and_none_comes_before_its_proof() {
    for (seed, shape) in (0..16).zip(Shape::ALL.into_iter().cycle()) {
        let game = play(seed, shape, Style::Hasty);
        let verdicts = grade(&game).unwrap();
        let mut route = nearest_first(&game, &verdicts);
        let mut again = game.rewound(0);
        for &step in &route {
            let action = game.steps()[step].action;
            if verdicts.iter().any(|(graded, verdict)| *graded == step && verdict.depth.is_some()) {
                let analysis = analysis(&again);
                let is_safe = |cell| analysis.odds(cell) == Some(0.0);
                assert!(again.targets(action).into_iter().all(is_safe), "{seed}: {step}");
            }
            again.apply(action, 0).unwrap();
        }
        assert_eq!(again.state(), State::Won, "{seed}");
        assert!(length(&game, &route) < length(&game, &changing_steps(&game)));
        route.sort_unstable();
        assert_eq!(route, changing_steps(&game));
    }
}

#[test]
fn a_player_who_always_takes_the_nearest_cell_has_taken_the_route() {
    for seed in 0..8 {
        let [nearest, anywhere] = [Style::Nearest, Style::Anywhere].map(|style| {
            let game = play(seed, Shape::Square, style);
            nearest_first(&game, &grade(&game).unwrap()) == changing_steps(&game)
        });
        assert!(nearest && !anywhere, "{seed}");
    }
}

#[test]
fn a_guess_is_spared_if_opening_every_safe_cell_settles_it() {
    let mut counts = [0; 2];
    for seed in 0..60 {
        let game = play(seed, Shape::Square, Style::Hasty);
        let verdicts = grade(&game).unwrap();
        let spared = spared_by_waiting(&game, &verdicts);
        for &(step, verdict) in &verdicts {
            if verdict.grade != Grade::NeedlessGuess {
                assert!(!spared.contains(&step));
                continue;
            }
            let mut patient = game.rewound(step);
            while !patient.state().is_over() && analysis(&patient).least_risk() == 0.0 {
                for cell in analysis(&patient).safe() {
                    patient.apply(Move::Open(cell), 0).unwrap();
                }
            }
            let is_settled = matches!(patient.tile(verdict.cell), Tile::Open(_));
            assert_eq!(spared.contains(&step), is_settled, "{seed}: {step}");
            counts[usize::from(is_settled)] += 1;
        }
    }
    assert!(counts[0] >= 3 && counts[1] >= 30, "{counts:?}");
}
