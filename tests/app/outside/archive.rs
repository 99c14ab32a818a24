//! The depths of the moves in a real player's games, against the counts of an independent solver.
//!
//! Each line of the archive's `expected.csv` ends with the moves of each depth and then those not
//! proved, the first move aside.

use std::fs;

use minesweeper::formats::{self, Content, Format};
use minesweeper::solver::{self, Depth, Grade};

#[test]
#[ignore = "needs the folder in MINESWEEPER_ARCHIVE"]
fn the_moves_of_real_games_have_the_expected_depths() {
    let folder = super::named_by("MINESWEEPER_ARCHIVE");
    let table = fs::read_to_string(folder.join("expected.csv")).unwrap();
    let lines: Vec<_> = table.lines().skip(1).collect();
    assert!(!lines.is_empty());
    for line in lines {
        let fields: Vec<_> = line.split(',').collect();
        let bytes = fs::read(folder.join(fields[0])).unwrap();
        let Content::Game(game) = formats::read(&bytes, Format::detect(&bytes)).unwrap() else {
            panic!("{} is no replay", fields[0]);
        };
        let not_proved = Depth::ALL.len();
        let mut counts = vec![0; not_proved + 1];
        for (_, verdict) in solver::grades(&game).unwrap().without_best_guess().skip(1) {
            assert_eq!(verdict.depth.is_some(), verdict.technique.is_some(), "{}", fields[0]);
            counts[verdict.depth.map_or(not_proved, |depth| depth as usize)] += 1;
        }
        let expected = fields[fields.len() - counts.len()..].iter();
        let expected: Vec<usize> = expected.map(|count| count.parse().unwrap()).collect();
        assert_eq!(counts, expected, "{}", fields[0]);
    }
}

#[test]
#[ignore = "needs the folder in MINESWEEPER_ARCHIVE"]
fn a_third_of_the_needless_guesses_on_expert_would_have_been_guesses_anyway() {
    let mut needless = 0;
    let mut spared = 0;
    for file in fs::read_dir(super::named_by("MINESWEEPER_ARCHIVE").join("expert")).unwrap() {
        let bytes = fs::read(file.unwrap().path()).unwrap();
        let game = formats::read_replay(&bytes, Format::Avf).unwrap().game;
        let verdicts = solver::grade(&game).unwrap();
        needless +=
            verdicts.iter().filter(|(_, verdict)| verdict.grade == Grade::NeedlessGuess).count();
        spared += solver::spared_by_waiting(&game, &verdicts).len();
    }
    assert_eq!([needless, needless - spared], [210, 71]);
}
