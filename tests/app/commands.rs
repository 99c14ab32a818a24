//! The subcommands, and what every command does with bad input.

use std::io::Read;
use std::process::Stdio;

use serde_json::json;

use crate::support::{Home, SMALL};

#[test]
fn bad_input_gets_one_line_and_the_right_code() {
    let home = Home::new();
    home.write("ragged.txt", "*..\n..\n")
        .write("cut.evf", [4, 0, 0, 8])
        .write("bad.mine", "2x2x1\n3H\nHH\n")
        .write("small.txt", SMALL);
    std::fs::File::create(home.path("huge.txt")).unwrap().set_len(65 << 20).unwrap();
    for (args, code, words) in [
        ("", 1, "use --plain"),
        ("--size 5000x5", 2, "from 1x1 to 4096x4096"),
        ("--size 5x5 --mines 25", 2, "from 0 to 24 mines"),
        ("--mines -1", 2, "--mines"),
        ("--level expurt", 2, "'expert'"),
        ("--size 300x300 --no-guess", 2, "256x256"),
        ("--daily 2026-02-30", 2, "--daily"),
        ("--daily --seed 1", 2, "cannot be used with"),
        ("--theme \x1b[31m", 2, "there is no theme"),
        ("--json", 2, "--plain"),
        ("--seed 1 generate", 2, "after the subcommand"),
        ("generate --start 10,1", 2, "off the board"),
        ("generate --size 2x2 --mines 1 --no-guess", 1, "try an even count"),
        ("generate --size 3x3 --mines 5 --first-click safe --no-guess", 1, "try fewer mines"),
        ("--plain --board ragged.txt", 1, "ragged.txt: text layout, line 2"),
        ("--plain --config missing.toml", 1, "missing.toml"),
        ("info cut.evf", 1, "cut.evf: EVF, byte 4"),
        ("info huge.txt", 1, "64 MiB"),
        ("info missing.avf", 1, "missing.avf"),
        ("info https://example.org/game.avf", 1, "a web address"),
        ("info .", 1, "it is a folder"),
        ("info 3", 1, "the history is empty"),
        ("solve bad.mine", 1, "with a mine count of 1"),
        ("export small.txt -o small.evf", 1, "only a board"),
        ("export small.txt -o small.png", 2, "--format"),
    ] {
        let output = home.run(args, "");
        assert_eq!(
            (output.code, output.out.as_str(), output.err.lines().count()),
            (code, "", 1),
            "{args}: {}",
            output.err
        );
        assert!(
            output.err.contains(words) && !output.err.contains('\x1b'),
            "{args}: {}",
            output.err
        );
    }
}

#[test]
fn generate_gives_one_board_in_every_format() {
    let home = Home::new();
    let boards = home.json("generate --level expert --seed 9 --count 3 --format json", "");
    assert_eq!(
        json!([boards[2]["seed"], boards[2]["start"], boards[2]["mines"]]),
        json!(["11", [9, 16], 99])
    );
    for format in ["text", "id", "pttacg"] {
        let text = home.out(&format!("generate --level expert --seed 9 --format {format}"), "");
        let info = &home.json("info - --json", &text)[0];
        assert_eq!([&info["layout"], &info["bbbv"]], [&boards[0]["layout"], &boards[0]["bbbv"]]);
    }
    assert_eq!(home.out("generate --count 3", "").split("\n\n").count(), 3);
}

#[test]
fn solve_gives_exact_odds() {
    let home = Home::new();
    let mut report = home.json("solve - --json", "4x1x2\nH2FH\n");
    let steps = report[0].as_object_mut().unwrap().remove("steps").unwrap();
    assert_eq!(
        json!([steps[0]["technique"], steps[1]["technique"]]),
        json!(["all-mines", "mine-count"])
    );
    assert_eq!(
        report,
        [
            json!({"exact": true, "probabilities": [[1.0, null, 1.0, 0.0]], "safe": [[1, 4]], "mined": [[1, 1], [1, 3]], "best": [1, 4]})
        ]
    );
    insta::assert_snapshot!(home.out("solve -", "4x3x3\n1HHH\nHHHH\nHHH1\n"));
}

