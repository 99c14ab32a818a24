//! The rules of a club, with made-up time and a store that confirms when it is told to.

use std::collections::BTreeMap;
use std::sync::mpsc::{self, Receiver};

use jiff::ToSpan;
use jiff::civil::{Date, date};
use jiff::tz::TimeZone;
use minesweeper::{Cell, Move};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::*;
use crate::room::{Invitation, MatchMode, MemberId, Name};
use crate::session::tests::{at, layout};
use crate::session::{BoardKind, Dealing, Setup};

/// The board's start opens the bottom two rows. The safe cells of the top row are left.
const BOARD: &str = "*.*.*.*\n.......\no......\n";
pub const ANN: MemberId = MemberId(1);
pub const BEN: MemberId = MemberId(2);
/// The tests begin at noon on this Wednesday.
pub const TODAY: Date = date(2027, 3, 10);
const HOUR_MS: u64 = 3_600_000;

pub struct Rig {
    pub club: Club,
    happenings: Receiver<Happening>,
}

pub fn name(typed: &str) -> Name {
    Name::new(typed).unwrap()
}

fn kind() -> BoardKind {
    BoardKind { dealing: Dealing::NoGuess, ..BoardKind::classic(layout(BOARD).rules()) }
}

impl Rig {
    pub fn resumed(kept: KeptClub, ms: u64) -> Self {
        let plan = DailyPlan {
            setup: Setup::fresh(kind(), Some(40)),
            founded: TODAY,
            zone: TimeZone::UTC,
        };
        let (sender, happenings) = mpsc::channel();
        let club = Club::new(kept, plan, move |happening| drop(sender.send(happening)), at(ms));
        Self { club, happenings }
    }

    /// Ann has a key, and Ben has none. Each one's pass is their name and `-pass`.
    pub fn of_two() -> Self {
        let roster = Roster {
            invitation: Invitation::new(7),
            members: BTreeMap::new(),
            last_id: MemberId(0),
        };
        let kept = KeptClub {
            roster,
            boards: Vec::new(),
            tries: Vec::new(),
            finishes: Vec::new(),
            matches: Vec::new(),
        };
        let mut rig = Self::resumed(kept, 0);
        rig.join("Ann Lee", Some("ann-key")).unwrap();
        rig.join("Ben", None).unwrap();
        rig
    }

    fn join(&mut self, typed: &str, key: Option<&str>) -> Result<(MemberId, u64), ClubRefusal> {
        let pass = PassHash::of(&format!("{typed}-pass"));
        let entered = self.club.enter(
            Caller::Invited(Some(name(typed))),
            key,
            pass,
            Box::new(drop),
            at(0),
        )?;
        Ok((entered.member.id, entered.visit))
    }

    /// Confirms all that has happened, and returns it.
    pub fn store(&mut self) -> Vec<Happening> {
        let happenings = Vec::from_iter(self.happenings.try_iter());
        for happening in &happenings {
            self.club.confirm(happening);
        }
        happenings
    }

    pub fn begin(&mut self, member: MemberId, ms: u64) {
        let board = DayBoard { date: at(ms).today, kind: kind(), layout: layout(BOARD) };
        self.club.begin_try(member, board, at(ms));
    }

    pub fn open(&mut self, member: MemberId, cols: &[usize], ms: u64) {
        for &col in cols {
            self.club.play(member, Move::Open(Cell::new(0, col)), at(ms));
        }
    }

    /// Today's table: each name, time, mines hit and points.
    pub fn today(&mut self, ms: u64) -> Vec<String> {
        let line = |row: &TableRow| {
            let Finish { time_ms, mines_hit, .. } = row.finishes[0];
            format!("{} {time_ms} {mines_hit} {}", row.name.as_str(), row.points)
        };
        self.club.tables(at(ms)).today.iter().map(line).collect()
    }
}

