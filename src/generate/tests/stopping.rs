//! Long work ends at the first yes of `should_stop`.

use std::cell::Cell as Counter;

use super::custom;
use crate::generate::{Logic, Mistake, deal_no_guess_or_stop, deal_with_logic_or_stop};
use crate::solver::Position;
use crate::{Cell, Game, Level, Move, Size};

/// Checks that `work` finds something if it is left alone, and that a yes makes it give up at once.
fn check_stops(work: impl Fn(&dyn Fn() -> bool) -> bool) {
    assert!(work(&|| false));
    let times_asked = Counter::new(0);
    assert!(!work(&|| {
        times_asked.set(times_asked.get() + 1);
        true
    }));
    assert!((1..10).contains(&times_asked.get()));
}

#[test]
fn dealing_stops() {
    let rules = custom(40, 20, 230);
    let start = rules.size().centre();
    check_stops(|stop| deal_no_guess_or_stop(rules, 1, start, stop).is_ok());
    check_stops(|stop| deal_with_logic_or_stop(rules, Logic::Hard, 1, start, stop).is_ok());
}

#[test]
fn looking_for_mistakes_stops() {
    let rules = Level::Expert.rules();
    let layout = rules.deal(1, rules.size().centre()).unwrap();
    let mine = rules.size().cells().find(|&cell| layout.is_mine(cell)).unwrap();
    let mut game = Game::on(layout);
    for cell in [rules.size().centre(), mine] {
        game.apply(Move::Open(cell), 0).unwrap();
    }
    check_stops(|stop| !Mistake::all_of_or_stop(&game, stop).is_empty());
}

#[test]
fn proving_what_a_supposition_leads_to_stops() {
    let corner = |cell| (cell == Cell::new(0, 0)).then_some(1);
    let position = Position::new(Size::new(2, 2).unwrap(), 1, corner).unwrap();
    check_stops(|stop| position.suppose_or_stop(&[Cell::new(1, 1)], &[], stop).is_complete);
}
