//! The moments of a game that are worth practising.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use super::solved::Puzzle;
use crate::solver::{self, Depth, Grade, Position, Verdict};
use crate::{Cell, Game, State, median};

/// A pause is a wait of at least this long, and this many times the game's median.
const SHORTEST_PAUSE_MS: u64 = 4000;
const PAUSE_TIMES_MEDIAN: u64 = 5;

/// The most mistakes of one game that are cut, since each takes an analysis.
const MOST_MISTAKES: usize = 200;
/// The side of the part of a board that is analysed for one mistake. It holds any puzzle with room
/// to spare, and keeps the cost from growing with the board.
const ANALYSED_SIDE: usize = 64;

/// Worst first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum MistakeKind {
    Fatal,
    Blunder,
    NeedlessGuess,
    Pause { wait_ms: Reverse<u64> },
}

struct Mistake {
    kind: MistakeKind,
    /// Its index in the game's steps.
    index: usize,
    /// The cells to cut a puzzle around, the better first.
    cells: Vec<Cell>,
}

impl Puzzle {
    /// A puzzle for each blunder, needless guess and long pause of a game that
    /// [`cut`](Self::cut) can make one of, with the move's index in [`Game::steps`]. The fatal move
    /// comes first, then blunders, guesses and pauses. A forced guess is no mistake, and a game
    /// past 256x256 has none. Only the worst 200 mistakes are looked at.
    pub fn of_mistakes(game: &Game) -> Vec<(usize, Self)> {
        let mut mistakes = mistakes(game);
        mistakes.sort_by_key(|mistake| (mistake.kind, mistake.index));
        mistakes.truncate(MOST_MISTAKES);
        mistakes.sort_by_key(|mistake| Reverse(mistake.index));

        let mut before = game.clone();
        let mut puzzles = Vec::new();
        for mistake in mistakes {
            before.rewind(mistake.index);
            let cut =
                |&cell: &Cell| Self::cut(&Position::within(&before, cell, ANALYSED_SIDE), cell);
            if let Some(puzzle) = mistake.cells.iter().find_map(cut) {
                puzzles.push((mistake, puzzle));
            }
        }
        puzzles.sort_by_key(|(mistake, _)| (mistake.kind, mistake.index));
        // Several guesses in a row often overlook the same cell.
        let mut seen = BTreeSet::new();
        puzzles.retain(|(_, puzzle)| seen.insert(puzzle.rows()));
        puzzles.into_iter().map(|(mistake, puzzle)| (mistake.index, puzzle)).collect()
    }
}

/// In the order of the game.
fn mistakes(game: &Game) -> Vec<Mistake> {
    let Some(grades) = solver::grades(game) else { return Vec::new() };
    let moves: Vec<_> = grades.without_best_guess().collect();
    let waits: Vec<_> =
        moves.windows(2).map(|pair| longest_wait(game, pair[0].0, pair[1].0)).collect();
    let usual_ms = median(waits.iter().map(|&wait_ms| wait_ms as f64)).unwrap_or(0.0);
    let pause_ms = SHORTEST_PAUSE_MS.max(PAUSE_TIMES_MEDIAN.saturating_mul(usual_ms as u64));
    let fatal = moves.last().filter(|_| game.state() == State::Lost).map(|&(index, _)| index);
    let mut mistakes = Vec::new();
    for (pair, wait_ms) in moves.windows(2).zip(waits) {
        let (_, previous) = pair[0];
        let (index, verdict) = pair[1];
        let kind = match verdict.grade {
            Grade::Blunder | Grade::NeedlessGuess if fatal == Some(index) => MistakeKind::Fatal,
            Grade::Blunder => MistakeKind::Blunder,
            Grade::NeedlessGuess => MistakeKind::NeedlessGuess,
            Grade::Proved if wait_ms >= pause_ms => {
                MistakeKind::Pause { wait_ms: Reverse(wait_ms) }
            }
            Grade::Proved | Grade::ForcedGuess => continue,
        };
        mistakes.push(Mistake { kind, index, cells: puzzle_centres(verdict, previous.cell) });
    }
    mistakes
}

fn puzzle_centres(verdict: Verdict, previous: Cell) -> Vec<Cell> {
    match verdict.grade {
        // An easy move after a long wait is often a retreat from where the player was stuck.
        Grade::Proved if verdict.depth == Some(Depth::OneClue) => vec![previous, verdict.cell],
        Grade::Proved => vec![verdict.cell],
        Grade::Blunder => [verdict.cell].into_iter().chain(verdict.better).collect(),
        Grade::NeedlessGuess | Grade::ForcedGuess => Vec::from_iter(verdict.better),
    }
}

/// The longest time without any click between two steps. Time spent on flags is not a pause.
fn longest_wait(game: &Game, first: usize, last: usize) -> u64 {
    let pairs = game.steps()[first..=last].windows(2);
    pairs.map(|pair| pair[1].time_ms.saturating_sub(pair[0].time_ms)).max().unwrap_or(0)
}
