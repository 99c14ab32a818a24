use proptest::prelude::*;

use super::*;
use crate::game::Random;
use crate::game::tests::{games, layout, picture, seeded};
use crate::{Cell, Level, Mark, Move, Tile};

const WRITTEN: [Format; 6] =
    [Format::Text, Format::Mbf, Format::Pttacg, Format::Id, Format::Evf, Format::Rawvf];

fn detected(bytes: impl AsRef<[u8]>) -> Result<Content, FormatError> {
    read(bytes.as_ref(), Format::detect(bytes.as_ref()))
}

fn board(bytes: impl AsRef<[u8]>) -> Layout {
    detected(bytes).unwrap().layout().unwrap().clone()
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn what_is_written_is_recognised_and_reads_back(game in games(true)) {
        let shown = |game: &Game| game.size().cells().map(|cell| game.tile(cell)).collect::<Vec<_>>();
        for format in WRITTEN {
            let bytes = write(&Content::Game(game.clone()), format).unwrap();
            prop_assert_eq!(Format::detect(&bytes), format);
            let content = read(&bytes, format).unwrap();
            prop_assert_eq!(picture(content.layout().unwrap()), picture(game.layout().unwrap()));
            let Content::Game(replayed) = content else { continue };
            let plain = |tile| if tile == Tile::Covered(Mark::Question) && format == Format::Evf { Tile::Covered(Mark::None) } else { tile };
            prop_assert_eq!(shown(&replayed), shown(&game).into_iter().map(plain).collect::<Vec<_>>());
            if game.steps().iter().all(|step| step.action != Move::Undo) {
                let figures = |game: &Game| (game.time_ms(), game.clicks().left, game.clicks().double);
                prop_assert_eq!(figures(&replayed), figures(&game));
            }
        }
    }

    #[test]
    fn mutations_of_our_exports_never_panic(game in games(true), seed: u64) {
        let mut random = Random::new(seed);
        for format in WRITTEN {
            let mut bytes = write(&Content::Game(game.clone()), format).unwrap();
            for _ in 0..8 {
                let at = random.below(bytes.len());
                match random.below(4) {
                    0 => bytes.truncate(at + 1),
                    1 => bytes.insert(at, b"0129x*\n,:"[random.below(9)]),
                    _ => bytes[at] = random.next() as u8,
                }
                for format in [format, Format::detect(&bytes), Format::Mine, Format::Avf, Format::Rmv] {
                    let message = read(&bytes, format).err().map(|error| error.to_string());
                    prop_assert!(message.is_none_or(|m| m.starts_with(&format.to_string()) && !m.contains(char::is_control)));
                }
            }
        }
    }

    #[test]
    fn a_truncated_binary_file_names_the_place(game in games(false), cut: prop::sample::Index) {
        for format in [Format::Mbf, Format::Evf] {
            let bytes = write(&Content::Game(game.clone()), format).unwrap();
            let len = cut.index(bytes.len());
            let message = read(&bytes[..len], format).unwrap_err().to_string();
            prop_assert_eq!(message, format!("{format}, byte {len}: the file ends too soon"));
        }
    }
}

#[test]
fn known_boards() {
    let masked = board("9x9:4,4,mb071b49fbd1cb6a0d5868");
    assert_eq!(masked, board("9x9:4,4,004000007c00010022080"));
    assert_eq!((masked.mines(), masked.bbbv(), masked.start()), (10, 14, Some(Cell::new(4, 4))));
    assert_eq!(
        write(&Content::Layout(board("7x4:1234567")), Format::Id).unwrap(),
        b"7x4n12:m07fa650\n"
    );
    for bytes in [&[3, 2, 0, 1, 2, 0][..], b"03 02 00 01 02 00", b"https://example.org/?b=32&m=40"]
    {
        assert_eq!(board(bytes), layout("..* ..."));
    }
    assert_eq!(board("?b=3").size(), Level::Expert.rules().size());
}

#[test]
fn layouts_as_people_save_them() {
    let clean = layout("*.. ..* ...").with_start(Cell::new(2, 0)).unwrap();
    let utf16: Vec<u8> =
        "\u{feff}*..\r\n..*\r\no..".encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(board(utf16), clean);
    for text in [
        "\u{feff}*..\r\n..*\r\nO..\r\n",
        "*..\r..*\ro..",
        "My board, no. 2\n\n* . .\n. . *\no . .\n\nfrom Tuesday\n",
        "*,.,.\n.,.,*\no,.,.\n,,\n",
        "*..\n\n..*\n\no..\n",
        "＊．．\n．．＊\nｏ．．",
        "*21\n12*\no11",
        "*..\n..*\no..\n\no..\n...\n**.\n",
    ] {
        assert_eq!(board(text), clean, "{text:?}");
    }
}

