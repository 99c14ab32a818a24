//! The rules of a room, with made-up time.

use minesweeper::{Cell, Level, Mark, Move, Tile};

use super::*;
use crate::session::tests::{at, layout};
use crate::session::{BoardKind, Dealing, Setup};

/// The board's start opens the bottom two rows. The safe cells of the top row are left.
const BOARD: &str = "*.*.*.*\n.......\no......\n";
pub const ANN: PlayerId = PlayerId(0);
pub const BEN: PlayerId = PlayerId(1);
const START_MS: u64 = 3000;

pub fn top(col: usize) -> Cell {
    Cell::new(0, col)
}

pub fn empty_room(mode: MatchMode) -> Room {
    let kind = BoardKind { dealing: Dealing::NoGuess, ..BoardKind::default() };
    Room::new(Invitation::new(7), mode, Setup::fresh(kind, Some(40)))
}

fn key_of(name: &str) -> Credential {
    Credential::Key(name.to_lowercase())
}

pub fn pass_of(name: &str, room: &Room) -> Pass {
    let word = room.invitation().to_owned();
    Pass::Guest { word, credential: key_of(name), private_line: None }
}

pub fn join(room: &mut Room, name: &str) -> Result<PlayerId, Refusal> {
    let invitation = room.invitation().to_uppercase();
    room.join(&invitation, Name::new(name).unwrap(), key_of(name), at(START_MS))
}

/// Makes all ready, and deals [`BOARD`].
pub fn begin(room: &mut Room, ms: u64) {
    for id in room.present().map(|player| player.id).collect::<Vec<_>>() {
        room.set_ready(id, true, at(ms));
    }
    room.take_board(&room.wanted_board().unwrap(), Ok(layout(BOARD)));
    room.tick(at(ms + START_MS));
}

pub fn playing(mode: MatchMode) -> Room {
    let mut room = empty_room(mode);
    room.join_as_host(Name::new("Ann").unwrap(), at(0)).unwrap();
    join(&mut room, "Ben").unwrap();
    begin(&mut room, 0);
    room
}

pub fn play(room: &mut Room, player: PlayerId, action: Move, ms: u64) -> MoveOutcome {
    room.play(player, action, at(START_MS + ms))
}

pub fn clear(room: &mut Room, player: PlayerId, ms: u64) {
    for col in [1, 3, 5] {
        play(room, player, Move::Open(top(col)), ms);
    }
}

fn tile(room: &Room, player: PlayerId, col: usize) -> Tile {
    room.view(player, None).own_game().unwrap().tile(top(col))
}

fn lives(room: &Room) -> usize {
    room.view(ANN, None).running.unwrap().lives
}

/// Each player's name, win, time, cells and mines, best first.
fn results(room: &Room) -> Vec<String> {
    let line = |s: &Score| {
        format!("{} {} {} {} {}", s.player.name.as_str(), s.won, s.time_ms, s.opened, s.mines_hit)
    };
    room.last_match.as_ref().unwrap().scores().iter().map(line).collect()
}

#[test]
fn a_match_begins_three_seconds_after_all_of_at_least_two_are_ready() {
    let mut room = empty_room(MatchMode::Race);
    join(&mut room, "Ann").unwrap();
    room.set_ready(ANN, true, at(0));
    assert_eq!(room.deadline(), None);
    join(&mut room, "Ben").unwrap();
    room.set_ready(BEN, true, at(500));
    room.set_ready(ANN, false, at(600));
    assert_eq!(room.deadline(), None);
    room.set_ready(ANN, true, at(1000));
    room.take_board(&room.wanted_board().unwrap(), Ok(layout(BOARD)));
    let late = join(&mut room, "Cy").unwrap();
    room.tick(at(3999));
    assert!(room.view(ANN, None).running.is_none());
    room.tick(at(4000));
    assert_eq!(room.view(ANN, None).own_game().unwrap().opened(), 14);
    assert!(room.view(late, None).own_game().is_none());
    assert_eq!(room.play(late, Move::Open(top(1)), at(4001)), MoveOutcome::Ignored);
}

/// Ann is the host, and she and Ben are ready from the first second on. Cy is idle.
fn with_one_idle() -> (Room, PlayerId) {
    let mut room = empty_room(MatchMode::Race);
    room.join_as_host(Name::new("Ann").unwrap(), at(0)).unwrap();
    join(&mut room, "Ben").unwrap();
    let idle = join(&mut room, "Cy").unwrap();
    room.set_ready(ANN, true, at(0));
    room.set_ready(BEN, true, at(1000));
    room.take_board(&room.wanted_board().unwrap(), Ok(layout(BOARD)));
    (room, idle)
}

