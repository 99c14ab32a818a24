//! Positions as people, other programs and our own screen write them.

use super::*;

/// The view in one line, or the error.
fn told(text: &str) -> String {
    match read_view(text.as_bytes()) {
        Ok(view) => {
            let rows = view.tiles.chunks(view.size.width());
            let rows = rows.map(|row| String::from_iter(row.iter().map(|tile| tile.symbol())));
            format!(
                "{} {:?} {}",
                view.size.shape().name(),
                view.mines,
                Vec::from_iter(rows).join(" ")
            )
        }
        Err(error) => error.to_string(),
    }
}

#[test]
fn every_way_of_writing_a_position_gives_the_same_one() {
    let counted = "square Some(3) HFH1 2221";
    let bare = "square None HFH1 1210";
    for (text, expected) in [
        ("4x2x3\nhMh1\n2221\nMade by Some Program vsn 1.0\n", counted),
        ("My board\r\n4 x 2 / 3\r\n?,F,?,1\r\n2,2,2,1\r\n", counted),
        ("HFH1\n1210", bare),
        ("4x2\nUFU1\n1210", bare),
        ("What now?\n\n# F # 1\n1 2 1 .\n\nThank you", bare),
        ("  1 2 3 4\n +--------\n1 | * F * 1\n2 | 1 2 1\nMines left: 2", bare),
        (
            " F 2 [dig] :) 0:01\n+- 4x2/3 --+\n| # F x 1  | Cleared 8%\n| 2 2 2 1  |\n+----------+\n f flag",
            counted,
        ),
        (" F 2 [flag] :)\n  # F # 1   Cleared  8%\n  2 2 2 1\n\n space open  f flag", counted),
        (
            "+------------------+\n|                  |\n|[ # ] F   #   1   |\n|                  |\n|  1   2   1   .   |\n+------------------+",
            bare,
        ),
        ("# # #\n 1 2 #\n. . 1\n . . .", "hex None HHH 12H 001 000"),
        ("+- 2x2/1 knight +\n| # # |\n| . . |\n+-----+", "knight None HH 00"),
        (
            " F 1 [dig]\n1 1 1 1 1  3x3/1 torus\n1 # 1 1 #\n1 1 1 1 1\n1 1 1 1 1\n1 # 1 1 #\n",
            "torus Some(1) H11 111 111",
        ),
        ("HH-\n1--", "square None HH- 1--"),
    ] {
        assert_eq!(told(text), expected, "{text}");
        assert_eq!(Format::detect(text.as_bytes()), Format::Mine, "{text}");
    }
}

#[test]
fn a_position_that_could_be_misread_is_refused_with_the_cause() {
    for (text, cause) in [
        ("3x3x2\n1HH\n", "it ends after 1 row, but the header gives 3"),
        ("2x2x50\nHH\nH1\n", "mines"),
        ("HHH\n12\n", "this row has 2 cells, but the first has 3"),
        ("HH1\nand then\n110\n", "words between"),
        ("?1.\n110\n", "both `0` and `.`"),
        ("1 . .\n1 F .\n", "no cell is plainly covered"),
        ("3x2x1\n*..\n...\n", "no cell is plainly covered"),
        ("+- Beginner -+\n| # # 1 |\n| # 2 1 |\n", "ends before the bottom"),
        ("╭─ Expert ─╮\n│  1 2     │\n╰──────────╯\n", "loses its colours"),
        ("+-----+\n| 5 5 |\n| 1 1 |\n+-----+\nOdds: 50%", "odds could be taken"),
        (" F 9 [dig]\n# # 1 :\n# # 1 |\n===--\n", "only a part"),
    ] {
        assert!(told(text).contains(cause), "{text}: {}", told(text));
    }
}
