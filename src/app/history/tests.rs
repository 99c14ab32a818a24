use std::fs;
use std::sync::mpsc;
use std::time::Duration;

use minesweeper::formats::Mode;
use minesweeper::{Cell, Mark, Move};
use rusqlite::Connection;
use tempfile::TempDir;

use super::*;
use crate::coach::Group;
use crate::session::tests::{at, begun, daily, expert, finish, next_seed, play, win_fairly};
use crate::session::{
    BoardKind, Caveat, Correction, Entry, GameKey, GameRequest, Preference, Preset, Purpose,
    Session, Setup, Standing,
};

const VERSION_1: &[u8] = include_bytes!("../../../tests/fixtures/history-v1.sqlite");
pub const VERSION_2: &[u8] = include_bytes!("../../../tests/fixtures/history-v2.sqlite");

pub fn history_in(folder: &TempDir) -> History {
    History::new(Some(folder.path().into()), LockWait(Duration::ZERO))
}

pub fn folder_with(history: &[u8]) -> TempDir {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join(FILE_NAME), history).unwrap();
    folder
}

pub fn other_program(folder: &TempDir) -> Connection {
    Connection::open(folder.path().join(FILE_NAME)).unwrap()
}

pub fn save(history: &mut History, session: &mut Session) -> Vec<Correction> {
    for change in session.take_everything(at(0)) {
        history.queue(change);
    }
    history.write().unwrap()
}

pub fn entries(folder: &TempDir) -> Vec<Entry> {
    let archive = history_in(folder).archive().unwrap();
    archive.by_number().iter().map(|game| game.entry.clone()).collect()
}

fn analyse(history: &mut History) {
    let waiting = history.unanalysed().unwrap();
    history.analyse_all(waiting, |_| {}).unwrap();
}

/// What a player does in one case of a test.
pub type Deed = fn(&mut Session);

/// One running copy of the game. Dropping it is as sudden as `kill -9`.
pub struct Window {
    pub history: History,
    pub session: Session,
}

impl Window {
    pub fn launch(folder: &TempDir, request: &GameRequest) -> Self {
        let mut history = history_in(folder);
        let recalled =
            history.recall_at_launch(request, GameKey(next_seed()), at(0).today).unwrap();
        let round = recalled.into_round();
        Self {
            history,
            session: Session::new(Purpose::Resumable, round, Preference::default(), next_seed()),
        }
    }

    pub fn bare(folder: &TempDir) -> Self {
        Self::launch(folder, &GameRequest::Anything(expert()))
    }

    pub fn on_the_daily(folder: &TempDir) -> Self {
        Self::launch(folder, &GameRequest::Exactly(daily(Preset::Expert)))
    }

    fn save(&mut self) -> &mut Self {
        for correction in save(&mut self.history, &mut self.session) {
            self.session.correct(correction);
        }
        self
    }

    pub fn open_first(&mut self) -> &mut Self {
        let start = self.session.safe_start().unwrap();
        play(&mut self.session, Move::Open(start), at(0));
        self.save()
    }

    pub fn finish(&mut self, wins: bool) -> &mut Self {
        finish(&mut self.session, wins, at(9000));
        self.save()
    }

    fn switch_boards(&mut self) -> &mut Self {
        self.session.choose_board(Preset::Beginner.rules(), Preference::default(), at(0));
        self.save()
    }

    fn undo(&mut self) -> &mut Self {
        self.session.undo(at(0));
        self.save()
    }

    pub fn standing(&self) -> Standing {
        match self.session.round().verdict() {
            verdict if verdict.has(Caveat::Aided) => Standing::Aided,
            verdict if verdict.has(Caveat::Practice) => Standing::Practice,
            _ => Standing::Ranked,
        }
    }
}

#[test]
fn a_game_saved_in_parts_comes_back_whole_to_one_copy() {
    let folder = TempDir::new().unwrap();
    let mut first = Window::bare(&folder);
    first.open_first();
    for action in [Move::Mark(Cell::new(0, 0), Mark::Question), Move::Chord(Cell::new(8, 8))] {
        play(&mut first.session, action, at(500));
        first.save();
    }
    let game = first.session.round().game().clone();
    drop(first);
    let second = Window::bare(&folder);
    assert_eq!(second.session.round().game().steps(), game.steps());
    assert_eq!(second.session.round().game().layout(), game.layout());
    assert!(!Window::bare(&folder).session.round().is_begun());
}

