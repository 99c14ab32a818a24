//! `riddle` and `campaign`.

use serde_json::{Value, json};

use crate::support::Home;

const TINY: &str = "Name: Tiny\nBoard:\n*..*\n..?.\nOpen: 2,1 2,2 2,4\n";

/// The lines that solve a listed riddle by its proof.
fn moves(riddle: &Value) -> String {
    let mut lines = String::new();
    for link in riddle["proof"].as_array().unwrap() {
        let supposed = (link["mine"] == true).then_some(&link["suppose"]);
        for cell in link["safe"].as_array().into_iter().flatten().chain(supposed) {
            lines += &format!("{} {}\n", cell[0], cell[1]);
        }
    }
    lines
}

#[test]
fn a_file_is_described_with_its_clues_rounds_and_proof() {
    let home = Home::new();
    let riddle = &home.write("tiny.txt", TINY).json("riddle tiny.txt --json", "")[0];
    assert_eq!(
        json!([
            riddle["name"],
            riddle["width"],
            riddle["height"],
            riddle["shape"],
            riddle["layout"],
            riddle["open"]
        ]),
        json!(["Tiny", 4, 2, "square", ["*..*", "...."], [[2, 1], [2, 2], [2, 4]]])
    );
    assert_eq!(
        riddle["clues"][2],
        json!({"kind": "number", "at": [2, 1], "cells": [[1, 1], [1, 2], [2, 2]], "mines": 1})
    );
    assert_eq!(
        json!([riddle["clues"][5]["kind"], riddle["clues"][5]["at"]]),
        json!(["count", null])
    );
    assert_eq!(
        json!([riddle["rounds"], riddle["logic"]]),
        json!([{"medium": 1, "hard": 0, "evil": 0}, "medium"])
    );
    assert_eq!(
        riddle["proof"][0],
        json!({"more": [2], "less": [3], "safe": [[1, 3], [2, 3]], "mined": []})
    );
}

#[test]
fn fresh_riddles_follow_their_seed_and_their_text_reads_back() {
    let home = Home::new();
    let options = "riddle --size 6x5 --shape hex --logic hard --clues Lines,regions";
    let both = home.json(&format!("{options} --seed 3 --count 2 --json"), "");
    let text = home.out(&format!("{options} --seed 4 --text"), "");
    assert_eq!(home.json("riddle - --json", &text), both[1..]);
    assert!(both[0] != both[1] && both[0]["logic"] == "hard");
}

#[test]
fn what_is_no_riddle_is_refused_with_its_cause() {
    let home = Home::new();
    for (args, input, code, message) in [
        ("riddle - --json", "Board:\n*?\n..\nOpen: 2,1", 1, "2 |   1   #\n"),
        ("riddle - --json", "Board:\n*?\n.x", 1, "line 3: `x` is no cell"),
        ("riddle --size 17x4 --json", "", 2, "at most 16x16"),
        ("riddle --shape hex --clues cross --json", "", 2, "only the square"),
        ("riddle --size 2x1 --logic evil --plain", "", 1, "no riddle of that size"),
        ("riddle", "", 1, "use --plain"),
    ] {
        let output = home.run(args, input);
        assert!(output.code == code && output.err.contains(message), "{args}: {}", output.err);
    }
    let named = format!("Name: \u{1b}[31m{}", &TINY[6..]);
    for args in ["riddle named.txt --text", "riddle named.txt --json", "riddle named.txt --plain"] {
        assert!(!home.write("named.txt", &named).out(args, "").contains('\u{1b}'), "{args}");
    }
}

#[test]
fn the_campaign_is_played_line_by_line_and_listed_with_how_it_went() {
    let home = Home::new();
    let riddles = home.json("campaign --json", "");
    assert!(riddles.len() >= 100 && riddles.iter().all(|riddle| riddle["solved"] == false));
    let input =
        format!("{}next\nhint\nhint\n{}riddle 3-1\n", moves(&riddles[0]), moves(&riddles[1]));
    let heard = home.out("--plain --speak campaign", &input);
    for words in [
        "1-1 First step",
        "It needs 0 more, among: row",
        "Perfect!",
        "Hint: it takes the",
        "1 hint.",
        "opens after 6",
    ] {
        assert!(heard.contains(words), "{words}: {heard}");
    }
    let listed = home.json("campaign --json --lang zh", "");
    let standing = |riddle: &Value| {
        json!([riddle["name"], riddle["chapter"], riddle["solved"], riddle["perfect"]])
    };
    assert_eq!(
        Vec::from_iter(listed[..3].iter().map(standing)),
        [
            json!(["第一步", 1, true, true]),
            json!(["坐垫", 1, true, false]),
            json!(["钻石", 1, false, false])
        ]
    );
}

#[cfg(unix)]
#[test]
fn a_riddle_is_kept_through_a_kill_with_its_slips_and_pencil_marks() {
    use rustix::process::Signal;

    use crate::support::pty::until;

    let home = Home::new();
    let mut game = home.write("tiny.txt", TINY).play("riddle tiny.txt");
    game.see("Tiny")
        .send("\x1b[H\x1b[5~ ")
        .see("A slip,")
        .take_a_breath()
        .send(" ll ")
        .see("# % 1 %");
    game.send("hh(").see("x # 1 #");
    until("the pencil mark to be stored", || {
        home.out("riddle tiny.txt --plain", "").contains("1 |   x   *   1")
    });
    game.signal(Signal::KILL).end();
    home.play("riddle tiny.txt")
        .see("Slips: 1")
        .send("\x1b[H\x1b[5~")
        .see("x # 1 #")
        .send("u")
        .see("x # # #");
}
