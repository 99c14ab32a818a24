//! No-guess boards: that logic clears them, that they are a fair sample, and that seeds keep them.

use std::collections::BTreeSet;

use proptest::prelude::*;

use super::{custom, mean_bbbv, sizes};
use crate::game::tests::{picture, seeded};
use crate::generate::{daily, deal_no_guess};
use crate::solver::player::Player;
use crate::solver::{Advice, Analysis, Depth, Explanation, Position};
use crate::{Cell, Error, FirstClick, Game, Layout, Level, Move, Rules, Size, State};

/// Plays a board by hints alone, and returns them.
fn follow_hints(layout: &Layout) -> Vec<Explanation> {
    let mut game = Game::on(layout.clone());
    game.apply(Move::Open(layout.start().unwrap()), 0).unwrap();
    let mut hints = Vec::new();
    while game.state() == State::Playing {
        let analysis = Analysis::of(&Position::of(&game)).unwrap();
        let Some(Advice::Safe(hint)) = analysis.advice(&[], Cell::new(0, 0)) else {
            panic!("a guess on {}", picture(layout));
        };
        assert!(game.apply(Move::Open(hint.cell), 0).unwrap());
        hints.push(hint);
    }
    assert_eq!(game.state(), State::Won);
    hints
}

/// Whether a real game is won by opening only proved cells. Each position is analysed afresh, so
/// nothing that the generator believed can reach the answer.
fn is_won_without_a_guess(layout: &Layout) -> bool {
    let mut game = Game::on(layout.clone());
    let mut safe = vec![layout.start().unwrap()];
    while !safe.is_empty() && !game.state().is_over() {
        for cell in safe {
            game.apply(Move::Open(cell), 0).unwrap();
        }
        safe = Analysis::of(&Position::of(&game)).unwrap().safe().collect();
    }
    game.state() == State::Won
}

/// Checks that dealing gives a board of these rules that logic clears, or else refuses it as too
/// dense. Tells whether it gave a board.
fn check_deal(rules: Rules, seed: u64, start: Cell) -> bool {
    let layout = match deal_no_guess(rules, seed, start) {
        Ok(layout) => layout,
        Err(error) => {
            assert_eq!(error, Error::TooDenseForNoGuess(rules.size(), rules.mines()));
            return false;
        }
    };
    assert_eq!(layout.size(), rules.size());
    assert_eq!(layout.mines(), rules.mines());
    assert_eq!(layout.start(), Some(start));
    assert!(is_won_without_a_guess(&layout), "{}", picture(&layout));
    true
}

/// On these seeds the repair puts a mine on an open cell that is waiting for a rule to be applied.
#[test]
fn a_repair_may_put_a_mine_on_an_open_cell() {
    assert!(check_deal(custom(9, 18, 72), 135, Cell::new(9, 4)));
    // On two rows, an odd count leaves a column with one mine, and no number can tell its row.
    assert!(!check_deal(custom(30, 2, 9), 0, Cell::new(1, 15)));
    assert!(!check_deal(custom(55, 2, 7), 626, Cell::new(0, 38)));
    assert!(check_deal(custom(30, 2, 10), 0, Cell::new(1, 15)));
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn any_rules_give_a_board_that_logic_clears_or_a_refusal(
        size in sizes(),
        percent_mines in prop_oneof![4 => 0..50usize, 1 => 50..100usize],
        first_click in prop_oneof![Just(FirstClick::Opening), Just(FirstClick::Safe)],
        start: prop::sample::Index,
        seed: u64,
    ) {
        let rules = Rules::new(size, size.area() * percent_mines / 100).unwrap();
        let start = size.cell(start.index(size.area()));
        let is_dealt = check_deal(rules.with_first_click(first_click), seed, start);
        let is_easy = size.width().min(size.height()) >= 4 && percent_mines <= 25;
        prop_assert!(is_dealt || !is_easy, "an ordinary board was refused");
    }
}

#[test]
fn hints_clear_no_guess_boards_without_a_guess() {
    let mut depths = BTreeSet::new();
    for (rules, boards) in [
        (Level::Expert.rules(), 25),
        (custom(30, 16, 170), 5),
        (custom(9, 9, 40), 20),
        (custom(5, 5, 16), 5),
    ] {
        for seed in 0..boards {
            let start = rules.size().cell(seed as usize * 7 % rules.size().area());
            let layout = deal_no_guess(rules, seed, start).unwrap();
            assert_eq!(layout.mines(), rules.mines());
            assert_eq!(layout.start(), Some(start));
            depths.extend(follow_hints(&layout).iter().map(|hint| hint.depth));
        }
    }
    assert_eq!(Vec::from_iter(depths), Depth::ALL);
}

/// The fair sample to compare with is the classic boards that logic happens to clear.
#[test]
fn no_guess_expert_is_a_fair_sample() {
    let rules = Level::Expert.rules();
    let start = rules.size().centre();
    let classic = |seed| rules.deal(seed, start).unwrap();
    let fair: Vec<_> =
        (0..10_000).map(classic).filter(|layout| Player::clears(layout, start)).collect();
    assert!(fair.len().abs_diff(1530) < 100, "{} of 10,000", fair.len());
    assert!((mean_bbbv(&fair) - 172.0).abs() < 2.0, "{}", mean_bbbv(&fair));

    let mut dealt = Vec::new();
    for seed in 10_000..11_000 {
        let layout = deal_no_guess(rules, seed, start).unwrap();
        // A draw is kept exactly when logic clears it, which is what makes the sample uniform.
        let first_draw = classic(seed);
        assert_eq!(layout == first_draw, Player::clears(&first_draw, start), "seed {seed}");
        dealt.push(layout);
    }
    assert!((mean_bbbv(&dealt) - mean_bbbv(&fair)).abs() < 2.0, "{}", mean_bbbv(&dealt));
}

#[test]
fn an_impossible_no_guess_board_is_an_error() {
    let size = Size::new(2, 2).unwrap();
    assert_eq!(
        deal_no_guess(Rules::new(size, 1).unwrap(), 0, Cell::new(0, 0)),
        Err(Error::TooDenseForNoGuess(size, 1))
    );
}

#[test]
fn a_refusal_names_an_odd_count_on_two_rows_as_its_cause() {
    let refusal = |rules: Rules| deal_no_guess(rules, 0, rules.size().centre()).unwrap_err();
    for rules in [custom(30, 2, 9), custom(2, 30, 9)] {
        let error = refusal(rules);
        assert!(error.is_odd_count_on_two_rows());
        assert!(error.to_string().ends_with("try an even count"), "{error}");
    }
    for rules in [custom(2, 2, 2), custom(3, 3, 7)] {
        let error = refusal(rules);
        assert!(!error.is_odd_count_on_two_rows());
        assert!(error.to_string().ends_with("try fewer mines"), "{error}");
    }
}

/// These boards are promises to players who share seeds: a failure here is never mended by editing them.
#[test]
fn a_seed_is_forever() {
    let rules = Level::Beginner.rules();
    let centre = Cell::new(4, 4);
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
