//! Games written as replays and read back.

use proptest::prelude::*;

use super::pointer_path::tests::path;
use super::*;
use crate::game::tests::{games, layout, seeded, view};
use crate::{Cell, Mark, Move, State};

const REPLAY_FORMATS: [Format; 2] = [Format::Evf, Format::Rawvf];

/// A game with mines at the top left and in the third cell of the last row.
fn played(moves: &[(u64, Move)]) -> Game {
    let mut game = Game::on(layout("*... .... ..*."));
    for &(time_ms, action) in moves {
        game.apply(action, time_ms).unwrap();
    }
    game
}

fn open(row: usize, col: usize) -> Move {
    Move::Open(Cell::new(row, col))
}

fn read_back(game: &Game, format: Format, caption: &Caption) -> Replay {
    let bytes = write_as(&Content::Game(game.clone()), format, caption).unwrap();
    read_replay(&bytes, format).unwrap()
}

fn check_export(moves: &[(u64, Move)], state: State, time_ms: u64, mode: Mode) {
    let game = played(moves);
    for format in REPLAY_FORMATS {
        let replay = read_back(&game, format, &Caption::default());
        assert_eq!(replay.game.state(), state, "{format}");
        assert_eq!(replay.game.time_ms(), time_ms, "{format}");
        assert_eq!(replay.mode, mode, "{format}");
        assert!(replay.is_export_of(&game), "{format}");
    }
}

#[test]
fn a_replay_stops_at_the_first_end() {
    let won = [(0, open(0, 3)), (100, open(2, 0)), (200, open(2, 3)), (900, Move::Undo)];
    check_export(&won, State::Won, 200, Mode::Classic);
    let lost_then_won = [
        (0, open(0, 3)),
        (100, open(0, 0)),
        (150, Move::Undo),
        (200, open(2, 0)),
        (300, open(2, 3)),
    ];
    check_export(&lost_then_won, State::Lost, 100, Mode::Classic);

    let caption = Caption { continues_past_first_end: true, ..Caption::default() };
    for format in REPLAY_FORMATS {
        let replay = read_back(&played(&lost_then_won), format, &caption);
        assert_eq!(replay.game.state(), State::Won);
        assert_eq!(replay.game.time_ms(), 300);
        assert_eq!(replay.mode, Mode::Practice);
    }
}

#[test]
fn undoing_the_first_open_keeps_the_time_of_the_game() {
    let undone = [(0, open(0, 3)), (500, Move::Undo)];
    let check = |rest: &[(u64, Move)], state, time_ms| {
        check_export(&[&undone, rest].concat(), state, time_ms, Mode::Practice);
    };
    check(&[(700, open(0, 3)), (800, open(2, 0)), (900, open(2, 3))], State::Won, 900);
    check(&[(700, open(2, 0))], State::Playing, 700);
    check(&[(700, open(0, 0))], State::Lost, 700);
    check(&[], State::Playing, 500);
}

#[test]
fn an_export_is_told_from_another_game_on_its_board() {
    let game = played(&[(0, open(0, 3)), (100, open(2, 0))]);
    let continued = played(&[(0, open(0, 3)), (100, open(2, 0)), (200, open(2, 3))]);
    let slower = played(&[(0, open(0, 3)), (101, open(2, 0))]);
    for format in REPLAY_FORMATS {
        let replay = read_back(&game, format, &Caption::default());
        assert!(replay.is_export_of(&continued));
        assert!(!replay.is_export_of(&slower));
        assert!(!read_back(&continued, format, &Caption::default()).is_export_of(&game));
    }
}

#[test]
fn rawvf_declares_question_marks_in_its_header_and_never_switches_them() {
    let mark = |mark| (100, Move::Mark(Cell::new(0, 0), mark));
    for (marks, header) in [
        (&[mark(Mark::Flag), mark(Mark::Question), mark(Mark::None)][..], "Marks: On\n"),
        (&[mark(Mark::Flag), mark(Mark::None)], "Marks: Off\n"),
    ] {
        let game = played(&[&[(0, open(0, 3))], marks].concat());
        let bytes = write(&Content::Game(game.clone()), Format::Rawvf).unwrap();
        let text = str::from_utf8(&bytes).unwrap();
        assert!(text.contains(header) && !text.contains(" mt"), "{text}");
        assert_eq!(read_replay(&bytes, Format::Rawvf).unwrap().game.steps(), game.steps());
    }
}

