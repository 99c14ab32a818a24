//! What a club's store keeps, and what it refuses.

use std::fs;

use tempfile::TempDir;

use super::*;
use crate::club::tests::{ANN, BEN, Rig, TODAY, name};
use crate::club::{Caller, Happening, TryStatus};
use crate::room::tests::{begin, clear};
use crate::room::{Invitation, MatchMode, PlayerId, Room};
use crate::session::tests::at;
use crate::session::{BoardKind, Setup};

fn folder_in(home: &TempDir) -> ClubFolder {
    ClubFolder(home.path().join("club"))
}

/// Ann has finished today's board and won a race. Ben has hit a mine, and is still trying.
fn write_a_day(store: &ClubStore) {
    let door = FrontDoor { address: "localhost".to_owned(), port: 2222 };
    store
        .start_serving(&door, &jiff::tz::TimeZone::UTC, at(0).timestamp, &Invitation::new(7))
        .unwrap();
    let mut rig = Rig::of_two();
    rig.club.change_member(ANN, |ann| ann.zone = Some("+8".to_owned()));
    rig.begin(ANN, 0);
    rig.open(ANN, &[1, 3, 5], 4000);
    rig.begin(BEN, 10_000);
    rig.open(BEN, &[1, 0], 11_000);
    let mut room = Room::in_a_club(MatchMode::Race, Setup::fresh(BoardKind::default(), None));
    room.join_as_member(name("Ann Lee"), ANN, at(0)).unwrap();
    let ben = room.join_as_member(name("Ben"), BEN, at(0)).unwrap();
    begin(&mut room, 0);
    clear(&mut room, PlayerId(0), 1000);
    room.leave(ben, at(5000));
    for event in room.take_events() {
        rig.club.tell(Happening::InARoom(event));
    }
    store.write(&rig.store()).unwrap();
}

fn assert_has_that_day(store: &ClubStore) {
    assert_eq!(
        (store.founded().unwrap(), store.invitation().unwrap().as_str()),
        (TODAY, "7000000000000000")
    );
    let mut rig = Rig::resumed(store.load(TODAY).unwrap(), 60_000);
    let roster = &rig.club.roster;
    assert_eq!(roster.recognise("annlee", Some("ann-key")), Caller::Member(ANN));
    assert_eq!(roster.recognise("ben-pass", None), Caller::Member(BEN));
    assert_eq!(roster.members[&ANN].zone.as_deref(), Some("+8"));
    let view = rig.club.view(BEN, at(60_000));
    assert_eq!((view.status, view.matches.score(ANN, BEN)), (TryStatus::Running, [1, 0]));
    // Ben's clock has run on while the server was down.
    rig.open(BEN, &[3, 5], 61_000);
    rig.store();
    assert_eq!(rig.today(61_000), ["Ann Lee 4000 0 2", "Ben 51000 1 1"]);
    assert_eq!(rig.club.game_for(BEN, ANN, TODAY).unwrap().game.steps().len(), 4);
}

#[test]
fn members_tries_and_matches_outlive_their_server() {
    let home = TempDir::new().unwrap();
    write_a_day(&folder_in(&home).open_to_serve().unwrap().0);
    assert_has_that_day(&folder_in(&home).open_to_serve().unwrap().0);
}

#[test]
fn a_store_of_version_1_opens_whole() {
    let home = TempDir::new().unwrap();
    let fixture = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/club-v1.sqlite");
    fs::copy(fixture, home.path().join("club.sqlite")).unwrap();
    assert_has_that_day(&ClubFolder(home.path().into()).open_to_serve().unwrap().0);
}

#[test]
fn a_result_that_a_crash_kept_from_following_its_last_move_is_made_up() {
    let home = TempDir::new().unwrap();
    let (store, _lock) = folder_in(&home).open_to_serve().unwrap();
    write_a_day(&store);
    store.db.execute("UPDATE tries SET time_ms = NULL", []).unwrap();
    let mut rig = Rig::resumed(store.load(TODAY).unwrap(), 60_000);
    store.write(&rig.store()).unwrap();
    assert_eq!(store.finishes(TODAY..=TODAY).unwrap()[0].time_ms, 4000);
}

#[test]
fn a_removed_member_stays_removed_and_in_the_tables_and_their_number_is_not_given_again() {
    let home = TempDir::new().unwrap();
    let (store, _lock) = folder_in(&home).open_to_serve().unwrap();
    write_a_day(&store);
    let members = store.members().unwrap();
    for member in members {
        store.remove(member.id, at(0).timestamp).unwrap();
        store.write([&Happening::Left(member)]).unwrap();
    }
    let kept = store.load(TODAY).unwrap();
    assert_eq!((kept.roster.members.len(), kept.roster.last_id, kept.finishes.len()), (0, BEN, 1));
}

#[test]
fn a_file_that_is_newer_foreign_or_lost_is_refused_and_left_as_it_is() {
    let changes = [
        ("PRAGMA user_version = 2", "newer release"),
        ("PRAGMA application_id = 5", "not a club's store"),
    ];
    for (change, cause) in changes {
        let home = TempDir::new().unwrap();
        folder_in(&home).open_to_serve().unwrap().0.db.execute_batch(change).unwrap();
        let path = home.path().join("club/club.sqlite");
        let before = fs::read(&path).unwrap();
        let refusal = |home| format!("{:#}", folder_in(home).open_to_serve().err().unwrap());
        assert!(refusal(&home).contains(cause), "{}", refusal(&home));
        assert_eq!(fs::read(&path).unwrap(), before);

        fs::create_dir(folder_in(&home).of_member(ANN)).unwrap();
        fs::remove_file(&path).unwrap();
        assert!(refusal(&home).contains("restore a backup") && !path.exists());
    }
}
