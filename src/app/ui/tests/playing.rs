use crossterm::event::{MouseButton, MouseEventKind};
use minesweeper::Cell;
use ratatui::buffer::Buffer;

use super::monkey::rig_with_a_history;
use super::rig::{Rig, plain_settings};
use crate::session::Setup;
use crate::session::tests::{SMALL, expert, layout};
use crate::settings::Settings;
use crate::ui::app::Request;

#[test]
fn the_key_that_ends_a_pause_plays_nothing() {
    let mut rig = Rig::on(SMALL);
    rig.press("space home pageup p").see("Paused").press("f").see_board("###1. 1211. .....");
    rig.press("f").see_board("F##1. 1211. .....");
}

#[test]
fn an_animation_leaves_no_tint_whatever_the_mouse_does_meanwhile() {
    let won = |animation| -> Buffer {
        let settings = Settings { animation, ..Settings::default() };
        let mut rig = Rig::new(Setup::given(layout("*....\n.....\n....o\n")), settings);
        rig.press("space").mouse(MouseEventKind::Moved, 0, 0).mouse(MouseEventKind::Moved, 1, 0);
        assert_eq!(rig.app().deadline().is_some(), animation, "a frame must still be due");
        assert!(rig.tick_after(1).app().deadline().is_none());
        rig.buffer()
    };
    assert_eq!(won(true), won(false));
}

#[test]
fn capitals_other_layouts_and_a_merged_escape_all_work() {
    let mut rig = Rig::on(SMALL);
    rig.press("space home pageup F").see_board("F##1. 1211. .....");
    rig.press("а").see_board("###1. 1211. .....");
    // Only on Unix are Esc and a quick key the same bytes as Alt with that key.
    rig.press(if cfg!(unix) { "? alt-f" } else { "? esc f" }).see_board("F##1. 1211. .....");
    rig.press("ctrl-l й");
    assert_eq!(rig.app().take_requests(), [Request::Repaint, Request::Quit]);
}

#[test]
fn the_tail_of_a_split_arrow_does_not_chord() {
    let mut rig = Rig::on(SMALL);
    rig.press("space home pageup f down [ C").see_board("F##1. 1211. .....");
    rig.press("ctrl-l ! C").see("Cleared!");
}

#[test]
fn autoplay_stops_when_the_game_is_suspended() {
    let mut rig = Rig::new(expert(), plain_settings());
    rig.press("esc")
        .click_on("This game")
        .click_on("Autoplay")
        .see("Press again")
        .press("space")
        .see("The solver is playing");
    rig.app().prepare_to_stop(rig.now());
    assert!(!rig.shows("The solver is playing") && rig.shows("Practice"));
}

const TWO_IN_A_CORNER: &str = "**..*\n.....\no....\n";

fn with_settings(board: &str, settings: Settings) -> Rig {
    Rig::new(Setup::given(layout(board)), settings)
}

#[test]
fn a_hint_draws_the_mines_that_it_rests_on_and_ends_by_opening_a_cell() {
    let mut rig = Rig::on(TWO_IN_A_CORNER);
    rig.press("space t")
        .see("look at the highlighted number")
        .press("t")
        .see("Step 1 of 2, \"all mines\"");
    rig.see_board("*a*ao## 2a2111 .....").press("t").see("Step 2 of 2, \"all safe\"").press("t");
    rig.see_board("##1## 22111 .....");
}

#[test]
fn numbers_count_down_and_the_cursor_wraps_where_the_player_asks() {
    let mut rig = with_settings(
        TWO_IN_A_CORNER,
        Settings { count_down: true, wrap_cursor: true, ..plain_settings() },
    );
    rig.press("space down f")
        .see_board("F#### 11111 .....")
        .press("right f")
        .see_board("FF### .0011 .....");
}

#[test]
fn the_right_button_flags_around_a_number_unless_it_is_part_of_a_chord() {
    let mut rig = with_settings(
        TWO_IN_A_CORNER,
        Settings { flag_around_on_right_click: true, ..plain_settings() },
    );
    let (column, row) = rig.press("space").place(Cell::new(1, 0));
    rig.mouse(MouseEventKind::Down(MouseButton::Right), column, row).click(column, row);
    rig.mouse(MouseEventKind::Up(MouseButton::Right), column, row).see_board("##### 22111 .....");
    rig.click_cell(MouseButton::Right, Cell::new(1, 0)).see_board("FF### 22111 .....");
}

#[test]
fn a_key_starts_each_level_from_any_screen_and_only_evil_keeps_its_logic() {
    let mut rig = Rig::on(SMALL);
    rig.resize(100, 30)
        .press("? f8")
        .see("- Evil -")
        .press("r")
        .see("F 130")
        .press("alt-1")
        .see("- Beginner -");
}

#[test]
fn a_count_repeats_the_next_motion_and_nothing_else() {
    let mut rig = Rig::on("*....\n.....\n.....\n....*\n");
    rig.press("home pageup 2 j 3 l 2 f l f");
    assert_eq!(rig.board(), "##### ##### ###FF #####");
}

#[test]
fn a_board_without_records_points_to_those_under_the_other_first_click() {
    let mut rig = rig_with_a_history(plain_settings());
    rig.press("f5 b up space esc").see("Your 10 wins here were under the other rule");
}
