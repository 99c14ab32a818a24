//! Resuming, records, and a history that cannot be written.

use std::fs;

use rustix::process::Signal;
use serde_json::json;

use crate::support::Home;
use crate::support::pty::*;

const FILE: &str = "minesweeper/history.sqlite";
const RANKED: &str = "--size 12x12 --mines 45";

/// Opens the first cell of a ranked game, then all its safe cells or one mine.
fn finish(home: &Home, game: &mut Pty, wins: bool) {
    let number = home.history().len() + 1;
    game.send(" ");
    until("the game to be stored", || home.history().len() == number);
    for cell in home.stored_cells(number, !wins).into_iter().take(if wins { usize::MAX } else { 1 })
    {
        game.click(LEFT, cell);
    }
    game.see(if wins { "Cleared!" } else { "Boom!" });
}

#[test]
fn records_count_ranked_games_by_how_they_first_end() {
    let home = Home::new();
    let mut game = home.play(RANKED);
    finish(&home, &mut game, true);
    game.see("Your first win").see("Streak 1").send("r").see("0:00");
    finish(&home, &mut game, false);
    game.send("u").see("Practice").send("r r").see("Restarted by mistake");
    until("the abandoned game", || home.history().len() == 3);
    finish(&home, &mut game, true);
    game.send("i")
        .see("2/3")
        .click_on("Records")
        .see("Win rate 66.7% of 3 finished")
        .see("Wins by seconds taken")
        .click_on("history")
        .see("unfinished");
    game.send(" ").see("Review:").quit();
    let stats = &home.json("stats --json", "")[0];
    let counts =
        ["played", "won", "lost", "abandoned", "aided", "streak"].map(|key| stats[key].clone());
    assert_eq!(counts, [4, 2, 1, 1, 0, 1]);
    assert_eq!(
        stats["forced_losses"].as_u64().unwrap() + stats["mistaken_losses"].as_u64().unwrap(),
        1
    );
    let outcomes: Vec<_> =
        home.history().iter().map(|game| json!([game["outcome"], game["practice"]])).collect();
    assert_eq!(
        json!(outcomes),
        json!([["won", false], ["lost", false], ["unfinished", false], ["won", false]])
    );
}

#[test]
fn the_same_options_resume_and_others_begin_afresh() {
    let home = Home::new();
    home.play("--level expert").quit();
    assert!(home.history().is_empty());
    home.play("").see("Expert").send(" ").quit();
    home.play("--level expert").see("Paused").quit();
    home.play("--daily").see("Daily Intermediate").send(" ").quit();
    home.play(RANKED).see("0:00").send(" ").quit();
    home.play("--level expert").see("first is always safe").quit();
    home.play("--daily").see("Paused").quit();
    assert_eq!(home.history().len(), 3);
}

#[test]
fn a_daily_is_ranked_only_the_first_time_and_on_its_own_day() {
    let home = Home::new();
    home.play("--daily 2001-01-01").see("Practice").see("2001-01-01").quit();
    let mut game = home.play("--daily");
    assert!(!game.text().contains("Practice"));
    game.send(" r").see("Practice").quit();
    home.play("--daily").see("Practice").quit();
}

#[test]
fn the_daily_is_that_of_the_local_date() {
    let boards = ["<-12>12", "<+14>-14"].map(|zone| {
        let home = Home::new();
        home.command("generate --daily").env("TZ", zone).output().unwrap().stdout
    });
    assert!(!boards[0].is_empty() && boards[0] != boards[1]);
}

#[test]
fn every_command_that_shows_a_live_games_mines_makes_it_aided_and_says_so() {
    for command in [
        "info 1",
        "export 1",
        "review",
        "review --ideal --json",
        "puzzle 1",
        "generate --board 1",
        "generate --daily",
        "--plain --board 1",
        "--plain --json --daily",
    ] {
        let home = Home::new();
        home.play("--daily").send(" ").quit();
        assert_eq!(home.history()[0]["practice"], false);
        let output = home.run(command, "");
        assert!(
            output.code == 0 && output.err.contains("counts as aided"),
            "{command}: {}",
            output.err
        );
        assert_eq!(home.json("stats --json", "")[0]["aided"], 1, "{command}");
    }
}

#[test]
fn a_game_in_play_is_told_that_a_command_has_shown_its_mines() {
    let home = Home::new();
    let mut game = home.play("--level expert");
    game.send(" ");
    until("the game to be stored", || home.history().len() == 1);
    home.out("info 1", "");
    game.see("shown elsewhere").see("Practice");
}

#[test]
fn a_kill_gives_back_no_more_than_two_seconds() {
    let home = Home::new();
    let mut game = home.play("--level expert");
    game.send(" ").see("0:03").signal(Signal::KILL).end();
    assert!(home.history()[0]["time_ms"].as_u64().unwrap() >= 1000);
}

