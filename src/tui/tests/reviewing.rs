use super::rig::Rig;

#[test]
fn an_answer_that_comes_under_the_help_is_not_lost() {
    for (key, words) in [("v", "Blunders"), ("I", "lost"), ("i", "No ranked games")] {
        let mut rig = Rig::after_a_loss();
        rig.see("A mistake").press(key).press("?").take_answer().press("esc").see(words);
    }
}

#[test]
fn a_replay_stops_under_the_help() {
    let mut rig = Rig::after_a_loss();
    rig.press("v home").see("Move 1 of 2").press("space ?").tick_after(60);
    assert!(rig.press("esc").tick_after(120).shows("Move 1 of 2"));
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
