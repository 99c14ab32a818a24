//! Files from other programs that are easy to misread.

use std::fs;

use minesweeper::formats::{self, Format, Mode, PlayedAt, Replay};
use minesweeper::{Cell, Layout, State};

fn bytes(file: &str) -> Vec<u8> {
    fs::read(super::named_by("MINESWEEPER_CASES").join(file)).unwrap()
}

fn replay(file: &str) -> Replay {
    let bytes = bytes(file);
    formats::read_replay(&bytes, Format::detect(&bytes)).unwrap()
}

fn board(file: &str) -> Layout {
    let bytes = bytes(file);
    formats::read(&bytes, Format::detect(&bytes)).unwrap().layout().unwrap().clone()
}

#[test]
#[ignore = "needs a folder in MINESWEEPER_CASES"]
fn only_a_fair_win_by_the_standard_rules_is_classic() {
    for (file, mode) in [
        ("fair-win.evf", Mode::Classic),
        ("not-fair.evf", Mode::Practice),
        ("mode-9.evf", Mode::Practice),
    ] {
        let replay = replay(file);
        assert_eq!(replay.game.state(), State::Won, "{file}");
        assert_eq!(replay.mode, mode, "{file}");
    }
}

#[test]
#[ignore = "needs a folder in MINESWEEPER_CASES"]
fn strict_wins_and_losses_are_of_one_kind() {
    for (file, state) in [("strict/won.evf", State::Won), ("strict/punished.evf", State::Lost)] {
        let replay = replay(file);
        assert_eq!(replay.game.state(), state, "{file}");
        assert_eq!(replay.mode, Mode::Strict, "{file}");
        assert_eq!(replay.dealt_mines, 10, "{file}");
    }
}

#[test]
#[ignore = "needs a folder in MINESWEEPER_CASES"]
fn version_2_is_read_though_it_is_marked_0() {
    let game = replay("version-2-marked-0.evf").game;
    assert_eq!(game.state(), State::Won);
    assert_eq!(game.time_ms(), 36_734);
    assert_eq!(game.layout().unwrap().bbbv(), 106);
}

#[test]
#[ignore = "needs a folder in MINESWEEPER_CASES"]
fn a_converted_game_has_its_local_date() {
    let Some(PlayedAt::Local(local)) = replay("converted.evf").played_at else {
        panic!("it has no local time");
    };
    assert_eq!((local.year, local.month, local.day), (2017, 12, 31));
}

#[test]
#[ignore = "needs a folder in MINESWEEPER_CASES"]
fn a_restarted_game_lasts_until_its_restart() {
    assert_eq!(replay("restarted.evf").game.time_ms(), 900);
}

#[test]
#[ignore = "needs a folder in MINESWEEPER_CASES"]
fn boards_from_a_chat_and_a_saved_game_are_read() {
    for file in ["spoilers.txt", "emoji.txt"] {
        let layout = board(file);
        assert_eq!(layout.size().to_string(), "4x3", "{file}");
        assert_eq!(layout.mines(), 1, "{file}");
        assert!(layout.is_mine(Cell::new(0, 1)), "{file}");
    }
    let saved = board("mines.sav");
    assert_eq!(saved.size().to_string(), "9x9");
    assert_eq!(saved.mines(), 10);
    assert_eq!(saved.bbbv(), 14);
}
