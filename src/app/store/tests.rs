use std::fs;
use std::sync::mpsc;
use std::time::Instant;

use minesweeper::generate::Puzzle;
use minesweeper::solver::{Grade, Technique};
use minesweeper::{Cell, Mark, Move};
use rusqlite::{Connection, OpenFlags};
use tempfile::TempDir;

use super::*;
use crate::cancel::Cancel;
use crate::session::tests::{begun, expert, finish, play, win_fairly};
use crate::session::{Aid, Group, Outcome, Purpose, Series, Session, Wish};
use crate::trainer::TrainingResult;

fn new_store() -> (TempDir, Store) {
    let folder = tempfile::tempdir().unwrap();
    let store = Store::writable(Some(folder.path()), Patience::Launch).unwrap();
    (folder, store)
}

fn save(store: &mut Store, session: &mut Session) {
    store.write(&session.take_everything(Instant::now()), &[]).unwrap();
}

fn other_program(folder: &TempDir) -> Connection {
    Connection::open(folder.path().join(FILE_NAME)).unwrap()
}

#[test]
fn a_game_saved_in_parts_comes_back_whole() {
    let (_folder, mut store) = new_store();
    let mut session = begun(Purpose::Resumable);
    for action in [Move::Mark(Cell::new(0, 0), Mark::Question), Move::Chord(Cell::new(8, 8))] {
        save(&mut store, &mut session);
        play(&mut session, action, Instant::now());
    }
    save(&mut store, &mut session);
    let recalled = store.recall(&Wish::Anything(expert())).unwrap();
    assert!(recalled.lock.is_some());
    assert_eq!(recalled.round.game().steps(), session.round().game().steps());
    assert_eq!(recalled.round.game().layout(), session.round().game().layout());
    assert!(store.recall(&Wish::Anything(expert())).unwrap().lock.is_none(), "it is claimed");
}

#[test]
fn a_new_game_gives_up_the_saved_one_only_if_the_player_was_offered_it() {
    let (_folder, mut store) = new_store();
    save(&mut store, &mut begun(Purpose::Resumable));
    let round = crate::session::Round::new(expert());
    let mut unaware = Session::new(Purpose::Resumable, round, Default::default());
    play(&mut unaware, Move::Open(Cell::new(8, 8)), Instant::now());
    save(&mut store, &mut unaware);
    assert!(store.entry(1).unwrap().unwrap().is_resumable);
    save(&mut store, &mut begun(Purpose::Resumable));
    assert!(!store.entry(1).unwrap().unwrap().is_resumable);
}

#[test]
fn records_are_of_their_own_group() {
    let (_folder, mut store) = new_store();
    let mut session = begun(Purpose::Resumable);
    finish(&mut session, true, Instant::now());
    save(&mut store, &mut session);
    let group = Group::of(session.round().entry());
    assert_eq!(store.history().unwrap()[0].outcome, Outcome::Won);
    assert_eq!(store.records(group).unwrap().wins.len(), 1);
    assert_eq!(store.records(Group { series: Series::Daily, ..group }).unwrap().played(), 0);
}

#[test]
fn a_write_that_fails_is_tried_again_without_another_move() {
    let (folder, store) = new_store();
    let other = other_program(&folder);
    other.execute_batch("BEGIN EXCLUSIVE").unwrap();
    let (reports, inbox) = mpsc::channel();
    let saver = Saver::start(Some(folder.path().into()), move |report| drop(reports.send(report)));
    saver.save(begun(Purpose::Resumable).take_unsaved(Instant::now()));
    assert_eq!(inbox.recv().unwrap(), SaveReport::Failing(StoreError::Busy));
    other.execute_batch("COMMIT").unwrap();
    assert_eq!(inbox.recv().unwrap(), SaveReport::Recovered);
    assert_eq!(store.history().unwrap().len(), 1);
}

#[test]
fn a_write_that_fails_is_tried_again_on_the_way_out() {
    let (folder, store) = new_store();
    let other = other_program(&folder);
    other.execute_batch("BEGIN EXCLUSIVE").unwrap();
    let saver = Saver::start(Some(folder.path().into()), |_| {});
    saver.save(begun(Purpose::Resumable).take_unsaved(Instant::now()));
    saver.flush();
    other.execute_batch("COMMIT").unwrap();
    assert_eq!(saver.finish(), Ok(()));
    assert_eq!(store.history().unwrap().len(), 1);
}