#[test]
fn an_idle_guest_delays_the_start_by_fifteen_seconds_at_most_and_then_watches() {
    let (mut room, idle) = with_one_idle();
    room.start_now(BEN, at(2000));
    assert_eq!(room.deadline(), Some(at(16_000).instant));
    room.start_now(ANN, at(2000));
    assert_eq!(room.deadline(), Some(at(5000).instant));
    room.tick(at(5000));
    let running = room.view(idle, None).running.unwrap();
    assert_eq!([ANN, BEN, idle].map(|id| running.is_playing(id)), [true, true, false]);

    let (mut room, idle) = with_one_idle();
    room.leave(idle, at(4000));
    assert_eq!(room.deadline(), Some(at(7000).instant));
}

#[test]
fn only_one_who_is_not_racing_sees_the_board_of_another() {
    let (mut room, idle) = with_one_idle();
    room.tick(at(16_000));
    room.play(BEN, Move::Open(top(1)), at(17_000));
    let seen = |room: &Room, me, watched| {
        let running = room.view(me, Some(watched)).running.unwrap();
        (running.shown, running.game.opened())
    };
    assert_eq!(seen(&room, ANN, BEN), (ANN, 14));
    assert_eq!([seen(&room, idle, BEN), seen(&room, idle, ANN)], [(BEN, 15), (ANN, 14)]);
    clear(&mut room, ANN, 15_000);
    assert_eq!([seen(&room, ANN, BEN), seen(&room, BEN, ANN)], [(BEN, 15); 2]);
}

#[test]
fn a_race_ends_at_once_when_all_who_are_still_there_have_finished() {
    for leaves_first in [true, false] {
        let mut room = playing(MatchMode::Race);
        if leaves_first {
            room.leave(BEN, at(START_MS));
        }
        clear(&mut room, ANN, 1000);
        assert_eq!(room.last_match.is_some(), leaves_first);
        room.leave(BEN, at(START_MS + 1000));
        assert_eq!(results(&room), ["Ann true 1000 17 0", "Ben false 1000 14 0"]);
    }
}

#[test]
fn a_match_ends_after_two_minutes_with_no_move() {
    let mut room = playing(MatchMode::Coop);
    play(&mut room, BEN, Move::Open(top(1)), 50_000);
    room.tick(at(START_MS + 169_999));
    assert!(room.last_match.is_none());
    room.tick(at(START_MS + 170_000));
    assert_eq!(results(&room), ["Ben false 170000 1 0", "Ann false 170000 0 0"]);
}

#[test]
fn each_match_takes_the_next_seed_and_a_new_choice_drops_the_board_that_was_dealt() {
    let mut room = playing(MatchMode::Race);
    room.end_match(ANN, at(9000));
    for player in [ANN, BEN] {
        room.set_ready(player, true, at(9000));
    }
    let wanted = room.wanted_board().unwrap();
    assert_eq!(wanted.origin().seed(), Some(41));
    room.choose(ANN, MatchMode::Coop, BoardKind { rules: Level::Expert.rules(), ..wanted.kind });
    room.take_board(&wanted, Ok(layout(BOARD)));
    assert!(!room.view(ANN, None).is_ready());
    for player in [ANN, BEN] {
        room.set_ready(player, true, at(9000));
    }
    assert_eq!(room.wanted_board().unwrap().kind.rules, Level::Expert.rules());
}

#[test]
fn a_racers_mine_is_flagged_for_good_and_freezes_them_longer_each_time() {
    let mut room = playing(MatchMode::Race);
    play(&mut room, ANN, Move::Open(top(0)), 1000);
    assert_eq!(tile(&room, ANN, 0), Tile::Covered(Mark::Flag));
    assert_eq!(tile(&room, BEN, 0), Tile::Covered(Mark::None));
    assert_eq!(play(&mut room, ANN, Move::Open(top(1)), 5999), MoveOutcome::Ignored);
    assert_eq!(play(&mut room, ANN, Move::Mark(top(0), Mark::None), 6000), MoveOutcome::Ignored);
    assert_eq!(play(&mut room, ANN, Move::Undo, 6000), MoveOutcome::Ignored);
    assert_eq!(play(&mut room, ANN, Move::Open(top(2)), 6000), MoveOutcome::Made);
    assert_eq!(play(&mut room, ANN, Move::Open(top(1)), 15_999), MoveOutcome::Ignored);
    assert_eq!(play(&mut room, ANN, Move::Open(top(1)), 16_000), MoveOutcome::Made);
}

