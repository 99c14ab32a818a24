//! Round trips, and the text formats as people write them.

use proptest::prelude::*;

use super::*;
use crate::game::Random;
use crate::game::tests::{games, layout, picture, seeded};
use crate::{Cell, Click, Layout, Level, Mark, Move};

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
        for format in WRITTEN {
            let bytes = write(&Content::Game(game.clone()), format).unwrap();
            prop_assert_eq!(Format::detect(&bytes), format);
            let content = read(&bytes, format).unwrap();
            prop_assert_eq!(picture(content.layout().unwrap()), picture(game.layout().unwrap()));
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
                for format in [format, Format::detect(&bytes), Format::Mine, Format::Board, Format::Avf, Format::Rmv] {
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
            let len = 1 + cut.index(bytes.len() - 1);
            let message = read(&bytes[..len], format).unwrap_err().to_string();
            prop_assert_eq!(message, format!("{format}, byte {len}: the file ends too soon"));
        }
    }
}

#[test]
fn known_boards() {
    let masked = board("9x9:4,4,mb071b49fbd1cb6a0d5868");
    assert_eq!(masked, board("9x9:4,4,004000007c00010022080"));
    assert_eq!(masked.mines(), 10);
    assert_eq!(masked.bbbv(), 14);
    assert_eq!(masked.start(), Some(Cell::new(4, 4)));
    assert_eq!(
        write(&Content::Layout(board("7x4:1234567")), Format::Id).unwrap(),
        b"7x4n12:m07fa650\n"
    );
    for bytes in [
        &[3, 2, 0, 1, 2, 0][..],
        b"03 02 00 01 02 00",
        b"030200010200\n",
        b"0302 0001\r\n0200",
        b"https://example.org/?b=32&m=40",
    ] {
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
        "```text\n*..\n..*\no..\n```\n",
        "*..\n\n..*\n\no..\n",
        "＊．．\n．．＊\nｏ．．",
        "*21\n12*\no11",
        "*..\n..*\no..\n\no..\n...\n**.\n",
    ] {
        assert_eq!(board(text), clean, "{text:?}");
    }
}

#[test]
fn boards_as_chat_bots_post_them() {
    for text in [
        "1️⃣💣1️⃣\n1️⃣1️⃣1️⃣\n0️⃣0️⃣0️⃣\n",
        "Today's board: 1 💣\n||1️⃣|| ||💥|| ||1️⃣||\n||1⃣|| ||1⃣|| ||1⃣||\n⬜ ⬜️ ⬜\n",
        "||:one:||||:bomb:||||:one:||\n||:one:||:one:||:one:||\n:zero::ZERO::blue_square:",
    ] {
        assert_eq!(board(text), layout(".*. ... ..."), "{text}");
    }
}

