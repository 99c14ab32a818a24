//! An application reaches only what it was handed.

use std::process::Command;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::{env, fs};

use jiff::tz::{self, TimeZone};
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;
use strum::IntoEnumIterator;

use super::monkey::{do_something, settle};
use super::rig::{Rig, own_game, plain_settings};
use crate::room::tests::{begin, empty_room, join, pass_of};
use crate::room::{MatchMode, Name, Seat, SharedRoom};
use crate::session::Setup;
use crate::session::tests::{SMALL, at, layout};
use crate::settings::{Action, Config, Language, Settings};
use crate::ui::app::{Request, Start};
use crate::ui::framework::Grants;

/// Set in the process that runs the application which was handed nothing.
const ALONE: &str = "MINESWEEPER_TEST_ALONE";

fn take_everything(grants: &mut Grants) {
    *grants = Grants::least(grants.workers.clone(), TimeZone::UTC);
}

fn with_a_key_for_every_action() -> Settings {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, "[keys]\nautoplay = 'f9'\nplay_together = 'f10'\n").unwrap();
    Settings { keys: Config { path: Some(file.path().into()) }.load().0.keys, ..plain_settings() }
}

fn small_game() -> Start {
    own_game(Setup::given(layout(SMALL)), None)
}

/// A guest's seat, after a match.
fn seat_in_a_room() -> Start {
    let mut room = empty_room(MatchMode::Race);
    let host = room.join_as_host(Name::new("Ann").unwrap(), at(0)).unwrap();
    join(&mut room, "Cy").unwrap();
    let pass = pass_of("Ben", &room);
    let seat = Seat::new(SharedRoom::new(room), pass, || ());
    seat.join(Name::new("Ben").unwrap(), at(0)).unwrap();
    begin(&mut seat.room.lock(), 0);
    seat.room.lock().end_match(host, at(4000));
    Start::Room(seat)
}

/// Sends every action after each of some ways in, and then a monkey's input. Tells whether the
/// process was asked to suspend.
fn try_everything(make: impl Fn(Settings) -> Rig, mut check: impl FnMut(&Rig)) -> bool {
    let settings = with_a_key_for_every_action();
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    let mut was_suspended = false;
    for entrance in ["space home pageup space", "space home pageup space v", "esc v"] {
        for action in Action::iter() {
            let mut rig = make(settings.clone());
            settle(rig.press(entrance).press(&settings.keys.name(action)));
            settle(rig.press("down right"));
            for _ in 0..4 {
                do_something(&mut rig, &mut random);
                settle(&mut rig);
            }
            was_suspended |= rig.app().take_requests().contains(&Request::Suspend);
            rig.app().prepare_to_stop(rig.now());
            check(&rig);
        }
    }
    was_suspended
}

fn open_sockets() -> usize {
    let files = fs::read_dir("/proc/self/fd").into_iter().flatten().flatten();
    let targets = files.filter_map(|file| fs::read_link(file.path()).ok());
    targets.filter(|target| target.to_string_lossy().starts_with("socket:")).count()
}

/// The test runs itself again in an empty home, where anything that the application touched would show.
#[test]
fn an_application_that_was_handed_nothing_touches_nothing() {
    if env::var_os(ALONE).is_some() {
        let sockets = open_sockets();
        for start in [small_game, seat_in_a_room] {
            let make = |settings| Rig::launched(start(), settings, take_everything);
            assert!(!try_everything(make, |_| assert_eq!(open_sockets(), sockets)));
        }
        return;
    }
    let home = tempfile::tempdir().unwrap();
    let output = Command::new(env::current_exe().unwrap())
        .args(["--nocapture", "an_application_that_was_handed_nothing_touches_nothing"])
        .envs([ALONE, "HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME"].map(|name| (name, home.path())))
        .current_dir(&home)
        .output()
        .unwrap();
    let printed = String::from_utf8_lossy(&[output.stdout, output.stderr].concat()).into_owned();
    assert!(printed.contains(" 1 passed"), "{printed}");
    assert!(!printed.contains("\x1b]52"), "the clipboard was written");
    assert_eq!(fs::read_dir(&home).unwrap().count(), 0);
}

#[test]
fn the_same_input_reaches_all_that_an_application_was_handed() {
    let has_hosted = Arc::new(AtomicBool::new(false));
    let may_host = |grants: &mut Grants| {
        let has_hosted = Arc::clone(&has_hosted);
        grants.open_room = Some(Arc::new(move |_| {
            has_hosted.store(true, Ordering::Relaxed);
            Err(String::new())
        }));
    };
    let mut touched = String::new();
    let was_suspended = try_everything(
        |settings| Rig::launched(small_game(), settings, may_host),
        |rig| {
            for file in fs::read_dir(&rig.folder).unwrap() {
                touched += &file.unwrap().file_name().to_string_lossy();
            }
            touched += &rig.copied.borrow().concat();
        },
    );
    assert_eq!(was_suspended, cfg!(unix), "only Unix has jobs to suspend");
    assert!(has_hosted.load(Ordering::Relaxed));
    for sign in ["history.sqlite", "config.toml", ".evf", "Boom!"] {
        assert!(touched.contains(sign), "{sign}");
    }
}

#[test]
fn what_was_not_handed_over_has_no_menu_row_or_key() {
    let words =
        ["Settings  ", "Your results", "Daily challenges", "Lessons", "s export", "y share"];
    let shown = |change: fn(&mut Grants)| {
        let mut rig = Rig::launched(small_game(), plain_settings(), change);
        let game = rig.resize(250, 60).press("space home pageup space").text();
        let text = game + &rig.press("esc").text() + &rig.press("? ?").text();
        words.map(|word| text.contains(word))
    };
    assert_eq!(shown(|_| {}), [true; 6]);
    assert_eq!(shown(take_everything), [false; 6]);
}

#[test]
fn two_applications_in_one_process_keep_their_own_history_language_and_zone() {
    let player = |language, hours| {
        let settings = Settings { language: Some(language), ..Settings::default() };
        Rig::launched(small_game(), settings, |grants| {
            grants.zone = TimeZone::fixed(tz::offset(hours))
        })
    };
    // It is noon on the 10th in UTC. They take turns on one thread.
    let mut west = player(Language::En, -7);
    let mut east = player(Language::Zh, 13);
    west.resize(120, 30).press("space home pageup space");
    east.resize(120, 30).press("space home pageup right space R space home pageup right space");
    west.press("I").see("History: 1 game");
    east.press("I").see("历史记录：2 局");
    assert!(west.shows("2027-03-10 05:00") && west.shows("lost") && !west.shows("won"));
    assert!(east.shows("2027-03-11 01:00") && !east.shows("History"));
    west.press("esc esc").click_on("Daily challenges").click_on("Daily puzzle");
    east.press("esc esc down down down space down space").see("2027-03-11");
    west.see("Daily puzzle").see("2027-03-10");
}