#[test]
fn positions_as_people_save_them() {
    let position = |text: &str| match read(text.as_bytes(), Format::Mine).unwrap() {
        Content::Position(position) => position,
        other => panic!("{other:?}"),
    };
    for text in ["\u{feff}3X2X1\r\nhh1\r\nh11\r\n", "A hard one\n3 x 2 x 1\n\nH F 1\n\n? 1 1\n\n"] {
        assert_eq!(position(text), position("3x2x1\nHH1\nH11"), "{text:?}");
    }
}

#[test]
fn each_mistake_has_its_message() {
    for (text, message) in [
        ("", "text layout, line 1: there are no rows"),
        ("*..\n..\n", "line 2: this row has 2 cells, but the first has 3"),
        ("xx.\n*..\n", "line 1: 'x' is not a cell"),
        ("*.\x1b\n", "line 1: '\\u{1b}' is not a cell"),
        ("**\n**\n", "line 2: a 2x2 board takes from 0 to 3 mines"),
        ("o.\n*o\n", "line 2: a board has one `o`"),
        ("*.\n..\n\n..\n.*\n", "line 4: is this a second board?"),
        (&".".repeat(5000), "line 1: a board must be from 1x1 to 4096x4096"),
        ("3x2x1\nHH1\n", "line 2: it ends after 1 rows, but the header gives 2"),
        ("9x9n10#12345", "game ID: it holds a seed and no board"),
        ("9x9n10:4,4,mb071b49fbd1cb6a0d5869x", "it has 22 hex digits, but a 9x9 board needs 21"),
        ("9x9n10:4,4,mb171b49fbd1cb6a0d5868", "not the 10 it names"),
        ("?b=1&m=00", "`m=` has 2 digits, but a 9x9 board needs 17"),
        ("Width: 1\nHeight: 1\nLives: On\nBoard:\n0\n", "RAWVF, line 3: lives changes the rules"),
        (
            "Width: 1\nHeight: 1\nBoard:\n0\n0.00 lc (8",
            "RAWVF, line 5: a mouse event must look like",
        ),
    ] {
        let found = detected(text).unwrap_err().to_string();
        assert!(found.contains(message), "{found}");
    }
}

#[test]
fn an_export_past_a_limit_names_it() {
    let tall = Content::Layout(Layout::new(crate::Size::new(5, 300).unwrap(), |_| false).unwrap());
    for (format, limit) in
        [(Format::Mbf, "255x255"), (Format::Id, "256x256"), (Format::Pttacg, "one digit more")]
    {
        assert!(write(&tall, format).unwrap_err().to_string().contains(limit));
    }
}

#[test]
fn a_replay_declares_its_mode() {
    let mut game = Game::on(layout("*.. ... ..*"));
    game.apply(Move::Open(Cell::new(0, 2)), 0).unwrap();
    let mut undone = game.clone();
    undone.apply(Move::Undo, 10).unwrap();
    for (game, mode, evf_number, rawvf_line) in [
        (&game, Mode::Classic, 0, "Mode: Classic"),
        (&game, Mode::Practice, 1, "Mode: UPK"),
        (&game, Mode::NoGuess, 5, "Mode: No-guess"),
        (&game, Mode::StrictNoGuess, 6, "Mode: Strict no-guess"),
        (&game, Mode::Strict, 9, "Mode: Strict guesses"),
        (&game, Mode::Fair, 10, "Mode: Fair guesses"),
        (&undone, Mode::NoGuess, 1, "Mode: UPK"),
    ] {
        let content = Content::Game(game.clone());
        let evf = write_as(&content, Format::Evf, mode).unwrap();
        assert_eq!(evf[8..10], [0, evf_number]);
        assert_eq!(evf[1] & 0x60, 0, "it claims to be neither official nor fair");
        let rawvf = write_as(&content, Format::Rawvf, mode).unwrap();
        assert!(str::from_utf8(&rawvf).unwrap().lines().any(|line| line == rawvf_line));
        for bytes in [evf, rawvf] {
            assert_eq!(picture(&board(bytes)), "*.. ... ..*");
        }
    }
}