#[test]
fn simulate_does_not_depend_on_threads() {
    let home = Home::new();
    let run = |threads| {
        home.json(
            &format!(
                "simulate --level intermediate --games 200 --seed 1 --threads {threads} --json"
            ),
            "",
        )
        .remove(0)
    };
    let (one, three) = (run(1), run(3));
    assert_eq!([&one["wins"], &one["interval"]], [&three["wins"], &three["interval"]]);
    assert!(one["win_rate"].as_f64().unwrap() > 0.8);
    let sure = &home.json("simulate --no-guess --games 100 --json", "")[0];
    assert!(
        sure["wins"] == 100 && (sure["interval"][0].as_f64().unwrap() - 0.963_006_5).abs() < 1e-6
    );
}

#[test]
fn a_stored_game_is_graded_and_exported() {
    let home = Home::new();
    home.write("small.txt", SMALL).out("--plain --board small.txt", "3 5\nf 1 2\nc 2 1\n");
    let moves = &home.json("review --json", "")[0]["moves"];
    assert_eq!(
        json!([moves[0]["grade"], moves[1]["grade"], moves[1]["cell"], moves[1]["risk"]]),
        json!(["proved", "blunder", [1, 1], 1.0])
    );
    for file in ["game.evf", "game.rawvf"] {
        home.out(&format!("export 1 -o {file}"), "");
        assert_eq!(home.json(&format!("info {file} --json"), ""), home.json("info 1 --json", ""));
    }
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let home = Home::new();
    let mut child = home
        .command("generate --count 1000000000")
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    child.stdout.take().unwrap().read_exact(&mut [0; 10]).unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty());
}

#[test]
fn the_binary_documents_itself() {
    let home = Home::new();
    for (args, words) in [
        ("--help", "Examples:"),
        ("--version", "minesweeper 0."),
        ("man", ".TH minesweeper"),
        ("completions bash", "--no-guess"),
        ("config", "config.toml"),
    ] {
        assert!(home.out(args, "").contains(words), "{args}");
    }
}

#[test]
#[cfg(feature = "host")]
fn the_packaged_man_page_and_completions_are_current() {
    let home = Home::new();
    for (command, packaged) in [
        ("man", include_str!("../../packaging/minesweeper.1")),
        ("completions bash", include_str!("../../packaging/minesweeper.bash")),
        ("completions zsh", include_str!("../../packaging/_minesweeper")),
        ("completions fish", include_str!("../../packaging/minesweeper.fish")),
    ] {
        assert!(home.out(command, "").lines().eq(packaged.lines()), "run packaging/generate");
    }
}

#[test]
fn an_export_replaces_a_file_only_by_force_and_a_history_never() {
    let home = Home::new();
    let history = include_bytes!("../fixtures/history-v3.sqlite");
    home.write("small.txt", SMALL).write("notes.txt", "mine");
    home.write("minesweeper/history.sqlite", history).write("backup.txt", history);
    let read = |name| std::fs::read(home.path(name)).unwrap();
    let refused = home.run("export small.txt -o notes.txt", "");
    assert!(refused.code == 1 && refused.err.contains("--force"), "{}", refused.err);
    assert_eq!(read("notes.txt"), b"mine");
    home.out("export small.txt -o notes.txt --force", "");
    assert_eq!(read("notes.txt"), SMALL.as_bytes());

    for file in [
        "minesweeper/../minesweeper/history.sqlite",
        "minesweeper/history.sqlite-journal",
        "backup.txt",
    ] {
        let refused = home.run(&format!("export small.txt --force --format text -o {file}"), "");
        assert!(refused.code == 1 && refused.err.contains("a history"), "{}", refused.err);
    }
    assert!(read("minesweeper/history.sqlite") == history && read("backup.txt") == history);
    if cfg!(unix) {
        home.out("export small.txt --format text -o /dev/null", "");
        assert_eq!(home.out("export small.txt --format text -o /dev/stdout", ""), SMALL);
    }
}
