//! What is said of a sitting, on made-up evenings.

use jiff::Timestamp;

use super::careers::{archive, changed, imported, win};
use super::player::{Player, analysed};
use crate::coach::*;
use crate::session::Outcome;

fn at(second: i64, game: PastGame) -> PastGame {
    changed(game, |entry| {
        entry.started = Timestamp::from_second(second).unwrap();
        entry.is_resumable = false;
    })
}

/// A loss on a board of 3BV 200.
fn loss(time_ms: u64, solved_bbbv: u32) -> PastGame {
    let tally = Tally { solved_bbbv, clicks: 0, wasted_clicks: 0, flags_placed: 0, loss: None };
    let game = changed(win(time_ms, 200), |entry| entry.outcome = Outcome::Lost);
    PastGame { tally: Some(tally), ..game }
}

#[test]
fn earlier_sittings_are_counted_back_from_the_newest() {
    let games = [0, 100, 9000, 20_000, 20_100, 20_200].map(|start| at(start, win(60_000, 150)));
    let archive = archive(games.into(), &[]);
    let sitting = |back| {
        Sitting::of(&archive, back).map(|sitting| (sitting.games.len(), sitting.is_the_first))
    };
    assert_eq!(
        [0, 1, 2, 3].map(sitting),
        [Some((3, false)), Some((1, false)), Some((2, true)), None]
    );
}

#[test]
fn a_replay_is_a_best_only_if_it_beats_all_others_of_its_group() {
    let bests = |times_ms: &[u64]| {
        let archive = archive(times_ms.iter().map(|&ms| win(ms, 150)).collect(), &[]);
        Vec::from_iter(
            archive.oldest_first().map(|game| crate::coach::Arrival::is_best(game, &archive)),
        )
    };
    assert_eq!(
        [bests(&[60, 50, 70]), bests(&[50, 50]), bests(&[50])].concat(),
        [false, true, false, false, false, false]
    );
}

#[test]
fn a_sitting_ends_where_an_hour_passes_between_two_games_of_yours() {
    let games_with_a_gap_of = |seconds: i64| {
        let games = vec![
            at(0, win(60_000, 150)),
            at(1800, imported(win(60_000, 150), "Bob", false)),
            at(60 + seconds, win(70_000, 150)),
        ];
        Sitting::of(&archive(games, &[]), 0).unwrap().games.len()
    };
    assert_eq!([3599, 3600].map(games_with_a_gap_of), [2, 1]);
    assert!(Sitting::of(&archive(vec![imported(win(1, 150), "Bob", false)], &[]), 0).is_none());
}

#[test]
fn bests_and_near_misses_are_set_against_the_best_of_their_time() {
    let evening = [
        win(61_000, 150),
        win(59_000, 150),
        loss(900, 3),
        win(58_000, 150),
        win(61_000, 150),
        loss(28_000, 100),
        loss(30_000, 100),
        loss(70_000, 190),
    ];
    let mut games = vec![at(0, win(60_000, 150))];
    games.extend((0..).zip(evening).map(|(place, game)| at(10_000 + 100 * place, game)));
    let sitting = Sitting::of(&archive(games, &[]), 0).unwrap();
    let feats = Vec::from_iter(sitting.feats.iter().map(|(feat, game)| (*feat, game.number)));
    assert_eq!(
        feats,
        [
            (Feat::NewBest, 5),
            (Feat::NearTheBest, 2),
            (Feat::LostAtRecordPace, 7),
            (Feat::LostAtTheEnd, 9)
        ]
    );
    assert_eq!([sitting.games.len(), sitting.wins(), sitting.false_starts()], [8, 4, 1]);
    assert_eq!([sitting.best_time_ms(), sitting.best_estimate_ms()], [Some(58_000), Some(56_000)]);
}

#[test]
fn the_report_shows_what_was_different_and_where() {
    let usual = Player::SOUND.career(10).evidence();
    let report = |player: Player| {
        let games = Vec::from_iter((0..3).map(|seed| analysed(&player.play(seed), seed)));
        let past = games.iter().map(|game| game.past.clone()).collect();
        let sitting = Sitting::of(&Archive::new(past, &Default::default()), 0).unwrap();
        SittingReport::of(sitting, games, &usual, None)
    };
    let tired = report(Player { stops: 0.02, ..Player::SOUND });
    assert!(tired.budget.unwrap()[Part::Pauses] > 6000.0);
    assert_eq!(tired.usual_budget.unwrap()[Part::Pauses], 0.0);
    let pauses = tired.moments.iter().filter(|example| example.moment.weakness == Weakness::Pauses);
    assert_eq!(pauses.count(), 3);
    assert!(report(Player::EVEN).moments.is_empty());
}
