//! Generated and cut puzzles against the oracle, and puzzles that are drawn.

use std::collections::BTreeSet;

use super::{Puzzle, PuzzleError, PuzzleRequest, PuzzleTile};
use crate::game::Random;
use crate::game::tests::layout;
use crate::solver::tests::oracle::Oracle;
use crate::solver::{Analysis, Grade, Position, Technique, grades};
use crate::{Cell, Error, Game, Level, Mark, Move, Size, Tile};

fn drawn(picture: &str, mines_left: Option<usize>) -> Result<Puzzle, PuzzleError> {
    Puzzle::parse(&picture.split_whitespace().collect::<Vec<_>>(), mines_left)
}

/// Holds all that a puzzle says to the oracle, which is given only its rows and its count.
fn check(puzzle: &Puzzle) {
    let rows = puzzle.rows();
    let oracle = Oracle::new(&rows, puzzle.mines_left());
    let depths = oracle.depths();
    let proved = |is_mine| -> Vec<_> {
        depths.iter().filter(|(_, proved)| proved.0 == is_mine).map(|(&cell, _)| cell).collect()
    };
    assert_eq!(puzzle.safe(), proved(false), "{rows:#?}");
    assert_eq!(puzzle.mined(), proved(true), "{rows:#?}");
    assert_eq!(puzzle.depth(), depths.values().map(|&(_, depth)| depth).min(), "{rows:#?}");
    assert!((1..=10).contains(&depths.len()), "{rows:#?}");
    assert!(!puzzle.safe().is_empty() || puzzle.technique() == Some(Technique::AllMines));
    assert_eq!(oracle.check_steps(&puzzle.steps(), &[]).len(), depths.len());
    oracle.check_easiest_first(&puzzle.steps());
    assert_eq!(Puzzle::parse(&rows, puzzle.mines_left()).as_ref(), Ok(puzzle));

    let point = puzzle.point();
    assert!(!point.is_empty() && point.iter().all(|cell| depths.contains_key(cell)), "{rows:#?}");

    let mut techniques = BTreeSet::new();
    for cell in puzzle.size().cells() {
        let explanation = puzzle.explain(cell);
        let told = explanation.as_ref().map(|why| (why.is_mine, why.depth));
        assert_eq!(told, depths.get(&cell).copied(), "{rows:#?} {cell}");
        if let Some(why) = explanation {
            assert_eq!(oracle.check_steps(&why.steps, &[])[&cell], why.is_mine);
            techniques.insert(why.technique);
        }
        for is_mine in [false, true] {
            let is_possible = puzzle.tile(cell) == PuzzleTile::Covered
                && depths.get(&cell).is_none_or(|proved| proved.0 == is_mine);
            let mines = puzzle.counterexample(cell, is_mine);
            assert_eq!(mines.is_some(), is_possible, "{rows:#?} {cell}");
            assert!(
                mines.is_none_or(|mines| oracle.fits(&mines) && mines.contains(&cell) == is_mine)
            );
        }
    }
    assert_eq!(techniques.first().copied(), puzzle.technique(), "{rows:#?}");
}

#[test]
fn generated_puzzles_equal_brute_force_and_begin_with_their_technique() {
    for &technique in Technique::ALL {
        for seed in 0..15 {
            let puzzle = Puzzle::generate(technique, seed);
            check(&puzzle);
            assert_eq!(puzzle.technique(), Some(technique));
            assert!(puzzle.size().width() <= 14 && puzzle.size().height() <= 9);
            assert_eq!(puzzle.mines_left().is_some(), technique == Technique::MineCount);
        }
        assert_eq!(Puzzle::generate(technique, 3), Puzzle::generate(technique, 3));
    }
}

#[test]
fn puzzles_of_a_technique_differ_and_are_rated_about_as_is_typical() {
    for &technique in Technique::ALL {
        let puzzles: Vec<_> = (0..200).map(|seed| Puzzle::generate(technique, seed)).collect();
        let different: BTreeSet<_> = puzzles.iter().map(Puzzle::rows).collect();
        assert!(different.len() >= 190, "{technique:?}: {}", different.len());
        let mean = puzzles.iter().map(Puzzle::rating).sum::<u32>() / 200;
        assert!(mean.abs_diff(Puzzle::typical_rating(technique)) <= 40, "{technique:?}: {mean}");
    }
}

