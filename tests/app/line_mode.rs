//! `--plain`, with a grid, with JSON and by ear.

use std::collections::BTreeSet;
use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use serde_json::json;

use crate::support::{Home, SMALL, cells};

#[test]
fn a_game_with_a_grid() {
    let home = Home::new();
    let transcript = home.write("small.txt", SMALL).out(
        "--plain --board small.txt",
        "3,5\nhint\nF 1 3\nnonsense\n9 9\n1 1\nundo\nc 2 3\nn\n3 5\n",
    );
    let without_times: Vec<_> = transcript
        .lines()
        .filter(|line| !line.contains("Throughput"))
        .map(|line| line.split(" Time").next().unwrap().trim_end())
        .collect();
    assert!(transcript.contains("Correct 75%, Throughput 0.67"));
    insta::assert_snapshot!(without_times.join("\n"));
    assert_eq!(
        json!([home.history()[0]["outcome"], home.history()[0]["practice"]]),
        json!(["won", true])
    );
}

#[test]
fn json_answers_every_line_and_stores_nothing() {
    let home = Home::new();
    let input = format!(
        "3 5\n3 5\n\x1b[2J\n{}\nｆ　１，２\nf 1 1\nf 1 3\nhint\nf 1 1\n1 1\nr\n",
        "1".repeat(5000)
    );
    let lines = home.write("small.txt", SMALL).json("--plain --json --board small.txt", &input);
    assert_eq!(
        lines[0],
        json!({"state": "ready", "mines_left": 2, "rows": ["HHHHH", "HHHHH", "HHHHH"], "start": [3, 5]})
    );
    assert_eq!((&lines[1], &lines[1]["rows"]), (&lines[2], &json!(["HHH10", "12110", "00000"])));
    assert!(
        lines[3]["error"].as_str().unwrap().contains("\\u{1b}")
            && lines[4]["error"].as_str().unwrap().contains("4 KiB")
    );
    assert_eq!(
        json!([lines[7]["mines_left"], lines[8]["hint"]]),
        json!([-1, {"cell": [1, 2], "action": "unflag", "risk": 0.0, "technique": "all-safe", "depth": "one-clue"}])
    );
    assert_eq!(
        json!([lines[10]["state"], lines[10]["rows"][0], lines[11]["state"], lines.len()]),
        json!(["lost", "*F*10", "ready", 12])
    );
    assert!(!home.path("minesweeper").exists());
}

#[test]
fn playing_a_seed_gives_the_boards_of_generate() {
    let home = Home::new();
    for options in [
        "--seed 18446744073709551615",
        "--seed 7 --no-guess --level expert",
        "--seed 7 --first-click safe --size 7x4",
    ] {
        let boards =
            home.json(&format!("generate {options} --start 2,3 --count 2 --format json"), "");
        let clear = |board: &serde_json::Value| {
            cells(&board["layout"], '.')
                .iter()
                .map(|(row, col)| format!("{row} {col}\n"))
                .collect::<String>()
        };
        let lines = home.json(
            &format!("--plain --json {options}"),
            &format!("2 3\n{}r\n2 3\n{}", clear(&boards[0]), clear(&boards[1])),
        );
        assert!(
            lines.iter().all(|line| line["state"] != "lost")
                && lines.last().unwrap()["state"] == "won",
            "{options}"
        );
    }
}