#[test]
fn only_the_invitation_a_members_own_key_or_a_pass_lets_anybody_in() {
    let roster = Rig::of_two().club.roster;
    let invitation = roster.invitation.as_str();
    let ann = Some("ann-key");
    let cases = [
        ("annlee", ann, Caller::Member(ANN)),
        ("ANN LEE", ann, Caller::Member(ANN)),
        (invitation, ann, Caller::Member(ANN)),
        (&format!("{invitation}+ann lee"), ann, Caller::Member(ANN)),
        ("BEN-PASS", None, Caller::Member(BEN)),
        ("ben-pass", ann, Caller::Member(BEN)),
        (invitation, None, Caller::Invited(None)),
        (&format!("{invitation}+Ben"), ann, Caller::Invited(Some(name("Ben")))),
        ("annlee", None, Caller::Stranger),
        ("annlee", Some("other-key"), Caller::Stranger),
        ("Ben", ann, Caller::Stranger),
        ("Ben", None, Caller::Stranger),
        ("", ann, Caller::Stranger),
        (&invitation[1..], ann, Caller::Stranger),
    ];
    for (user, key, caller) in cases {
        assert_eq!(roster.recognise(user, key), caller, "{user} {key:?}");
    }
}

#[test]
fn a_name_is_its_owners_and_a_club_has_limits() {
    let mut rig = Rig::of_two();
    assert_eq!(rig.join("ann\u{a0} LEE", None), Err(ClubRefusal::NameInUse));
    let visits =
        Vec::from_iter((2..MOST_AT_ONCE).map(|index| rig.join(&index.to_string(), None).unwrap()));
    assert_eq!(rig.join("late", None), Err(ClubRefusal::TooManyHere));
    let again = rig.club.enter(Caller::Member(ANN), None, PassHash::of(""), Box::new(drop), at(0));
    assert!(again.is_ok_and(|entrance| !entrance.is_new));
    rig.club.leave(visits[0].0, visits[0].1, at(0));
    for index in MOST_AT_ONCE..MOST_MEMBERS {
        let (id, visit) = rig.join(&index.to_string(), None).unwrap();
        rig.club.leave(id, visit, at(0));
    }
    assert_eq!(rig.join("late", None), Err(ClubRefusal::TooManyMembers));
}

#[test]
fn a_second_line_sends_the_first_away_and_a_removal_the_second() {
    let mut rig = Rig::of_two();
    let (sender, told) = mpsc::channel();
    let mut visits = Vec::new();
    for line in [1, 2] {
        let sender = sender.clone();
        let send_away = Box::new(move |why| sender.send((line, why)).unwrap());
        visits.push(
            rig.club
                .enter(Caller::Member(ANN), None, PassHash::of(""), send_away, at(0))
                .unwrap()
                .visit,
        );
    }
    rig.club.leave(ANN, visits[0], at(0));
    rig.club.remove(ANN, at(0));
    assert_eq!(
        Vec::from_iter(told.try_iter()),
        [(1, ClubRefusal::Replaced), (2, ClubRefusal::Removed)]
    );
    assert_eq!(rig.club.roster.recognise("annlee", Some("ann-key")), Caller::Stranger);
}

#[test]
fn a_board_and_a_result_show_only_once_they_are_stored_and_there_is_one_try() {
    let mut rig = Rig::of_two();
    rig.begin(ANN, 1000);
    assert!(rig.club.view_of_try(ANN, TODAY).is_none());
    rig.store();
    assert_eq!(rig.club.view_of_try(ANN, TODAY).unwrap().game.opened(), 14);
    rig.open(ANN, &[0], 2000);
    rig.open(ANN, &[1, 3, 5], 6999);
    rig.begin(ANN, 7000);
    rig.open(ANN, &[1, 3, 5], 7000);
    assert_eq!(rig.today(7000), [""; 0]);
    rig.store();
    rig.begin(ANN, 8000);
    rig.open(ANN, &[1, 3, 5], 8000);
    assert!(rig.store().is_empty());
    assert_eq!(rig.today(8000), ["Ann Lee 6000 1 1"]);
}

