//! The solver against brute force.

mod hindsight;
pub(crate) mod oracle;
pub(crate) mod proofs;
mod steps;
pub(crate) mod verdicts;

use std::collections::BTreeMap;

use proptest::prelude::*;

use super::analysis::Analysis;
use super::grade::grade;
use super::guess::policy::{Policy, Why};
use super::player::{best_start, play};
use super::position::Position;
use super::verdict::Grade;
use crate::game::Random;
use crate::game::tests::{layout, seeded};
use crate::{Cell, Error, FirstClick, Game, Level, Move, Rules, Size, State};

/// Rows of digits, `#` and `F`, separated by spaces.
fn drawn(picture: &str, mines: usize) -> (Position, Vec<Cell>) {
    let rows: Vec<_> = picture.split_whitespace().map(str::as_bytes).collect();
    let size = Size::new(rows[0].len(), rows.len()).unwrap();
    let at = |cell: Cell| rows[cell.row()][cell.col()];
    let position =
        Position::new(size, mines, |cell| at(cell).is_ascii_digit().then(|| at(cell) - b'0'));
    (position.unwrap(), size.cells().filter(|&cell| at(cell) == b'F').collect())
}

fn number(size: Size, mines: u32, cell: Cell) -> u8 {
    size.neighbours(cell).filter(|&near| mines >> size.index(near) & 1 == 1).count() as u8
}

/// Every layout that fits, as bits, by trying them all.
pub(crate) fn fitting(position: &Position) -> Vec<u32> {
    let size = position.size();
    let covered = size.cells().filter(|&cell| position.number(cell).is_none());
    let subsets = covered.fold(vec![0], |sets, cell| {
        sets.into_iter().flat_map(|set| [set, set | 1 << size.index(cell)]).collect()
    });
    let fits = |&mines: &u32| {
        mines.count_ones() as usize == position.mines()
            && size.cells().all(|cell| {
                position.number(cell).is_none_or(|shown| shown == number(size, mines, cell))
            })
    };
    subsets.into_iter().filter(fits).collect()
}

/// Small positions with about `covered` covered cells, whose mine count may be off by `slip`.
fn positions(covered: usize, slip: usize) -> impl Strategy<Value = Position> {
    (1..=6usize, 2..=5usize, any::<u64>(), 0..=slip).prop_map(move |(width, height, seed, slip)| {
        let size = Size::new(width, height).unwrap();
        let mut random = Random::new(seed);
        let hidden: Vec<_> = (0..covered).map(|_| 1 + random.below(size.area() - 1)).collect();
        let mines = hidden[..covered / 3].iter().fold(0u32, |bits, at| bits | 1 << at);
        let count = (mines.count_ones() as usize + slip).min(size.area() - 1);
        let shown = |cell| (!hidden.contains(&size.index(cell))).then(|| number(size, mines, cell));
        Position::new(size, count, shown).unwrap()
    })
}

/// The open cells, as bits.
fn opened(position: &Position) -> u32 {
    let size = position.size();
    size.cells()
        .filter(|&cell| position.number(cell).is_some())
        .map(|cell| 1 << size.index(cell))
        .sum()
}

