//! A club's screens, as a member sees them, with no server behind them.

use std::sync::Arc;

use jiff::tz::TimeZone;
use rand::SeedableRng;
use rand::rngs::Xoshiro256PlusPlus;

use super::monkey::do_something;
use super::rig::{Rig, own_game, plain_settings};
use super::sizes::check_cuts;
use crate::club::tests::{ANN, BEN, Rig as ClubRig, name};
use crate::club::{LONGEST_SIDE, SharedClub};
use crate::locking::lock;
use crate::room::{Refusal, SharedRoom};
use crate::session::{BoardKind, Setup};
use crate::settings::{Language, Settings};
use crate::ui::framework::{ClubDesk, Membership, Route};

struct Desk;

impl ClubDesk for Desk {
    fn line(&self, user: &str) -> String {
        format!("ssh -p 2222 {user}@localhost")
    }

    fn secret_seed(&self) -> u64 {
        1
    }

    fn keep_room(&self, _: &Arc<SharedRoom>) -> Result<(), Refusal> {
        Ok(())
    }

    fn new_pass(&self) -> String {
        "newpass".to_owned()
    }

    fn find_zone(&self, _: &str) -> Option<(String, TimeZone)> {
        None
    }
}

/// Ben has just joined, and Ann has finished today's board.
fn as_ben(settings: Settings) -> (Rig, Arc<Membership>) {
    let mut club = ClubRig::of_two();
    club.begin(ANN, 0);
    club.open(ANN, &[1, 3, 5], 900);
    club.store();
    let member = Arc::new(Membership::new(
        SharedClub::new(club.club),
        (BEN, name("Ben")),
        None,
        Box::new(Desk),
        || (),
    ));
    *lock(&member.pass) = Some("benspass".to_owned());
    let route = Route::Club { member: Arc::clone(&member), is_arrival: true };
    let start = own_game(Setup::fresh(BoardKind::default(), None), Some(route));
    let rig = Rig::launched(start, settings, |grants| {
        grants.club = Some(Arc::clone(&member));
        grants.longest_side = LONGEST_SIDE;
    });
    (rig, member)
}

#[test]
fn what_a_clubs_screens_cut_has_a_mark_and_a_monkey_breaks_none() {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    for language in [Language::En, Language::Zh] {
        for entrance in ["", "space", "j j space", "j j j space", "j j j space left", "k space"] {
            let (mut rig, _) = as_ben(Settings { language: Some(language), ..Settings::default() });
            check_cuts(rig.press_after(200, entrance));
            for _ in 0..40 {
                do_something(&mut rig, &mut random);
                rig.wait(|rig| !rig.app().is_busy());
            }
        }
    }
}

#[test]
fn leaving_the_countdown_costs_no_try_and_a_new_pass_is_shown_only_at_first() {
    let (mut rig, member) = as_ben(plain_settings());
    rig.see("benspass@localhost").press("space").see("It begins in").press("esc").tick_after(5);
    assert!(rig.shows("space start") && !rig.shows("benspass"), "{}", rig.text());
    assert!(!member.club().has_tried(BEN, rig.now().today));
    rig.press("space").take_answer().tick_after(3);
    assert!(member.club().has_tried(BEN, rig.now().today));
}

#[test]
fn a_members_own_board_is_refused_past_the_limit() {
    let (mut rig, _) = as_ben(plain_settings());
    rig.press("b").click_on("Custom").press("1 0 1 space").see("Boards here go up to 100x100.");
    rig.press("1 0 0 space").see("of 100");
}
