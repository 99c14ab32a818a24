//! What the note beside a game's lock keeps, where the history was not written.

use std::fs;

use minesweeper::Move;
use tempfile::TempDir;

use super::HistoryError;
use super::tests::{Deed, Window, entries, other_program};
use crate::session::tests::{at, finish, play};
use crate::session::{Aid, Session, Standing};

/// Plays while another program has the file locked, and goes away with that unwritten.
fn play_under_a_lock(folder: &TempDir, mut window: Window, play: impl FnOnce(&mut Session)) {
    let other = other_program(folder);
    other.execute_batch("BEGIN EXCLUSIVE").unwrap();
    play(&mut window.session);
    for change in window.session.take_everything(at(9000)) {
        window.history.queue(change);
    }
    assert_eq!(window.history.write(), Err(HistoryError::Busy));
}

#[test]
fn a_game_whose_end_or_aid_or_restart_could_not_be_stored_comes_back_as_practice() {
    let cases: [(Deed, Standing); 4] = [
        (|session| finish(session, false, at(9000)), Standing::Aided),
        (|session| session.restart(at(9000)), Standing::Aided),
        (
            |session| {
                session.accept(Aid::Odds);
                session.permit(Aid::Odds);
            },
            Standing::Aided,
        ),
        (|_| {}, Standing::Ranked),
    ];
    for (play, standing) in cases {
        let folder = TempDir::new().unwrap();
        let mut window = Window::bare(&folder);
        window.open_first();
        play_under_a_lock(&folder, window, play);
        assert_eq!(entries(&folder)[0].standing, standing);
        let mut next = Window::bare(&folder);
        assert_eq!((next.standing(), next.session.round().game().time_ms()), (standing, 9000));
        next.finish(true);
        drop(next);
        assert_eq!(entries(&folder)[0].standing, standing);
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 1, "a note is left");
    }
}

#[test]
fn a_daily_that_was_never_stored_has_had_its_try() {
    let folder = TempDir::new().unwrap();
    Window::bare(&folder).open_first();
    play_under_a_lock(&folder, Window::on_the_daily(&folder), |session| {
        play(session, Move::Open(session.safe_start().unwrap()), at(0));
        finish(session, false, at(9000));
    });
    assert_eq!(Window::on_the_daily(&folder).standing(), Standing::Practice);
}

#[test]
fn a_clock_that_only_runs_outlives_a_kill_without_a_write_to_the_file() {
    let folder = TempDir::new().unwrap();
    let mut window = Window::bare(&folder);
    window.open_first();
    for change in window.session.take_changes(at(60_000)) {
        window.history.queue(change);
    }
    assert!(!window.history.has_unwritten());
    drop(window);
    assert_eq!(Window::bare(&folder).session.round().game().time_ms(), 60_000);
}
