//! What is said of many games, on made-up careers whose truth is known.

use jiff::Timestamp;
use jiff::tz::TimeZone;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use crate::coach::*;
use crate::session::tests::won_entry;
use crate::session::{Entry, Origin, Outcome, Preset, Standing};

/// A ranked Expert win that was played here.
pub fn win(time_ms: u64, bbbv: u32) -> PastGame {
    thread_local!(static ENTRY: Entry = won_entry());
    let entry = Entry { time_ms, ..ENTRY.with(Entry::clone) };
    PastGame {
        number: 0,
        entry,
        owner: Owner::You,
        bbbv: Some(bbbv),
        tally: None,
        is_analysed: true,
    }
}

pub fn changed(mut game: PastGame, change: impl FnOnce(&mut Entry)) -> PastGame {
    change(&mut game.entry);
    game
}

pub fn imported(game: PastGame, player: &str, is_from_bundle: bool) -> PastGame {
    changed(game, |entry| {
        entry.origin = Origin::Imported { is_from_bundle, daily: None };
        entry.player = Some(player.to_owned());
    })
}

fn loss() -> PastGame {
    changed(win(1000, 150), |entry| entry.outcome = Outcome::Lost)
}

pub fn archive(mut games: Vec<PastGame>, claims: &[&str]) -> Archive {
    for (number, game) in (1..).zip(&mut games) {
        game.number = number;
    }
    Archive::new(games, &claims.iter().map(|name| player_key(name)).collect())
}

#[test]
fn records_keep_streaks_and_leave_out_what_is_undecided() {
    let records = Records::of(&[
        win(90_000, 150),
        win(80_000, 150),
        changed(win(10_000, 150), |entry| entry.standing = Standing::Aided),
        win(85_000, 150),
        changed(loss(), |entry| entry.standing = Standing::Practice),
        changed(loss(), |entry| (entry.outcome, entry.is_resumable) = (Outcome::Unfinished, true)),
    ]);
    let consistency = records.consistency.as_ref().unwrap();
    assert_eq!([records.played(), consistency.streak, consistency.best_streak], [4, 1, 2]);
    assert_eq!(records.bests.time_ms, Some(80_000));
}

#[test]
fn a_win_that_measures_nothing_counts_but_sets_no_best() {
    let records = Records::of(&[
        win(70_000, 100),
        win(0, 99),
        changed(win(20_000, 150), |entry| entry.circumstances.was_seen_early = true),
        changed(win(600, 150), |entry| entry.circumstances.used_quick_flags = true),
    ]);
    assert_eq!(
        [records.bests.time_ms, records.quick_flag_bests.time_ms],
        [Some(70_000), Some(600)]
    );
    assert_eq!(records.consistency.unwrap().streak, 4);
    assert_eq!(Preset::ALL.map(|preset| Preset::least_bbbv(preset.rules())), [2, 2, 30, 100, 2]);
}

#[test]
fn only_bundles_give_imported_games_a_win_rate() {
    let rate = |is_from_bundle| {
        let games = [win(1, 150), win(1, 150), win(1, 150), loss()];
        let games = games.map(|game| imported(game, "Ann", is_from_bundle));
        Records::of(&games).consistency.and_then(|consistency| consistency.overall().rate())
    };
    assert_eq!([rate(false), rate(true)], [None, Some(0.75)]);
}

#[test]
fn spellings_of_one_name_are_one_player() {
    for name in ["ann lee", " AnnLee ", "ANN  LEE"] {
        assert_eq!(player_key(name), player_key("Ann Lee"), "{name}");
    }
    for (one, other) in [("Player1", "Player2"), ("Ann Lee", "Ann Lee889"), ("Dan", "Dang")] {
        assert_ne!(player_key(one), player_key(other));
    }
}