#[test]
fn after_the_first_racer_the_rest_have_as_long_again_and_at_least_thirty_seconds() {
    for (first_ms, end_ms) in [(10_000, 40_000), (50_000, 100_000)] {
        let mut room = playing(MatchMode::Race);
        play(&mut room, ANN, Move::Open(top(1)), 100);
        clear(&mut room, BEN, first_ms);
        room.tick(at(START_MS + end_ms - 1));
        assert!(room.last_match.as_ref().is_none());
        clear(&mut room, ANN, end_ms + 5);
        assert_eq!(
            results(&room),
            [format!("Ben true {first_ms} 17 0"), format!("Ann false {end_ms} 15 0")]
        );
    }
}

#[test]
fn the_room_counts_a_race_for_the_first_and_a_cleared_board_for_all() {
    let mut room = playing(MatchMode::Race);
    clear(&mut room, BEN, 1000);
    clear(&mut room, ANN, 2000);
    assert_eq!(
        room.last_match.as_ref().unwrap().progress(ANN),
        [(0, 14), (2000, 15), (2000, 16), (2000, 17)]
    );
    room.choose(ANN, MatchMode::Coop, room.view(ANN, None).kind);
    begin(&mut room, 10_000);
    play(&mut room, ANN, Move::Open(top(1)), 10_100);
    clear(&mut room, BEN, 10_200);
    assert_eq!(results(&room), ["Ben true 200 2 0", "Ann true 200 1 0"]);
    assert_eq!(room.present().map(|player| player.wins).collect::<Vec<_>>(), [1, 2]);
}

#[test]
fn the_third_mine_ends_co_op_and_two_moves_on_one_mine_cost_one_life() {
    let mut room = playing(MatchMode::Coop);
    play(&mut room, ANN, Move::Open(top(0)), 100);
    play(&mut room, BEN, Move::Open(top(0)), 101);
    assert_eq!(
        (lives(&room), room.view(BEN, None).running.unwrap().last_hit.map(|hit| hit.0)),
        (2, Some(ANN))
    );
    play(&mut room, BEN, Move::Open(top(2)), 102);
    play(&mut room, BEN, Move::Open(top(4)), 103);
    assert_eq!(results(&room), ["Ann false 103 0 1", "Ben false 103 0 2"]);
}

#[test]
fn a_move_that_another_has_just_made_fatal_costs_no_life() {
    let corner = Cell::new(1, 0);
    for (ms, outcome, left) in [(5999, MoveOutcome::Overtaken, 3), (6000, MoveOutcome::Made, 2)] {
        for action in [Move::Chord(corner), Move::Open(top(0))] {
            let mut room = playing(MatchMode::Coop);
            play(&mut room, ANN, Move::Mark(top(0), Mark::Flag), 0);
            play(&mut room, BEN, Move::Mark(top(0), Mark::None), 5000);
            play(&mut room, BEN, Move::Mark(top(1), Mark::Flag), 5000);
            assert_eq!((play(&mut room, ANN, action, ms), lives(&room)), (outcome, left));
        }
    }
}

#[test]
fn a_players_own_wrong_flag_costs_a_life_whatever_the_others_are_doing() {
    let mut room = playing(MatchMode::Coop);
    play(&mut room, BEN, Move::Open(top(5)), 100);
    play(&mut room, ANN, Move::Mark(top(1), Mark::Flag), 200);
    play(&mut room, ANN, Move::Chord(Cell::new(1, 0)), 300);
    assert_eq!(lives(&room), 2);
}

#[test]
fn two_flags_at_once_on_one_cell_leave_it_flagged() {
    let mut room = playing(MatchMode::Coop);
    play(&mut room, ANN, Move::Mark(top(0), Mark::Flag), 100);
    play(&mut room, BEN, Move::Mark(top(0), Mark::None), 200);
    assert_eq!(tile(&room, ANN, 0), Tile::Covered(Mark::Flag));
}

#[test]
fn one_who_drops_comes_back_to_their_board_and_a_deserted_match_ends() {
    let mut room = playing(MatchMode::Race);
    play(&mut room, BEN, Move::Open(top(1)), 100);
    room.leave(BEN, at(4000));
    let word = room.invitation().to_owned();
    for name in ["ann", "ben"] {
        let taken = room.join(&word, Name::new(name).unwrap(), key_of("Cy"), at(4000));
        assert_eq!(taken, Err(Refusal::NameInUse));
    }
    assert_eq!(join(&mut room, "ben"), Ok(BEN));
    assert_eq!(tile(&room, BEN, 1), Tile::Open(2));
    room.leave(ANN, at(5000));
    room.leave(BEN, at(6000));
    assert_eq!(room.deadline(), Some(at(66_000).instant));
}

