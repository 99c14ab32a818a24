//! A board's logic, and boards dealt with a chosen one.

use std::collections::BTreeSet;

use proptest::prelude::*;

use super::oracle::{Cells, by_enumeration, by_fresh_analysis, layouts_that_fit, logic_and_stalls};
use super::{check_equally_likely, custom, mean_bbbv, sizes};
use crate::game::tests::{layout, picture, seeded};
use crate::generate::{
    Difficulty, Logic, daily, deal_no_guess, deal_with_logic, evil_daily, evil_level,
};
use crate::solver::{Analysis, Depth, Position};
use crate::{Cell, Error, FirstClick, Game, Layout, Level, Move, Rules, Size};

fn logic_and_stall_count(layout: &Layout) -> (Option<Logic>, usize) {
    let difficulty = Difficulty::of(layout).unwrap();
    assert!(difficulty.is_exact);
    (difficulty.logic, difficulty.stalls)
}

#[test]
fn logic_and_stalls_equal_enumeration_on_small_boards() {
    let mut seen = BTreeSet::new();
    for seed in 0..1500 {
        let rules = [custom(5, 4, 4), custom(5, 5, 6), custom(8, 3, 5)][seed % 3];
        let start = rules.size().cell(seed % rules.size().area());
        let layout = rules.deal(seed as u64, start).unwrap();
        let (logic, stalls) = logic_and_stalls(&layout, by_enumeration);
        assert_eq!(logic_and_stall_count(&layout), (logic, stalls.len()), "{}", picture(&layout));
        seen.insert(logic);
    }
    assert_eq!(seen.len(), 5, "every logic came up, and a guess: {seen:?}");
}

#[test]
fn logic_and_stalls_equal_the_oracles_on_the_levels() {
    for rules in levels() {
        for seed in 0..40 {
            let layout = rules.deal(seed, rules.size().centre()).unwrap();
            let (logic, stalls) = logic_and_stalls(&layout, by_fresh_analysis);
            assert_eq!(logic_and_stall_count(&layout), (logic, stalls.len()), "seed {seed}");
        }
    }
}

#[test]
fn only_a_board_with_a_start_that_the_solver_can_see_whole_has_a_difficulty() {
    assert_eq!(Difficulty::of(&layout("... ..*")), None);
    assert_eq!(Difficulty::of(&custom(257, 3, 1).deal(0, Cell::new(0, 0)).unwrap()), None);
    let coin_toss = layout("... ..*").with_start(Cell::new(0, 0)).unwrap();
    assert_eq!(Difficulty::of(&coin_toss).unwrap().name(), "guess");
}

fn levels() -> Vec<Rules> {
    Level::ALL.map(Level::rules).into_iter().chain([evil_level()]).collect()
}

/// Whether, at the first stall, a cell is safe by a step that does not count the mines.
fn has_a_stall_of_numbers(layout: &Layout) -> bool {
    let mut game = Game::on(layout.clone());
    let mut safe = Vec::from_iter(layout.start());
    loop {
        for cell in safe {
            game.apply(Move::Open(cell), 0).unwrap();
        }
        let analysis = Analysis::of(&Position::of(&game)).unwrap();
        let safe_by = |depth| {
            let steps = analysis.steps().take_while(|step| step.depth <= depth);
            Vec::from_iter(steps.flat_map(|step| step.safe))
        };
        safe = safe_by(Depth::TwoClues);
        if safe.is_empty() {
            return !safe_by(Depth::ManyClues).is_empty();
        }
    }
}

/// Checks that dealing gives a board of these rules and exactly this logic, or else refuses it.
/// Tells whether it gave a board.
fn check_deal(rules: Rules, logic: Logic, seed: u64, start: Cell) -> bool {
    let layout = match deal_with_logic(rules, logic, seed, start) {
        Ok(layout) => layout,
        Err(error) => {
            assert_eq!(error, Error::NoBoardOfLogic(rules.size(), rules.mines()));
            return false;
        }
    };
    assert_eq!(layout.size(), rules.size());
    assert_eq!(layout.size().cells().filter(|&cell| layout.is_mine(cell)).count(), rules.mines());
    assert_eq!(layout.start(), Some(start));
    assert!(!layout.is_mine(start));
    let (found, _) = logic_and_stalls(&layout, by_fresh_analysis);
    assert_eq!(found, Some(logic), "from {start}: {}", picture(&layout));
    assert!(logic != Logic::Hard || has_a_stall_of_numbers(&layout), "{}", picture(&layout));
    true
}

#[test]
fn every_level_has_every_logic_from_corners_edges_and_the_middle() {
    for rules in levels() {
        let size = rules.size();
        let last = size.cell(size.area() - 1);
        let starts = [Cell::new(0, 0), last, Cell::new(0, 4), Cell::new(1, 1), size.centre()];
        for (seed, start) in (0..).zip(starts) {
            let first_click = [FirstClick::Opening, FirstClick::Safe][seed as usize % 2];
            for logic in Logic::ALL {
                assert!(check_deal(rules.with_first_click(first_click), logic, seed, start));
            }
        }
    }
}

#[test]
fn beginner_has_every_logic_from_every_cell() {
    let rules = Level::Beginner.rules();
    for (seed, start) in (0..).zip(rules.size().cells()) {
        for logic in Logic::ALL {
            assert!(check_deal(rules, logic, seed, start));
        }
    }
}