#[test]
fn a_click_is_at_the_pointer_if_that_is_in_its_cell() {
    let game = played(&[(0, open(0, 3)), (100, open(2, 0)), (200, open(2, 3))]);
    // The last move is made by keyboard. Two points are off the board and after the end.
    let path = path(&[(0, 50, 1), (50, 64, 1), (100, 2, 33), (100, 20, 33), (201, 50, 40)]);
    let caption = Caption { path, ..Caption::default() };
    let bytes = write_as(&Content::Game(game), Format::Rawvf, &caption).unwrap();
    let (_, events) = str::from_utf8(&bytes).unwrap().split_once("Events:\n").unwrap();
    assert_eq!(
        events,
        "0.000 mv 4 1 (50 1)\n0.000 lc 4 1 (50 1)\n0.000 lr 4 1 (50 1)\n\
         0.100 mv 1 3 (2 33)\n0.100 lc 1 3 (2 33)\n0.100 lr 1 3 (2 33)\n0.100 mv 2 3 (20 33)\n\
         0.200 lc 4 3 (56 40)\n0.200 lr 4 3 (56 40)\n"
    );
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn a_path_reads_back_and_leaves_its_game_as_it_is(
        game in games(true),
        mut points in prop::collection::vec((0..=20u64, any::<u16>(), any::<u16>()), 0..30),
    ) {
        for format in REPLAY_FORMATS {
            let without_path = read_back(&game, format, &Caption::default());
            prop_assert!(without_path.path.is_empty());
            points.sort_unstable();
            let on_board = points.iter().map(|&(twentieths, x, y)| PathPoint {
                time_ms: without_path.game.time_ms() * twentieths / 20,
                x: x % (16 * game.size().width() as u16),
                y: y % (16 * game.size().height() as u16),
            });
            let caption = Caption { path: on_board.collect(), ..Caption::default() };
            let replay = read_back(&game, format, &caption);
            prop_assert_eq!(replay.path, caption.path);
            prop_assert_eq!(replay.game.steps(), without_path.game.steps());
            prop_assert_eq!(replay.game.time_ms(), without_path.game.time_ms());
        }
    }

    #[test]
    fn a_replay_has_the_board_and_the_time_of_its_game(game in games(true)) {
        let caption = Caption { continues_past_first_end: true, ..Caption::default() };
        let has_undo = game.steps().iter().any(|step| step.action == Move::Undo && step.changed);
        // To start its clock, the replay may keep the first open that was taken back.
        let keeps_to_the_board = !has_undo || game.opened() > 0 && !game.state().is_over();
        for format in REPLAY_FORMATS {
            let replay = read_back(&game, format, &caption);
            let mut seen = view(&game);
            if format == Format::Evf {
                seen = seen.replace('?', "#");
            }
            if keeps_to_the_board {
                prop_assert_eq!(view(&replay.game), seen);
                prop_assert_eq!(replay.game.time_ms(), game.time_ms());
                prop_assert!(replay.is_export_of(&game));
            }
            if !has_undo {
                prop_assert_eq!(replay.game.clicks().left, game.clicks().left);
                prop_assert_eq!(replay.game.clicks().double, game.clicks().double);
            }
        }
    }

    #[test]
    fn a_replay_ends_as_its_game_first_did(game in games(true)) {
        let mut stages = (0..=game.steps().len()).map(|steps| game.rewound(steps));
        let first_end = stages.find(|stage| stage.state().is_over()).unwrap_or(game.clone());
        for format in REPLAY_FORMATS {
            let replay = read_back(&game, format, &Caption::default());
            // In every format, a board that one click clears takes no time.
            if first_end.state() != State::Won || game.layout().unwrap().bbbv() > 1 {
                prop_assert_eq!(replay.game.time_ms(), first_end.time_ms());
            }
            prop_assert!(replay.is_export_of(&game));
            if first_end.state() != State::Ready {
                prop_assert_eq!(replay.game.state(), first_end.state());
            }
        }
    }
}