#[test]
fn a_bare_puzzle_is_its_pattern_and_nothing_else() {
    for &technique in Technique::ALL {
        for seed in 0..8 {
            let puzzle = PuzzleRequest::new(technique).bare().generate(seed);
            let symbols = puzzle.rows().concat();
            check(&puzzle);
            assert_eq!([puzzle.technique(), puzzle.hardest_technique()], [Some(technique); 2]);
            assert!(
                symbols.matches(|symbol: char| symbol.is_ascii_digit()).count() <= 4,
                "{symbols}"
            );
            assert!(
                !symbols.contains('F')
                    || [Technique::AllSafe, Technique::Reduction].contains(&technique)
            );
            assert!(technique != Technique::Chain || puzzle.rating() < 1800, "{}", puzzle.rating());
        }
    }
}

#[test]
fn a_puzzle_for_an_early_lesson_never_has_a_mine_to_take_off_a_pattern() {
    let disguised = drawn("HHHHH -232- --F--", None).unwrap();
    assert_eq!(disguised.technique(), Some(Technique::OneTwoOne));
    assert_eq!(disguised.hardest_technique(), Some(Technique::Reduction));
    for &technique in Technique::ALL.iter().filter(|&&technique| technique < Technique::Reduction) {
        for seed in 0..15 {
            let puzzle = PuzzleRequest::new(technique).no_harder_than(technique).generate(seed);
            assert_eq!(puzzle.technique(), Some(technique));
            let explanations = puzzle.size().cells().filter_map(|cell| puzzle.explain(cell));
            for step in explanations.flat_map(|explanation| explanation.steps) {
                assert!(step.technique <= technique, "{:#?}", puzzle.rows());
                assert!(
                    step.clues.len() == 1 || step.clues.iter().all(|clue| clue.need == clue.number)
                );
            }
        }
    }
}

#[test]
fn a_puzzle_is_found_near_any_rating() {
    for rating in (600..=2200).step_by(30) {
        let puzzle = Puzzle::near_rating(rating, Technique::MineCount, rating.into());
        assert!(puzzle.rating().abs_diff(rating) <= 75, "{} for {rating}", puzzle.rating());
    }
    assert_eq!(Puzzle::techniques_near(0), [Technique::AllMines]);
    assert_eq!(Puzzle::techniques_near(u32::MAX), [Technique::Chain]);
    let capped = Puzzle::near_rating(2000, Technique::OneTwo, 1);
    assert_eq!(capped.hardest_technique(), Some(Technique::OneTwo));
}

#[test]
fn the_point_of_a_puzzle_leaves_out_what_merely_follows() {
    let puzzle = drawn("HHHHH -121-", None).unwrap();
    assert_eq!((puzzle.answer_count(), puzzle.point().len()), (5, 2));
    assert_eq!(drawn("HH 1-", None).unwrap().point(), []);
}

#[test]
fn a_turned_puzzle_has_the_same_point_in_eight_different_drawings() {
    for &technique in Technique::ALL {
        let puzzle = Puzzle::generate(technique, 99);
        let mut drawings = BTreeSet::new();
        for orientation in 0..8 {
            let turned = puzzle.turned(orientation);
            assert_eq!((turned.technique(), turned.rating()), (Some(technique), puzzle.rating()));
            assert_eq!(turned.answer_count(), puzzle.answer_count());
            drawings.insert(turned.rows());
        }
        assert_eq!(drawings.len(), 8);
    }
    let puzzle = drawn("HHH 11-", None).unwrap();
    assert_eq!(puzzle.turned(0), puzzle);
    assert_eq!(puzzle.turned(1).rows(), ["HHH", "-11"]);
    assert_eq!(puzzle.turned(6).rows(), ["1H", "1H", "-H"]);
    let wide = drawn(&"H".repeat(15), None).unwrap();
    assert_eq!(wide.turned(4).size(), wide.size());
}