#[test]
fn a_daily_under_a_lock_is_practice_and_leaves_the_first_try_waiting() {
    let home = Home::new();
    home.play("--daily").send(" \x1b[H\x1b[5~f").see("F 39").quit();
    let other = rusqlite::Connection::open(home.path(FILE)).unwrap();
    other.execute_batch("BEGIN EXCLUSIVE").unwrap();
    let mut game = home.play("--daily");
    game.send(" ").see("Practice").see("not being saved");
    other.execute_batch("COMMIT").unwrap();
    game.see("saved again").quit();
    home.play("--daily").see("Paused").see("F 39").quit();
    assert_eq!(
        json!([home.history()[0]["practice"], home.history()[1]["practice"]]),
        json!([false, true])
    );
}

#[test]
fn a_killed_game_resumes() {
    let home = Home::new();
    let mut game = home.play("--level expert --seed 1");
    let board = game.send(" \x1b[Hf").see("F 98").board();
    until("the flag to be stored", || home.run("info 1 --json", "").out.contains("\"right\":1"));
    game.signal(Signal::KILL).end();
    home.play("").send("p").see_board(&board);
}

#[test]
fn two_copies_keep_to_their_own_games() {
    let home = Home::new();
    let (mut first, mut second) =
        (home.play("--level expert --seed 1"), home.play("--level expert --seed 2"));
    first.send(" \x1b[Hf");
    second.send(" \x1b[Hfjf");
    until("both games", || home.history().len() == 2);
    home.play("").see("first is always safe").quit();
    let boards = [first.see("F 98").board(), second.see("F 97").board()];
    [first, second].iter_mut().for_each(Pty::quit);
    let mut again = [home.play(""), home.play("")];
    again[0].send("p").see_board(&boards[1]);
    again[1].send("p").see_board(&boards[0]);
}

#[test]
fn an_unusable_history_is_reported_and_left_alone() {
    let fixture = include_bytes!("../fixtures/history-v1.sqlite");
    let (mut newer, mut torn) = (fixture.to_vec(), fixture.to_vec());
    newer[63] = 99;
    torn[4096..8192].fill(0xff);
    for (bytes, reason) in
        [(b"not a database".repeat(400), "damaged"), (torn, "damaged"), (newer, "newer release")]
    {
        let home = Home::new();
        let mut game = home.write(FILE, &bytes).play("--level expert --seed 1");
        game.send(" \x1b[Hf").see("F 98").see("Games are not being saved").see(reason).quit();
        assert!(fs::read(home.path(FILE)).unwrap() == bytes);
        assert!(home.run("history", "").err.contains(reason));
    }
}

#[test]
fn a_history_that_cannot_be_made_does_not_stop_play() {
    let home = Home::new();
    fs::create_dir_all(home.path(FILE)).unwrap();
    home.play("--seed 1").send(" ").see("cannot be opened").quit();
}