#[test]
fn only_the_invitation_admits_and_it_changes_only_when_the_host_asks() {
    let mut room = empty_room(MatchMode::Race);
    let old = room.invitation().to_owned();
    let name = Name::new("Ann").unwrap();
    for wrong in ["", &old[1..], &format!("{old}0")] {
        assert_eq!(room.join(wrong, name.clone(), key_of("Ann"), at(0)), Err(Refusal::NotInvited));
    }
    let ann = room.join(&old, name.clone(), key_of("Ann"), at(0)).unwrap();
    let host = room.join_as_host(Name::new("Host").unwrap(), at(0)).unwrap();
    room.change_invitation(ann, Invitation::new(8));
    room.remove(host, ann, at(0));
    assert_eq!(room.invitation(), old);
    room.change_invitation(host, Invitation::new(1 << 79));
    assert_eq!(room.invitation(), "000000000000000g");
    assert_eq!(room.join(&old, name, key_of("Ann"), at(0)), Err(Refusal::NotInvited));
}

#[test]
fn thirty_two_players_have_a_letter_each_and_the_next_is_refused() {
    let mut room = empty_room(MatchMode::Coop);
    for number in 0..32 {
        join(&mut room, &format!("p{number}")).unwrap();
    }
    assert_eq!(join(&mut room, "one more"), Err(Refusal::Full));
    let letters: std::collections::HashSet<char> =
        room.present().map(|player| player.letter).collect();
    assert_eq!(letters.len(), 32);
}

#[test]
fn a_flood_of_moves_cannot_swell_the_game_and_its_player_can_still_open_cells() {
    let mut room = playing(MatchMode::Race);
    for turn in 0..5000 {
        play(&mut room, ANN, Move::Mark(top(0), [Mark::Flag, Mark::None][turn % 2]), 0);
    }
    assert_eq!(room.view(ANN, None).own_game().unwrap().steps().len(), 1 + 1000 + 4 * 21);
    assert_eq!(play(&mut room, ANN, Move::Open(top(1)), 0), MoveOutcome::Made);
}

#[test]
fn a_clubs_room_passes_to_the_next_member_and_closes_once_empty() {
    let mut room = Room::in_a_club(MatchMode::Race, Setup::fresh(BoardKind::default(), None));
    for (id, name) in [(1, "Ann"), (2, "Ben")] {
        room.join_as_member(Name::new(name).unwrap(), MemberId(id), at(0)).unwrap();
    }
    assert!(!room.admits("") && !room.view(BEN, None).is_host);
    begin(&mut room, 0);
    room.leave(ANN, at(4000));
    assert!(room.view(BEN, None).is_host && room.awaits(MemberId(1)));
    room.leave(BEN, at(5000));
    assert_eq!(room.closed(), None);
    room.tick(at(65_000));
    assert_eq!(room.closed(), Some(Refusal::Closed));
}

#[test]
fn the_teams_progress_is_the_start_and_what_each_player_opened() {
    let mut room = playing(MatchMode::Coop);
    play(&mut room, BEN, Move::Open(top(1)), 100);
    play(&mut room, ANN, Move::Open(top(3)), 200);
    play(&mut room, BEN, Move::Open(top(5)), 300);
    let ended = room.view(ANN, None).last_match.unwrap();
    assert_eq!(ended.team_progress(), [(0, 14), (100, 15), (200, 16), (300, 17)]);
}

#[test]
fn only_the_host_chooses_ends_removes_and_closes() {
    let mut room = playing(MatchMode::Race);
    let mut try_all = |by, other| {
        room.choose(by, MatchMode::Coop, BoardKind::default());
        room.end_match(by, at(9000));
        room.remove(by, other, at(9000));
        room.close(by, at(9000));
        let view = room.view(by, None);
        [
            view.mode == MatchMode::Coop,
            view.running.is_none(),
            view.players.len() == 1,
            room.closed().is_some(),
        ]
    };
    assert_eq!(try_all(BEN, ANN), [false; 4]);
    assert_eq!(try_all(ANN, BEN), [true; 4]);
}

#[test]
fn the_owner_of_a_seat_takes_it_from_their_own_dead_line_which_then_can_do_nothing() {
    let room = SharedRoom::new(empty_room(MatchMode::Race));
    let [dead, new] = [(); 2].map(|()| {
        let pass = pass_of("Ann", &room.lock());
        let seat = Seat::new(room.clone(), pass, || ());
        seat.join(Name::new("Ann").unwrap(), at(0)).unwrap();
        seat
    });
    assert_eq!([dead.dismissal(), new.dismissal()], [Some(Refusal::Replaced), None]);
    dead.act(|room, me| room.leave(me, at(0)));
    assert_eq!(room.lock().present().count(), 1);
}
