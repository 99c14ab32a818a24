//! Importing replays, and what `progress`, `history` and `info` make of them.

use serde_json::{Value, json};

use crate::support::{Home, cells};

/// A won game of 5x3 as RAWVF, whose second move comes after so many seconds.
pub fn replay(player: &str, date: &str, seconds: u32) -> String {
    format!(
        "RawVF_Version: Rev6\nPlayer: {player}\nTimestamp: {date} 12:00:00\nWidth: 5\nHeight: 3\nMines: 2\n\
         Board:\n*0*00\n00000\n00000\nEvents:\n0.00 lc 5 3 (72 40)\n0.00 lr 5 3 (72 40)\n\
         {seconds}.00 lc 2 1 (24 8)\n{seconds}.00 lr 2 1 (24 8)\n"
    )
}

fn import(home: &Home, args: &str) -> Value {
    let report = home.json(&format!("import {args} --json"), "").remove(0);
    json!([
        report["imported"],
        report["already_there"],
        report["removed"],
        report["failed"].as_array().unwrap().len()
    ])
}

fn archive() -> Home {
    let home = Home::new();
    home.write("games/2020/a.rawvf", replay("Ann Lee", "2020-01-05", 4))
        .write("games/2020/b.RAWVF", replay("ann lee", "2020-01-20", 8))
        .write("games/c.txt", replay("=Bob(\"B\"), Jr", "2021-03-01", 2))
        .write("games/notes.txt", "Not a replay.")
        .write("games/damaged.avf", "\x31\x02");
    home
}

#[test]
fn importing_takes_each_game_once_lists_the_damaged_and_can_be_undone() {
    let home = archive();
    assert_eq!(import(&home, "games --player LEE"), json!([2, 0, 0, 1]));
    home.write("games/renamed.rawvf", replay("Ann Lee", "2020-01-05", 4));
    assert_eq!(import(&home, "games missing"), json!([1, 3, 0, 2]));
    assert_eq!(import(&home, "games/2020 --remove"), json!([0, 0, 2, 0]));
    let left = home.history();
    assert_eq!(
        json!([left.len(), left[0]["started"], left[0]["imported"]]),
        json!([1, "2021-03-01T12:00:00Z", true])
    );
    let refused = home.run("import games/notes.txt", "");
    assert!(refused.code == 1 && refused.out.contains("it is not a replay"));
}

#[test]
fn progress_gives_medians_by_month_and_no_win_rate_for_wins_alone() {
    let home = archive();
    assert!(home.out("progress", "").contains("minesweeper import"));
    home.out("import games", "");
    let [report] = &home.json("progress --player LEE --json", "")[..] else {
        panic!("two spellings of one name must not split a group")
    };
    let month = &report["months"][0];
    assert_eq!(
        json!([
            month["month"],
            month["games"],
            month["median_time_ms"],
            month["median_bbbv_per_second"]
        ]),
        json!(["2020-01", 2, 6000.0, 0.375])
    );
    assert_eq!(report["techniques"], json!({"all-safe": {"moves": 2, "median_think_ms": 6000.0}}));
    assert_eq!(
        json!([report["advice"], report["wins_in_last_100"], report["imported"]]),
        json!([[], null, true])
    );
    assert_eq!(home.json("stats --json", "")[0]["win_rate"], json!(null));
}

#[test]
fn a_name_stays_text_in_the_csv_and_shows_in_review_and_info() {
    let home = archive();
    home.out("import games/c.txt", "");
    let sheet = home.out("history --format csv", "");
    assert!(sheet.contains(",true,\"'=Bob(\"\"B\"\"), Jr\",1.0,1.0,"), "{sheet}");
    assert!(home.out("review 1", "").starts_with("Played by =Bob(\"B\"), Jr on 2021-03-01."));
    home.out("export games/2020/a.rawvf -o copy.evf", "");
    home.out("export copy.evf -o copy.rawvf", "");
    let info = &home.json("info copy.rawvf --json", "")[0];
    assert_eq!(
        json!([info["date"], info["player"], info["rqp"], info["stnb"], info["least_clicks"]]),
        json!(["2020-01-05", "Ann Lee", 10.0, null, 2])
    );
}

#[test]
fn the_ideal_game_wins_in_the_least_clicks() {
    let home = Home::new();
    let board = home.out("generate --level expert --seed 1", "").replace('o', ".");
    let info = home.write("board.txt", &board).json("info board.txt --json", "").remove(0);
    let ideal = home.json("review board.txt --ideal --json", "").remove(0);
    let clicks = ideal["clicks"].as_array().unwrap();
    let line = |click: &Value| {
        format!("{} {} {}\n", click["action"].as_str().unwrap(), click["cell"][0], click["cell"][1])
    };
    let end = home
        .json("--plain --json --board board.txt", &clicks.iter().map(line).collect::<String>())
        .pop()
        .unwrap();
    assert_eq!(
        json!([end["state"], clicks.len(), true]),
        json!(["won", info["least_clicks"], info["least_clicks_exact"]])
    );
    assert!(!cells(&end["rows"], 'F').is_empty());
}

