//! What a player's history is given of a match.

use minesweeper::{Mark, Move};

use super::tests::{ANN, BEN, clear, join, play, playing, top};
use super::*;
use crate::cancel::Cancel;
use crate::coach::Summary;
use crate::session::tests::at;
use crate::session::{Change, Company, GameKey, GameLog, Outcome, PlayedGame};

#[test]
fn each_who_played_a_match_gets_their_game_to_store_once() {
    let mut room = playing(MatchMode::Race);
    let late = join(&mut room, "Cy").unwrap();
    assert!(room.take_game_to_store(ANN).is_none());
    room.end_match(ANN, at(9000));
    let taken = [ANN, ANN, BEN, late].map(|player| room.take_game_to_store(player).is_some());
    assert_eq!(taken, [true, false, true, false]);
}

#[test]
fn a_finisher_who_leaves_before_the_end_gets_their_game_then_and_not_again() {
    let mut room = playing(MatchMode::Race);
    clear(&mut room, BEN, 1000);
    assert!(room.take_game_to_store(BEN).is_none());
    room.leave(BEN, at(5000));
    assert_eq!(room.take_game_to_store(BEN).unwrap().company.unwrap().place, Some(1));
    clear(&mut room, ANN, 3000);
    assert_eq!([ANN, BEN].map(|id| room.take_game_to_store(id).is_some()), [true, false]);
}

/// A player's game as the history would be given it.
fn stored(room: &mut Room, player: PlayerId) -> GameLog {
    let changes = room.take_game_to_store(player).unwrap().into_changes(GameKey(1), at(0));
    let Some(Change::Game(snapshot)) = changes.into_iter().next() else { panic!("no game") };
    snapshot.log
}

#[test]
fn a_race_is_stored_with_its_rivals_and_only_the_first_has_won() {
    let mut room = playing(MatchMode::Race);
    clear(&mut room, BEN, 1000);
    clear(&mut room, ANN, 2000);
    for (player, place, outcome, rival) in
        [(BEN, 1, Outcome::Won, "Ann"), (ANN, 2, Outcome::Lost, "Ben")]
    {
        let entry = stored(&mut room, player).entry;
        let company =
            Company { is_coop: false, place: Some(place), rivals: vec![rival.to_owned()] };
        assert_eq!((entry.outcome, entry.company.as_deref()), (outcome, Some(&company)));
    }
}

#[test]
fn a_race_that_nobody_won_has_no_places() {
    let mut room = playing(MatchMode::Race);
    play(&mut room, ANN, Move::Open(top(1)), 1000);
    room.end_match(ANN, at(2000));
    let entry = stored(&mut room, ANN).entry;
    let company = Company { is_coop: false, place: None, rivals: vec!["Ben".to_owned()] };
    assert_eq!((entry.outcome, entry.company.as_deref()), (Outcome::Unfinished, Some(&company)));
}

#[test]
fn a_mine_in_co_op_is_the_mistake_of_whoever_hit_it_and_two_players_make_no_jump() {
    let mut room = playing(MatchMode::Coop);
    play(&mut room, ANN, Move::Open(top(1)), 1000);
    play(&mut room, BEN, Move::Open(top(6)), 3000);
    play(&mut room, ANN, Move::Mark(top(0), Mark::Flag), 5000);
    room.end_match(ANN, at(9000));
    let [ann, ben] =
        [ANN, BEN].map(|player| PlayedGame::stored(stored(&mut room, player)).unwrap());
    let go_on = &Cancel::default();
    assert_eq!([1, 2].map(|step| ann.rival_at(step)), [None, Some("Ben")]);
    assert_eq!(
        [&ann, &ben].map(|played| played.mistakes(go_on).iter().any(|mistake| mistake.step == 2)),
        [false, true]
    );
    let ends_in_a_jump =
        |summary: Summary| summary.long_jumps().contains(&(summary.clicks.len() - 1));
    assert!(ends_in_a_jump(Summary::of(&ann.game, go_on)));
    assert!(!ends_in_a_jump(Summary::of_played(&ann, go_on)));
}
