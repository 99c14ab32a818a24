//! The binary replays, on small files that are built here from the formats' descriptions.

use super::evf_tests::EvfFile;
use super::pointer_path::tests::path;
use super::*;
use crate::game::tests::{layout, picture, view};
use crate::{Cell, State};

const BOARD: &str = "*... .... ..*.";

/// The mines of `BOARD`.
const MINES: [Cell; 2] = [Cell::new(0, 0), Cell::new(2, 2)];

/// A mouse event's time in milliseconds, its code in the format, and its row and column.
type Event = (u32, u8, u16, u16);

fn replay(bytes: &[u8], format: Format) -> Game {
    assert_eq!(Format::detect(bytes), format);
    match read(bytes, format).unwrap() {
        Content::Game(game) => game,
        other => panic!("{other:?}"),
    }
}

fn read_in_china(bytes: &[u8], format: Format) -> Replay {
    read_replay_with(bytes, format, NameEncoding::for_country("CN")).unwrap()
}

fn clicks(game: &Game) -> [usize; 3] {
    let clicks = game.clicks();
    [clicks.left, clicks.right, clicks.double]
}

/// The level, the size and the mines of `BOARD`.
const AVF_CUSTOM_BOARD: &[u8] = &[6, 3, 2, 0, 2, 1, 1, 3, 3];

fn avf(board: &[u8], question_marks: bool, events: &[Event]) -> Vec<u8> {
    let mut bytes = vec![52, 9, 9, 9, 9];
    bytes.extend(board);
    // The opaque bytes may hold brackets.
    bytes.extend(b"\x07[\x30]\x09");
    bytes.extend([if question_marks { 17 } else { 127 }, 9]);
    bytes.extend(b"[3|W4H3M2|1.2.2020.10:00:00:0000|1.2.2020.10:00:09:0000|B3T9.99]");
    bytes.extend([9; 5]);
    for &(time_ms, code, row, col) in events {
        let [x_high, x_low] = (col * 16 + 15).to_be_bytes();
        let [y_high, y_low] = (row * 16).to_be_bytes();
        let [seconds_high, seconds_low] = ((time_ms / 1000 + 1) as u16).to_be_bytes();
        let hundredths = (time_ms % 1000 / 10) as u8;
        bytes.extend([code, x_high, seconds_low, x_low, hundredths, y_high, seconds_high, y_low]);
    }
    bytes.extend([0; 8]);
    bytes
}

#[test]
fn an_avf_game_is_played_to_its_end() {
    #[rustfmt::skip]
    let events = [
        (0, 3, 0, 3), (0, 5, 0, 3),
        // A move, and a left click far off the board.
        (400, 1, 1, 1), (500, 3, 20, 20), (510, 21, 20, 20),
        (1000, 9, 0, 0), (1010, 145, 0, 0),
        // A chord with the middle button, and one with Shift.
        (2000, 33, 0, 1), (2010, 193, 0, 1),
        (3000, 9, 2, 2), (3010, 17, 2, 2),
        (4000, 11, 1, 3), (4010, 5, 1, 3),
        // A chord with both buttons, after more seconds than one byte holds.
        (300_000, 3, 1, 1), (300_010, 9, 1, 1), (300_250, 5, 1, 1), (300_900, 17, 1, 1),
    ];
    let game = replay(&avf(AVF_CUSTOM_BOARD, false, &events), Format::Avf);
    assert_eq!(game.layout(), layout(BOARD).with_start(Cell::new(0, 3)).ok().as_ref());
    assert_eq!(view(&game), "F100 1211 01F1");
    assert_eq!(game.state(), State::Won);
    assert_eq!(game.time_ms(), 300_250);
    assert_eq!(clicks(&game), [2, 2, 3]);
}

#[test]
fn a_path_runs_on_the_board_from_the_first_open_to_the_end() {
    #[rustfmt::skip]
    let events = [
        (0, 1, 2, 2), (0, 3, 0, 2), (0, 5, 0, 3),
        (100, 1, 1, 3), (200, 1, 1, 4), (300, 1, 1, 3), (400, 1, 1, 1),
        (500, 3, 0, 1), (600, 5, 0, 0),
        (700, 1, 2, 2), (800, 3, 2, 3),
    ];
    let replay = read_replay(&avf(AVF_CUSTOM_BOARD, false, &events), Format::Avf).unwrap();
    let expected = [(0, 63, 0), (100, 63, 16), (400, 31, 16), (500, 31, 0), (600, 15, 0)];
    assert_eq!(replay.path, path(&expected));
}

