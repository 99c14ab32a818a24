//! The least clicks against boards whose true minimum is published.

use std::fs;

use minesweeper::State;
use minesweeper::formats::{self, Format};

/// The file has a header, and then a line a board: its PTTACG query, its 3BV and its least clicks.
#[test]
#[ignore = "needs the path of a CSV file in MINESWEEPER_LEAST_CLICKS"]
fn the_least_clicks_equal_the_published_ones() {
    let path = super::named_by("MINESWEEPER_LEAST_CLICKS");
    let table = fs::read_to_string(path).unwrap();
    let rows: Vec<_> = table.lines().skip(1).collect();
    assert!(!rows.is_empty());
    for row in rows {
        let fields: Vec<_> = row.split(',').collect();
        let [board, bbbv, least_clicks] = fields[..] else { panic!("{row}") };
        let content = formats::read(board.as_bytes(), Format::Pttacg).unwrap();
        let layout = content.layout().unwrap();
        assert_eq!(layout.bbbv().to_string(), bbbv, "{board}");

        let least = layout.least_clicks().unwrap();
        assert!(least.is_exact(), "{board}");
        assert_eq!(least.count().to_string(), least_clicks, "{board}");
        let game = least.game(100);
        assert_eq!(game.state(), State::Won, "{board}");
        assert_eq!(game.clicks().total(), least.count(), "{board}");
    }
}
