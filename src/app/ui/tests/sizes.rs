//! Screens in small and large windows.

use minesweeper::Level;

use super::monkey::{ENTRANCES, rig_with_a_history, settle};
use super::rig::{Rig, plain_settings};
use crate::session::{BoardKind, Setup};
use crate::settings::{Language, Settings};

pub const SIZES: [(u16, u16); 5] = [(40, 15), (45, 22), (80, 24), (120, 36), (200, 55)];

/// Checks the screen at every size, and returns at how many of them it was cut.
pub fn check_cuts(rig: &mut Rig) -> usize {
    let letters = |text: &str| -> String { text.chars().filter(|c| c.is_alphanumeric()).collect() };
    let mut cuts = 0;
    for (width, height) in SIZES {
        let text = rig.resize(width, height).text();
        let cut = rig.app().cut_texts();
        let key_bar = text.lines().last().unwrap();
        assert!(key_bar.contains("esc ") || key_bar.contains("? "), "{text}");
        assert_eq!(key_bar.contains('`'), !cut.is_empty(), "{text}");
        if cut.is_empty() {
            continue;
        }
        cuts += 1;
        let whole = rig.press("`").resize(200, 200).text();
        for text in cut {
            assert!(letters(&whole).contains(&letters(&text)), "{text}:\n{whole}");
        }
        rig.press("esc");
    }
    cuts
}

#[test]
fn on_every_screen_at_every_size_what_is_cut_has_a_mark_and_can_be_read_whole() {
    let views = (1..9).map(|nth| format!("i {}", "right ".repeat(nth)));
    let others = ["", "v t", "v i", "f3 up up space", "/ down down down down down down space"];
    let entrances = ENTRANCES.map(|(keys, _)| keys).into_iter().chain(others).map(String::from);
    let entrances = Vec::from_iter(entrances.chain(views));
    let mut cuts = 0;
    for language in [Language::En, Language::Zh] {
        for entrance in &entrances {
            let mut rig =
                rig_with_a_history(Settings { language: Some(language), ..Settings::default() });
            settle(rig.press(entrance));
            cuts += check_cuts(&mut rig);
        }
    }
    assert!(cuts > 0);
}

#[test]
fn a_sentence_that_is_cut_ends_in_a_mark() {
    let mut rig = Rig::after_a_loss();
    rig.press("v t").see("Step 1").resize(24, 9);
    assert!(rig.text().contains('~'), "{}", rig.text());
}

#[test]
fn a_narrow_key_bar_keeps_the_key_that_goes_on() {
    let mut rig = Rig::after_a_loss();
    rig.see("t why").resize(40, 15);
    assert!(rig.shows("r new board t why") && rig.shows("esc menu"), "{}", rig.text());
    rig.press("t").see("Step 1");
    assert!(rig.shows("t next step"), "{}", rig.text());
}

#[test]
fn the_panel_never_touches_the_edge_of_the_window() {
    for level in [Level::Beginner, Level::Expert] {
        let settings = Settings { cell_size: None, ..plain_settings() };
        let mut rig = Rig::new(Setup::fresh(BoardKind::classic(level.rules()), None), settings);
        for width in 79..=210 {
            let text = rig.resize(width, width / 4 + 4).text();
            let row = text.lines().find(|line| line.contains("Cleared"));
            assert!(row.map_or(width > 80, |row| row.ends_with(' ')), "{text}");
        }
    }
}

#[test]
fn a_figure_is_explained_under_the_panel_or_else_one_key_away() {
    let mut rig = Rig::after_a_loss();
    rig.press("v").see("? explains more").press("?").see("ZiNi roughly the clicks");
    let mut rig = Rig::new(
        Setup::fresh(BoardKind::default(), Some(3)),
        Settings { cell_size: None, ..plain_settings() },
    );
    rig.resize(200, 55).press("space home pageup right space v");
    rig.see("ZiNi: roughly the clicks that it takes with flags");
}

#[test]
fn a_large_window_shows_several_views_of_progress_and_a_click_chooses_one() {
    let mut rig = rig_with_a_history(plain_settings());
    rig.resize(200, 55).press("i").see("What to practise").see("Where the time goes");
    assert!(!rig.shows("zoom in"));
    rig.click_on("+- Trend").see("zoom in");
}

#[test]
fn the_history_shows_the_chosen_game_but_never_one_that_is_still_ranked() {
    let mut rig = rig_with_a_history(plain_settings());
    rig.press("f5 space").see("To open").resize(200, 55).press("I").see("unfinished");
    let has_picture = |rig: &Rig| rig.shows("++- Beginner -");
    // The history answers in order, so the refusal has come once the progress has.
    rig.press("i").see("What to practise").press("esc");
    assert!(!has_picture(&rig), "{}", rig.text());
    rig.press("down down").wait(has_picture);
}

#[test]
fn a_phone_keeps_flag_mode_and_the_way_to_quit() {
    let lesson = "/ space";
    let puzzle = "f3 down space";
    let riddle = "esc down down space space";
    for entrance in [lesson, puzzle, riddle] {
        let mut rig = rig_with_a_history(plain_settings());
        rig.press(entrance).see("x flag mode");
        for (width, height) in [(45, 22), (40, 15)] {
            assert!(rig.resize(width, height).shows("x flag mode"), "{}", rig.text());
        }
    }
    let mut rig = Rig::new(Setup::fresh(BoardKind::default(), None), plain_settings());
    for keys in ["", "space"] {
        rig.resize(45, 22).press(keys);
        assert!(rig.shows("[dig]") && rig.shows("? help q quit"), "{}", rig.text());
    }
    assert!(rig.shows("t hint"), "{}", rig.text());
}

#[test]
fn a_preview_that_is_cropped_says_so() {
    let mut rig = Rig::new(Setup::fresh(BoardKind::default(), None), plain_settings());
    assert!(!rig.press("b").shows("Part of"));
    assert!(rig.press("down down down").shows("Part of the 30x16 board"), "{}", rig.text());
    assert!(!rig.resize(200, 55).shows("Part of"));
}