#[test]
fn a_path_is_scaled_to_sixteenths_of_a_cell() {
    let text = b"Width: 3\nHeight: 1\nSquareSize: 32\nBoard:\n0*0\nEvents:\n\
                 2.0 lc (4 4)\n2.0 lr (4 4)\n2.1 mv (-3 4)\n2.2 mv (95 31)\n";
    assert_eq!(read_replay(text, Format::Rawvf).unwrap().path, path(&[(0, 2, 2), (200, 47, 15)]));
}

#[test]
fn an_avf_says_whether_question_marks_are_on() {
    let two_right_clicks = [(0, 9, 0, 0), (0, 17, 0, 0), (0, 9, 0, 0), (0, 17, 0, 0)];
    for (question_marks, seen) in [(true, "?### #### ####"), (false, "#### #### ####")] {
        let bytes = avf(AVF_CUSTOM_BOARD, question_marks, &two_right_clicks);
        assert_eq!(view(&replay(&bytes, Format::Avf)), seen);
    }
}

#[test]
fn an_avf_level_gives_the_size_and_the_mine_count() {
    for (level, width, height, mines) in [(3, 8, 8, 10), (4, 16, 16, 40), (5, 30, 16, 99)] {
        let mut board = vec![level];
        for index in 0..mines {
            board.extend([index / width + 1, index % width + 1]);
        }
        let game = replay(&avf(&board, false, &[(0, 3, 0, 1), (0, 5, 0, 1)]), Format::Avf);
        assert_eq!(game.size().to_string(), format!("{width}x{height}"));
        assert_eq!(game.mines(), usize::from(mines));
        assert_eq!(game.state(), State::Lost);
    }
}

/// A file with a flag placed beforehand on the first mine. Version 2 has cells of 24 pixels.
fn rmv(version: u8, mode: u8, events: &[Event], ending: &[u8]) -> Vec<u8> {
    let result: &[u8] = if version == 1 { b"\nLEVEL:custom#\n" } else { b"" };
    let program = b"Viennasweeper";
    // The name is empty. In version 1 the nickname is in a Windows code page.
    let player: &[u8] =
        if version == 1 { b"\x00\x02\x00\x04Jos\xe9" } else { b"\x00\x02\x00\x05Jos\xc3\xa9" };
    let mut board = vec![0x60, 0, 0, 0, 4, 3, 0, 2];
    for mine in MINES {
        board.extend([mine.col() as u8, mine.row() as u8]);
    }
    let flags = [0, 1, 0, 0];
    let mut properties = vec![1, 0, mode, 3];
    let mut extensions: &[u8] = b"";
    if version == 2 {
        // The 3BV, the cell size, and a property that some later version might add.
        properties.extend([3, 0, 24, 77]);
        extensions = b"\x00\x01\x01k\x01v";
    }

    let mut event_bytes = Vec::new();
    if version == 1 {
        event_bytes.extend([0, 1, 2, 3, 4]);
    }
    for &(time_ms, code, row, col) in events {
        let x = if version == 1 { col * 16 + 12 + 15 } else { col * 24 + 23 };
        let y = if version == 1 { row * 16 + 56 } else { row * 24 };
        event_bytes.push(code);
        event_bytes.extend(&time_ms.to_be_bytes()[1..]);
        event_bytes.push(0);
        event_bytes.extend(x.to_be_bytes());
        event_bytes.extend(y.to_be_bytes());
        // The cell is drawn pressed.
        event_bytes.extend([9, col as u8, row as u8]);
    }
    event_bytes.extend(ending);

    let mut sections = vec![&program[..], player, &board, &flags, &properties];
    let mut bytes = vec![b'*', b'r', b'm', b'v', 0, version];
    if version == 1 {
        sections.insert(0, result);
    } else {
        sections.push(extensions);
        bytes.extend([1, 5]);
    }
    bytes.extend([0; 4]);
    for section in &sections {
        bytes.extend((section.len() as u16).to_be_bytes());
    }
    bytes.extend((event_bytes.len() as u32).to_be_bytes());
    bytes.extend([0, 0]);
    bytes.extend(sections.concat());
    bytes.extend(event_bytes);
    bytes
}

/// The event that ends a game given up after 70 seconds.
const GIVEN_UP: &[u8] = &[17, 0x01, 0x11, 0x70];

