//! Real replays through `info` and `import`, against the values that they must give.

use std::collections::BTreeSet;

use minesweeper::formats::{self, Format};
use serde_json::{Map, Value};

use crate::support::Home;

#[test]
#[ignore = "needs MINESWEEPER_REPLAYS"]
fn real_replays_give_their_expected_figures() {
    let home = Home::new();
    let folder = super::named_by("MINESWEEPER_REPLAYS");
    let cases: Vec<Map<String, Value>> =
        serde_json::from_slice(&std::fs::read(folder.join("expected.json")).unwrap()).unwrap();
    assert!(!cases.is_empty());
    for case in cases {
        let name = case["file"].as_str().unwrap();
        let bytes = std::fs::read(folder.join(name)).unwrap();
        home.write(name, &bytes)
            .write("unnamed", &bytes)
            .out(&format!("export {name} --force -o copy.rawvf"), "");
        for file in [name, "unnamed", "copy.rawvf"] {
            let info = &home.json(&format!("info {file} --json"), "")[0];
            for (key, value) in case
                .iter()
                .filter(|(key, _)| !["file", "source", "values_from"].contains(&key.as_str()))
            {
                assert_eq!(&info[key], value, "{name} as {file}: {key}");
            }
        }
        let format = Format::detect(&bytes);
        assert!(formats::read(&bytes[..bytes.len().min(60) / 2], format).is_err(), "{name}");
    }
}

#[test]
#[ignore = "needs MINESWEEPER_ARCHIVE"]
fn a_real_archive_imports_with_its_dates_times_and_depths() {
    let folder = super::named_by("MINESWEEPER_ARCHIVE");
    let sheet = std::fs::read_to_string(folder.join("expected.csv")).unwrap();
    let expected: Vec<Vec<&str>> =
        sheet.lines().skip(1).map(|line| line.split(',').collect()).collect();
    let home = Home::new();
    assert!(home.command("import").arg(&folder).output().unwrap().status.success());

    let listed = |game: &Value| {
        format!("{},{},{}", &game["started"].as_str().unwrap()[..10], game["bbbv"], game["time_ms"])
    };
    let found: BTreeSet<String> = home.history().iter().map(listed).collect();
    assert_eq!(found, expected.iter().map(|row| row[1..4].join(",")).collect());
    let groups = home.json("progress --json", "");
    for (column, depth) in (4..).zip(["one-clue", "two-clues", "many-clues", "mine-count"]) {
        let moves: u64 =
            groups.iter().filter_map(|group| group["depths"][depth]["moves"].as_u64()).sum();
        assert_eq!(
            moves,
            expected.iter().map(|row| row[column].parse::<u64>().unwrap()).sum::<u64>(),
            "{depth}"
        );
    }
}