/// The layouts that the best play wins, by trying every order of every cell.
fn exhaustive(
    size: Size,
    layouts: &[u32],
    opened: u32,
    only: Option<Cell>,
    memo: &mut BTreeMap<(u32, u32), usize>,
) -> usize {
    if layouts.len() == 1 {
        return 1;
    }
    if let Some(&wins) = memo.get(&(layouts[0], opened)) {
        return wins;
    }
    let cells = size.cells().filter(|&cell| {
        opened >> size.index(cell) & 1 == 0 && only.is_none_or(|only| only == cell)
    });
    let wins = cells.map(|cell| {
        let mut parts: BTreeMap<u8, Vec<u32>> = BTreeMap::new();
        for &mines in layouts.iter().filter(|&&mines| mines >> size.index(cell) & 1 == 0) {
            parts.entry(number(size, mines, cell)).or_default().push(mines);
        }
        parts
            .values()
            .map(|part| exhaustive(size, part, opened | 1 << size.index(cell), None, memo))
            .sum()
    });
    let wins = wins.max().unwrap();
    memo.insert((layouts[0], opened), wins);
    wins
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn odds_and_proofs_equal_brute_force(position in positions(18, 2)) {
        let size = position.size();
        let layouts = fitting(&position);
        let analysis = Analysis::of(&position);
        prop_assert_eq!(analysis.is_err(), layouts.is_empty());
        let Ok(analysis) = analysis else { return Ok(()) };
        prop_assert!(analysis.is_exact());
        for cell in size.cells().filter(|&cell| position.number(cell).is_none()) {
            let mined = layouts.iter().filter(|&&mines| mines >> size.index(cell) & 1 == 1).count();
            prop_assert!((analysis.odds(cell).unwrap() - mined as f64 / layouts.len() as f64).abs() < 1e-12);
            prop_assert_eq!(analysis.safe().any(|safe| safe == cell), mined == 0);
            prop_assert_eq!(analysis.mines().any(|mine| mine == cell), mined == layouts.len());
        }
    }
}

#[test]
fn the_endgame_search_equals_an_exhaustive_one() {
    let mut searched = 0;
    for seed in 0..200 {
        let size = Size::new(3 + seed as usize % 2, 3).unwrap();
        let rules =
            Rules::new(size, 3 + seed as usize % 5 / 3).unwrap().with_first_click(FirstClick::Safe);
        let start = size.cell(seed as usize % size.area());
        let mut game = Game::on(rules.deal(seed, start).unwrap());
        game.apply(Move::Open(start), 0).unwrap();
        let position = Position::of(&game);
        let layouts = fitting(&position);
        let Some(guess) =
            Analysis::of(&position).unwrap().best_guess().filter(|_| layouts.len() < 70)
        else {
            continue;
        };
        let opened = opened(&position);
        let wins = |only| exhaustive(size, &layouts, opened, only, &mut BTreeMap::new());
        assert_eq!(
            guess.why,
            Why::Endgame { wins: wins(None) as f64 / layouts.len() as f64 },
            "seed {seed}"
        );
        assert_eq!(wins(Some(guess.cell)), wins(None), "seed {seed}");
        searched += 1;
    }
    assert!(searched > 50, "{searched}");
}

#[test]
fn making_an_unavoidable_guess_first_loses_nothing() {
    let mut found = 0;
    for seed in 0..600 {
        let size = if seed % 2 == 0 { Size::new(6, 2) } else { Size::new(4, 3) }.unwrap();
        let start = Cell::new(0, 0);
        let mut game = Game::on(Rules::new(size, 4).unwrap().deal(seed, start).unwrap());
        let mut next = Some(start);
        while let Some(cell) = next {
            game.apply(Move::Open(cell), 0).unwrap();
            next = Analysis::of(&Position::of(&game)).unwrap().safe().next();
        }
        let position = Position::of(&game);
        let deducer = Analysis::of(&position).unwrap().deducer;
        let Some(at) = Policy::default().unavoidable(&deducer) else { continue };
        let layouts = fitting(&position);
        let opened = opened(&position);
        let wins = |only| exhaustive(size, &layouts, opened, only, &mut BTreeMap::new());
        assert_eq!(wins(Some(deducer.known.cell(at))), wins(None), "seed {seed}");
        found += usize::from(layouts.len() > 2);
    }
    assert!(found > 20, "{found}");
}

