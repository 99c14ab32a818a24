//! Verdicts against every layout that fits, and the cases that are easy to misjudge.

use std::collections::BTreeSet;

use super::oracle::Oracle;
use super::{drawn, fitting};
use crate::game::Random;
use crate::game::tests::layout;
use crate::solver::{Analysis, Forced, Grade, Position, Verdict, grade, grades};
use crate::{Cell, Game, Level, Mark, Move, Rules, Shape, Size};

/// A small board on which most safe cells are open.
fn late_position(seed: u64, shape: Shape) -> Position {
    let mut random = Random::new(seed);
    let size = Size::new(4 + random.below(3), 2 + random.below(3)).unwrap();
    let size = size.with_shape(shape).unwrap_or(size);
    let mines = 2 + random.below(size.area() / 3);
    let layout = Rules::new(size, mines).unwrap().deal(seed, size.cell(0)).unwrap();
    let covered: Vec<_> = (0..5).map(|_| size.cell(random.below(size.area()))).collect();
    let is_open = |cell| !layout.is_mine(cell) && !covered.contains(&cell);
    Position::new(size, mines, |cell| is_open(cell).then(|| layout.grid()[size.index(cell)]))
        .unwrap()
}

/// Why a guess is forced, read from the definitions and all the `layouts`.
pub(crate) fn forced_by_definition(
    position: &Position,
    layouts: &[u32],
    guess: Cell,
) -> Option<Forced> {
    let size = position.size();
    let counts = |cells: &[Cell]| -> BTreeSet<u32> {
        let bits: u32 = cells.iter().map(|&cell| 1 << size.index(cell)).sum();
        layouts.iter().map(|mines| (mines & bits).count_ones()).collect()
    };
    let touch = |a, b| size.neighbours(a).any(|near| near == b);
    let (open, covered): (Vec<_>, Vec<_>) =
        size.cells().partition(|&cell| position.number(cell).is_some());
    let unproved: Vec<_> = size.cells().filter(|&cell| counts(&[cell]).len() == 2).collect();
    let might_be_safe = |cell: &&Cell| counts(&[**cell]).contains(&0);
    if !unproved.contains(&guess) {
        return None;
    }
    if covered.iter().all(|&cell| counts(&[cell]).contains(&1)) {
        return Some(Forced::NothingSafe);
    }

    let mut region = vec![guess];
    let linked = |a, b| open.iter().any(|&number| touch(number, a) && touch(number, b));
    while let Some(&next) = unproved
        .iter()
        .find(|&&cell| !region.contains(&cell) && region.iter().any(|&other| linked(cell, other)))
    {
        region.push(next);
    }
    let mut outside = covered.iter().filter(might_be_safe).filter(|cell| !region.contains(cell));
    let is_sealed = !outside.any(|&cell| region.iter().any(|&inside| touch(cell, inside)));
    if is_sealed && counts(&region).len() == 1 {
        return Some(Forced::SealedPocket);
    }

    let is_blind = |group: &Vec<Cell>| {
        let seen_from = |cell| Vec::from_iter(group.iter().copied().filter(|&at| touch(cell, at)));
        let onlookers = open.iter().chain(covered.iter().filter(might_be_safe));
        let mut onlookers = onlookers.filter(|cell| !group.contains(cell));
        counts(group).len() == 1 && onlookers.all(|&cell| counts(&seen_from(cell)).len() == 1)
    };
    let mut groups = vec![vec![guess]];
    for &other in unproved.iter().filter(|&&other| other != guess) {
        let small = groups.iter().filter(|group| group.len() < 8);
        let larger: Vec<_> = small.map(|group| [group, &[other][..]].concat()).collect();
        groups.extend(larger);
    }
    groups.push(region);
    let least = groups.into_iter().filter(is_blind).map(|group| group.len()).min()?;
    Some(if least == 2 { Forced::BlindPair } else { Forced::BlindGroup })
}