#[test]
fn rows_that_are_no_puzzle_say_why() {
    let error = |picture: &str, mines_left| drawn(picture, mines_left).unwrap_err();
    assert_eq!(error("", None), PuzzleError::Size);
    assert_eq!(error(&"H".repeat(25), None), PuzzleError::Size);
    assert_eq!(error(&"H ".repeat(15), None), PuzzleError::Size);
    assert_eq!(error("HH H", None), PuzzleError::UnevenRow(1));
    assert_eq!(error("HH H9", None), PuzzleError::Symbol(Cell::new(1, 1)));
    assert_eq!(
        error("H\u{1b}", None).to_string(),
        "cell 1,2 is not a digit from 0 to 8, H, F or -"
    );
    assert_eq!(error("2H", None), Error::ImpossibleClue(Cell::new(0, 0)).into());
    assert_eq!(error("F0", None), Error::ImpossibleClue(Cell::new(0, 1)).into());
    assert!(matches!(error("HHH 131", None), PuzzleError::Impossible(Error::ImpossibleClue(_))));
    for mines_left in [0, 2, usize::MAX] {
        assert_eq!(
            error("F- H2 H-", Some(mines_left)),
            Error::ImpossibleMineCount(mines_left).into()
        );
    }
}

#[test]
fn a_lattice_of_numbers_that_cannot_be_counted_is_refused() {
    let covered = "H".repeat(24);
    let numbers = "H3".repeat(12);
    let rows = [covered.as_str(), numbers.as_str()].repeat(7);
    assert_eq!(Puzzle::parse(&rows, None), Err(PuzzleError::TooTangled));
}

#[test]
fn a_position_in_which_nothing_is_proved_has_odds_if_it_has_a_count() {
    let rows = ["H H H H", "1 - - -"];
    let puzzle = Puzzle::parse(&rows, Some(2)).unwrap();
    assert_eq!((puzzle.technique(), puzzle.depth(), puzzle.answer_count()), (None, None, 0));
    assert_eq!(puzzle.risk(Cell::new(0, 3)), Some(0.5));
    assert_eq!(puzzle.risk(Cell::new(1, 0)), None);
    assert_eq!(puzzle.counterexample(Cell::new(9, 9), true), None);
    assert_eq!(Puzzle::parse(&rows, None).unwrap().risk(Cell::new(0, 3)), None);
}

#[test]
fn cut_puzzles_equal_brute_force() {
    let rules = Level::Intermediate.rules();
    let mut tried = 0;
    let mut puzzles = Vec::new();
    for seed in 0..40 {
        let mut random = Random::new(seed);
        let mut game = Game::on(rules.deal(seed, rules.size().centre()).unwrap());
        let mut cells = Vec::from_iter(game.start());
        while !cells.is_empty() {
            for cell in cells {
                game.apply(Move::Open(cell), 0).unwrap();
            }
            let position = Position::of(&game);
            let analysis = Analysis::of(&position).unwrap();
            cells = analysis.safe().collect();
            // The last step is the deepest, and so the rarest.
            let Some(step) = analysis.steps().last().filter(|_| !cells.is_empty()) else { break };
            let proved = [step.safe, step.mined].concat();
            puzzles.extend(Puzzle::cut(&position, proved[random.below(proved.len())]));
            tried += 1;
        }
    }
    assert!(puzzles.len() * 10 > tried * 8, "{} of {tried}", puzzles.len());
    let techniques: BTreeSet<_> = puzzles.iter().map(Puzzle::technique).collect();
    assert!(techniques.len() >= 10, "{techniques:?}");
    for puzzle in &puzzles {
        check(puzzle);
    }
}

#[test]
fn a_window_on_a_huge_board_can_be_cut() {
    let size = Size::new(700, 400).unwrap();
    let board = crate::Rules::new(size, 40_000).unwrap().deal(3, size.centre()).unwrap();
    let mut game = Game::on(board);
    game.apply(Move::Open(size.centre()), 0).unwrap();
    check(&Puzzle::cut(&Position::near(&game, size.centre()), size.centre()).unwrap());
}

/// A game whose first move leaves `1 2 1` under two mines.
fn one_two_one() -> Game {
    let start = Cell::new(3, 0);
    let mut game = Game::on(layout("..... *.*.. ..... .....").with_start(start).unwrap());
    game.apply(Move::Open(start), 0).unwrap();
    game
}