#[test]
fn a_saved_game_of_mines_gives_its_board() {
    let saved = "SAVEFILE:41:Simon Tatham's Portable Puzzle Collection\nVERSION :1:1\n\
                 GAME    :5:Mines\nPARAMS  :8:16x16n40\nCPARAMS :5:4x3n2\n\
                 DESC    :7:3,0,802\nPRIVDESC:3:802\nNSTATES :1:2\nMOVE    :4:O3,0\n";
    assert_eq!(board(saved), layout("*... .... ..*.").with_start(Cell::new(0, 3)).unwrap());
    for (right, wrong, message) in [
        (":5:Mines", ":3:Net", "it is from another of Simon Tatham's puzzles"),
        (":7:3,0,802", ":9:r2,u,12ab", "it has no mines yet"),
        ("DESC    ", "SEED    ", "it has no DESC line"),
    ] {
        let found = detected(saved.replace(right, wrong)).unwrap_err().to_string();
        assert!(found.starts_with(&format!("saved game of Mines: {message}")), "{found}");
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
        ("", "text layout: the file is empty"),
        ("\n", "text layout, line 1: there are no rows"),
        ("*..\n..\n", "line 2: this row has 2 cells, but the first has 3"),
        ("xx.\n*..\n", "line 1: 'x' is not a cell"),
        ("*,n/a,1\n1,1,0\n", "line 1: 'n' is not a cell"),
        ("*,1.0\n*,1.0\n", "line 1: a number here has a decimal point"),
        ("*.\x1b\n", "line 1: '\\u{1b}' is not a cell"),
        ("**\n**\n", "line 2: a 2x2 board takes from 0 to 3 mines"),
        ("o.\n*o\n", "line 2: a board has one `o`"),
        ("*.\n..\n\n..\n.*\n", "line 4: is this a second board?"),
        (&".".repeat(5000), "line 1: a board must be from 1x1 to 4096x4096"),
        ("3x2x1\nHH1\n", "line 2: it ends after 1 row, but the header gives 2"),
        ("3x1x1\nH\n", "line 2: this row has 1 cell, but the header gives 3"),
        ("010\n001\n", "line 1: there are numbers but no mines"),
        ("0302000102", "MBF, byte 5: the file ends too soon"),
        ("3x3:8", "it has 1 hex digit, but"),
        ("4x3n2:800", "its digits hold 1 mine, not the 2"),
        ("mines.html#9x9n10%2312345", "game ID: it holds a seed and no board"),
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
        [(Format::Mbf, "255x255"), (Format::Id, "256x256"), (Format::Pttacg, "100x100")]
    {
        assert!(write(&tall, format).unwrap_err().to_string().contains(limit));
    }
}

#[test]
fn a_pttacg_link_has_sides_of_up_to_100() {
    for (width, height, refusal) in [
        (100, 100, None),
        (10, 100, None),
        (100, 5, None),
        (101, 100, Some("up to 100x100")),
        (100, 101, Some("up to 100x100")),
        (5, 100, Some("one digit more")),
    ] {
        let size = crate::Size::new(width, height).unwrap();
        let layout = Layout::new(size, |cell| cell.row() == cell.col()).unwrap();
        let link = write(&Content::Layout(layout.clone()), Format::Pttacg);
        match refusal {
            None => assert_eq!(board(link.unwrap()), layout),
            Some(cause) => assert!(link.unwrap_err().to_string().contains(cause), "{size}"),
        }
    }
    assert!(detected("?b=101100").unwrap_err().to_string().contains("1x1 to 100x100"));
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
        (&game, Mode::Strict, 7, "Mode: Strict guesses"),
        (&game, Mode::Fair, 8, "Mode: Fair guesses"),
        (&undone, Mode::NoGuess, 1, "Mode: UPK"),
    ] {
        let content = Content::Game(game.clone());
        let evf = write_as(&content, Format::Evf, &Caption { mode, ..Caption::default() }).unwrap();
        assert_eq!(evf[8..10], [0, evf_number]);
        assert_eq!(evf[1] & 0x60, 0, "it claims to be neither official nor fair");
        let rawvf =
            write_as(&content, Format::Rawvf, &Caption { mode, ..Caption::default() }).unwrap();
        assert!(str::from_utf8(&rawvf).unwrap().lines().any(|line| line == rawvf_line));
        for bytes in [evf, rawvf] {
            let replay = read_replay(&bytes, Format::detect(&bytes)).unwrap();
            assert_eq!((replay.player, replay.played_at), (None, None));
            assert_eq!(picture(replay.game.layout().unwrap()), "*.. ... ..*");
            assert_eq!(replay.mode, if game.can_undo() { mode } else { Mode::Practice });
        }
    }
}

#[test]
fn game_ids_as_people_pass_them_on() {
    let clean = board("9x9:4,4,mb071b49fbd1cb6a0d5868");
    for text in [
        "9:4,4,mb071b49fbd1cb6a0d5868",
        "9n10:4,4,u004000007c00010022080",
        "9x9n10X4Y4:4,4,mb071b49fbd1cb6a0d5868",
        "9X9N10AX4Y4:4,4,MB071B49FBD1CB6A0D5868",
        "https://example.org/js/mines.html#9x9:4,4,mb071b49fbd1cb6a0d5868",
        "mines.html#9x9%3A4%2C4%2Cmb071b49fbd1cb6a0d5868",
        "At 12:30 I won <https://example.org/mines.html#9:4,4,mb071b49fbd1cb6a0d5868>.",
        "\"9x9:4,4,mb071b49fbd1cb6a0d5868\"",
    ] {
        assert_eq!(board(text), clean, "{text}");
    }
    assert_eq!(picture(&board("3:808")), "*.. ... ..*");
    assert_eq!(board("Monday 12:30\n*.\n..\n"), layout("*. .."));
}

#[test]
fn a_game_id_names_only_a_mine_count_that_mines_accepts() {
    for (drawn, parameters) in [
        ("*.. ... ...", "3x3:"),
        (".... .... ....", "4x3:"),
        ("***. .... ....", "4x3n3:"),
        ("**** .... ....", "4x3:"),
    ] {
        let id = write(&Content::Layout(layout(drawn)), Format::Id).unwrap();
        assert!(id.starts_with(parameters.as_bytes()), "{drawn}");
        assert_eq!(board(id), layout(drawn));
    }
}

