//! Riddles whose rounds an independent solver has counted.

use std::fs;

use minesweeper::riddle::{Riddle, RiddleError};

/// `expected.csv` has a header, and then a line a file: its name and its `medium`, `hard` and `evil`
/// rounds, which are empty if it is not fair.
#[test]
#[ignore = "needs the path of a folder in MINESWEEPER_RIDDLES"]
fn the_rounds_equal_those_of_an_independent_solver() {
    let folder = super::named_by("MINESWEEPER_RIDDLES");
    let table = fs::read_to_string(folder.join("expected.csv")).unwrap();
    let rows = Vec::from_iter(table.lines().skip(1).filter_map(|row| row.split_once(',')));
    assert!(!rows.is_empty());
    for (file, expected) in rows {
        let found = match Riddle::read(&fs::read(folder.join(file)).unwrap())
            .map(|riddle| riddle.rounds())
        {
            Ok(rounds) => format!("{},{},{}", rounds.medium, rounds.hard, rounds.evil),
            Err(RiddleError::Unfair { .. }) => ",,".to_owned(),
            Err(error) => panic!("{file}: {error}"),
        };
        assert_eq!(found, expected, "{file}");
    }
}
