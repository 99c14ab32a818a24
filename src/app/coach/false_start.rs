//! False starts. A speed player gambles on the first clicks of a large board, and throws away the
//! games that begin badly. That is a way to play, and no weakness.

use minesweeper::{Game, Layout, Level, Size, State};

const LONGEST_MS: u64 = 5000;
/// A start is over once one in so many of the board's 3BV is solved.
const ONE_IN: usize = 10;

/// Whether a game that has come this far would be a false start if it ended unwon.
pub(super) fn is_early(size: Size, time_ms: u64, solved_bbbv: usize, bbbv: usize) -> bool {
    is_soon(size, time_ms) && solved_bbbv * ONE_IN < bbbv
}

fn is_soon(size: Size, time_ms: u64) -> bool {
    size.area() >= Level::Intermediate.rules().size().area() && time_ms <= LONGEST_MS
}

/// Whether the game would have been a false start, had the move at this step lost it.
pub fn is_in_the_start(game: &Game, step: usize) -> bool {
    let time_ms = game.steps()[step].time_ms;
    // Counting 3BV reads the whole board, so the time is looked at first.
    is_soon(game.size(), time_ms) && has_not_got_going(&game.rewound(step), time_ms)
}

/// For a game that has been lost or given up.
pub fn is_false_start(game: &Game) -> bool {
    game.state() != State::Won && has_not_got_going(game, game.time_ms())
}

fn has_not_got_going(game: &Game, time_ms: u64) -> bool {
    is_early(game.size(), time_ms, game.solved_bbbv(), game.layout().map_or(0, Layout::bbbv))
}