/// Every release must pass this unchanged.
#[test]
fn a_history_of_version_1_opens_whole() {
    let home = Home::new();
    home.write(FILE, include_bytes!("../fixtures/history-v1.sqlite"));
    let games = (1..=home.history().len()).map(|number| home.out(&format!("export {number}"), ""));
    let moves: String = games
        .collect::<String>()
        .lines()
        .filter(|line| !line.starts_with("Version") && !line.starts_with("Timestamp"))
        .map(|line| line.to_owned() + "\n")
        .collect();
    // Later releases add columns and keys, so only those of version 1 are compared.
    let mut listed = String::new();
    for line in home.out("history --format csv", "").lines() {
        listed += &(line.split(',').take(11).collect::<Vec<_>>().join(",") + "\n");
    }
    let stats = home
        .out("stats --json", "")
        .replace(r#""logic":null,"guesses":"luck","#, "")
        .replace(r#""imported":false,"#, "");
    insta::assert_snapshot!(listed + &stats + &moves);
    home.play("").see("Paused").send("p").see("F 10").see("Cleared 83%").quit();
}

#[test]
fn a_history_of_version_2_opens_whole() {
    let home = Home::new();
    home.write(FILE, include_bytes!("../fixtures/history-v2.sqlite"));
    let mut all = home.out("history --format csv", "") + &home.out("progress --json", "");
    for number in 1..=4 {
        let moves = home.out(&format!("export {number}"), "");
        all.extend(moves.split_inclusive('\n').filter(|line| !line.starts_with("Version")));
    }
    insta::assert_snapshot!(all);
    home.play("").see("Intermediate, fair").see("Paused").see("F 39").quit();
}

#[test]
fn a_history_of_version_3_opens_whole() {
    let home = Home::new();
    home.write(FILE, include_bytes!("../fixtures/history-v3.sqlite"));
    let mut all = home.out("history --format csv", "") + &home.out("players --json", "");
    for number in 1..=3 {
        all += &home.out(&format!("export {number} --format text"), "");
    }
    insta::assert_snapshot!(all);
    home.play("").see("torus").see("Paused").quit();
}

#[test]
fn a_history_of_version_4_opens_whole() {
    let home = Home::new();
    home.write(FILE, include_bytes!("../fixtures/history-v4.sqlite"));
    let mut all = home.out("history --format csv", "") + &home.out("players --json", "");
    for number in 13..=16 {
        all += &home.out(&format!("export {number} --format text"), "");
    }
    insta::assert_snapshot!(all);
    let focus = &home.json("progress --json", "")[0]["focus"];
    assert_eq!(
        (&focus["name"], focus["drills"].as_array().unwrap().len()),
        (&json!("wasted-clicks"), 1)
    );
    let moves = &home.json("review 15 --json", "")[0]["moves"];
    assert!(moves.as_array().unwrap().iter().any(|played| played["rival"] == "Guest"));

    // The pencil marks, the riddles, the lesson, the puzzle and the analysis board are as they were left.
    home.play("--seed 3").see("Paused").send("p").see("| x ~ # # 2 .").quit();
    home.play("campaign").see("1 of 108 solved").send(" ").see("Cushion").see("# # # 4 1").quit();
    home.play("train").send(" ").see("The rules").send(" ").see("To flag that cell").quit();
    home.play("train").click_on("Rated puzzles").see("Hint:").quit();
    home.play("train").click_on("Set up a position").see("as you left it").quit();
}

#[test]
fn the_daily_waits_through_the_menu_and_the_trainer() {
    let home = Home::new();
    let mut game = home.play("--daily");
    game.send(" ")
        .click_on("menu")
        .click_on("Choose a")
        .click_on("16x16")
        .see("Restarted by mistake");
    game.click_on("menu")
        .click_on("Your results")
        .click_on("History")
        .see("unfinished")
        .send(" ")
        .see("Press again");
    game.click_on("back")
        .see("This sitting")
        .send("b")
        .see("No-guess")
        .click_on("Daily board")
        .see("Paused")
        .quit();
    home.play("train").click_on("back").see("Paused").see("Daily").quit();
    assert_eq!(json!([home.history().len(), home.history()[0]["practice"]]), json!([1, false]));
}

#[test]
fn a_setting_changed_in_mid_game_outlasts_a_retry_and_a_resume() {
    let home = Home::new();
    let mut game = home.play("--level expert");
    game.send(" ")
        .click_on("menu")
        .click_on("Choose a")
        .click_on("No-guess")
        .see("from the next game")
        .click_on("back")
        .click_on("Back to the game")
        .see("Cleared");
    game.send("R ").see("Practice").quit();
    home.play("").see("Paused").send("r").see("Expert no-guess");
}

#[test]
fn an_option_beats_a_setting_without_changing_it() {
    for option in ["--classic", "--seed 1"] {
        let home = Home::new();
        home.write("minesweeper/config.toml", "no_guess = true\ncell_size = \"small\"\n");
        let mut game = home.play(&format!("--level expert {option}"));
        assert!(!game.send(" r").see("Restarted by mistake").text().contains("no-guess"));
        game.click_on("menu").click_on("Choose a").click_on("16x16").see("Intermediate no-guess");
    }
}

#[test]
fn a_history_locked_at_the_launch_loses_no_game() {
    for plays_meanwhile in [false, true] {
        let home = Home::new();
        let mut first = home.play("--level expert");
        first.send(" \x1b[Hf").see("F 98").quit();
        let other = rusqlite::Connection::open(home.path(FILE)).unwrap();
        other.execute_batch("BEGIN EXCLUSIVE").unwrap();
        let mut game = home.play("");
        game.see("has the history locked");
        if plays_meanwhile {
            game.send(" ").see("not being saved");
        }
        other.execute_batch("COMMIT").unwrap();
        if plays_meanwhile {
            until("the new game to be stored", || home.history().len() == 2);
            game.send("r").see("0:00").quit();
            game = home.play("");
        }
        game.see("Expert").see("Paused").see("F 98").quit();
    }
}

#[test]
fn a_restored_dump_is_mended_by_the_command_that_the_message_gives() {
    let home = Home::new();
    home.write(FILE, include_bytes!("../fixtures/history-v1.sqlite"));
    let restored = rusqlite::Connection::open(home.path(FILE)).unwrap();
    restored.execute_batch("PRAGMA application_id = 0; PRAGMA user_version = 0").unwrap();
    let message = home.run("history", "").err;
    assert!(message.contains("lacks its version"), "{message}");
    restored.execute_batch(message.split('"').nth(3).unwrap()).unwrap();
    assert!(!home.history().is_empty());
}

#[test]
fn a_failed_read_is_not_called_a_failed_save() {
    let home = Home::new();
    let mut game = home.write(FILE, b"not a database".repeat(400)).play("");
    assert!(!game.see("The history was not read").text().contains("being saved"));
    game.send(" ").see("Games are not being saved");
}

#[test]
fn pencil_marks_come_back_after_a_restart_is_undone_and_after_a_launch() {
    let home = Home::new();
    home.write("small.txt", crate::support::SMALL);
    let marked = "x~#1. 1211. .....";
    let mut game = home.play("--board small.txt");
    game.send(" \x1b[H\x1b[5~(l)").see_board(marked);
    game.send("r")
        .see_board("##### ##### ####o")
        .send("u")
        .see("Paused")
        .send("p")
        .see_board(marked)
        .quit();
    home.play("").send("p").see_board(marked).send("\\").see_board("###1. 1211. .....").quit();
    home.play("").send("p").see_board("###1. 1211. .....");
}
