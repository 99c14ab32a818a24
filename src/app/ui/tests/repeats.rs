use crossterm::event::MouseButton;
use minesweeper::Cell;

use super::rig::{Rig, plain_settings};
use super::training::puzzle_shown;
use crate::session::tests::{SMALL, expert};

fn ranked_game() -> Rig {
    let mut rig = Rig::new(expert(), plain_settings());
    rig.press("space");
    rig
}

#[test]
fn neither_a_held_key_nor_a_bounce_confirms_an_aid() {
    for key in ["t", "o", "u"] {
        let mut rig = ranked_game();
        assert!(rig.hold(key).shows("Press again") && !rig.shows("Practice"), "{key}");
        let mut rig = ranked_game();
        assert!(!rig.press(key).press_after(20, key).tick_after(1).shows("Practice"), "{key}");
        let mut rig = ranked_game();
        assert!(rig.press(key).press_after(300, key).tick_after(1).shows("Practice"), "{key}");
    }
    let mut rig = ranked_game();
    let button = rig.find("t hint");
    assert!(
        !rig.click(button.0, button.1).click_again(MouseButton::Left, button).shows("Practice")
    );
}

#[test]
fn a_held_key_does_not_consent_to_seeing_a_live_game() {
    let mut rig = ranked_game();
    rig.press("I").see("unfinished").press("enter").see("Press again");
    assert!(
        rig.press_after(500, "enter")
            .press_after(33, "enter enter")
            .tick_after(1)
            .shows("Press again")
    );
}

#[test]
fn what_ends_a_pause_opens_no_cell_when_it_is_doubled() {
    let mut rig = Rig::on(SMALL);
    rig.press("space home pageup p").hold("space").see_board("###1. 1211. .....");
    let mine = rig.place(Cell::new(0, 0));
    rig.press("p").click(mine.0, mine.1).click_again(MouseButton::Left, mine);
    assert_eq!(rig.board(), "###1. 1211. .....");
}

#[test]
fn a_held_key_skips_one_puzzle_of_a_rush() {
    let mut rig = Rig::on(SMALL);
    rig.press("f3").click_on("Rush").press("space").see("3:00").hold("t");
    assert!(rig.shows("2:4"), "{}", rig.text());
}

/// Marks all of the puzzle on the screen, and doubles the last click.
fn solve_with_a_doubled_click(rig: &mut Rig) {
    let puzzle = puzzle_shown(rig);
    let safe = puzzle.safe().iter().map(|&cell| (MouseButton::Left, cell));
    let clicks: Vec<_> =
        puzzle.mined().iter().map(|&cell| (MouseButton::Right, cell)).chain(safe).collect();
    for (index, &(button, cell)) in clicks.iter().enumerate() {
        let place = rig.place(cell);
        rig.click_cell(button, cell);
        // A rated puzzle ends as soon as its point has been marked.
        if index + 1 == clicks.len() || rig.shows("Solved!") {
            rig.click_again(button, place);
            return;
        }
    }
}

#[test]
fn a_doubled_click_neither_answers_the_next_puzzle_nor_skips_a_verdict() {
    let mut rig = Rig::on(SMALL);
    rig.press("f3").click_on("Rush").press("space").see("3:00");
    for score in 1..=12 {
        solve_with_a_doubled_click(&mut rig);
        assert!(
            rig.shows(&format!("Score {score}")) && !rig.shows("seconds off"),
            "{}",
            rig.text()
        );
        rig.tick_after(1);
    }
    rig.press("esc esc").click_on("Rated puzzles");
    solve_with_a_doubled_click(&mut rig);
    assert!(rig.shows("Solved!") && !rig.app().is_busy(), "{}", rig.text());
}

#[test]
fn taps_alone_can_mark_a_mine() {
    let mut rig = Rig::on(SMALL);
    rig.press("f3 down down space");
    let puzzle = puzzle_shown(&mut rig);
    for &cell in puzzle.safe() {
        rig.click_cell(MouseButton::Left, cell);
    }
    assert!(!puzzle.mined().is_empty());
    rig.click_on("flag mode");
    for &cell in puzzle.mined() {
        rig.click_cell(MouseButton::Left, cell);
    }
    assert!(rig.shows("Solved!"));
}