#[test]
fn an_rmv_game_is_played_in_both_versions() {
    #[rustfmt::skip]
    let events = [
        (0, 3, 0, 3),
        (300, 1, 1, 1),
        (500, 6, 0, 1), (600, 7, 0, 1),
        (700, 4, 2, 3), (710, 5, 2, 3), (720, 4, 2, 3), (730, 5, 2, 3),
    ];
    for version in [1, 2] {
        let game = replay(&rmv(version, 0, &events, GIVEN_UP), Format::Rmv);
        assert_eq!(picture(game.layout().unwrap()), BOARD);
        assert_eq!(view(&game), "F100 1211 ###?");
        assert_eq!(game.steps().last().unwrap().time_ms, 720);
        assert_eq!(game.time_ms(), 70_000);
        assert_eq!(clicks(&game), [1, 3, 1]);
    }
}

#[test]
fn only_rmv_version_2_has_short_moves() {
    let events = [(0, 3, 0, 3), (1000, 1, 1, 1)];
    // From pixel 47,24 the pointer goes 7 right and 3 up, and then 8 left and 6 down.
    let ending = [28, 200, 0x7d, 28, 50, 0x86, 17, 0, 0, 0];
    let replay = read_replay(&rmv(2, 0, &events, &ending), Format::Rmv).unwrap();
    assert_eq!(replay.game.time_ms(), 1250);
    assert_eq!(replay.path, path(&[(0, 63, 0), (1000, 31, 16), (1200, 36, 14), (1250, 30, 18)]));
    let error = read(&rmv(1, 0, &events, &ending), Format::Rmv).unwrap_err();
    assert!(error.to_string().ends_with("28 is not an event"), "{error}");
}

#[test]
fn an_rmv_mode_is_passed_on_or_refused() {
    for version in [1, 2] {
        let mode = |number| {
            let bytes = rmv(version, number, &[(0, 3, 0, 3)], GIVEN_UP);
            read_replay(&bytes, Format::Rmv).map(|replay| replay.mode)
        };
        assert_eq!(mode(0), Ok(Mode::Classic));
        assert_eq!(mode(2), Ok(Mode::Practice));
        assert_eq!(mode(5), Ok(Mode::NoGuess));
        assert_eq!(mode(6), Ok(Mode::StrictNoGuess));
        assert_eq!([mode(7), mode(8)], [Ok(Mode::Strict), Ok(Mode::Fair)]);
        assert_eq!([mode(9), mode(10)], [Ok(Mode::Practice), Ok(Mode::Practice)]);
        for number in 11..=16 {
            let message = mode(number).unwrap_err().to_string();
            assert!(message.ends_with(&format!("mode {number} plays by other rules")), "{message}");
        }
    }
}

#[test]
fn a_damaged_replay_is_refused_without_a_panic() {
    for (format, bytes) in [
        (Format::Avf, avf(AVF_CUSTOM_BOARD, false, &[(0, 3, 0, 3), (0, 5, 0, 3)])),
        (Format::Rmv, rmv(1, 0, &[(0, 3, 0, 3)], GIVEN_UP)),
        (Format::Rmv, rmv(2, 0, &[(0, 3, 0, 3)], GIVEN_UP)),
    ] {
        let names_a_byte = |error: FormatError| error.to_string().contains(", byte ");
        for offset in 1..bytes.len() {
            assert!(read(&bytes[..offset], format).is_err_and(names_a_byte), "{format} {offset}");
            for value in [0, 1, 0x7f, 0xff] {
                let mut changed = bytes.clone();
                changed[offset] = value;
                assert!(read(&changed, format).err().is_none_or(names_a_byte));
            }
        }
    }
}

#[test]
fn a_bad_mine_in_an_avf_is_named() {
    for (board, message) in [
        ([6, 3, 2, 0, 2, 1, 1, 0, 3], "AVF, byte 13: a mine is off the 4x3 board"),
        ([6, 3, 2, 0, 2, 1, 1, 1, 1], "AVF, byte 13: the mine at 1,1 is listed twice"),
    ] {
        assert_eq!(read(&avf(&board, false, &[]), Format::Avf).unwrap_err().to_string(), message);
    }
}

#[test]
fn an_avf_names_its_player_and_its_local_time() {
    let events = avf(AVF_CUSTOM_BOARD, false, &[(0, 3, 0, 3), (0, 5, 0, 3), (2500, 1, 0, 0)]);
    let time =
        CivilTime { year: 2020, month: 2, day: 1, hour: 10, minute: 0, second: 0, millisecond: 0 };
    for (footer, player) in [
        (
            &b"cs=\r\r\rRealTime: 1\rSkin: 3\r\xcd\xf5\xce\xb0\rMinesweeper Arbiter 0.52"[..],
            Some("王伟"),
        ),
        (b"cs=123\rA \x1b[2J\rMinesweeper Arbiter 0.45\r\n", Some("A [2J")),
        (b"cs=123\rSkin: 3\r\rMinesweeper Arbiter 0.52", None),
        (b"cs=123\rSkin: 3\rCut sho", None),
    ] {
        let replay = read_in_china(&[&events, footer].concat(), Format::Avf);
        assert_eq!(replay.player.as_deref(), player);
        assert_eq!(replay.played_at, Some(PlayedAt::Local(time)));
        assert_eq!(replay.game.time_ms(), 2500);
    }
}

