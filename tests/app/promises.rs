//! The boards and puzzles that players share by a seed or a date. They are the same in every
//! release, so a failure here is never mended by editing a golden file.

use serde_json::Value;

use crate::support::Home;

/// A golden file has a line `$ ARGUMENTS`, and under it what `shown` must make of their output.
fn check(golden: &str, shown: impl Fn(&str) -> String) {
    let home = Home::new();
    let lines: Vec<&str> = golden.lines().collect();
    assert!(!lines.is_empty());
    for case in lines.chunks(2) {
        let args = case[0].strip_prefix("$ ").unwrap();
        assert_eq!(shown(home.out(args, "").trim_end()), case[1], "{args}");
    }
}

#[test]
fn a_seed_or_a_date_gives_the_same_board_on_every_other_shape() {
    check(include_str!("golden_shapes.txt"), str::to_owned);
}

#[test]
fn a_date_gives_the_same_puzzle() {
    check(include_str!("golden_daily_puzzles.txt"), |output| {
        let puzzle: Value = serde_json::from_str(output).unwrap();
        let rows: Vec<String> = serde_json::from_value(puzzle["rows"].clone()).unwrap();
        format!("{} {}", rows.join(" "), puzzle["mines_left"])
    });
}
