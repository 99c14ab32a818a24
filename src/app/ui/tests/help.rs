//! The page of help for each screen, and the reference behind it.

use strum::IntoEnumIterator;

use super::monkey::{rig_with_a_history, settle};
use super::rig::{Rig, own_game, plain_settings};
use crate::session::tests::{SMALL, expert};
use crate::settings::{Language, Settings};
use crate::text::t;
use crate::ui::framework::{HelpTopic, Route};

#[test]
fn every_page_is_whole_and_fits_in_80x24() {
    for language in [Language::En, Language::Zh] {
        for topic in HelpTopic::iter() {
            let settings = Settings { language: Some(language), ..Settings::default() };
            let start = own_game(expert(), Some(Route::Help(topic)));
            let text = Rig::launched(start, settings, |_| {}).text();
            let is_longer = text.contains(&format!("space {}", t!("bar-more")));
            assert!(!is_longer && !text.contains(['$', '{', '|']), "{text}");
            assert!(!text.contains("page-"), "{text}");
        }
    }
}

#[test]
fn each_screen_has_its_own_page() {
    for (entrance, title) in [
        ("", "After a game"),
        ("r", "How to play"),
        ("v", "Watching a game again"),
        ("f3 down space", "In a puzzle"),
        ("/ space", "In a lesson"),
        ("b", "Choosing a board"),
        ("f4", "The analysis board"),
        ("I", "run `minesweeper import FOLDER`"),
    ] {
        let mut rig = rig_with_a_history(plain_settings());
        settle(rig.press(entrance));
        assert!(rig.press("?").shows(title), "{}", rig.text());
    }
}

#[test]
fn the_reference_is_a_key_further_and_pages_to_its_end() {
    let mut rig = Rig::on(SMALL);
    assert!(!rig.press("?").shows("4j, 12l"));
    rig.resize(60, 20).press("?").see("All keys and words").see("Flag or unflag");
    rig.press("pagedown").see("Rating").press("space").see_board("##### ##### ####o");
    rig.press("? ? ?").see_board("##### ##### ####o");
}