#[test]
fn somebody_elses_time_is_no_best_of_yours_until_you_claim_the_name() {
    let home = archive();
    let told = home.out("import games", "");
    assert!(told.contains("=Bob") && told.contains("players --mine"), "{told}");
    let bests = |home: &Home| {
        let groups = home.json("progress --json", "");
        json!(Vec::from_iter(groups.iter().map(|group| [&group["player"], &group["best_time_ms"]])))
    };
    assert_eq!(bests(&home), json!([["=Bob(\"B\"), Jr", 2000], ["Ann Lee", 4000]]));
    let players = home.json("players --mine lee --json", "");
    assert_eq!(players[0], json!({"name": "Ann Lee", "games": 2, "mine": true}));
    assert_eq!(bests(&home), json!([[null, 4000], ["=Bob(\"B\"), Jr", 2000]]));
    assert_eq!(home.run("players --mine nobody", "").code, 1);
    home.out("players --not-mine ann", "");
    home.out("import games/c.txt --mine", "");
    assert_eq!(bests(&home), json!([[null, 2000], ["Ann Lee", 4000]]));
}

#[test]
fn filters_choose_the_games_of_history_stats_and_progress() {
    let home = archive();
    home.out("import games --mine", "");
    let times = |options: &str| {
        let games = home.json(&format!("history --json {options}"), "");
        Vec::from_iter(games.iter().map(|game| game["time_ms"].as_u64().unwrap() / 1000))
    };
    assert_eq!(times("--sort time"), [2, 4, 8]);
    assert_eq!(times("--sort speed --limit 1 --since 2020-01-01 --until 2020-01-31"), [4]);
    assert_eq!(times("--sort date --limit 2"), [8, 2]);
    assert_eq!(times("--since 2020-01-20 --until 2020-01-20"), [8]);
    assert_eq!(times("--player bob --size 5x3 --bbbv 2-2 --no-flags --won"), [2]);
    for options in ["--lost", "--level expert", "--bbbv 3-9"] {
        assert_eq!(times(options), [0; 0]);
    }
    assert_eq!(home.json("stats --json --until 2020-12-31", "")[0]["best_time_ms"], 4000);
    assert_eq!(home.json("progress --json --since 2021-01-01", "")[0]["budget"]["total"], 2000.0);
    for bad in ["--since 2021-02-30", "--bbbv 9-3", "--since 2021-01-02 --until 2021-01-01"] {
        assert_eq!(home.run(&format!("history {bad}"), "").code, 2, "{bad}");
    }
}

#[test]
fn the_pointers_path_goes_through_the_history_and_every_export() {
    let home = Home::new();
    // From 72,40 the pointer goes 48 left and then 32 up, which is five cells.
    let moved = "0.50 mv 2 3 (24 40)\n4.00 lc";
    home.write("a.rawvf", replay("Ann", "2020-01-05", 4).replace("4.00 lc", moved));
    home.out("import a.rawvf", "");
    home.out("export 1 -o b.evf", "");
    for source in ["a.rawvf", "1", "b.evf"] {
        assert_eq!(home.json(&format!("review {source} --json"), "")[0]["path"], 5.0, "{source}");
    }
    let db = rusqlite::Connection::open(home.path("minesweeper/history.sqlite")).unwrap();
    db.execute("DELETE FROM paths", []).unwrap();
    assert_eq!(home.json("review 1 --json", "")[0]["path"], json!(null));
    assert_eq!(import(&home, "a.rawvf"), json!([0, 1, 0, 0]));
    assert_eq!(home.json("review 1 --json", "")[0]["path"], 5.0);
}

#[test]
fn your_own_export_bears_your_name_and_is_no_second_game() {
    let home = Home::new();
    home.write("small.txt", crate::support::SMALL)
        .write("minesweeper/config.toml", "player = \"Zoë\"\n");
    home.out("--plain --board small.txt", "3 5\n1 2\n");
    for file in ["own.evf", "own.rawvf"] {
        home.out(&format!("export 1 -o {file}"), "");
        assert_eq!(home.json(&format!("info {file} --json"), "")[0]["player"], "Zoë");
        assert_eq!(import(&home, file), json!([0, 1, 0, 0]));
    }
}