#[test]
fn blind_groups_equal_brute_force() {
    let mut found = Vec::new();
    for seed in 0..4000 {
        let shape =
            if seed < 3000 { Shape::Square } else { Shape::ALL[seed as usize % Shape::ALL.len()] };
        let position = late_position(seed, shape);
        let layouts = fitting(&position);
        let analysis = Analysis::of(&position).unwrap();
        for cell in position.size().cells() {
            let expected = forced_by_definition(&position, &layouts, cell);
            assert_eq!(analysis.forced(&[cell]), expected, "seed {seed}, cell {cell}");
            found.extend(expected);
        }
    }
    for kind in [Forced::NothingSafe, Forced::SealedPocket, Forced::BlindPair, Forced::BlindGroup] {
        assert!(found.iter().filter(|&&forced| forced == kind).count() > 20, "{kind:?}");
    }
}

/// A wide covered field takes up any count of mines, so here each region is counted alone.
#[test]
fn blind_groups_beside_a_covered_field_equal_brute_force() {
    let mut found = 0;
    for seed in 0..1500 {
        let small = late_position(seed, Shape::Square);
        let size = small.size();
        let analysis = Analysis::of(&with_field_below(&small)).unwrap();
        // With the field there, any number of mines fits.
        let with_mines = |mines| Position::new(size, mines, |cell| small.number(cell)).unwrap();
        let layouts: Vec<_> =
            (0..size.area()).flat_map(|mines| fitting(&with_mines(mines))).collect();
        for cell in size.cells() {
            let expected = forced_by_definition(&small, &layouts, cell);
            if expected != Some(Forced::NothingSafe) {
                assert_eq!(analysis.forced(&[cell]), expected, "seed {seed}, cell {cell}");
                found += usize::from(expected.is_some_and(|forced| forced != Forced::SealedPocket));
            }
        }
    }
    assert!(found > 20, "{found}");
}

/// A position, then a row of mines, a row of numbers that proves them, another row of mines and a
/// covered field.
fn with_field_below(top: &Position) -> Position {
    let width = top.size().width();
    let wall = top.size().height();
    let size = Size::new(width, wall + 15).unwrap();
    let in_walls = |cell| {
        size.neighbours(cell).filter(|near| [wall, wall + 2].contains(&near.row())).count() as u8
    };
    let number = |cell: Cell| match cell.row() {
        row if row < wall => Some(top.number(cell)? + in_walls(cell)),
        row => (row == wall + 1).then(|| in_walls(cell)),
    };
    Position::new(size, top.mines() + 8 * width, number).unwrap()
}

#[test]
fn the_risk_of_opening_cells_together_equals_brute_force() {
    for seed in 0..500 {
        let position = late_position(seed, Shape::Square);
        let size = position.size();
        let layouts = fitting(&position);
        let analysis = Analysis::of(&position).unwrap();
        for number in size.cells().filter(|&cell| position.number(cell).is_some()) {
            let covered = size.neighbours(number).filter(|&cell| position.number(cell).is_none());
            let cells: Vec<_> = covered.skip(1).collect();
            let Some(verdict) = Verdict::of(&analysis, &cells) else { continue };
            let bits: u32 = cells.iter().map(|&cell| 1 << size.index(cell)).sum();
            let hits = layouts.iter().filter(|&&mines| mines & bits != 0).count();
            assert!((verdict.risk - hits as f64 / layouts.len() as f64).abs() < 1e-9, "{seed}");
            assert_eq!(verdict.grade == Grade::Proved, hits == 0, "seed {seed}");
            assert_eq!(verdict.grade == Grade::Blunder, hits == layouts.len(), "seed {seed}");
        }
    }
}

#[test]
fn a_guess_in_a_sealed_pocket_is_forced_though_a_cell_is_safe_elsewhere() {
    let (position, _) = drawn("#100# #1000", 1);
    let verdict = Verdict::of(&Analysis::of(&position).unwrap(), &[Cell::new(0, 0)]).unwrap();
    assert_eq!((verdict.grade, verdict.forced), (Grade::ForcedGuess, Some(Forced::SealedPocket)));
    assert_eq!((verdict.risk, verdict.least_risk, verdict.is_best_guess), (0.5, 0.5, true));
}

