use crossterm::event::MouseButton;
use minesweeper::Cell;

use super::rig::{Rig, plain_settings};
use crate::session::Setup;
use crate::session::tests::{SMALL, layout};

/// [`SMALL`] with more rows below it, since the panel is no taller than the board.
fn with_a_whole_panel() -> Rig {
    let board = SMALL.to_owned() + &".....\n".repeat(22);
    let mut rig = Rig::new(Setup::given(layout(&board)), plain_settings());
    rig.resize(80, 40);
    rig
}

#[test]
fn an_answer_that_comes_under_the_help_is_not_lost() {
    for (key, words) in [("v", "a blunder"), ("I", "lost"), ("i", "Progress comes from")] {
        let mut rig = Rig::after_a_loss();
        rig.see("A mistake").press(key).press("?").take_answer().press("esc").see(words);
    }
}

#[test]
fn a_replay_stops_under_the_help() {
    let mut rig = Rig::after_a_loss();
    rig.press("v home").see("Move 1 of 2").press("space ?").tick_after(60);
    assert!(rig.press("esc").tick_after(120).shows("Move 2 of 2"));
    assert!(rig.press("space").tick_after(180).shows("Boom!"));
}

#[test]
fn taking_over_can_be_tried_again_and_leads_back_to_the_review() {
    let mut rig = Rig::after_a_loss();
    rig.press("v end R").see_board("###1. 1211. .....");
    rig.press("home pageup f R").see_board("###1. 1211. .....");
    rig.press("esc").see("Review:").press("esc I").see("lost");
    assert!(!rig.shows("unfinished"));
}

#[test]
fn a_loss_is_explained_at_its_fatal_move_and_leads_to_the_lesson_and_back() {
    let mut rig = Rig::on("*.*\n...\n..o\n");
    rig.press("space home pageup space v").see("Move 2 of 2: a blunder");
    rig.press("esc t").see("\"1-2-1\"").see("needs two mines");
    rig.press("/").see("Lesson 8: 1-2-1").press("esc").see("needs two mines");
}

#[test]
fn a_chord_that_loses_is_put_down_to_its_flag() {
    let mut rig = Rig::on(SMALL);
    rig.press("space home pageup right f left down c")
        .see("a flag was wrong, so the chord opened cells at 100% risk");
    rig.press("v").see("a chord: a flag was wrong");
}

#[test]
fn a_review_shows_the_least_clicks_and_a_race_ends_with_its_margin() {
    let mut rig = with_a_whole_panel();
    rig.press("space home pageup right space").see("Cleared!").see("least 2");
    rig.press("=")
        .see("No place took more")
        .press("space")
        .see("Move 1 of 2")
        .press("esc esc g")
        .see("The race begins");
    rig.press("space").see("Ghost").press("home pageup right space").see("Cleared!");
    assert!(rig.shows("beat the ghost by") || rig.shows("The ghost was"));
}

/// Where a label ends in a figure, as `Move 205` does, only the space after it shows where.
#[test]
fn a_pause_and_its_move_never_run_together() {
    let mut rig = with_a_whole_panel();
    rig.press("space")
        .press_after(3000, "home pageup right space")
        .press("v")
        .see("Longest pauses");
    for width in 24..70 {
        let rig = rig.resize(width, 60);
        assert_eq!(rig.shows("Move 2 12."), rig.shows("Longest pauses"), "{}", rig.text());
    }
}

/// A win with a pause, a long jump and a wasted click in it.
fn reviewing_a_win() -> Rig {
    let mut rig = Rig::on("*.*......*.*\n............\n.....o......\n");
    rig.press("space up up left left left left space space");
    rig.tick_after(9).press("end left space").see("Cleared!");
    rig.press("v").see("Move 1 of 4");
    rig
}

#[test]
fn review_goes_to_jumps_wasted_clicks_and_what_a_pause_overlooked() {
    let mut rig = reviewing_a_win();
    rig.press("*").see("Move 3 of 4, a chord: a wasted click");
    rig.press(">").see("Move 4 of 4").see("one cell was safe");
    rig.press("i").see("Where the time went").see("Jumps of four cells or more: 2");
}

#[test]
fn the_least_clicks_stand_beside_the_place_where_a_click_was_lost() {
    let mut rig = reviewing_a_win();
    rig.press("=").see("Clicks in this game: 4.").see("2 more than the least").see("wasted: 1");
    rig.press("v").see("Move 1 of 4");
    rig.press("esc space").see("an open, chosen with all the mines known");
}

#[test]
fn the_pointers_path_is_kept_and_drawn_as_a_trail() {
    let mut rig = Rig::on("*.*......*.*\n............\n.....o......\n");
    for (row, col) in [(2, 5), (0, 1), (0, 10)] {
        rig.click_cell(MouseButton::Left, Cell::new(row, col));
    }
    // The two straight lines are 4.5 and 9 cells long.
    rig.see("Cleared!")
        .press("v")
        .see("Move 1 of 3: the first")
        .press("i")
        .see("travelled 13 cell")
        .press("esc right right");
    assert!(rig.board().contains(':'), "{}", rig.text());
}
