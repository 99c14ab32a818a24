//! EVF as Metasweeper and its converters write it, on files that are built here.

use super::pointer_path::tests::path;
use super::*;
use crate::game::tests::{layout, picture};
use crate::{Cell, Layout, Size, State};

const BOARD: &str = "*... .... ..*.";

/// The left clicks that win on `BOARD`, each as its time, row and column.
const WIN: &[(u8, u16, u16)] = &[(0, 0, 3), (50, 1, 0), (100, 2, 0), (200, 2, 3)];

const WON: u8 = 0x80;
const FAIR: u8 = 0x20;
const CONVERTED: u8 = 0x08;

/// A file with cells of 20 pixels, whose game began at 2020-09-13 12:26:40.123456 in UTC.
pub(super) struct EvfFile {
    pub version: u8,
    pub summary: u8,
    pub mode: u8,
    pub layout: Layout,
    pub time_ms: u32,
    pub program: &'static str,
    pub player: &'static str,
    pub left_clicks: &'static [(u8, u16, u16)],
}

impl Default for EvfFile {
    fn default() -> Self {
        Self {
            version: 4,
            summary: WON | FAIR,
            mode: 0,
            layout: layout(BOARD),
            time_ms: 200,
            program: "元 3.3.0",
            player: "王伟",
            left_clicks: WIN,
        }
    }
}

impl EvfFile {
    pub fn bytes(&self) -> Vec<u8> {
        let Self { program, player, .. } = self;
        let size = self.layout.size();
        let mut bytes = vec![self.version, self.summary];
        if self.version >= 3 {
            bytes.push(0);
        }
        bytes.extend([size.height() as u8, size.width() as u8, 0, self.layout.mines() as u8]);
        bytes.extend([20, 0, self.mode, 0, self.layout.bbbv() as u8]);
        if self.version == 4 {
            bytes.extend(self.time_ms.to_be_bytes());
            bytes.extend(b"XX");
            bytes.extend(1_600_000_000_123_456_u64.to_be_bytes());
            bytes.extend(1_700_000_000_000_000_u64.to_be_bytes());
            let converter = if self.summary & CONVERTED == 0 { "" } else { "converter\0gbk\0" };
            bytes.extend(format!("{program}\0{converter}{player}\0cup\0id\0\0\x01d").bytes());
            bytes.extend(self.layout.bitmap());
            bytes.extend(self.relative_events());
        } else {
            bytes.extend(&self.time_ms.to_be_bytes()[1..]);
            let device = if self.version >= 2 { "\0" } else { "" };
            let times = ["1600000000123456", "1700000000000000"].join("\0");
            bytes.extend(format!("{program}\0{player}\0cup\0id\0{times}\0XX\0{device}").bytes());
            bytes.extend(self.layout.bitmap());
            bytes.extend(self.absolute_events());
        }
        bytes
    }

    fn absolute_events(&self) -> Vec<u8> {
        let mut bytes = Vec::new();
        for &(time_ms, row, col) in self.left_clicks {
            for code in [2, 3] {
                bytes.extend([code, 0, 0, time_ms]);
                bytes.extend((col * 20 + 10).to_be_bytes());
                bytes.extend((row * 20 + 10).to_be_bytes());
            }
        }
        bytes.push(255);
        bytes
    }

    fn relative_events(&self) -> Vec<u8> {
        // There are no metrics, and the pointer moves to the middle of the first cell.
        let mut bytes = vec![0, 0, 1, 0, 0, 10, 0, 10];
        let mut previous = (0, 0, 0);
        for &(time_ms, row, col) in self.left_clicks {
            bytes.extend([2, time_ms - previous.0]);
            bytes.extend((col * 20).wrapping_sub(previous.2 * 20).to_be_bytes());
            bytes.extend((row * 20).wrapping_sub(previous.1 * 20).to_be_bytes());
            bytes.extend([3, 0, 0, 0, 0, 0]);
            previous = (time_ms, row, col);
        }
        bytes.extend([0, 0, 0]);
        bytes
    }

    fn read(&self) -> Replay {
        let bytes = self.bytes();
        assert_eq!(Format::detect(&bytes), Format::Evf);
        read_replay(&bytes, Format::Evf).unwrap()
    }
}

#[test]
fn every_version_has_its_game_player_instant_and_path() {
    for version in 0..=4 {
        let replay = EvfFile { version, ..EvfFile::default() }.read();
        assert_eq!(picture(replay.game.layout().unwrap()), BOARD);
        assert_eq!(replay.game.state(), State::Won);
        assert_eq!(replay.game.time_ms(), 200);
        assert_eq!(replay.mode, Mode::Classic);
        assert_eq!(replay.player.as_deref(), Some("王伟"));
        assert_eq!(replay.played_at, Some(PlayedAt::UnixMs(1_600_000_000_123)));
        assert!(!replay.is_own_export);
        assert_eq!(replay.path, path(&[(0, 56, 8), (50, 8, 24), (100, 8, 40), (200, 56, 40)]));
    }
}

