//! Riddles and their map on the screen.

use std::sync::Arc;

use crossterm::event::MouseEventKind;
use minesweeper::Size;
use minesweeper::generate::Logic;
use minesweeper::riddle::{Riddle, RiddleRequest};
use ratatui::style::Modifier;

use super::rig::{Rig, own_game, plain_settings};
use crate::history::tests::history_in;
use crate::riddles::tests::{TINY, having_solved};
use crate::riddles::{RiddleChoice, campaign};
use crate::session::tests::SMALL;
use crate::session::{BoardKind, Setup};
use crate::settings::{Language, Settings};
use crate::trainer::TrainingResult;
use crate::ui::framework::Route;

const WITH_TOTALS: &str =
    "Board:\n*+?\n?*o\nOpen: 1,2 2,3\nRows: 1\nColumns: 1 3\nRegions:\n...\naa.\n";

fn playing(choice: RiddleChoice, settings: Settings) -> Rig {
    let start = own_game(Setup::fresh(BoardKind::default(), None), Some(Route::Riddle(choice)));
    let mut rig = Rig::launched(start, settings, |_| {});
    rig.wait(|rig| rig.shows("t hint") || rig.shows("t 提示"));
    rig
}

fn playing_text(text: &str) -> Rig {
    playing(RiddleChoice::Given(Arc::new(Riddle::read(text.as_bytes()).unwrap())), plain_settings())
}

/// Each page of each hint must be whole.
fn solve_by_hints(rig: &mut Rig) {
    while !rig.shows("Solved!") {
        rig.press("t").see("Hint:").press("t");
        while !rig.shows("t hint") && !rig.shows("Solved!") {
            let text = rig.text();
            assert_eq!(rig.app().cut_texts(), [""; 0], "{text}");
            rig.press("t");
        }
    }
}

#[test]
fn a_slip_shows_another_layout_and_the_player_goes_on() {
    let mut rig = playing_text(TINY);
    rig.press("home pageup right space").see("A slip,").see("# * # * 1 1 # 1").see("Slips: 1");
    rig.press("space").see("# # # # 1 1 # 1").press("right space").see("# % 1 % 1 1 % 1");
    solve_by_hints(&mut rig);
    rig.see("It took 1 slip and").see("F 1 1 F 1 1 - 1");
}

#[test]
fn a_hint_first_lights_only_its_clues_and_a_riddle_without_one_is_perfect() {
    let mut rig = playing_text(TINY);
    rig.press("t").see("the two lit clues");
    assert!(!rig.text().contains('+'), "{}", rig.text());
    rig.press("t").see("1a1b").see("are safe").press("esc").see("t hint");
    rig.press("r").see("Press again").press("r home pageup right right space").see("1 1 % 1");
    rig.press("down space")
        .see("1 1 - 1")
        .see("A dash is safe")
        .press("right space")
        .see("F")
        .press("left up space")
        .see("1 1 F");
    rig.see("Perfect!");
}

#[test]
fn totals_stand_at_their_lines_light_their_cells_and_each_clue_has_its_look() {
    let mut rig = playing_text(WITH_TOTALS);
    let (cross, row) = rig.find("2+");
    assert!(rig.shows("2)") && rig.shows("A 1"), "{}", rig.text());
    let text = rig.text();
    let lines = Vec::from_iter(text.lines());
    assert_eq!(&lines[usize::from(row) - 1][usize::from(cross) - 2..][..6], "1   0 ");
    let total = lines[usize::from(row)].find('1').unwrap() as u16;
    rig.mouse(MouseEventKind::Moved, total, row).see("1 mine in row 1").see("1 % 2+%");
    rig.click(cross + 2, row - 1).see("2+-").see("left to find here");
}

