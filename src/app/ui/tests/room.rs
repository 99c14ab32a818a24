//! A room's screens, as its host sees them.

use std::sync::Arc;

use minesweeper::{Cell, Move};

use super::rig::{Rig, plain_settings};
use super::sizes::check_cuts;
use crate::room::tests::{begin, empty_room, join};
use crate::room::{MatchMode, PlayerId, SharedRoom};
use crate::session::BoardKind;
use crate::settings::{Language, Settings};
use crate::ui::Request;

const HOST: PlayerId = PlayerId(0);

fn with_guests(mode: MatchMode, settings: Settings) -> (Rig, Arc<SharedRoom>) {
    let room = SharedRoom::new(empty_room(mode));
    let mut rig = Rig::hosting(&room, settings);
    for name in ["A name of 20 letters", "二十个汉字那么长的名字二十个汉字那么长的"]
    {
        join(&mut room.lock(), name).unwrap();
    }
    rig.tick_after(0);
    (rig, room)
}

#[test]
fn what_a_room_cuts_has_a_mark_and_can_be_read_whole() {
    for (mode, language) in [(MatchMode::Race, Language::En), (MatchMode::Coop, Language::Zh)] {
        let settings = Settings { language: Some(language), ..Settings::default() };
        let (mut rig, room) = with_guests(mode, settings);
        assert!(check_cuts(&mut rig) > 0);
        begin(&mut room.lock(), 0);
        assert!(check_cuts(rig.tick_after(3)) > 0);
        room.lock().end_match(HOST, rig.now());
        assert!(check_cuts(rig.tick_after(1)) > 0);
    }
}

#[test]
fn a_host_with_guests_is_asked_before_quitting_even_from_the_help() {
    for way in ["q", "? q", "q down q"] {
        let (mut rig, _room) = with_guests(MatchMode::Race, plain_settings());
        rig.press(way).see("That sends your guests away.");
        assert_eq!(rig.app().take_requests(), []);
        assert_eq!(rig.press("q").app().take_requests(), [Request::Quit]);
    }
}

#[test]
fn a_name_keeps_its_capitals() {
    let room = SharedRoom::new(empty_room(MatchMode::Race));
    join(&mut room.lock(), "Host").unwrap();
    let mut rig = Rig::hosting(&room, plain_settings());
    rig.see("What is your name?").press("enter").see("Type a name first.");
    rig.press("A n n space Q enter").see("Ann Q (you)");
}

/// The host and one guest, three seconds into a match.
fn in_a_match(mode: MatchMode) -> (Rig, Arc<SharedRoom>, PlayerId) {
    let room = SharedRoom::new(empty_room(mode));
    let mut rig = Rig::hosting(&room, plain_settings());
    let ann = join(&mut room.lock(), "Ann").unwrap();
    begin(&mut room.lock(), 0);
    rig.tick_after(6);
    (rig, room, ann)
}

#[test]
fn a_racer_sees_who_is_frozen_and_who_has_left() {
    let (mut rig, room, ann) = in_a_match(MatchMode::Race);
    room.lock().play(ann, Move::Open(Cell::new(0, 0)), rig.now());
    assert!(rig.tick_after(1).shows("Ann frozen"), "{}", rig.text());
    room.lock().leave(ann, rig.now());
    assert!(rig.tick_after(5).shows("Ann away") && rig.shows("Ann has left"), "{}", rig.text());
}

#[test]
fn a_mine_that_was_hit_shows_as_a_mine_and_its_news_passes() {
    let (mut rig, _room, _) = in_a_match(MatchMode::Coop);
    rig.press("home pageup space").see("You hit a mine. Lives left: 2.");
    assert!(rig.board().starts_with("*######"), "{}", rig.text());
    assert!(!rig.tick_after(6).shows("You hit"));
}

#[test]
fn the_results_name_the_next_match_and_who_is_ready_for_it() {
    let (mut rig, room, ann) = in_a_match(MatchMode::Race);
    room.lock().end_match(HOST, rig.now());
    room.lock().choose(HOST, MatchMode::Coop, BoardKind::default());
    room.lock().set_ready(ann, true, rig.now());
    assert!(
        rig.tick_after(1).shows("Next match: Co-op, Beginner. Ann is ready."),
        "{}",
        rig.text()
    );
}

#[test]
fn a_space_left_over_from_a_match_does_not_say_ready() {
    let (mut rig, room, _) = in_a_match(MatchMode::Coop);
    room.lock().end_match(HOST, rig.now());
    let is_ready = || room.lock().view(HOST, None).is_ready();
    rig.tick_after(0).press("space");
    assert!(!is_ready());
    rig.tick_after(1).see("space ready").press("space");
    assert!(is_ready());
}

#[test]
fn one_who_has_finished_watches_the_others_and_can_then_review_their_games() {
    let (mut rig, room, ann) = in_a_match(MatchMode::Race);
    rig.press("home pageup right space right right space right right space");
    rig.see("Watching Ann").see("You finished in");
    assert!(rig.board().starts_with("#######"), "{}", rig.text());
    room.lock().play(ann, Move::Open(Cell::new(0, 3)), rig.now());
    assert!(rig.tick_after(1).board().starts_with("###2###"), "{}", rig.text());
    room.lock().end_match(HOST, rig.now());
    assert!(rig.tick_after(2).press("down").shows("# # # 2 # # #"), "{}", rig.text());
    assert!(rig.press("v").see("Review:").shows("Ann"), "{}", rig.text());
}