#[test]
fn a_new_game_gives_up_only_the_games_that_waited_at_its_launch() {
    let folder = TempDir::new().unwrap();
    let mut unaware = Window::bare(&folder);
    Window::bare(&folder).open_first();
    unaware.open_first().session.restart(at(0));
    unaware.open_first();
    assert!(entries(&folder)[0].is_resumable);
    let other_board = GameRequest::Exactly(Setup::fresh(BoardKind::default(), None));
    Window::launch(&folder, &other_board).open_first();
    let waiting: Vec<bool> = entries(&folder).iter().map(|entry| entry.is_resumable).collect();
    assert_eq!(waiting, [false, false, true, true], "the third is still in play");
}

#[test]
fn undo_cannot_bring_back_a_daily_that_another_window_has_ended() {
    for wins in [true, false] {
        let folder = TempDir::new().unwrap();
        let mut first = Window::on_the_daily(&folder);
        first.open_first().switch_boards();
        Window::on_the_daily(&folder).finish(wins);
        let result = entries(&folder).remove(0);
        assert!(result.verdict().is_decided());
        assert_eq!(first.undo().standing(), Standing::Practice);
        first.finish(true);
        let entries = entries(&folder);
        assert_eq!((&entries[0], entries[1].standing), (&result, Standing::Practice));
    }
}

#[test]
fn undo_brings_back_a_waiting_daily_that_nobody_has_touched() {
    let folder = TempDir::new().unwrap();
    Window::on_the_daily(&folder).open_first().switch_boards().undo().finish(true);
    assert!(matches!(&entries(&folder)[..], [only] if only.verdict().is_decided()));
}

#[test]
fn a_second_try_at_a_daily_is_practice_and_aids_the_first_once_it_shows_anything() {
    let folder = TempDir::new().unwrap();
    let mut first = Window::on_the_daily(&folder);
    let mut second = Window::on_the_daily(&folder);
    first.open_first();
    assert_eq!(second.open_first().standing(), Standing::Practice);
    assert_eq!(first.save().standing(), Standing::Ranked);
    second.finish(false);
    assert_eq!(first.finish(true).standing(), Standing::Aided);
    assert_eq!(entries(&folder)[0].standing, Standing::Aided);
}

#[test]
fn looking_at_a_live_game_takes_consent_and_makes_it_aided() {
    let folder = TempDir::new().unwrap();
    let mut window = Window::bare(&folder);
    let key = window.open_first().session.round().key();
    let mut command = history_in(&folder);
    window.session.restart(at(0));
    window.save();
    let refused = command.open_game(key, IfLive::Refuse).err();
    assert_eq!(refused, Some(HistoryError::GameIsLive), "undo can still bring it back");
    let opened = command.open_game(key, IfLive::MakeItAided).unwrap();
    assert_eq!((opened.aided, opened.played.verdict.export_mode()), (vec![key], Mode::Practice));
    assert_eq!(window.undo().standing(), Standing::Aided);
}

#[test]
fn looking_at_an_abandoned_game_changes_nothing() {
    let folder = TempDir::new().unwrap();
    let mut window = Window::bare(&folder);
    let key = window.open_first().session.round().key();
    window.switch_boards().open_first();
    assert!(history_in(&folder).open_game(key, IfLive::Refuse).is_ok());
    assert_eq!(entries(&folder)[0].standing, Standing::Ranked);
}

#[test]
fn a_ranked_game_is_shown_as_it_first_ended() {
    for wins in [true, false] {
        let folder = TempDir::new().unwrap();
        let mut window = Window::bare(&folder);
        let ended = window.open_first().finish(wins).session.round().played().game;
        let key = window.undo().finish(!wins).session.round().key();
        let shown = window.history.open_game(key, IfLive::Refuse).unwrap().played;
        assert_eq!(
            (shown.game.steps(), shown.verdict.export_mode()),
            (ended.steps(), Mode::Classic)
        );
        analyse(&mut window.history);
        let archive = window.history.archive().unwrap();
        assert_eq!(archive.by_number()[0].loss().is_none(), wins);
    }
}

