//! Exact odds in the middle of Expert games, beside ms_toollib, which must agree with them.

use minesweeper::solver::{Analysis, Position};
use minesweeper::{Cell, Game, Level, Move, Rules};

use crate::measure::{mean, percentile, timed};

/// How ms_toollib writes a covered cell.
const TOOLLIB_COVERED: i32 = 10;

pub fn run() {
    let mut our_micros = Vec::new();
    let mut toollib_micros = Vec::new();
    let positions: Vec<_> =
        (0..).filter_map(|seed| half_played(Level::Expert.rules(), seed)).take(500).collect();
    for position in positions {
        let mut grid = toollib_grid(&position);
        let ours = timed(|| Analysis::of(&position).unwrap());
        let toollib = timed(|| {
            ms_toollib::mark_board(&mut grid, false)
                .and_then(|_| ms_toollib::cal_probability_enum(&grid, 99.0))
        });
        our_micros.push(ours.millis * 1e3);
        toollib_micros.push(toollib.millis * 1e3);
        let Ok((frontier_odds, ..)) = toollib.result else { continue };
        for ((row, col), odds) in frontier_odds {
            let our_odds = ours.result.odds(Cell::new(row, col)).unwrap();
            assert!((our_odds - odds).abs() < 1e-6, "the two disagree");
        }
    }
    report("mean", mean(&our_micros), mean(&toollib_micros));
    report("median", percentile(&our_micros, 0.5), percentile(&toollib_micros, 0.5));
}

fn report(summary: &str, ours: f64, toollib: f64) {
    let faster = toollib / ours;
    println!(
        "Exact odds, mid-game Expert, {summary}: {ours:.1} us; ms_toollib {toollib:.1} us; {faster:.1}x faster"
    );
}

/// An Expert position with half of the safe cells open, if opening proved cells gets that far.
pub fn half_played(rules: Rules, seed: u64) -> Option<Position> {
    let mut game = Game::on(rules.deal(seed, rules.size().centre()).unwrap());
    let mut safe: Vec<_> = game.start().into_iter().collect();
    while game.opened() < 190 {
        game.apply(Move::Open(safe.pop()?), 0).unwrap();
        if safe.is_empty() {
            safe = Analysis::of(&Position::of(&game)).unwrap().safe().collect();
        }
    }
    Some(Position::of(&game))
}

fn toollib_grid(position: &Position) -> Vec<Vec<i32>> {
    let size = position.size();
    let value = |row, col| position.number(Cell::new(row, col)).map_or(TOOLLIB_COVERED, i32::from);
    (0..size.height()).map(|row| (0..size.width()).map(|col| value(row, col)).collect()).collect()
}
