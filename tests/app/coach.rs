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
    let [report] = &home.json("progress --json", "")[..] else {
        panic!("names must not split a group")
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
    assert_eq!(report["techniques"], json!({"all-safe": {"moves": 3, "median_think_ms": 4000.0}}));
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
