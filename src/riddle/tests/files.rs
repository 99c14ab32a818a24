//! Riddles' files, as people type and mistype them.

use crate::riddle::{Riddle, RiddleError};

const CLEAN: &str = "Name: Small\nBoard:\n.*?_\n*+.*\n?*o.\nOpen: 1,1 2,2 2,3 3,3\nRows: 2\nColumns: 4\nRegions:\naa._\n..bb\n...b\n";

fn read(text: &str) -> Result<String, String> {
    Riddle::read(text.as_bytes()).map(|riddle| riddle.to_text()).map_err(|error| error.to_string())
}

#[test]
fn a_file_as_people_type_it_gives_the_clean_files_riddle() {
    assert_eq!(read(CLEAN).as_deref(), Ok(CLEAN));
    let changed = |from: &str, to: &str| CLEAN.replace(from, to);
    for text in [
        changed("\n", "\r\n"),
        changed("\n", "\r"),
        changed("\n", "  \n\n"),
        changed("\n", ",,,\n"),
        format!("\u{feff}My riddle: for you\n# a note: really\n\n{CLEAN}Have fun!\n"),
        format!("```\n{CLEAN}```"),
        CLEAN.to_uppercase().replace("SMALL", "Small"),
        changed(":", " ："),
        changed("*+.*", "* + . *"),
        changed("*+.*", "＊＋。＊"),
        changed("1,1 2,2 2,3", "(1, 1); (2, 2)\n  2 3,"),
        changed("Rows:", "Row:").replace("Columns", "cols"),
        changed("...b", "…b"),
        changed("Board:", "Board"),
        format!("{CLEAN}Count: 4\nShape: Square"),
        changed("Name: Small\nBoard:\n", "") + "Name: Small",
    ] {
        assert_eq!(read(&text).as_deref(), Ok(CLEAN), "{text:?}");
    }
}

#[test]
fn a_mistake_is_told_with_its_line() {
    for (from, to, message) in [
        ("*+.*", "*+.", "line 4: this row has 3 cells, but the board is 4 wide"),
        ("*+.*", "*x.*", "line 4: `x` is no cell"),
        ("*+.*", "*\u{1b}.*", "line 4: `\\u{1b}` is no cell"),
        ("2,2", "1,2", "line 6: 1,2 is a mine"),
        ("2,2", "1,4", "line 6: 1,4 is a gap"),
        ("2,2", "0,2", "line 6: 0,2 is off the board"),
        ("2,2", "2", "line 6: each cell is a row and a column"),
        ("Rows: 2", "Rows: 4", "line 7: there is no row 4"),
        ("Rows: 2", "Rows: 1-2", "line 7: `1-2` is not a number"),
        ("Rows: 2", "Rows 2", "line 7: a heading needs a `:`"),
        ("Columns", "Colums", "line 8: `colums` is no heading"),
        ("Name: Small", "Shap: hex", "line 1: `shap` is no heading"),
        ("Name: Small", "Shape hex", "line 1: a heading needs a `:`"),
        ("Name: Small", "Shape: round", "line 1: `round` is no shape"),
        ("Name: Small", "Shape: hex", "line 4: only the square takes"),
        (
            "Name: Small",
            "Count: 5",
            "line 1: the count is `hidden` or `shown`; the board has 4 mines",
        ),
        ("..bb", "..b", "line 11: this row has 3 cells"),
        ("..bb", "..b2", "line 11: `2` is no region"),
        ("..bb\n", "", "line 9: the regions have 2 rows, but the board has 3"),
        ("Rows: 2", "Board:", "line 7: this is a second `Board:`"),
        (CLEAN, "", "line 1: there is no `Board:`"),
        (CLEAN, "Board:\n*.\nOpen: 1,2", "line 1: no safe cell is left"),
    ] {
        let error = read(&CLEAN.replace(from, to)).unwrap_err();
        assert!(error.starts_with(message), "{to:?}: {error}");
    }
}

#[test]
fn input_past_a_limit_is_refused() {
    assert!(read(&"*.\n".repeat(17)).unwrap_err().ends_with("line 17: a riddle is at most 16x16"));
    assert!(read(&".".repeat(17)).unwrap_err().contains("at most 16x16"));
    assert_eq!(Riddle::read(&[b'\n'; 70_000]).unwrap_err(), RiddleError::TooLong);
}

#[test]
fn an_unfair_riddle_is_refused_with_the_position_where_it_sticks() {
    let error = Riddle::read(b"Board:\n_.*??*\n?_____\nOpen: 1,2 1,4").unwrap_err();
    let RiddleError::Unfair { position, left, .. } = error else { panic!("{error}") };
    assert_eq!((position.concat().as_str(), left), ("_1#-###_____", 2));
}

/// Progress is kept by it, so a failure is never mended by editing the hash.
#[test]
fn an_identity_depends_on_all_but_the_name_and_is_forever() {
    let identity = |text: &str| Riddle::read(text.as_bytes()).unwrap().identity();
    assert_eq!(identity(&CLEAN.replace("Small", "Other")), "4e7cf53027da472a36cd");
    assert_ne!(identity(&CLEAN.replace("Rows: 2", "Rows: 1 2")), identity(CLEAN));
}
