//! Logic, guesses, steps and puzzles from the command line.

use serde_json::json;

use crate::support::{Home, cells};

const ONE_TWO_ONE: &str = "*.*\n...\n..o\n";

#[test]
fn a_board_has_the_logic_that_was_asked_for() {
    let home = Home::new();
    for (options, logic) in [
        ("--level expert --logic easy", "easy"),
        ("--level intermediate --logic MEDIUM --start 1,1", "medium"),
        ("--logic hard", "hard"),
        ("--level evil", "evil"),
        ("--level evil --logic medium", "medium"),
    ] {
        let board = home.out(&format!("generate --seed 1 {options}"), "");
        assert_eq!(home.json("info - --json", &board)[0]["logic"], logic, "{options}");
    }
    let classic = home.json("generate --level evil --classic --seed 1 --format json", "");
    assert_eq!(classic, home.json("generate --size 30x20 --mines 130 --seed 1 --format json", ""));
    assert_eq!(home.json("info - --json", "*.\n..\n")[0]["logic"], json!(null));
}

#[test]
fn the_rankings_beginner_is_a_level() {
    let home = Home::new();
    let named = home.json("generate --level beginner-8x8 --seed 1 --format json", "");
    assert_eq!(named, home.json("generate --size 8x8 --mines 10 --seed 1 --format json", ""));
    assert_eq!(home.run("generate --level beginner-8x8 --daily", "").code, 2);
}

#[test]
fn options_that_cannot_go_together_are_refused() {
    let home = Home::new();
    for (options, code, words) in [
        ("--plain --logic hard --classic", 2, "cannot be used with"),
        ("--plain --board x --guesses fair", 2, "cannot be used with"),
        ("--plain --size 257x256 --guesses strict", 2, "up to 256x256"),
        ("generate --size 4x4 --mines 1 --logic evil", 1, "of that logic"),
        ("puzzle --technique 1-3", 2, "1-2-1"),
        ("train", 1, "needs a terminal"),
    ] {
        let output = home.run(options, "");
        assert!(output.code == code && output.err.contains(words), "{options}: {}", output.err);
    }
}

#[test]
fn logic_wins_every_fair_game() {
    let report = Home::new()
        .json("simulate --size 8x8 --mines 25 --guesses fair --games 30 --seed 1 --json", "");
    assert_eq!(report[0]["wins"], 30);
}

#[test]
fn a_strict_loss_in_line_mode_is_explained_and_stored() {
    let home = Home::new();
    let said =
        home.out("--plain --level expert --logic hard --guesses strict --seed 1", "5 5\n16 30\n");
    assert!(said.contains("A needless guess") && said.contains("Strict rules"), "{said}");
    let game = &home.history()[0];
    assert_eq!(
        json!([game["logic"], game["guesses"], game["loss"]]),
        json!(["hard", "strict", "needless-guess"])
    );
}

#[test]
fn hints_reviews_and_solve_name_the_same_technique() {
    let home = Home::new();
    home.write("small.txt", ONE_TWO_ONE).write("small.mine", "3x3x2\nHHH\n121\n000\n");
    let hint = &home.json("--plain --json --board small.txt", "3 3\nhint\n")[2]["hint"];
    assert_eq!(
        hint,
        &json!({"cell": [1, 2], "action": "open", "risk": 0.0, "technique": "1-2-1", "depth": "two-clues"})
    );
    home.out("--plain --board small.txt", "3 3\n1 2\n");
    let moves = &home.json("review --json", "")[0]["moves"];
    assert_eq!(
        json!([moves[0]["technique"], moves[1]["technique"], moves[0]["think_ms"]]),
        json!([null, "1-2-1", 0])
    );
    let steps = &home.json("solve small.mine --json", "")[0]["steps"];
    assert_eq!(json!([steps[0]["technique"], steps[0]["depth"]]), json!(["1-2-1", "two-clues"]));
}

#[test]
fn by_ear_a_hint_comes_a_step_at_a_time() {
    let home = Home::new();
    home.write("board.txt", "**..*\n.....\no....\n");
    let once = home.out("--plain --speak --board board.txt", "3 1\nhint\n");
    assert!(
        once.contains("Safe: row 1 column 3")
            && once.contains("Step 1 of 2")
            && !once.contains("Step 2")
    );
    assert!(
        home.out("--plain --speak --board board.txt", "3 1\nhint\nhint\n").contains("Step 2 of 2")
    );
}

