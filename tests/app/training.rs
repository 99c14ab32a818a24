//! The trainer, progress and a race, in a terminal.

use rustix::process::Signal;

use crate::coach::replay;
use crate::support::Home;
use crate::support::pty::*;

#[test]
fn a_rating_survives_a_kill() {
    let home = Home::new();
    let mut game = home.play("train --technique 1-1");
    game.see("to mark").send("t").see("Hint:").take_a_breath().send("t").see("\"1-1\":");
    let history = || rusqlite::Connection::open(home.path("minesweeper/history.sqlite"));
    until("the rating to be stored", || {
        history().and_then(|db| db.query_row("SELECT 1 FROM ratings", [], |_| Ok(()))).is_ok()
    });
    game.signal(Signal::KILL).end();
    home.play("train").send("jjll").see("0 solved, 1").quit();
}

#[test]
fn an_import_leaves_the_game_in_play_to_be_resumed_and_its_best_opens_as_a_replay() {
    let home = Home::new();
    home.play("--level expert").send(" ").quit();
    for seconds in 2..6 {
        home.write(
            &format!("games/{seconds}.rawvf"),
            replay("Ann", &format!("2020-0{seconds}-01"), seconds),
        );
    }
    home.out("import games", "");
    let mut game = home.play("");
    game.see("Paused").send("i").see("5x3/2, Ann").click_on("Bests").see("2.000 2020-02-01");
    game.send(" ")
        .see("Played by Ann on 2020-02-01")
        .see("least 2")
        .click_on("back")
        .click_on("Trend")
        .see("no flags")
        .quit();
}

#[test]
fn a_race_shows_the_ghost_beside_the_player_and_is_practice() {
    let home = Home::new();
    let mut game =
        home.write("game.rawvf", replay("Ann", "2020-01-01", 500)).play("race game.rawvf");
    game.see("Ann")
        .see("Practice")
        .send(" ")
        .see("You are level")
        .send("kkhhh ")
        .see("You beat the ghost by");
    game.quit();
    assert_eq!(home.history()[0]["practice"], true);
}