#[test]
fn a_fatal_blunder_is_a_puzzle_about_the_mine() {
    let mut game = one_two_one();
    game.apply(Move::Open(Cell::new(1, 2)), 500).unwrap();
    let puzzles = Puzzle::of_mistakes(&game);
    assert_eq!(puzzles.len(), 1);
    assert_eq!(puzzles[0].0, 1);
    assert!(puzzles[0].1.mined().contains(&Cell::new(1, 2)), "{puzzles:?}");
}

/// Plays proved cells, but waits before move 10, and flags for as long before move 20. From move 30
/// it guesses safely where it need not, once, and then opens a proved mine.
fn flawed_game(seed: u64) -> Option<(Game, [usize; 3])> {
    let rules = Level::Expert.rules();
    let board = rules.deal(seed, rules.size().centre()).unwrap();
    let mut game = Game::on(board.clone());
    game.apply(Move::Open(rules.size().centre()), 0).unwrap();
    let mut flaws = Vec::new();
    for turn in 1..=35 {
        let analysis = Analysis::of(&Position::of(&game)).unwrap();
        let safe = analysis.safe().next()?;
        let is_lucky = |&cell: &Cell| {
            game.tile(cell) == Tile::Covered(Mark::None)
                && !board.is_mine(cell)
                && analysis.odds(cell) > Some(0.0)
        };
        let (cell, wait_ms) = match turn {
            10 => (safe, 9000),
            30 => (rules.size().cells().find(is_lucky)?, 500),
            35 => (analysis.mines().next()?, 500),
            _ => (safe, 500),
        };
        if turn == 20 {
            for mark in [Mark::Flag, Mark::None].repeat(9) {
                game.apply(Move::Mark(safe, mark), game.time_ms() + 500).unwrap();
            }
        }
        if [10, 30, 35].contains(&turn) {
            flaws.insert(0, game.steps().len());
        }
        game.apply(Move::Open(cell), game.time_ms() + wait_ms).unwrap();
    }
    Some((game, flaws.try_into().unwrap()))
}

#[test]
fn mistakes_come_worst_first_and_flagging_is_no_pause() {
    let mut whole = 0;
    for (game, flaws) in (0..).filter_map(flawed_game).take(20) {
        let puzzles = Puzzle::of_mistakes(&game);
        let indices: Vec<_> = puzzles.iter().map(|&(index, _)| index).collect();
        let expected: Vec<_> = flaws.into_iter().filter(|flaw| indices.contains(flaw)).collect();
        assert_eq!(indices, expected);
        whole += usize::from(indices == flaws);
        for (_, puzzle) in &puzzles {
            check(puzzle);
        }
    }
    assert!(whole >= 18, "{whole}");
}

#[test]
fn only_the_worst_mistakes_of_a_long_game_are_cut() {
    let size = Size::new(90, 70).unwrap();
    let board = crate::Rules::new(size, 1200).unwrap().deal(1, size.centre()).unwrap();
    let mut game = Game::on(board.clone());
    for cell in [size.centre()].into_iter().chain(size.cells().step_by(11)) {
        if !board.is_mine(cell) {
            game.apply(Move::Open(cell), 0).unwrap();
        }
    }
    let verdicts = grades(&game).unwrap().without_best_guess();
    let needless = verdicts.filter(|(_, verdict)| verdict.grade == Grade::NeedlessGuess);
    let needless: Vec<_> = needless.map(|(index, _)| index).collect();
    let puzzles = Puzzle::of_mistakes(&game);
    assert!(needless.len() > 250 && puzzles.len() > 50, "{}, {}", needless.len(), puzzles.len());
    assert!(puzzles.iter().all(|(index, _)| needless[..200].contains(index)));
}

#[test]
fn a_game_without_a_mistake_has_no_puzzle() {
    assert_eq!(Puzzle::of_mistakes(&Game::new(Level::Beginner.rules())), []);
    let start = Cell::new(0, 2);
    let mut game = Game::on(layout("*.. ...").with_start(start).unwrap());
    game.apply(Move::Open(start), 0).unwrap();
    game.apply(Move::Open(Cell::new(0, 0)), 60_000).unwrap();
    assert_eq!(Puzzle::of_mistakes(&game), [], "the guess was forced");
}