#[test]
fn a_chord_on_a_wrong_flag_has_the_risk_of_all_that_it_opened() {
    let centre = Cell::new(1, 1);
    let mut game = Game::on(layout("*... .... ...*").with_start(centre).unwrap());
    for action in [Move::Open(centre), Move::Mark(Cell::new(0, 1), Mark::Flag), Move::Chord(centre)]
    {
        game.apply(action, 0).unwrap();
    }
    let (index, verdict) = grade(&game).unwrap()[1];
    assert_eq!(index, 2);
    assert!((verdict.risk - 0.875).abs() < 1e-9, "{verdict:?}");
    assert!((verdict.least_risk - 0.125).abs() < 1e-9, "{verdict:?}");
    assert!(!verdict.is_best_guess);
}

#[test]
fn the_hints_own_guess_is_never_blamed_even_where_another_is_safer() {
    let rules = Level::Expert.rules();
    let mut riskier = 0;
    for seed in 0..25 {
        let mut game = Game::on(rules.deal(seed, rules.size().centre()).unwrap());
        let mut next = game.start();
        while let Some(cell) = next.filter(|_| !game.state().is_over()) {
            game.apply(Move::Open(cell), 0).unwrap();
            next = Analysis::of(&Position::of(&game)).unwrap().best_move();
        }
        for (_, verdict) in grades(&game).unwrap().filter(|(_, v)| v.grade != Grade::Proved) {
            assert!(verdict.grade == Grade::ForcedGuess && verdict.is_best_guess, "{verdict:?}");
            riskier += usize::from(verdict.risk > verdict.least_risk + 1e-6);
        }
    }
    assert!(riskier > 3, "{riskier}");
}

#[test]
fn grading_a_game_with_flags_chords_and_undos_equals_judging_each_position_afresh() {
    let size = Size::new(6, 4).unwrap();
    let mut with_depth = 0;
    for seed in 0..150 {
        let mut random = Random::new(seed);
        let mut game = Game::on(Rules::new(size, 5).unwrap().deal(seed, size.cell(0)).unwrap());
        game.apply(Move::Open(size.cell(0)), 0).unwrap();
        for _ in 0..60 {
            let cell = size.cell(random.below(size.area()));
            let action = match random.below(8) {
                _ if game.state().is_over() => Move::Undo,
                0 if game.steps().len() > 30 => Move::Undo,
                1 => Move::Mark(cell, Mark::Flag),
                2 => Move::Mark(cell, Mark::None),
                3..=5 => Move::Chord(cell),
                _ => Move::Open(cell),
            };
            game.apply(action, 0).unwrap();
        }
        for (index, verdict) in grades(&game).unwrap() {
            let before = game.rewound(index);
            if before.opened() == 0 {
                continue;
            }
            let position = Position::of(&before);
            let cells = before.targets(game.steps()[index].action);
            let afresh = Verdict::of(&Analysis::of(&position).unwrap(), &cells);
            assert_eq!(Some(verdict), afresh, "seed {seed}, move {index}");
            if verdict.grade == Grade::Proved {
                let depths = Oracle::of(&position).depths();
                assert_eq!(verdict.depth, cells.iter().map(|cell| depths[cell].1).max());
                with_depth += 1;
            }
        }
    }
    assert!(with_depth > 200, "{with_depth}");
}

#[test]
fn past_the_budget_every_move_still_has_a_verdict_and_a_proof_is_still_true() {
    let size = Size::new(40, 30).unwrap();
    let board = Rules::new(size, 230).unwrap().deal(1, size.centre()).unwrap();
    let mut game = Game::on(board.clone());
    let scattered = (0..500).map(|nth| size.cell(nth * 77 % size.area()));
    for cell in [size.centre()].into_iter().chain(scattered).filter(|&cell| !board.is_mine(cell)) {
        game.apply(Move::Open(cell), 0).unwrap();
    }
    let exact: Vec<_> = grades(&game).unwrap().without_best_guess().collect();
    let estimated: Vec<_> = grades(&game).unwrap().with_no_budget().collect();
    assert_eq!(estimated.len(), exact.len());
    let mut guesses = 0;
    let mut differing = 0;
    for ((_, exact), (_, estimate)) in exact.iter().zip(&estimated) {
        assert!(estimate.grade != Grade::Proved || exact.grade == Grade::Proved);
        assert!(estimate == exact || !estimate.is_exact);
        guesses += usize::from(estimate.grade == Grade::NeedlessGuess);
        differing += usize::from(estimate.grade != exact.grade);
    }
    assert!(guesses > 50 && differing * 20 < exact.len(), "{guesses}, {differing}");
}
