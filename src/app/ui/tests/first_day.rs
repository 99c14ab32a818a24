//! What somebody who has never played is shown, and how more unfolds.

use minesweeper::{Level, Rules, Size};

use super::monkey::settle;
use super::rig::Rig;
use crate::session::tests::{SMALL, layout};
use crate::session::{BoardKind, Setup};

const JARGON: [&str; 9] =
    ["3BV", "ZiNi", "STNB", "RQP", "fficiency", "treak", "Median", "chord", "ranked"];

#[track_caller]
fn check_plain(rig: &mut Rig) -> &mut Rig {
    settle(rig);
    let text = rig.text();
    assert_eq!(JARGON.iter().find(|word| text.contains(*word)), None, "{text}");
    rig
}

/// The first cell wins such a board.
fn won_at_once(width: usize) -> Setup {
    let rules = Rules::new(Size::new(width, 10).unwrap(), 0).unwrap();
    Setup::fresh(BoardKind::classic(rules), None)
}

#[test]
fn a_first_hint_comes_at_once_and_still_makes_the_game_practice() {
    let mut rig = Rig::newcomer(Setup::fresh(BoardKind::classic(Level::Expert.rules()), None));
    check_plain(&mut rig).press("space t").see("Hint:");
    check_plain(&mut rig).press("t").wait(|rig| !rig.shows("Hint:"));
    assert!(!rig.text().contains('"'), "no technique is named:\n{}", rig.text());
    rig.press("I").see("Practice");
}

#[test]
fn a_newcomer_is_warned_before_help_spends_the_try_at_a_daily() {
    let mut rig = Rig::newcomer(Setup::fresh(BoardKind::default(), None));
    rig.press("b down down down down down down space").see("Daily Beginner");
    rig.press("space t").see("today's board does not count as solved");
    assert!(!check_plain(&mut rig).shows("Hint:"));
}

#[test]
fn a_first_loss_and_its_reason_are_told_in_plain_words() {
    let mut rig = Rig::newcomer(Setup::given(layout(SMALL)));
    rig.press("space home pageup space").see("could have told you. Press t to see why.");
    check_plain(&mut rig).press("?");
    check_plain(&mut rig).press("esc t").see("Step 1");
    check_plain(&mut rig).press("?");
    check_plain(&mut rig).press("esc end").see("You opened 12 of 13 safe cells").see("Safe moves");
    check_plain(&mut rig);
    let farewell = rig.quit().unwrap();
    assert!(farewell.contains("You opened 12") && !farewell.contains("3BV"), "{farewell}");
}

#[test]
fn wins_are_plain_until_the_fifth() {
    let mut rig = Rig::newcomer(won_at_once(5));
    rig.press("space").see("You opened every safe cell").see("Ready for more?");
    for wins in 1..4 {
        check_plain(rig.see(&format!("Won {wins}/{wins}"))).press("r space");
    }
    check_plain(rig.see("Won 4/4")).press("r space").see("Streak 5");
    rig.press("r space").see("3BV 1");
}

#[test]
fn a_win_past_beginner_or_the_setting_brings_the_figures_at_once() {
    Rig::newcomer(won_at_once(10)).press("space").see("3BV 1");
    let mut rig = Rig::newcomer(won_at_once(5));
    rig.press(",").click_on("Figures for speed players").press("esc space").see("3BV 1");
}
