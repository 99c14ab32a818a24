//! No-guess boards: that logic clears them, that they are a fair sample, and that seeds keep them.

use super::daily::daily;
use super::no_guess::deal_no_guess;
use crate::game::tests::picture;
use crate::solver::player::Player;
use crate::solver::{Hint, Position, Reason};
use crate::{Cell, Error, FirstClick, Game, Layout, Level, Move, Rules, Size, State};

/// Plays a board by hints alone, and returns them.
fn follow_hints(board: &Layout) -> Vec<Hint> {
    let mut game = Game::on(board.clone());
    game.apply(Move::Open(board.start().unwrap()), 0).unwrap();
    let mut hints = Vec::new();
    while game.state() == State::Playing {
        let position = Position::of(&game);
        let hint = Hint::find(&position, &position.flags(&game), Cell::new(0, 0)).unwrap().unwrap();
        hint.moves().into_iter().for_each(|action| assert!(game.apply(action, 0).unwrap()));
        hints.push(hint);
    }
    assert_eq!(game.state(), State::Won);
    hints
}

#[test]
fn hints_clear_no_guess_boards_without_a_guess() {
    let custom =
        |width, height, mines| Rules::new(Size::new(width, height).unwrap(), mines).unwrap();
    let mut groups = Vec::new();
    for (rules, boards) in [
        (Level::Expert.rules(), 25),
        (custom(30, 16, 170), 5),
        (custom(9, 9, 40), 20),
        (custom(5, 5, 16), 5),
    ] {
        for seed in 0..boards {
            let start = rules.size().cell(seed as usize * 7 % rules.size().area());
            let board = deal_no_guess(rules, seed, start).unwrap();
            assert_eq!((board.mines(), board.start()), (rules.mines(), Some(start)));
            let hints = follow_hints(&board);
            assert!(hints.iter().all(|hint| !matches!(hint.reason, Reason::Guess(_))));
            groups.extend(
                hints
                    .iter()
                    .filter(|hint| hint.reason == Reason::Group)
                    .map(|hint| hint.clues.len()),
            );
        }
    }
    assert_eq!(groups.iter().min(), Some(&3), "a group is needed only where two clues fail");
}

#[test]
fn no_guess_expert_is_a_fair_sample() {
    let (rules, count) = (Level::Expert.rules(), 10_000);
    let boards = (0..count).map(|seed| rules.deal(seed, rules.size().centre()).unwrap());
    let bbbvs: Vec<_> = boards
        .filter(|board| Player::clears(board, rules.size().centre()))
        .map(|b| b.bbbv())
        .collect();
    let (accepted, mean) = (
        bbbvs.len() as f64 / count as f64,
        bbbvs.iter().sum::<usize>() as f64 / bbbvs.len() as f64,
    );
    assert!((accepted - 0.153).abs() < 0.01 && (mean - 172.0).abs() < 2.0, "{accepted} {mean}");
}

#[test]
fn an_impossible_no_guess_board_is_an_error() {
    let size = Size::new(2, 2).unwrap();
    assert_eq!(
        deal_no_guess(Rules::new(size, 1).unwrap(), 0, Cell::new(0, 0)),
        Err(Error::TooDenseForNoGuess(size, 1))
    );
}

/// These are promises to players who share seeds: a failure here is never mended by editing them.
#[test]
fn a_seed_is_forever() {
    let (rules, centre) = (Level::Beginner.rules(), Cell::new(4, 4));
    let mut boards = vec![
        rules.deal(1, centre),
        rules.with_first_click(FirstClick::Safe).deal(u64::MAX, Cell::new(0, 8)),
        Level::Expert.rules().deal(42, Cell::new(0, 0)),
    ];
    boards.extend(Level::ALL.map(|level| deal_no_guess(level.rules(), 7, centre)));
    boards.extend(Level::ALL.map(|level| daily(level, 2027, 1, 1)));
    let pictures: Vec<_> = boards
        .iter()
        .map(|board| picture(board.as_ref().unwrap()).replace(' ', "\n") + "\n")
        .collect();
    assert_eq!(pictures.join("\n"), include_str!("golden_boards.txt").replace('\r', ""));
}
