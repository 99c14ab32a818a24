//! What is said of a single game.

use minesweeper::solver::{Analysis, Position};
use minesweeper::{Cell, Game, Move};

use super::player::Player;
use crate::cancel::Cancel;
use crate::coach::*;
use crate::session::tests::layout;

#[test]
fn the_communitys_figures_follow_their_formulas() {
    let mut figures = Figures::of(&Player::EVEN.play(0));
    (figures.bbbv, figures.solved_bbbv, figures.time_ms) = (200, 50, 25_000);
    (figures.clicks.left, figures.clicks.effective) = (80, 40);
    assert_eq!(figures.estimated_time_ms(), Some(100_000));
    assert_eq!(
        [figures.rqp(), figures.correctness(), figures.throughput()],
        [13.0, 0.5, 1.25].map(Some)
    );
    assert!((figures.stnb().unwrap() - 45.701).abs() < 0.001, "{:?}", figures.stnb());
    figures.time_ms = 0;
    assert_eq!([figures.rqp(), figures.stnb()], [None, None]);
}

fn summary(rows: &str, opens: &[(usize, usize)]) -> Summary {
    let mut game = Game::on(layout(rows));
    for (index, &(row, col)) in (0..).zip(opens) {
        game.apply(Move::Open(Cell::new(row, col)), 1000 * index).unwrap();
    }
    Summary::of(&game, &Cancel::default())
}

#[test]
fn survival_is_the_chance_that_every_needless_guess_came_off() {
    let mut game = Player::EVEN.play(1).rewound(1);
    let mut chance = 1.0;
    for _ in 0..2 {
        let analysis = Analysis::of(&Position::of(&game)).unwrap();
        let is_lucky = |&cell: &Cell| {
            !game.layout().unwrap().is_mine(cell)
                && analysis.odds(cell).is_some_and(|odds| odds > 0.0)
        };
        let guess = game.size().cells().find(is_lucky).unwrap();
        chance *= 1.0 - analysis.odds(guess).unwrap();
        game.apply(Move::Open(guess), 0).unwrap();
    }
    let survival = Summary::of(&game, &Cancel::default()).survival().unwrap();
    assert!(chance < 0.8 && (survival - chance).abs() < 1e-9, "{survival} against {chance}");
}

#[test]
fn a_return_is_a_jump_back_to_where_nothing_has_changed() {
    let rows = "*.*.*......*.*\n..............\n..............\n";
    let returns = |opens: &[(usize, usize)]| {
        Vec::from_iter(summary(rows, opens).jumps.iter().map(|jump| (jump.step, jump.is_return)))
    };
    assert_eq!(returns(&[(2, 7), (0, 1), (0, 12), (0, 3)]), [(1, false), (2, false), (3, true)]);
    assert_eq!(returns(&[(2, 7), (0, 1), (0, 3), (0, 12)]), [(1, false), (3, false)]);
}

#[test]
fn splits_are_the_speeds_over_each_fifth_of_the_board() {
    let mut game = Game::on(layout(".*.*.*.*.\n"));
    for (col, time_ms) in [(0, 0), (2, 500), (4, 1500), (6, 3500), (8, 3750)] {
        game.apply(Move::Open(Cell::new(0, col)), time_ms).unwrap();
    }
    let splits = Summary::of(&game, &Cancel::default()).splits;
    assert_eq!(splits, [None, Some(2.0), Some(1.0), Some(0.5), Some(4.0)]);
}