#[test]
fn odds_on_a_large_board_add_up_to_its_mines() {
    let size = Size::new(200, 200).unwrap();
    let board = Rules::new(size, 8000).unwrap().deal(1, size.centre()).unwrap();
    let mut game = Game::on(board.clone());
    for cell in [size.centre()]
        .into_iter()
        .chain(size.cells().step_by(61))
        .filter(|&cell| !board.is_mine(cell))
    {
        game.apply(Move::Open(cell), 0).unwrap();
    }
    let analysis = Analysis::of(&Position::of(&game)).unwrap();
    let sum: f64 = size.cells().filter_map(|cell| analysis.odds(cell)).sum();
    assert!(analysis.is_exact() && (sum - 8000.0).abs() < 1e-6, "{sum}");
}

#[test]
fn past_the_budget_odds_are_labelled_and_proofs_still_hold() {
    let size = Size::new(60, 60).unwrap();
    let board = Rules::new(size, 1100).unwrap().deal(1, size.centre()).unwrap();
    let on_lattice =
        |cell: Cell| cell.row() % 2 == 1 && cell.col() % 2 == 1 && !board.is_mine(cell);
    let position =
        Position::new(size, 1100, |cell| on_lattice(cell).then(|| board.grid()[size.index(cell)]))
            .unwrap();
    let analysis = Analysis::of(&position).unwrap();
    assert!(!analysis.is_exact() && analysis.safe().count() > 0);
    assert!(
        analysis.safe().all(|cell| !board.is_mine(cell))
            && analysis.mines().all(|cell| board.is_mine(cell))
    );
    assert!(
        size.cells().filter_map(|cell| analysis.odds(cell)).all(|odds| (0.0..=1.0).contains(&odds))
    );
}

#[test]
fn a_window_on_a_huge_board_proves_only_what_is_true() {
    let size = Size::new(700, 400).unwrap();
    let board = Rules::new(size, 20_000).unwrap().deal(3, size.centre()).unwrap();
    let mut game = Game::on(board.clone());
    game.apply(Move::Open(size.centre()), 0).unwrap();
    let analysis = Analysis::of(&Position::near(&game, Cell::new(399, 300))).unwrap();
    assert!(!analysis.is_exact() && analysis.safe().count() > 100);
    assert!(
        analysis.safe().all(|cell| !board.is_mine(cell))
            && analysis.mines().all(|cell| board.is_mine(cell))
    );
    assert_eq!(analysis.odds(Cell::new(0, 0)), None);
}

#[test]
fn an_impossible_position_names_a_clue_or_the_count() {
    let error = |picture, mines| Analysis::of(&drawn(picture, mines).0).unwrap_err();
    assert_eq!(error("4# ##", 3), Error::ImpossibleClue(Cell::new(0, 0)));
    assert_eq!(error("1# ##", 2), Error::ImpossibleMineCount(2));
}

#[test]
fn moves_are_graded_by_what_was_visible() {
    let mut game = Game::on(layout("*..*. .....").with_start(Cell::new(1, 0)).unwrap());
    for (row, col) in [(1, 0), (1, 1), (1, 4), (1, 2), (0, 2), (0, 1)] {
        game.apply(Move::Open(Cell::new(row, col)), 0).unwrap();
    }
    game.apply(Move::Open(Cell::new(0, 0)), 0).unwrap();
    let grades: Vec<_> = grade(&game).unwrap().iter().map(|(_, verdict)| verdict.grade).collect();
    use Grade::*;
    assert_eq!(grades, [Proved, ForcedGuess, NeedlessGuess, Proved, Proved, ForcedGuess, Blunder]);
}

#[test]
fn simulated_play_makes_the_moves_of_the_analysis() {
    let rules = Level::Intermediate.rules().with_first_click(FirstClick::Safe);
    for seed in 0..40 {
        let board = rules.deal(seed, best_start(rules)).unwrap();
        let mut game = Game::on(board.clone());
        let mut next = board.start();
        while let Some(cell) = next {
            game.apply(Move::Open(cell), 0).unwrap();
            next = Analysis::of(&Position::of(&game))
                .unwrap()
                .best_move()
                .filter(|_| !game.state().is_over());
        }
        assert_eq!(game.state() == State::Won, play(&board), "seed {seed}");
    }
}