#[test]
fn a_game_is_written_whole_into_a_file_that_was_moved_or_restored() {
    for is_restored in [false, true] {
        let folder = TempDir::new().unwrap();
        let file = folder.path().join(FILE_NAME);
        let mut window = Window::bare(&folder);
        window.open_first();
        let backup = fs::read(&file).unwrap();
        for col in 0..3 {
            play(&mut window.session, Move::Mark(Cell::new(0, col), Mark::Flag), at(100));
            if col == 2 {
                fs::rename(&file, folder.path().join("moved")).unwrap();
                is_restored.then(|| fs::write(&file, &backup));
            }
            window.save();
        }
        let steps = window.session.round().game().steps().to_vec();
        drop(window);
        assert_eq!(Window::bare(&folder).session.round().game().steps(), steps);
    }
}

#[test]
fn a_game_that_cannot_be_read_costs_only_itself() {
    for damage in
        ["DELETE FROM layouts", "UPDATE moves SET row = 999", "UPDATE games SET width = 0"]
    {
        let folder = TempDir::new().unwrap();
        Window::bare(&folder).open_first();
        other_program(&folder).execute_batch(damage).unwrap();
        let mut window = Window::bare(&folder);
        assert!(!window.session.round().is_begun(), "{damage}");
        window.open_first().finish(true);
        analyse(&mut window.history);
        assert!(window.history.archive().unwrap().by_number().last().unwrap().tally.is_some());
    }
    let missing = history_in(&folder_with(VERSION_2)).open_game(GameKey(1), IfLive::Refuse);
    assert_eq!(missing.err(), Some(HistoryError::NoSuchGame));
}

#[test]
fn a_clock_that_is_set_back_does_not_reorder_the_streak() {
    let folder = TempDir::new().unwrap();
    let mut window = Window::bare(&folder);
    for (wins, ms) in [(false, 90_000), (true, 0)] {
        window.session.restart(at(ms));
        play(&mut window.session, Move::Open(Cell::new(8, 8)), at(ms));
        window.finish(wins);
    }
    let records = window.history.records(&Group::of_setup(&expert())).unwrap();
    assert_eq!(records.consistency.unwrap().streak, 1);
}

#[test]
fn the_games_in_memory_follow_the_writes_of_every_copy() {
    let folder = TempDir::new().unwrap();
    let mut windows = [Window::bare(&folder), Window::bare(&folder)];
    for turn in [0, 0, 1, 0] {
        windows[turn].switch_boards().open_first().finish(false);
        analyse(&mut windows[turn].history);
        assert_eq!(windows[0].history.archive(), history_in(&folder).archive());
    }
}

#[test]
fn a_write_that_fails_is_tried_again_without_another_move_and_on_the_way_out() {
    for waits in [true, false] {
        let folder = folder_with(&[]);
        let other = other_program(&folder);
        other.execute_batch("BEGIN EXCLUSIVE").unwrap();
        let (reports, inbox) = mpsc::channel();
        let thread =
            HistoryThread::start(history_in(&folder), move |report| drop(reports.send(report)));
        thread.save(begun(Purpose::Resumable).take_changes(at(0)));
        assert_eq!(inbox.recv().unwrap(), SaveReport::Failing(HistoryError::Busy));
        other.execute_batch("ROLLBACK").unwrap();
        if waits {
            assert_eq!(inbox.recv().unwrap(), SaveReport::Recovered);
        }
        assert_eq!(thread.finish(), Ok(()));
        assert_eq!(entries(&folder).len(), 1);
    }
}

#[test]
fn a_restored_dump_is_told_from_a_damaged_file() {
    let folder = TempDir::new().unwrap();
    Window::bare(&folder).open_first();
    other_program(&folder)
        .execute_batch("PRAGMA application_id = 0; PRAGMA user_version = 0")
        .unwrap();
    assert_eq!(history_in(&folder).archive(), Err(HistoryError::Unversioned(sql::CURRENT_VERSION)));
}

#[test]
#[cfg(unix)]
fn the_folder_is_private() {
    use std::os::unix::fs::PermissionsExt;
    let parent = TempDir::new().unwrap();
    let folder = parent.path().join("minesweeper");
    save(&mut History::new(Some(folder.clone()), LockWait::LAUNCH), &mut begun(Purpose::Resumable));
    assert_eq!(folder.metadata().unwrap().permissions().mode() & 0o777, 0o700);
}