#[test]
fn a_cancelled_query_stops() {
    let (_folder, mut store) = new_store();
    let cancel = Cancel::default();
    cancel.cancel();
    let endless =
        "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n) SELECT max(i) FROM n";
    assert!(store.unless_cancelled(&cancel, |store| Ok(store.db.execute_batch(endless)?)).is_err());
    assert_eq!(store.history(), Ok(Vec::new()));
}

#[test]
fn a_restored_dump_is_told_from_a_damaged_file() {
    let (folder, _) = new_store();
    other_program(&folder)
        .execute_batch("PRAGMA application_id = 0; PRAGMA user_version = 0")
        .unwrap();
    let opened = Store::existing(Some(folder.path()), Patience::Launch);
    assert_eq!(opened.err(), Some(StoreError::Unversioned(schema::CURRENT_VERSION)));
}

#[test]
#[cfg(unix)]
fn the_folder_is_private() {
    use std::os::unix::fs::PermissionsExt;
    let parent = tempfile::tempdir().unwrap();
    let folder = parent.path().join("minesweeper");
    Store::writable(Some(&folder), Patience::Launch).unwrap();
    assert_eq!(folder.metadata().unwrap().permissions().mode() & 0o777, 0o700);
}

const VERSION_1: &[u8] = include_bytes!("../../../tests/fixtures/history-v1.sqlite");

fn folder_with(history: &[u8]) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join(FILE_NAME), history).unwrap();
    folder
}

#[test]
fn a_migration_that_fails_half_way_leaves_the_file_untouched() {
    let folder = folder_with(VERSION_1);
    // The migration's last statement makes a table of this name.
    other_program(&folder).execute_batch("CREATE TABLE rushes (other)").unwrap();
    let before = fs::read(folder.path().join(FILE_NAME)).unwrap();
    assert!(Store::writable(Some(folder.path()), Patience::Launch).is_err());
    assert_eq!(fs::read(folder.path().join(FILE_NAME)).unwrap(), before);
}

#[test]
fn an_old_file_that_cannot_be_written_is_read_and_analysed_all_the_same() {
    // Permissions would not hold back a test that runs as root, so the connection is read-only.
    let histories = [OpenFlags::default(), OpenFlags::SQLITE_OPEN_READ_ONLY].map(|flags| {
        let folder = folder_with(VERSION_1);
        let store = Store::connect(folder.path(), flags, Patience::Launch).unwrap();
        let mut store = store.at_current_version().unwrap().unwrap();
        store.analyse_all(|_| {}).unwrap();
        (store.history().unwrap(), fs::read(folder.path().join(FILE_NAME)).unwrap() == VERSION_1)
    });
    let [(migrated, is_same), (copied, is_untouched)] = histories;
    assert!(!is_same && is_untouched && copied.iter().any(|entry| entry.tally.is_some()));
    assert_eq!(migrated, copied);
}

#[test]
fn a_game_whose_mines_moved_comes_back_with_the_same_numbers() {
    let (_folder, mut store) = new_store();
    let mut moved = 0;
    for seed in 0..6 {
        let mut dealt = None;
        let mut session = win_fairly(seed, |session| {
            if dealt.is_none() {
                dealt = session.round().game().layout().cloned();
                save(&mut store, session);
            }
        });
        save(&mut store, &mut session);
        let round = session.round();
        let entry = store.newest().unwrap().unwrap();
        moved += usize::from(dealt.as_ref() != round.game().layout());
        assert_eq!(store.game(&entry).unwrap().layout(), round.game().layout());
        assert_eq!(
            (entry.kind, entry.saved_guesses),
            (round.entry().kind, round.entry().saved_guesses)
        );
    }
    assert!(moved > 0);
}