/// A listener who knows only the sentences: what `next` says of each number, and one- and
/// two-clue reasoning.
#[test]
fn a_no_guess_game_is_won_by_ear() {
    type Cells = BTreeSet<(usize, usize)>;
    let home = Home::new();
    let mut game = home
        .command("--plain --speak --no-guess --seed 4")
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    let (mut input, mut heard) = (
        game.stdin.take().unwrap(),
        BufReader::new(game.stdout.take().unwrap()).lines().map(Result::unwrap).skip(2),
    );
    let mut say = |command: String| {
        writeln!(input, "{command}\nstatus").unwrap();
        heard
            .by_ref()
            .take_while(|line| !line.starts_with("Mines not flagged"))
            .collect::<Vec<_>>()
            .join(" ")
    };
    let numbers = |text: &str| {
        text.split(|c: char| !c.is_ascii_digit())
            .filter_map(|n| n.parse().ok())
            .collect::<Vec<usize>>()
    };
    let mut last = say("5 5".into());
    while !last.contains("Cleared!") {
        assert!(!last.contains("Boom!") && !last.contains('|'));
        let mut clues: Vec<(usize, Cells)> = Vec::new();
        for _ in 0..40 {
            let sentences = say("next".into());
            let parts: Vec<_> = sentences.split(". ").map(numbers).collect();
            clues.push((
                parts[0][2] - parts[1].first().unwrap_or(&0),
                parts[2][1..].chunks(2).map(|pair| (pair[0], pair[1])).collect(),
            ));
        }
        clues.push((0, Cells::new()));
        let pairs = clues.iter().flat_map(|a| clues.iter().map(move |b| (a, b)));
        let settled = pairs
            .filter(|(a, b)| a.0 == b.0 + (&a.1 - &b.1).len())
            .map(|(a, b)| (&a.1 - &b.1, &b.1 - &a.1));
        let mut moves = settled.flat_map(|(mines, safe)| {
            mines.into_iter().map(|cell| ("f", cell)).chain(safe.into_iter().map(|cell| ("", cell)))
        });
        let (verb, (row, col)) = moves.next().unwrap();
        last = say(format!("{verb} {row} {col}"));
    }
    drop(input);
    assert!(game.wait().unwrap().success());
}

#[test]
fn line_mode_speaks_chinese() {
    let home = Home::new();
    let heard = home
        .write("small.txt", SMALL)
        .out("--plain --speak --lang zh --board small.txt", "3 5\nrow 1\nlook 2 2\nhint\n1 1\n");
    assert!(
        heard.contains("第1行：第1到3列是未翻开，第4列是1，第5列是空白。")
            && heard.contains("再来一局"),
        "{heard}"
    );
}

#[test]
#[cfg(unix)]
fn a_disk_that_takes_no_more_does_not_stop_play() {
    let home = Home::new();
    let mut shell = assert_cmd::Command::new("sh");
    shell.args(["-c", "ulimit -f 1; exec \"$0\" --plain --speak --seed 1", crate::support::BINARY]);
    let output =
        shell.envs(home.environment()).write_stdin("5 5\nstatus\nf 1 1\n").assert().success();
    let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
    assert!(text(&output.get_output().stdout).contains("Mines not flagged: 10"));
    assert_eq!(text(&output.get_output().stderr).matches("not being saved").count(), 1);
}

#[test]
fn line_mode_follows_the_question_marks_setting() {
    let home = Home::new();
    home.write("small.txt", SMALL).write("minesweeper/config.toml", "question_marks = true\n");
    let transcript = home.out("--plain --board small.txt", "3 5\nf 1 1\nf 1 1\n");
    assert!(transcript.contains("1 | ? * * 1"), "{transcript}");
}

#[test]
fn by_ear_a_loss_has_its_reason_and_a_cell_its_odds() {
    let home = Home::new();
    let said = home
        .write("small.txt", SMALL)
        .out("--plain --speak --board small.txt", "3 5\nodds\nodds 1 1\n1 1\nwhy\n");
    for words in [
        "Safe: row 1 column 2.",
        "The chance of a mine at row 1 column 1 is 100%.",
        "Type why for the proof.",
        "A mine: row 1 column 1, by",
    ] {
        assert!(said.contains(words), "{words}: {said}");
    }
}

#[test]
fn by_ear_a_lesson_can_be_finished_and_a_puzzle_is_rated() {
    let home = Home::new();
    let lesson = "lesson\n1 1\n4 3\nf 4 3\n4 4\nf 3 5\n4 5\n";
    let said = home.out(
        "--plain --speak",
        &format!("{lesson}lessons\nnext\npuzzle 1-2-1\nhint\nhint\nback\n"),
    );
    for words in [
        "Open the top left cell: type its row and column.",
        "That is a mine: opening it would lose the game.",
        "Lesson finished! One slip.",
        "1. What a number means, finished",
        "Lesson 2:",
        "touches these covered cells:",
        "Hint: compare the two highlighted numbers (1-2-1).",
        "Your overall rating:",
    ] {
        assert!(said.contains(words), "{words}: {said}");
    }
}

#[test]
fn a_harmless_move_that_a_lesson_did_not_ask_for_is_no_slip() {
    let said = Home::new().out("--plain --speak", "lesson\n1 1\n1 1\nf 4 3\n4 4\nf 3 5\n4 5\n");
    assert!(said.contains("`hint`") && said.contains("Lesson finished! Not one slip"), "{said}");
}
