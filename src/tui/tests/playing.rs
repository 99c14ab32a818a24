use crossterm::event::MouseEventKind;
use ratatui::buffer::Buffer;

use super::rig::{Rig, plain_settings};
use crate::session::Setup;
use crate::session::tests::{SMALL, expert, layout};
use crate::settings::Settings;
use crate::tui::app::Request;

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
        assert_eq!(rig.app.deadline().is_some(), animation, "a frame must still be due");
        assert!(rig.tick_after(1).app.deadline().is_none());
        rig.buffer()
    };
    assert_eq!(won(true), won(false));
}

#[test]
fn capitals_other_layouts_and_a_merged_escape_all_work() {
    let mut rig = Rig::on(SMALL);
    rig.press("space home pageup F").see_board("F##1. 1211. .....");
    rig.press("а").see_board("###1. 1211. .....");
    rig.press("? alt-f").see_board("F##1. 1211. .....");
    rig.press("ctrl-l й");
    assert_eq!(rig.app.take_requests(), [Request::Repaint, Request::Quit]);
}

#[test]
fn the_tail_of_a_split_arrow_does_not_chord() {
    let mut rig = Rig::on(SMALL);
    rig.press("space home pageup f down [ C").see_board("F##1. 1211. .....");
    rig.press("z C").see("Cleared!");
}

#[test]
fn autoplay_stops_when_another_screen_opens() {
    let mut rig = Rig::new(expert(), plain_settings());
    rig.press("esc").click_on("Autoplay").click_on("Autoplay").see("The solver is playing");
    rig.press("z ? esc");
    assert!(!rig.shows("The solver is playing") && rig.shows("Practice"));
}