#[test]
fn nobody_gets_a_game_of_a_board_that_they_have_not_finished() {
    let mut rig = Rig::of_two();
    let games = |rig: &Rig| {
        [(ANN, ANN), (ANN, BEN), (BEN, ANN), (BEN, BEN)]
            .map(|(viewer, player)| rig.club.game_for(viewer, player, TODAY).is_some())
    };
    rig.begin(ANN, 0);
    rig.open(ANN, &[1, 3, 5], 1000);
    assert_eq!(games(&rig), [true, false, false, false]);
    rig.begin(BEN, 0);
    rig.open(BEN, &[1, 3], 1000);
    assert_eq!(games(&rig), [true, false, false, false]);
    rig.open(BEN, &[5], 1000);
    assert_eq!(games(&rig), [true; 4]);
}

#[test]
fn each_day_takes_the_next_seed_and_a_late_try_may_end_after_midnight() {
    let mut rig = Rig::of_two();
    let midnight_ms = 12 * HOUR_MS;
    let seed = |rig: &Rig, ms| rig.club.todays_setup(at(ms)).1.origin().seed();
    assert_eq!(
        [0, midnight_ms, midnight_ms + 72 * HOUR_MS].map(|ms| seed(&rig, ms)),
        [40, 41, 44].map(Some)
    );
    rig.begin(ANN, midnight_ms - 2 * HOUR_MS);
    rig.begin(BEN, midnight_ms - 1000);
    for member in [ANN, BEN] {
        rig.open(member, &[1, 3, 5], midnight_ms + 1000);
    }
    rig.store();
    let view = rig.club.view(ANN, at(midnight_ms + 1000));
    assert_eq!((view.status, view.tables.today.len()), (TryStatus::Untried, 0));
    assert_eq!(Vec::from_iter(view.tables.yesterday.iter().map(|row| row.member)), [BEN]);
}

#[test]
fn the_tables_agree_with_counting_by_hand() {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    let monday = date(2027, 3, 8);
    for _ in 0..200 {
        let mut finishes = Vec::new();
        for (day, id) in (-1..8).flat_map(|day: i32| (1..6).map(move |id| (day, id))) {
            if random.random_bool(0.8) {
                let date = monday + day.days();
                let time_ms = random.random_range(1..5);
                finishes.push(Finish {
                    date,
                    member: MemberId(id),
                    name: name("x"),
                    time_ms,
                    mines_hit: 0,
                });
            }
        }
        let points_on = |member, date| {
            let day = finishes.iter().filter(|finish| finish.date == date);
            let own = day.clone().find(|finish| finish.member == member);
            own.map_or(0, |own| 1 + day.filter(|other| other.time_ms > own.time_ms).count())
        };
        let week = Period::Week(monday + random.random_range(0..7).days()).table(&finishes);
        for row in &week {
            let mut days =
                Vec::from_iter((0..7).map(|day: i32| points_on(row.member, monday + day.days())));
            days.sort_unstable();
            assert_eq!(row.points, days[2..].iter().sum::<usize>());
            assert_eq!(
                row.place,
                1 + week.iter().filter(|other| other.points > row.points).count()
            );
        }
        let day = Period::Day(monday).table(&finishes);
        assert_eq!(day.len(), finishes.iter().filter(|finish| finish.date == monday).count());
        assert!(day.iter().all(|row| row.points == points_on(row.member, monday)));
        assert!(day.is_sorted_by_key(|row| row.finishes[0].time_ms));
    }
}

#[test]
fn a_pairs_score_counts_the_races_that_one_finished_before_the_other() {
    let cy = MemberId(3);
    let mut book = matches::MatchBook::default();
    let races = [
        (MatchMode::Race, [(ANN, true), (BEN, true), (cy, false)]),
        (MatchMode::Race, [(BEN, true), (ANN, false), (cy, false)]),
        (MatchMode::Race, [(cy, false), (ANN, false), (BEN, false)]),
        (MatchMode::Coop, [(cy, true), (ANN, true), (BEN, true)]),
    ];
    for (mode, players) in races {
        let result = |(member, won)| MatchResult {
            member,
            name: name("x"),
            won,
            time_ms: 0,
            opened: 0,
            mines_hit: 0,
        };
        book.add(MatchRecord {
            started: at(0).timestamp,
            mode,
            results: players.map(result).into(),
        });
    }
    assert_eq!(
        [book.score(ANN, BEN), book.score(ANN, cy), book.score(cy, BEN)],
        [[1, 1], [1, 0], [0, 2]]
    );
}
