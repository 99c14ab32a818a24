//! Real replays from other programs. They are not ours to ship, so this runs only where a folder
//! of them with an `expected.json` is named by `MINESWEEPER_REPLAYS`.

use std::path::PathBuf;

use minesweeper::formats::{self, Format};
use serde_json::{Map, Value};

use crate::support::Home;

#[test]
#[ignore = "needs MINESWEEPER_REPLAYS"]
fn real_replays_give_their_expected_figures() {
    let (home, folder) =
        (Home::new(), PathBuf::from(std::env::var_os("MINESWEEPER_REPLAYS").unwrap()));
    let cases: Vec<Map<String, Value>> =
        serde_json::from_slice(&std::fs::read(folder.join("expected.json")).unwrap()).unwrap();
    assert!(!cases.is_empty());
    for case in cases {
        let name = case["file"].as_str().unwrap();
        let bytes = std::fs::read(folder.join(name)).unwrap();
        home.write(name, &bytes)
            .write("unnamed", &bytes)
            .out(&format!("export {name} -o copy.rawvf"), "");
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