#[test]
fn a_win_that_is_not_marked_fair_is_practice() {
    for version in 0..=4 {
        let unfair = EvfFile { version, summary: WON, ..EvfFile::default() };
        assert_eq!(unfair.read().mode, Mode::Practice);
        // The bit claims only that a win had no aids.
        let lost = EvfFile { summary: 0, left_clicks: &[(0, 0, 3), (9, 0, 0)], ..unfair };
        assert_eq!(lost.read().mode, Mode::Classic);
    }
}

#[test]
fn our_own_win_goes_by_its_mode() {
    let game = Content::Game(EvfFile::default().read().game);
    for format in [Format::Evf, Format::Rawvf] {
        let replay = read_replay(&write(&game, format).unwrap(), format).unwrap();
        assert_eq!(replay.game.state(), State::Won);
        assert_eq!(replay.mode, Mode::Classic);
        assert!(replay.is_own_export);
    }
}

#[test]
fn the_guessable_modes_are_practice() {
    for mode in [9, 10] {
        assert_eq!(EvfFile { mode, ..EvfFile::default() }.read().mode, Mode::Practice);
    }
}

#[test]
fn a_punished_guess_keeps_the_mine_count_of_its_level() {
    const LOSS: &[(u8, u16, u16)] = &[(0, 2, 0), (100, 0, 0)];
    const UNFINISHED: &[(u8, u16, u16)] = &[(0, 2, 0)];
    for (mode, mines, left_clicks, dealt_mines) in [
        (6, 11, LOSS, 10),
        (7, 11, LOSS, 10),
        (7, 10, LOSS, 10),
        // One click cannot have added two mines, so this is a custom board.
        (7, 12, LOSS, 12),
        (7, 11, UNFINISHED, 11),
        (0, 11, LOSS, 11),
    ] {
        let is_mine = |cell: Cell| cell.row() * 8 + cell.col() < mines;
        let layout = Layout::new(Size::new(8, 8).unwrap(), is_mine).unwrap();
        let replay =
            EvfFile { summary: FAIR, mode, layout, left_clicks, ..EvfFile::default() }.read();
        assert_eq!(replay.dealt_mines, dealt_mines, "mode {mode} with {mines}");
        assert_eq!(replay.game.mines(), mines);
    }
}

#[test]
fn version_2_is_read_though_it_is_marked_0() {
    // Read as version 0, the mines shift by a byte, and the empty last row ends the events.
    let board = "*....... ....*... ........";
    let left_clicks = &[(0, 0, 7), (50, 1, 0), (90, 2, 4), (100, 0, 0)];
    let file = EvfFile { version: 2, layout: layout(board), left_clicks, ..EvfFile::default() };
    let mut bytes = file.bytes();
    bytes[0] = 0;
    let game = read_replay(&bytes, Format::Evf).unwrap().game;
    assert_eq!(picture(game.layout().unwrap()), board);
    assert_eq!(game.state(), State::Lost);
    assert_eq!(game.time_ms(), 100);
}

#[test]
fn a_file_converted_from_avf_has_a_local_time() {
    let local = PlayedAt::Local(CivilTime {
        year: 2020,
        month: 9,
        day: 13,
        hour: 12,
        minute: 26,
        second: 40,
        millisecond: 123,
    });
    for (version, program, played_at) in [
        (4, "Arbiter", local),
        (3, "Arbiter", local),
        (4, "0.97 beta", local),
        (4, "Viennasweeper", PlayedAt::UnixMs(1_600_000_000_123)),
    ] {
        let summary = WON | FAIR | CONVERTED;
        let replay = EvfFile { version, summary, program, ..EvfFile::default() }.read();
        assert_eq!(replay.played_at, Some(played_at), "{program}");
        assert_eq!(replay.player.as_deref(), Some("王伟"));
    }
}

#[test]
fn only_a_restarted_game_takes_its_time_from_the_header() {
    for version in 0..=4 {
        let won = EvfFile { version, time_ms: 900, ..EvfFile::default() };
        assert_eq!(won.read().game.time_ms(), 200);
        let restarted = EvfFile { summary: FAIR, left_clicks: &WIN[..2], ..won };
        assert_eq!(restarted.read().game.time_ms(), 900);
    }
}