#[test]
fn puzzles_come_from_a_seed_or_from_a_games_mistakes() {
    let home = Home::new();
    let fresh = home.json("puzzle --technique hole --seed 4 --count 2 --json", "");
    assert_eq!(fresh[1], home.json("puzzle --technique HOLE --seed 5 --json", "")[0]);
    assert_eq!(json!([fresh[0]["technique"], fresh[0]["depth"]]), json!(["hole", "two-clues"]));
    home.write("small.txt", ONE_TWO_ONE).out("--plain --board small.txt", "3 3\n1 1\n");
    assert_eq!(home.json("puzzle 1 --json", "")[0]["mined"].as_array().unwrap().len(), 2);
}

#[test]
fn a_hint_quotes_no_risk_for_a_guess_that_cannot_lose() {
    let moves = "5 6\n3 2\n3 4\n3 6\n2 5\n1 4\n1 3\n";
    let hint_with = |guesses: &str| {
        let args = format!("--plain --json --size 6x5 --mines 6 --seed 841 --guesses {guesses}");
        let home = Home::new();
        let mut input = moves.to_owned();
        loop {
            let answer = home.json(&args, &format!("{input}hint\n")).pop().unwrap();
            if answer["hint"]["technique"].is_null() {
                return answer;
            }
            input += &format!("{} {}\n", answer["hint"]["cell"][0], answer["hint"]["cell"][1]);
        }
    };
    for guesses in ["fair", "strict"] {
        let answer = hint_with(guesses);
        assert_eq!(answer["hint"]["risk"], 0.0);
        assert!(!answer["message"].as_str().unwrap().contains('%'), "{answer}");
    }
}

#[test]
fn each_step_of_solve_has_its_proof() {
    let home = Home::new();
    let solved = home.json("solve - --json", "5x2x2\nHHHHH\n1HHH1\n").remove(0);
    let proof = serde_json::json!([
        {"more": [[2, 1], [2, 5]], "less": ["mines"], "safe": [[1, 3], [2, 3]], "mined": []}
    ]);
    assert_eq!(solved["steps"][0]["proof"], proof);
}

#[test]
fn every_shape_is_dealt_played_stored_and_shared() {
    for (shape, mines) in [("hex", 42), ("torus", 59), ("knight", 47)] {
        let home = Home::new();
        let options = format!("--shape {shape} --level intermediate --no-guess --seed 3");
        let code = home.out(&format!("generate {options} --format id"), "");
        assert!(code.starts_with(&format!("{shape}:16x16n{mines}:")), "{code}");
        let text = home.out(&format!("export {}", code.trim()), "");
        assert!(text.starts_with(&format!("shape: {shape}\n")));
        let info = home
            .write("board.txt", text.to_uppercase())
            .json("info board.txt --json", "")
            .remove(0);
        assert_eq!(
            json!([info["shape"], info["id"], info["zini"]]),
            json!([shape, code.trim(), null])
        );

        let opens = [(9, 9)].into_iter().chain(cells(&info["layout"], '.'));
        let opens: String = opens.map(|(row, col)| format!("{row} {col}\n")).collect();
        assert!(home.out(&format!("--plain {options}"), &opens).contains("Cleared!"));
        assert_eq!(home.json(&format!("history --json --shape {shape}"), "")[0]["shape"], shape);
        assert!(home.json("history --json --shape square", "").is_empty());
        assert!(home.json("review 1 --json", "")[0]["moves"][1]["grade"].is_string());
        let refused = home.run("export 1 -o game.evf", "");
        assert!(refused.code == 1 && refused.err.contains("text and id"), "{}", refused.err);
        assert_eq!(home.json(&format!("simulate {options} --games 5 --json"), "")[0]["wins"], 5);
        assert!(
            home.out(&format!("generate --daily 2027-01-01 --shape {shape}"), "")
                .starts_with("shape:")
        );
    }
}

#[test]
fn solve_takes_a_shape_and_a_size_that_cannot_be_is_refused_by_name() {
    let home = Home::new();
    // A knight reaches only two cells from a corner.
    let solved = home.json("solve - --shape knight --json", "3x3x2\n2HH\nHHH\nHHH\n").remove(0);
    assert_eq!(solved["mined"], json!([[2, 3], [3, 2]]));
    for (options, words) in
        [("torus --size 2x9", "torus board must be from 3x3"), ("hex --size 257x9", "256x256")]
    {
        let refused = home.run(&format!("generate --shape {options}"), "");
        assert!(refused.code == 2 && refused.err.contains(words), "{}", refused.err);
    }
}
