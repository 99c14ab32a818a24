use super::rig::{Rig, plain_settings};
use crate::session::Setup;
use crate::session::tests::{SMALL, expert, layout};

#[test]
fn the_menu_reaches_its_screens_and_pages_and_comes_back() {
    let mut rig = Rig::on(SMALL);
    rig.press("esc");
    for (choice, words) in [
        ("Choose a board", "Custom board"),
        ("Learn and", "Set up a position"),
        ("Daily challenges", "Daily riddle"),
        ("Your results", "This sitting"),
    ] {
        rig.click_on(choice).see(words).press("esc").see("Back to the game");
    }
    rig.press("right").click_on("History").see("No games yet").press("esc left pageup");
    rig.press("space").see_board("##### ##### ####o");
}

#[test]
fn the_menu_offers_only_what_applies() {
    let offered = |rig: &mut Rig| {
        rig.press("esc").click_on("This game");
        let rows = ["Hint", "Undo", "Review", "Retry"].map(|row| rig.shows(&format!("| {row} ")));
        rig.press("esc esc");
        rows
    };
    let mut rig = Rig::newcomer(Setup::given(layout(SMALL)));
    assert!(!rig.press("esc").shows("Your results"));
    assert_eq!(offered(rig.press("esc")), [true, false, false, false]);
    assert_eq!(offered(rig.press("space f home pageup f")), [true, true, false, true]);
    assert_eq!(offered(rig.press("f space")), [false, true, true, true]);
    assert!(rig.press("esc").shows("Your results"));
}

#[test]
fn screens_do_not_pile_up() {
    let mut rig = Rig::on(SMALL);
    rig.press(&"I i ".repeat(50)).press("esc esc").see_board("##### ##### ####o");
}

#[test]
fn restart_works_from_any_screen() {
    let mut rig = Rig::on(SMALL);
    rig.press("space esc ? r").see_board("##### ##### ####o");
}

#[test]
fn switching_no_guess_keeps_the_flags_placed_so_far() {
    let mut rig = Rig::new(expert(), plain_settings());
    rig.press("f esc").click_on("Choose a board").click_on("No-guess").press("esc esc");
    rig.see("Expert no-guess").see("F 98");
}

#[test]
fn the_custom_form_takes_digits_and_arrows() {
    let mut rig = Rig::on(SMALL);
    // The chosen row is the title of the preview too, so another is chosen first.
    rig.press("esc").click_on("Choose a board").press("up").click_on("Custom board");
    rig.press("1 2 backspace right down 1 down 9 enter").see("from 0 to 1 mine.");
    rig.press("1 enter").see_board("##");
}

#[test]
fn a_setting_takes_effect_and_is_written() {
    let mut rig = Rig::on(SMALL);
    rig.press(",")
        .click_on("Question marks")
        .see("< on >")
        .press("esc f f")
        .see_board("##### ##### ####o");
    rig.press("left f f").see_board("##### ##### ###?o");
    rig.app().prepare_to_stop(rig.now());
    let config = std::fs::read_to_string(rig.folder.path().join("config.toml")).unwrap();
    assert_eq!(config, "question_marks = true\n");
}

#[test]
fn the_history_guards_a_ranked_game_that_is_still_in_play() {
    let mut rig = Rig::new(expert(), plain_settings());
    rig.press("space I").see("unfinished").press("enter").see("Press again");
    rig.press("enter").see("Review: Expert").press("esc esc").see("Practice");
}

#[test]
fn a_logic_makes_boards_no_guess_and_goes_with_it() {
    let mut rig = Rig::new(expert(), plain_settings());
    rig.press("b")
        .click_on("Logic")
        .click_on("Guesses")
        .press("esc")
        .see("Expert, easy logic, fair");
    rig.press("b").click_on("No-guess").see("< any >").press("esc").see("- Expert, fair -");
}

#[test]
fn the_history_filters_by_result() {
    let mut rig = Rig::after_a_loss();
    rig.press("R space home pageup right space I").see("* lost").see("+ won").see("blunder");
    assert!(!rig.press("tab right").shows("lost"));
    rig.press("tab tab 1 9 9 9").see("No game fits");
}
