//! The loop waits for nothing. In a rig no worker starts until a test lets it.

use crossterm::event::Event as Report;

use super::rig::Rig;
use crate::session::tests::SMALL;
use crate::ui::app::Request;

#[test]
fn a_pasted_position_is_read_and_solved_off_the_loop_and_ctrl_c_does_not_wait() {
    let mut rig = Rig::after_a_loss();
    rig.press("f4").see("The ticked cells are safe");
    rig.input_after(0, Report::Paste("4x2x3\nHHHH\n11HH\n".into()));
    assert!(rig.app().is_busy() && !rig.shows("Mines left: 3"));
    assert_eq!(rig.press("ctrl-c").app().take_requests(), [Request::Quit]);
    rig.see("Mines left: 3").wait(|rig| !rig.app().is_busy());
    assert!(rig.press("t").app().is_busy());
}

#[test]
fn input_that_waits_for_a_busy_screen_has_a_bound() {
    for (keys_before, is_kept) in [(1000, true), (2000, false)] {
        let mut rig = Rig::on(SMALL);
        rig.press("space t").press(&"! ".repeat(keys_before)).press("q").see("Hint:");
        assert_eq!(rig.app().take_requests().contains(&Request::Quit), is_kept);
    }
}