#[test]
fn removing_by_player_goes_by_the_name_that_is_stored() {
    let home = Home::new();
    home.write("ann.rawvf", replay("Ann", "2020-01-05", 4));
    home.write("bob.rawvf", replay("Bob", "2020-01-05", 4));
    home.out("import ann.rawvf", "");
    assert_eq!(import(&home, "bob.rawvf --remove --player bob"), json!([0, 0, 0, 0]));
}

#[test]
fn import_names_what_it_cannot_read_and_passes_over_what_macos_leaves() {
    let home = archive();
    home.write("more/._a.avf", b"\x00\x05\x16\x07\x00\x02\x00\x00Mac OS X")
        .write("more/old.mvr", "whatever")
        .write("games.zip", b"PK\x03\x04\x14\x00\x00\x00");
    let failed = &home.json("import games/2020 more games.zip --json", "")[0]["failed"];
    let [mvr, zip] = &failed.as_array().unwrap()[..] else { panic!("{failed}") };
    assert!(mvr["error"].as_str().unwrap().contains("Minesweeper X"), "{mvr}");
    assert!(zip["error"].as_str().unwrap().contains("zip"), "{zip}");
}

#[test]
fn a_stated_code_page_decides_a_name() {
    let home = Home::new();
    let text = replay("NAME", "2020-01-05", 4);
    let (before, after) = text.split_once("NAME").unwrap();
    home.write("a.rawvf", [before.as_bytes(), b"\xc8\xc2\xc0\xcd", after.as_bytes()].concat());
    home.out("import a.rawvf --encoding windows-1251", "");
    assert_eq!(home.history()[0]["player"], "ИВАН");
}

#[cfg(unix)]
#[test]
fn folders_that_link_to_each_other_are_walked_once() {
    let home = Home::new();
    for folder in 0..12 {
        home.write(&format!("all/{folder}/a.rawvf"), replay("Ann", "2020-01-05", folder + 1));
        for other in 0..12 {
            let link = home.path(&format!("all/{folder}/to-{other}"));
            std::os::unix::fs::symlink(format!("../{other}"), link).unwrap();
        }
    }
    assert_eq!(import(&home, "all"), json!([12, 0, 0, 0]));
}

fn claimed(home: &Home, options: &str) -> Vec<String> {
    let players = home.json(&format!("players --json {options}"), "");
    let mine = players.iter().filter(|player| player["mine"] == true);
    let mut names = Vec::from_iter(mine.map(|player| player["name"].as_str().unwrap().to_owned()));
    names.sort();
    names
}

#[test]
fn a_number_at_the_end_of_a_name_makes_another_player() {
    let home = Home::new();
    for (name, seconds) in [("Player1", 5), ("Player2", 3), ("Player12", 4), ("Player", 6)] {
        home.write(&format!("{name}.rawvf"), replay(name, "2020-01-05", seconds));
    }
    home.out("import Player1.rawvf --mine", "");
    home.out("import .", "");
    assert_eq!(claimed(&home, ""), ["Player1"]);
    let stats = home.json("stats --json", "");
    assert_eq!(json!([stats[0]["player"], stats[0]["best_time_ms"]]), json!([null, 5000]));
    assert_eq!(
        claimed(&home, "--mine player --not-mine player1"),
        ["Player", "Player12", "Player2"]
    );
    assert_eq!(claimed(&home, "--not-mine player --mine player12"), ["Player12"]);
}

#[test]
fn every_name_that_a_claim_of_version_3_covered_stays_yours_and_is_listed_once() {
    let home = Home::new();
    home.write("minesweeper/history.sqlite", include_bytes!("../fixtures/history-v3.sqlite"));
    let db = rusqlite::Connection::open(home.path("minesweeper/history.sqlite")).unwrap();
    let names = "CASE number WHEN 1 THEN 'Player1' WHEN 2 THEN 'player G02' ELSE 'Other3' END";
    db.execute_batch(&format!("UPDATE games SET origin = 'imported', resumable = 0, player = {names}; INSERT INTO claims VALUES ('player')")).unwrap();
    let told = home.run("stats", "").err;
    assert!(told.contains("Player1, player G02") && told.contains("--not-mine"), "{told}");
    assert_eq!(home.run("stats", "").err, "");
    assert_eq!(claimed(&home, ""), ["Player1", "player G02"]);
    assert_eq!(claimed(&home, "--not-mine G02"), ["Player1"]);
}