/// Easy boards are tried as rows of bits up to a width of 64, and as any other board past it.
#[test]
fn wide_and_dense_boards_have_every_logic() {
    for rules in [custom(64, 5, 50), custom(65, 5, 50), custom(16, 16, 80), custom(40, 30, 250)] {
        for logic in Logic::ALL {
            assert!(check_deal(rules, logic, 1, Cell::new(2, rules.size().width() - 1)));
        }
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn any_rules_give_a_board_of_exactly_the_logic_or_a_refusal(
        size in sizes(),
        percent_mines in prop_oneof![4 => 10..35usize, 1 => 0..100usize],
        logic in prop::sample::select(&Logic::ALL),
        first_click in prop_oneof![Just(FirstClick::Opening), Just(FirstClick::Safe)],
        start: prop::sample::Index,
        seed: u64,
    ) {
        let rules = Rules::new(size, size.area() * percent_mines / 100).unwrap();
        let start = size.cell(start.index(size.area()));
        let is_dealt = check_deal(rules.with_first_click(first_click), logic, seed, start);
        let is_ordinary = size.width().min(size.height()) >= 6 && (12..=25).contains(&percent_mines);
        prop_assert!(is_dealt || !is_ordinary, "an ordinary board was refused");
    }
}

#[test]
fn easy_and_medium_boards_are_uniform_over_their_logic() {
    let rules = custom(4, 4, 3);
    let start = Cell::new(0, 0);
    let classic = layouts_that_fit(&rules.deal(0, start).unwrap(), &Cells::from([start]));
    let logic_of = |mines: &Cells| {
        let layout = Layout::new(rules.size(), |cell| mines.contains(&cell)).unwrap();
        logic_and_stalls(&layout.with_start(start).unwrap(), by_enumeration).0
    };
    for logic in [Logic::Easy, Logic::Medium] {
        let allowed = classic.iter().filter(|mines| logic_of(mines) == Some(logic));
        let mut seed = 0;
        check_equally_likely(allowed.cloned().collect(), || {
            seed += 1;
            deal_with_logic(rules, logic, seed, start).unwrap()
        });
    }
}

#[test]
fn what_cannot_be_dealt_is_refused_with_its_reason() {
    let corner = Cell::new(0, 0);
    let deal = |rules, logic, start| deal_with_logic(rules, logic, 0, start).unwrap_err();
    let small = Size::new(4, 4).unwrap();
    assert_eq!(deal(custom(4, 4, 0), Logic::Medium, corner), Error::NoBoardOfLogic(small, 0));
    assert_eq!(deal(custom(257, 9, 99), Logic::Easy, corner), Error::TooLargeForNoGuess);
    let outside = Cell::new(4, 0);
    assert_eq!(deal(custom(4, 4, 2), Logic::Easy, outside), Error::OffBoard(outside, small));
    assert!(deal(custom(20, 2, 9), Logic::Easy, corner).is_odd_count_on_two_rows());
}

#[test]
fn hard_boards_have_the_3bv_of_random_ones() {
    let rules = Level::Expert.rules();
    let start = rules.size().centre();
    let random: Vec<_> = (0..200).map(|seed| rules.deal(seed, start).unwrap()).collect();
    let hard: Vec<_> =
        (0..60).map(|seed| deal_with_logic(rules, Logic::Hard, seed, start).unwrap()).collect();
    assert!((mean_bbbv(&hard) / mean_bbbv(&random) - 1.0).abs() < 0.1, "{}", mean_bbbv(&hard));
}

#[test]
fn evil_boards_look_ordinary_and_stall_before_the_endgame() {
    let rules = Level::Expert.rules();
    let start = rules.size().centre();
    let plain: Vec<_> = (0..200).map(|seed| deal_no_guess(rules, seed, start).unwrap()).collect();
    let evil: Vec<_> =
        (0..20).map(|seed| deal_with_logic(rules, Logic::Evil, seed, start).unwrap()).collect();
    assert!((mean_bbbv(&evil) / mean_bbbv(&plain) - 1.0).abs() < 0.1, "{}", mean_bbbv(&evil));
    let safe_cells = rules.size().area() - rules.mines();
    for layout in &evil {
        let (_, stalls) = logic_and_stalls(layout, by_fresh_analysis);
        let early = stalls.iter().filter(|&&open| open * 5 < safe_cells * 4).count();
        assert!(early * 2 > stalls.len(), "{stalls:?}");
    }
}

fn pictures(layouts: impl IntoIterator<Item = Result<Layout, Error>>) -> String {
    let draw = |layout: Result<_, _>| picture(&layout.unwrap()).replace(' ', "\n") + "\n";
    layouts.into_iter().map(draw).collect::<Vec<_>>().join("\n")
}

#[test]
fn only_a_date_that_exists_has_a_daily() {
    for (year, month, day) in
        [(2027, 13, 1), (2027, 1, 0), (2027, 2, 31), (2027, 4, 31), (2027, 2, 29), (2100, 2, 29)]
    {
        assert_eq!(daily(Level::Beginner, year, month, day), Err(Error::Date));
        assert_eq!(evil_daily(year, month, day), Err(Error::Date));
    }
    assert!(daily(Level::Beginner, 2028, 2, 29).is_ok());
}

/// This is a promise to players who compare times: a failure is never mended by editing the file.
#[test]
fn the_evil_daily_is_forever() {
    let dealt = pictures([evil_daily(2027, 1, 1), evil_daily(2031, 12, 31)]);
    assert_eq!(dealt, include_str!("golden_evil_dailies.txt").replace('\r', ""));
}

/// These boards hold on every platform, but a new release may change them.
#[test]
fn a_seed_gives_the_same_board_of_each_logic() {
    let deal = |rules| Logic::ALL.map(|logic| deal_with_logic(rules, logic, 7, Cell::new(4, 4)));
    let dealt = pictures([Level::Expert.rules(), custom(12, 10, 36)].into_iter().flat_map(deal));
    assert_eq!(dealt, include_str!("golden_logic_boards.txt").replace('\r', ""));
}
