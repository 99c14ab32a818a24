//! A game's speed over each fifth of its board.

use minesweeper::{Game, bbbv_per_second};

const SPLITS: usize = 5;

/// 3BV a second over each fifth of the board's 3BV that was solved. A fifth that took no time has none.
pub fn splits(game: &Game, bbbv: usize) -> Vec<Option<f64>> {
    let solved_after = |steps: usize| game.rewound(steps).solved_bbbv();
    let step_counts = Vec::from_iter(1..=game.steps().len());
    let mut splits = Vec::new();
    let mut solved_before = 0;
    let mut began_ms = 0;
    for split in 1..=SPLITS {
        let goal = (bbbv * split).div_ceil(SPLITS);
        let last = step_counts.partition_point(|&steps| solved_after(steps) < goal);
        let Some(step) = game.steps().get(last) else { break };
        let solved = solved_after(last + 1);
        let gained = solved.saturating_sub(solved_before);
        splits.push(bbbv_per_second(gained, step.time_ms.saturating_sub(began_ms)));
        solved_before = solved;
        began_ms = step.time_ms;
    }
    splits
}