#[test]
fn an_rmv_names_its_player_and_its_instant() {
    for version in [1, 2] {
        let replay = read_replay(&rmv(version, 0, &[(0, 3, 0, 3)], GIVEN_UP), Format::Rmv).unwrap();
        assert_eq!(replay.player.as_deref(), Some("José"));
        assert_eq!(replay.played_at, Some(PlayedAt::UnixMs(1_610_612_736_000)));
    }
}

#[test]
fn a_rawvf_names_its_player_in_any_encoding() {
    for player in ["Wang 王伟".as_bytes(), b"Wang \xcd\xf5\xce\xb0"] {
        let rest = b"\r\nTimestamp: 1600000000\r\nWidth: 2\r\nHeight: 1\r\nBoard:\r\n*0\r\n";
        let replay = read_in_china(&[b"PLAYER: ", player, rest].concat(), Format::Rawvf);
        assert_eq!(replay.player.as_deref(), Some("Wang 王伟"));
        assert_eq!(replay.played_at, Some(PlayedAt::UnixMs(1_600_000_000_000)));
    }
}

fn evf(version: u8, player: &'static str) -> Vec<u8> {
    EvfFile { version, player, ..EvfFile::default() }.bytes()
}

/// A bundle with checksums of two bytes.
fn evfs(members: &[(&str, &[u8])]) -> Vec<u8> {
    let mut bytes = vec![0, 0, 2];
    for &(name, file) in members {
        bytes.extend(name.bytes().chain([0]));
        bytes.extend((file.len() as u32).to_be_bytes());
        bytes.extend(file);
        bytes.extend([7, 7]);
    }
    bytes
}

/// Each member's name, with its player or its error.
fn members(bundle: &[u8]) -> Vec<String> {
    let describe = |member: BundleMember| match member.replay {
        Ok(replay) => format!("{}: {}", member.name, replay.player.unwrap()),
        Err(error) => format!("{}: {error}", member.name),
    };
    read_bundle(bundle).unwrap().map(describe).collect()
}

#[test]
fn a_damaged_member_does_not_lose_the_rest_of_a_bundle() {
    let first = evf(4, "A");
    let bundle = evfs(&[("one", &first), ("two\x1b", &first[..9]), ("three", &evf(3, "B"))]);
    let whole = ["one: A", "two: EVF, byte 9: the file ends too soon", "three: B"];
    assert_eq!(members(&bundle), whole);
    assert_eq!(members(&bundle[..bundle.len() - 1]), whole);

    let cut = bundle.len() - 3;
    let last = format!("three: EVFS, byte {cut}: the file ends too soon");
    assert_eq!(members(&bundle[..cut]), [whole[0], whole[1], &last]);
    assert_eq!(members(&[0; 1000]), [": EVFS, byte 7: a game has no bytes"]);
    assert!(members(&evfs(&[])).is_empty());
    assert_eq!(read_bundle(&first).unwrap_err().to_string(), "EVFS, byte 0: version 4 is unknown");
}

#[test]
fn a_bundle_is_recognised_and_is_not_one_game() {
    let bundle = evfs(&[("one", &evf(4, "A"))]);
    assert_eq!(Format::detect(&bundle), Format::Evfs);
    assert_eq!(Format::from_extension("EVFS"), Some(Format::Evfs));
    let message = read(&bundle, Format::Evfs).unwrap_err().to_string();
    assert!(message.contains("use `import`"), "{message}");
    // The same goes for one that is misnamed.
    assert_eq!(read(&bundle, Format::Evf).unwrap_err().to_string(), message);
}

#[test]
fn an_extension_tells_replays_from_boards() {
    let holds_replays =
        |extension| Format::from_extension(extension).is_some_and(Format::holds_replays);
    assert!(["avf", "RMV", "evf", "evfs", "rawvf", "mvf"].into_iter().all(holds_replays));
    assert!(!["txt", "mbf", "mine", "board", "id", "png"].into_iter().any(holds_replays));
    assert_eq!(
        read_replay(b"*.", Format::Text).unwrap_err().to_string(),
        "text layout: it holds no replay"
    );
}
