//! A thread that dies: the player is told, can go on, and the log has the cause.

use crate::support::Home;
use crate::support::pty::Pty;

fn failing_in(home: &Home, place: &str) -> Pty {
    let args = "--theme ascii --level expert --seed 1";
    home.launch(args, (80, 24), &[("MINESWEEPER_PANIC_IN", place)])
}

pub fn assert_logged(home: &Home, place: &str) {
    let log = std::fs::read_to_string(home.path("minesweeper/failures.log")).unwrap();
    assert!(log.contains(&format!("asked to panic in {place}")) && log.contains(".rs:"), "{log}");
}

#[test]
fn a_worker_that_dies_is_told_and_the_next_one_answers() {
    let home = Home::new();
    let mut game = failing_in(&home, "worker");
    // The flag is typed while the hint is awaited, and must not wait for ever.
    game.see("quit").send(" \x1b[Htf").see("Part of the game has failed").see("F 98");
    game.send("t").see("Hint:").quit();
    assert_logged(&home, "worker");
}

#[test]
fn the_historys_thread_outlives_a_panic_and_goes_on_saving() {
    let home = Home::new();
    let mut game = failing_in(&home, "history");
    game.see("Part of the game has failed").send(" I").see("unfinished").quit();
    assert_eq!(home.history().len(), 1);
    assert_logged(&home, "history");
}

#[test]
fn a_write_that_panics_is_tried_again_and_loses_nothing() {
    let home = Home::new();
    let mut game = failing_in(&home, "saving");
    game.see("Games are not being saved").send(" ").see("nothing was lost").quit();
    assert_eq!(home.history().len(), 1);
    assert_logged(&home, "saving");
}

#[test]
fn a_game_without_a_failure_leaves_no_log() {
    let home = Home::new();
    failing_in(&home, "nowhere").see("quit").send(" t").see("Hint:").quit();
    assert!(!home.path("minesweeper/failures.log").exists());
}