#[test]
fn every_riddle_of_the_campaign_is_whole_at_80x24_with_its_idea_and_each_page_of_its_hints() {
    for (index, entry) in campaign().riddles.iter().enumerate() {
        let language = Some(if index % 2 == 0 { Language::En } else { Language::Zh });
        for language in
            [language, Some(Language::En)].into_iter().take(1 + usize::from(entry.number == 1))
        {
            let rig = playing(
                RiddleChoice::Campaign(index),
                Settings { language, cell_size: None, ..Settings::default() },
            );
            let text = rig.text();
            assert_eq!(rig.app().cut_texts(), [""; 0], "{text}");
        }
    }
    for chapter in &campaign().chapters {
        let mut rig = playing(
            RiddleChoice::Campaign(chapter.riddles.end - 1),
            Settings { cell_size: None, ..plain_settings() },
        );
        solve_by_hints(&mut rig);
    }
}

#[test]
fn the_menu_and_the_map_say_where_the_player_is_and_a_finished_chapter_has_its_card() {
    let mut rig = Rig::on(SMALL);
    let mut history = history_in(&rig.folder);
    for result in having_solved((0..9).filter(|&index| index != 2)).0 {
        history.queue_training(TrainingResult::Riddle(result));
    }
    history.write().unwrap();
    rig.press("esc")
        .see("8 of 108")
        .click_on("Campaign")
        .see("8 of 108 solved")
        .see("2-1 Neighbours");
    rig.press("down space").see("opens after 6 more riddles of \"Two together\"");
    rig.press("up up right right space").see("1-3 Diamond").see("t hint");
    solve_by_hints(&mut rig);
    rig.see("That finishes").press("space").see("Chapter finished!").see("9 of 108 solved");
    rig.press("space").see("2-1 Neighbours").see("Compare two").press("esc").see("9 of 108 solved");
}

#[test]
fn a_riddle_is_saved_as_a_file_under_its_name() {
    let mut rig = playing(RiddleChoice::Campaign(1), plain_settings());
    rig.press("ctrl-s").see("Saved as");
    let saved =
        Riddle::read(&std::fs::read(rig.folder.path().join("riddle.txt")).unwrap()).unwrap();
    assert_eq!(
        (saved.name(), saved.identity()),
        (Some("Cushion"), campaign().riddles[1].identity.clone())
    );
}

#[test]
fn a_fresh_riddle_is_followed_by_the_next() {
    let request = RiddleRequest::new(Size::new(4, 3).unwrap(), Logic::Medium);
    let next = request.make(8).unwrap().identity();
    let mut rig = playing(RiddleChoice::Fresh(request, 7), plain_settings());
    solve_by_hints(&mut rig);
    rig.press("space").see("t hint").press("y");
    assert_eq!(Riddle::read(rig.copied.borrow()[0].as_bytes()).unwrap().identity(), next);
}

#[test]
fn keys_reach_a_total_and_pencil_marks_that_break_a_clue_light_it() {
    let mut rig = playing_text(WITH_TOTALS);
    rig.press("home pageup up").see("1 mine in column 1").mouse(MouseEventKind::Moved, 0, 0);
    rig.see("1 mine in column 1")
        .press("down left")
        .see("1 mine in row 1")
        .press("n")
        .see("in column 1");

    let mut rig = playing_text(TINY);
    let is_lit = |rig: &mut Rig| {
        let place = rig.find("1 1");
        rig.buffer()[place].modifier.contains(Modifier::REVERSED)
    };
    assert!(!is_lit(rig.press("home pageup (")));
    assert!(!rig.shows("break a clue"));
    assert!(is_lit(rig.press("right (").see("Your pencil marks break a clue")));
    assert!(!is_lit(rig.press("\\")));
}

#[test]
fn beside_a_hint_only_its_own_clues_are_described() {
    let mut rig = playing_text(TINY);
    rig.press("pagedown end").see("still hidden").press("t").see("the two lit clues");
    assert!(!rig.shows("still hidden"), "{}", rig.text());
    rig.press("home").see("1 still hidden, in 2 cells");
}

#[test]
fn a_cursor_on_a_gap_is_not_taken_for_a_cell() {
    let mut rig = playing_text("Board:\n_..\n..*\nOpen: 2,1 1,3\n");
    assert!(!rig.shows("no cell here"));
    rig.press("home pageup").see("no cell here").press("space");
    assert!(!rig.shows("Slips"), "{}", rig.text());
}