#[test]
fn a_migration_that_fails_half_way_leaves_the_file_untouched() {
    let folder = folder_with(VERSION_1);
    // The last migration ends by making a table of this name.
    other_program(&folder).execute_batch("CREATE TABLE revision (other)").unwrap();
    let before = fs::read(folder.path().join(FILE_NAME)).unwrap();
    assert!(history_in(&folder).archive().is_err());
    assert_eq!(fs::read(folder.path().join(FILE_NAME)).unwrap(), before);
}

#[test]
fn an_old_file_that_cannot_be_written_is_read_and_analysed_all_the_same() {
    // Permissions would not hold back a test that runs as root. SQLite opens a file read-only if
    // its header asks for a newer writer.
    let mut read_only = VERSION_1.to_vec();
    read_only[18] = 3;
    let [migrated, copied] = [VERSION_1, &read_only].map(|bytes| {
        let folder = folder_with(bytes);
        let mut history = history_in(&folder);
        analyse(&mut history);
        (history.archive().unwrap(), fs::read(folder.path().join(FILE_NAME)).unwrap() == bytes)
    });
    assert!(
        !migrated.1 && copied.1 && copied.0.by_number().iter().any(|game| game.tally.is_some())
    );
    assert_eq!(migrated.0, copied.0);
}

#[test]
fn a_game_whose_mines_moved_comes_back_with_the_same_numbers() {
    let folder = TempDir::new().unwrap();
    let mut history = history_in(&folder);
    let mut moved = 0;
    for seed in 0..6 {
        let mut dealt = None;
        let mut session = win_fairly(seed, |session| {
            if dealt.is_none() {
                dealt = session.round().game().layout().cloned();
                save(&mut history, session);
            }
        });
        save(&mut history, &mut session);
        let round = session.round();
        moved += usize::from(dealt.as_ref() != round.game().layout());
        let stored = history.open_game(round.key(), IfLive::Refuse).unwrap().played;
        assert_eq!(stored.game.layout(), round.game().layout());
    }
    assert!(moved > 0);
}

#[test]
fn a_game_is_analysed_once_unless_its_result_changes() {
    let folder = TempDir::new().unwrap();
    let mut window =
        Window::launch(&folder, &GameRequest::Exactly(Setup::fresh(expert().kind, Some(1))));
    let waiting = |window: &mut Window| window.history.unanalysed().unwrap().len();
    assert_eq!(waiting(window.open_first()), 0, "it can still be resumed");
    assert_eq!(waiting(window.finish(false)), 1);
    analyse(&mut window.history);
    assert_eq!(waiting(&mut window), 0);
    assert_eq!(waiting(window.undo().finish(true)), 1);
}

#[test]
fn a_game_is_marked_as_paused_only_if_it_goes_on_after_its_clock_stood() {
    let folder = TempDir::new().unwrap();
    let is_paused = || entries(&folder)[0].verdict().has(Caveat::Paused);
    let mut window = Window::bare(&folder);
    window.open_first().session.restart(at(1000));
    window.save();
    assert!(!is_paused());
    window.undo().finish(true);
    assert!(is_paused());
}

fn on_the_dailys_board_by_its_code(folder: &TempDir) -> Window {
    let layout = daily(Preset::Expert).fixed_layout().unwrap().clone();
    Window::launch(folder, &GameRequest::Exactly(Setup::given(layout)))
}

#[test]
fn a_daily_whose_board_is_in_the_history_counts_for_the_streak_but_sets_no_time() {
    for is_known in [false, true] {
        let folder = TempDir::new().unwrap();
        if is_known {
            on_the_dailys_board_by_its_code(&folder).open_first().finish(true);
        }
        let mut window = Window::on_the_daily(&folder);
        let on_screen = window.open_first().finish(true).session.round().verdict();
        for verdict in [on_screen, entries(&folder).pop().unwrap().verdict()] {
            assert!(verdict.is_ranked_win());
            assert_eq!(verdict.sets_bests(200).is_ok(), !is_known);
        }
    }
}

#[test]
fn playing_a_waiting_dailys_board_by_its_code_is_an_aid() {
    let folder = TempDir::new().unwrap();
    Window::on_the_daily(&folder).open_first();
    on_the_dailys_board_by_its_code(&folder).open_first().finish(false);
    assert_eq!(Window::on_the_daily(&folder).standing(), Standing::Aided);
}