#[test]
fn only_claimed_games_join_the_career() {
    let games = vec![
        win(90_000, 150),
        imported(win(60_000, 150), "Ann Lee889", false),
        imported(win(4300, 150), "Bob", false),
    ];
    let bests = |claims| {
        let forms = Form::all_of(archive(games.clone(), claims).oldest_first());
        Vec::from_iter(
            forms.into_iter().map(|form| (form.group.owner, form.records.bests.time_ms.unwrap())),
        )
    };
    let other = |name: &str| Owner::Other(name.into());
    assert_eq!(
        bests(&[]),
        [(Owner::You, 90_000), (other("Ann Lee889"), 60_000), (other("Bob"), 4300)]
    );
    assert_eq!(bests(&["ann lee 889"]), [(Owner::You, 60_000), (other("Bob"), 4300)]);
}

#[test]
fn dates_are_local_and_both_ends_are_included() {
    let at = |time: &str| changed(win(1, 150), |entry| entry.started = time.parse().unwrap());
    let times =
        ["2021-08-31T15:59Z", "2021-08-31T16:00Z", "2021-09-30T15:59Z", "2021-09-30T16:00Z"];
    let archive = archive(times.map(at).into(), &[]);
    let [since, until] = ["2021-09-01", "2021-09-30"].map(|date| date.parse().ok());
    let september = GameFilter { since, until, ..GameFilter::default() };
    let games = september.select(&archive, &TimeZone::fixed(jiff::tz::offset(8)));
    assert_eq!(Vec::from_iter(games.iter().map(|game| game.number)), [2, 3]);
}

#[test]
fn a_range_of_bbbv_may_leave_an_end_open() {
    let ranges = ["150-160", " 7 ", "150-", "-9", "9-1", "-", "x"].map(parse_bbbv_range);
    assert_eq!(
        ranges,
        [Some(150..=160), Some(7..=7), Some(150..=u32::MAX), Some(0..=9), None, None, None]
    );
}

/// A made-up Expert player, who wins eight games a day. Their pace differs by about 8% from game to
/// game and 4% from day to day, and one game in thirty has a long idle wait.
fn career(
    seed: u64,
    wins: u32,
    pace: impl Fn(f64) -> f64,
    bbbv: impl Fn(f64) -> u32,
) -> Vec<PastGame> {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
    let mut noise = || (0..12).map(|_| random.random::<f64>()).sum::<f64>() - 6.0;
    let mut day_form = 0.0;
    let mut games = Vec::new();
    for index in 0..wins {
        if index % 8 == 0 {
            day_form = 0.04 * noise();
        }
        let share = f64::from(index) / f64::from(wins);
        let bbbv = (f64::from(bbbv(share)) + 19.0 * noise()) as u32;
        let idle_ms = if noise() > 1.83 { 300_000.0 } else { 0.0 };
        let time_ms = pace(share) * f64::from(bbbv) * (day_form + 0.08 * noise()).exp() + idle_ms;
        let started = Timestamp::from_second(i64::from(index / 8) * 86_400).unwrap();
        games.push(changed(win(time_ms as u64, bbbv), |entry| entry.started = started));
    }
    games
}

fn clear_trends(games: &[PastGame]) -> [Option<f64>; 2] {
    let form = Form::all_of(games.iter()).remove(0);
    [form.trend, form.career_trend].map(|trend| trend.and_then(Trend::clear_change))
}

#[test]
fn a_player_who_does_not_change_is_told_of_a_trend_at_most_one_time_in_ten() {
    for wins in [10, 24, 40, 80, 400] {
        let is_told =
            |&seed: &u64| clear_trends(&career(seed, wins, |_| 400.0, |_| 170)) != [None; 2];
        let told = (0..200).filter(is_told).count();
        assert!(told <= 20, "{told} of 200 with {wins} wins");
    }
}

#[test]
fn easier_boards_are_not_taken_for_progress() {
    let is_told = |&seed: &u64| {
        clear_trends(&career(seed, 160, |_| 400.0, |share| (210.0 - 80.0 * share) as u32))
            != [None; 2]
    };
    assert!((0..100).filter(is_told).count() <= 10);
}

#[test]
fn a_career_that_gains_a_fifth_is_told_so() {
    for seed in 0..20 {
        let games = career(seed, 400, |share| if share < 0.5 { 500.0 } else { 400.0 }, |_| 170);
        let change = clear_trends(&games)[1].unwrap();
        assert!((-0.25..-0.15).contains(&change), "{change}");
    }
}