#[test]
fn llamasweepers_no_guess_games_are_ranked_as_no_guess() {
    let home = Home::new();
    for (seconds, mode) in [(3, "Classic NG"), (4, "classic ng"), (5, "Classic NG UPK")] {
        let text = format!("Mode: {mode}\n{}", replay("Ann", "2020-01-05", seconds));
        home.write(&format!("games/{seconds}.rawvf"), text);
    }
    home.out("import games", "");
    let games = home.history();
    let kinds = Vec::from_iter(games.iter().map(|game| [&game["no_guess"], &game["practice"]]));
    assert_eq!(json!(kinds), json!([[true, false], [true, false], [false, true]]));
}

/// An Intermediate game that is lost on its second click, after so many seconds.
fn thrown_away(time: &str, seconds: u32) -> String {
    let rows = format!(
        "{}{}",
        "*0*0*0*0*0*0*0*0\n0000000000000000\n".repeat(5),
        "0000000000000000\n".repeat(6)
    );
    format!(
        "Player: Ann\nTimestamp: 2020-01-05 {time}\nWidth: 16\nHeight: 16\nBoard:\n{rows}Events:\n\
         0.00 lc 2 1 (24 8)\n0.00 lr 2 1 (24 8)\n{seconds}.00 lc 1 1 (8 8)\n{seconds}.00 lr 1 1 (8 8)\n"
    )
}

#[test]
fn a_sitting_has_its_counts_and_its_budget_beside_the_usual() {
    let home = Home::new();
    assert_eq!(home.out("sitting --json", ""), "");
    home.write("games/a.rawvf", replay("Ann", "2020-01-04", 20))
        .write("games/b.rawvf", replay("Ann", "2020-01-05", 30))
        .write("games/c.rawvf", replay("Ann", "2020-01-05", 40))
        .write("games/d.rawvf", thrown_away("12:30:00", 2))
        .write("games/e.rawvf", thrown_away("13:20:00", 6));
    home.out("import games", "");
    assert!(home.out("sitting", "").contains("--mine"));
    home.out("players --mine ann", "");
    let sitting = home.json("sitting --json", "").remove(0);
    let keys = ["games", "wins", "false_starts", "best_time_ms", "best_estimated_time_ms"];
    assert_eq!(json!(keys.map(|key| &sitting[key])), json!([4, 2, 1, 30_000, 30_000]));
    let totals =
        ["budget", "usual_budget"].map(|key| sitting[key]["total"].as_f64().unwrap().round());
    assert_eq!(totals, [35_000.0, 20_000.0]);
    let stats = home.json("stats --json --level intermediate", "").remove(0);
    assert_eq!(json!([stats["lost"], stats["false_starts"]]), json!([2, 1]));
}

#[test]
fn an_import_of_your_own_games_offers_their_first_click_rule() {
    let home = archive();
    assert!(!home.out("import games", "").contains("--match-rule"));
    assert!(home.out("import games --mine", "").contains("--match-rule"));
    home.out("import games --match-rule", "");
    assert!(!home.out("import games --mine", "").contains("--match-rule"));
    home.out("--plain", "5 5\n");
    assert_eq!(home.history().pop().unwrap()["first_click"], "safe");
}

#[test]
fn a_focus_is_chosen_and_dropped_by_name_and_line_mode_speaks_of_it() {
    let home = archive();
    home.out("import games", "");
    assert_eq!(home.run("progress --focus pauses", "").code, 1);
    assert_eq!(home.run("progress --focus luck", "").code, 2);
    home.out("players --mine ann", "");
    let focus = home.json("progress --focus Wasted-Clicks --json", "").remove(0)["focus"].take();
    assert_eq!(
        json!([focus["name"], focus["verdict"], focus["games"]]),
        json!(["wasted-clicks", "cannot-tell", 0])
    );
    home.write("small.txt", crate::support::SMALL);
    let told = home.out("--plain --board small.txt", "3 5\n3 5\n1 2\n");
    assert!(told.contains("Focus: wasted clicks 1; usual 0."), "{told}");
    assert_eq!(home.json("progress --focus none --json", "")[0]["focus"], json!(null));
}

#[test]
fn each_board_keeps_its_own_focus() {
    let home = Home::new();
    home.write("games/a.rawvf", replay("Ann", "2020-01-04", 4));
    home.write("games/b.rawvf", thrown_away("12:00:00", 20));
    home.out("import games --mine", "");
    for (size, name) in [("5x3", "wasted-clicks"), ("16x16", "pauses")] {
        home.out(&format!("progress --focus {name} --size {size}"), "");
    }
    let focuses = || {
        let mut groups = home.json("progress --json", "");
        groups.sort_by_key(|group| group["width"].as_u64());
        Value::from_iter(groups.iter().map(|group| group["focus"]["name"].clone()))
    };
    assert_eq!(focuses(), json!(["wasted-clicks", "pauses"]));
    home.out("progress --focus none --size 5x3", "");
    assert_eq!(focuses(), json!([null, "pauses"]));
}