#[test]
fn a_game_is_analysed_once_unless_it_goes_on() {
    let (_folder, mut store) = new_store();
    let mut session = begun(Purpose::Resumable);
    save(&mut store, &mut session);
    assert_eq!(store.analyse_some(), Ok(0), "it can still be resumed");
    finish(&mut session, false, Instant::now());
    save(&mut store, &mut session);
    assert_eq!([store.analyse_some(), store.analyse_some()], [Ok(1), Ok(0)]);
    assert!(store.newest().unwrap().unwrap().loss() > Some(Grade::Proved));
    session.undo(Instant::now());
    finish(&mut session, true, Instant::now());
    save(&mut store, &mut session);
    assert_eq!(store.analyse_some(), Ok(1));
}

#[test]
fn practice_from_two_copies_adds_up() {
    let (folder, mut first) = new_store();
    let mut second = Store::writable(Some(folder.path()), Patience::Launch).unwrap();
    let puzzle = |is_solved| {
        [TrainingResult::Puzzle { technique: Technique::Hole, rating: 1200, is_solved }]
    };
    first.write(&[], &puzzle(true)).unwrap();
    second.write(&[], &puzzle(false)).unwrap();
    let skills = first.training_record().unwrap().skills;
    assert_eq!([skills.overall.solved, skills.techniques[&Technique::Hole].missed], [1, 1]);
}

#[test]
fn a_missed_drill_waits_only_once_it_is_due() {
    let (_folder, mut store) = new_store();
    let puzzle = Puzzle::generate(Technique::MineCount, 1);
    let at = jiff::Timestamp::UNIX_EPOCH;
    store
        .write(
            &[],
            &[TrainingResult::Drill { puzzle: Box::new(puzzle.clone()), is_solved: false, at }],
        )
        .unwrap();
    let waiting = |now| store.drill_sources().unwrap().waiting(now, &Cancel::default());
    assert_eq!(waiting(at), []);
    assert_eq!(waiting(jiff::Timestamp::now())[0].puzzle.rows(), puzzle.rows());
}

#[test]
fn a_player_stops_being_a_newcomer_with_two_wins() {
    let (_folder, mut store) = new_store();
    for is_newcomer in [true, false] {
        let mut session = begun(Purpose::Resumable);
        finish(&mut session, true, Instant::now());
        save(&mut store, &mut session);
        assert_eq!(store.is_newcomer(), Ok(is_newcomer));
    }
}

#[test]
fn the_table_of_progress_counts_the_same_games_as_the_records() {
    let folder = folder_with(VERSION_1);
    let mut store = Store::writable(Some(folder.path()), Patience::Launch).unwrap();
    for (is_aided, wins) in [(false, true), (true, true), (false, false), (false, true)] {
        let mut session = begun(Purpose::Resumable);
        while is_aided && !session.permit(Aid::Odds) {
            session.begin_command();
        }
        finish(&mut session, wins, Instant::now());
        save(&mut store, &mut session);
    }
    let forms = store.forms().unwrap();
    assert!(forms.len() > 1);
    for form in forms {
        let records = store.records(form.group).unwrap();
        assert_eq!(
            (form.games, form.wins, form.best_ms),
            (records.finished(), records.wins.len(), records.bests.time_ms)
        );
        assert_eq!(form.recent_median_ms(), records.recent_median_ms());
    }
}

#[test]
fn a_history_of_version_2_has_a_row_in_every_table_and_gives_its_training_back() {
    let folder = folder_with(include_bytes!("../../../tests/fixtures/history-v2.sqlite"));
    let store = Store::existing(Some(folder.path()), Patience::Launch).unwrap().unwrap();
    for table in [
        "games",
        "layouts",
        "moves",
        "last_board",
        "thoughts",
        "drills",
        "ratings",
        "lessons",
        "rushes",
    ] {
        assert!(
            store.db.prepare(&format!("SELECT 1 FROM {table}")).unwrap().exists([]).unwrap(),
            "{table}"
        );
    }
    let record = store.training_record().unwrap();
    assert_eq!((record.finished_lessons(), record.best_rush), (1, Some(0)));
    assert_eq!(
        [record.skills.overall.rating(), record.skills.techniques[&Technique::OneTwo].rating()],
        [733; 2]
    );
    let drills = store.drill_sources().unwrap().waiting(jiff::Timestamp::MAX, &Cancel::default());
    assert_eq!((drills[0].puzzle.rows()[3].as_str(), drills[0].schedule.tries), ("121212HHH", 1));
}