#[test]
fn an_evf_chord_off_the_board_uses_the_left_and_right_buttons() {
    let mut game = Game::on(layout("*.. ... ..*"));
    game.apply(Move::Open(Cell::new(0, 2)), 0).unwrap();
    game.apply(Move::Miss(Click::Double), 0).unwrap();
    let evf = write(&Content::Game(game.clone()), Format::Evf).unwrap();
    // An event takes six bytes, and the file's ending three.
    let codes: Vec<u8> = evf[evf.len() - 3 - 8 * 6..].iter().step_by(6).copied().collect();
    assert_eq!(codes, [1, 2, 3, 2, 4, 3, 5, 1, 0]);
    let Content::Game(replayed) = detected(evf).unwrap() else { panic!("it is a replay") };
    assert_eq!(replayed.steps(), game.steps());
}

#[test]
fn a_click_on_a_flag_before_the_start_is_written_off_the_board() {
    let mut game = Game::on(layout("*.. ... ..*"));
    game.apply(Move::Mark(Cell::new(0, 0), Mark::Flag), 0).unwrap();
    game.apply(Move::Open(Cell::new(0, 0)), 0).unwrap();
    let evf = write(&Content::Game(game), Format::Evf).unwrap();
    let Content::Game(replayed) = detected(evf).unwrap() else { panic!("it is a replay") };
    assert_eq!(replayed.steps()[1].action, Move::Miss(Click::Left));
}

const BOARD_HEADER: &str = "# MINESWEEPER-BOARD v0.1\n# Render: ascii\n# mines: 7, says a comment\n\
                            rows: 2\ncolumns: 4\nmines: 2\ngame_mode: classic\nauthor: nobody\n\n";
const REAL: &str = "[real]\n1*2*\n1121\n";
const VIEW: &str = "[view]\n#X2@\n1?FU\n";

#[test]
fn a_board_file_holds_a_layout_a_view_or_both() {
    let position = read_position(b"4x2x2\nHH2H\n1HHH").unwrap();
    for text in [
        format!("{BOARD_HEADER}{REAL}\n{VIEW}"),
        format!("{BOARD_HEADER}{VIEW}[notes]\nsomething else\n{REAL}"),
        format!("\u{feff}{BOARD_HEADER}{REAL}{VIEW}").to_uppercase().replace('\n', " \r\n"),
    ] {
        assert_eq!(board(&text), layout(".*.* ...."), "{text}");
        assert_eq!(read_position(text.as_bytes()).as_ref(), Ok(&position), "{text}");
    }
    let view_alone = detected(format!("{BOARD_HEADER}{VIEW}")).unwrap();
    assert!(matches!(view_alone, Content::Position(found) if found == position));
    let error = read_position(format!("{BOARD_HEADER}{REAL}").as_bytes()).unwrap_err();
    assert!(error.to_string().starts_with(".board file: it has no `[view]`"), "{error}");
}

#[test]
fn each_mistake_in_a_board_file_has_its_message() {
    for (right, wrong, message) in [
        ("v0.1", "v1.0", "line 1: this version is unknown"),
        ("ascii", "emoji", "line 2: only `Render: ascii` can be read"),
        ("rows: 2\n", "", "its header has no `rows:`"),
        ("columns: 4", "columns: four", "line 5: columns must be a number"),
        ("1*2*", "1*21", "line 10: the board holds 1 mine, not the 2 of the header"),
        ("1121\n", "", "line 11: it ends after 1 row, but the header gives 2"),
        ("1?FU", "1?FH", "line 15: 'h' is not a cell"),
    ] {
        let text = format!("{BOARD_HEADER}{REAL}{VIEW}").replace(right, wrong);
        let found = detected(text).unwrap_err().to_string();
        assert!(found.contains(message), "{found}");
    }
}

#[test]
fn blank_lines_have_no_limit_but_a_search_through_other_text_does() {
    let many = 2 * lines::SEARCH_LIMIT;
    for blank in ["\n", "\r", "\r\r\n", " ,,\r\n", "\u{3000}\n"] {
        let gap = blank.repeat(many);
        assert_eq!(board(format!("{gap}*.\n..\n{gap}")), layout("*. .."));
        let message = detected(format!("{gap}*!")).unwrap_err().to_string();
        assert!(message.contains(&format!("line {}:", many + 1)), "{message}");
    }
    let notes = "notes\n".repeat(many);
    for (format, text) in [
        (Format::Text, "*.\n.."),
        (Format::Mine, "2x1x1\nH1"),
        (Format::Id, "3x3:808"),
        (Format::Pttacg, "?b=1"),
        (Format::Rawvf, "Width: 1\nHeight: 1\nBoard:\n0"),
    ] {
        assert!(read(format!("notes\n{text}").as_bytes(), format).is_ok(), "{format}");
        assert!(read(format!("{notes}{text}").as_bytes(), format).is_err(), "{format}");
    }
}
